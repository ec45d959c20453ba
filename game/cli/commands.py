"""The commands that print instead of opening a window."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from game.catalog import FEATURES, RULES
from game.core.model import JsonObject
from game.core.players import Player
from game.core.replay import read_replay, result_as_json, write_replay
from game.core.round import PlayContext, Record
from game.core.runner import end_abandoned_streaks
from game.core.stars import StarRating
from game.countries.builtin import built_in
from game.countries.country import PERCENT_STYLE, POPULATION, Country
from game.engine.desktop.terminal import write_output
from game.engine.files import naming_file, read_text, write_whole
from game.engine.text import UserError, excerpt, printable
from game.engine.ui.translation import environment_languages, translator
from game.features.tables.reader.columns import listed
from game.features.tables.reader.headings import read_heading
from game.features.tables.reader.reading import OwnList, read_playable
from game.features.tables.reader.rows import NO_FIGURE, SUM
from game.features.tables.reader.table import texts_of
from game.features.tables.source import source_of
from game.games.higher_lower.measures import written
from game.storage.documents import PIN
from game.storage.history import as_json, csv_lines, json_lines, table_lines
from game.storage.home import Home
from game.storage.store import Store

_WIDEST_COLUMN = 40
_MARKS = ("quiz", "given_at", "group", "pupil", "right", "asked", "marks")


def _print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print the rows in columns, with numbers aligned to the right."""
    lines = [headings, *rows]
    texts = [
        [f"{c:,}" if isinstance(c, int | float) else printable(str(c)) for c in line]
        for line in lines
    ]
    widths = [min(_WIDEST_COLUMN, max(map(len, column))) for column in zip(*texts, strict=True)]
    aligns = [">" if isinstance(cell, int | float) else "<" for cell in lines[-1]]
    for line in texts:
        cells = (f"{text:{a}{w}}" for text, a, w in zip(line, aligns, widths, strict=True))
        write_output(["  ".join(cells).rstrip() + "\n"])


def countries(args: Namespace) -> None:
    entries = built_in().countries
    if path := args.file or args.countries:
        language = args.language or next(iter(environment_languages()), "en")
        own = read_playable(source_of(args, path, language))
        entries = own.countries
        for remark in _remarks_on(own, args):
            print(f"wits-arcade: {remark}", file=sys.stderr)
    if args.json:
        write_output(json_lines(c.to_json() | {"figure": c.figure} for c in entries))
    else:
        rows = ((c.code, c.name, _shown_figure(c), c.difficulty, c.region) for c in entries)
        measure = entries[0].measure
        heading = "Population" if measure == POPULATION else measure
        _print_table(("Code", "Name", heading, "Difficulty", "Region"), rows)


def _shown_figure(country: Country) -> str | float:
    """Dates, money, times and ranges read as they do in the game."""
    is_number = country.style in ("", PERCENT_STYLE) and abs(country.figure) < 1e15
    is_single = country.has_ratio or country.low == country.high
    is_plain = is_number and is_single and not country.text
    return country.figure if is_plain else written(translator("en"), country, exact=True)


def _remarks_on(own: OwnList, args: Namespace) -> Iterator[str]:
    """What was guessed, what was taken as a title, and every row that is left out."""
    others = [each for each in own.columns if each != own.column]
    rivals = [
        each for each in others if read_heading(each.partition(" #")[0]).field == "population"
    ]
    if args.column is None and (rivals if own.countries[0].measure == POPULATION else others):
        named = own.layout.labels[own.places[0]]
        yield f"Chose “{own.column}”, named by “{named}”. --column also takes: {listed(others)}."
    if args.heading_row is None and not own.table.heading_row:
        yield "No row looks like the headings. If that is wrong, use --heading-row."
    if args.turn is None and own.table.turned:
        yield "The table seems to lie sideways, so it was turned. If that is wrong, use --turn."
    if own.unclear:
        meaning = "a fraction" if own.decimal_mark in own.unclear else "thousands"
        yield f"“{own.unclear}” was read as {meaning}. If that is wrong, use --decimal-mark."
    if titles := own.table.titles:
        rows = (f"row {n} ({excerpt(' '.join(texts_of(cells)))})" for n, cells in titles)
        yield "Taken as a title: " + "; ".join(rows)
    for title, kind in (("Left out, with no figure", NO_FIGURE), ("Left out as sums", SUM)):
        if names := [
            name or f"row {row}" for row, (name, cause) in own.left_out.items() if cause is kind
        ]:
            yield f"{title}: {'; '.join(names)}"
    for row, (name, cause) in own.left_out.items():
        if cause not in (NO_FIGURE, SUM):
            yield f"Left out, row {row}: {name}: {cause}"
    if own.unrecognised:
        yield f"Not recognised, so kept without a flag: {'; '.join(own.unrecognised)}"


@contextmanager
def _open_store(args: Namespace) -> Iterator[Store]:
    """Open the save, and afterwards report any repair or unreadable round on standard error."""
    with closing(Store(Home.find(args.home).saves, RULES, lambda _: None, create=False)) as store:
        if store.database.unreadable:
            raise store.database.unreadable
        end_abandoned_streaks(store, RULES)
        yield store
        if repair := store.database.repair:
            print(f"wits-arcade: {repair}", file=sys.stderr)
        if bad := sorted(store.table.bad_rounds):
            ids = ", ".join(map(str, bad[:10])) + (", …" if len(bad) > 10 else "")
            print(f"wits-arcade: Rounds that cannot be read were left out: {ids}.", file=sys.stderr)


def history(args: Namespace) -> None:
    with _open_store(args) as store:
        records, players = store.history(), store.players.by_id
        if args.player:
            wanted = _find_player(store, args.player)
            records = (record for record in records if record.was_played_by(wanted.id))
        if args.json:
            write_output(json_lines(as_json(record, players) for record in records))
        elif args.csv:
            write_output(csv_lines(records, players))
        else:
            headings = ("Id", "Played", "Game", "Mode", "Options", "Outcome", "Score", "Player")
            names = {id: player.name for id, player in players.items()}
            rows = ((*history_row(record), names.get(record.player, "")) for record in records)
            columns = len(headings) - (len(players) == 1)  # a lone player needs no column
            _print_table(headings[:columns], (row[:columns] for row in rows))


def _find_player(store: Store, name: str) -> Player:
    if player := store.players.find(name):
        return player
    raise UserError("There is no player “{name}”. “wits-arcade players” lists them.", name=name)


def _further_fields(store: Store, player: Player) -> JsonObject:
    return {k: v for each in FEATURES for k, v in each.player_fields(store, player).items()}


def players(args: Namespace) -> None:
    ratings = sorted(StarRating, reverse=True)
    with _open_store(args) as store:
        everyone = store.players.all
        further = {player: _further_fields(store, player) for player in everyone}
        held = {p: store.star_collection(p.id).held() for p in everyone}
        rows = [(p.name, store.count_rounds(p.id), *map(held[p].count, ratings)) for p in everyone]
    if args.json:
        ids = [rating.id for rating in ratings]
        entries = (
            {"name": name, "rounds": rounds, "medals": dict(zip(ids, counts, strict=True))}
            | {"avatar": player.avatar, **further[player]}
            for player, (name, rounds, *counts) in zip(everyone, rows, strict=True)
        )
        write_output(json_lines(entries))
    else:
        _print_table(("Name", "Rounds", *(rating.id.title() for rating in ratings)), rows)


def marks(args: Namespace) -> None:
    with _open_store(args) as store:
        if args.reset_pin:
            store.documents.delete(PIN)
            store.database.write_or_fail()
            print("wits-arcade: Class will ask for a new PIN.", file=sys.stderr)
            return
        records = [record for feature in FEATURES for record in feature.marks(store)]
    rows = [["" if each[key] is None else each[key] for key in _MARKS] for each in records]
    if args.json:
        write_output(json_lines(records))
    elif args.csv:
        write_output(table_lines([_MARKS, *rows], "."))
    else:
        _print_table([key.replace("_", " ").capitalize() for key in _MARKS], rows)


def history_row(record: Record) -> tuple[object, ...]:
    setup, when = record.setup, record.played_at[:16].replace("T", " ")
    notes = (
        *(value for value in setup.options.values() if not record.play_context.startswith(value)),
        setup.list_name,
        f"relaxed x{setup.pace:g}" if setup.pace != 1 else "",
        record.play_context if record.play_context is not PlayContext.FREE else "",
    )
    options, result = ", ".join(filter(None, notes)), record.result
    return record.id, when, setup.game, setup.mode, options, result.outcome, result.history_score


def find_replay(args: Namespace) -> Record:
    """The round that the command names. Digits are a stored id, so such a file is written ./12."""
    if not (args.round.isascii() and args.round.isdigit()):
        with naming_file(path := Path(args.round)):
            return read_replay(read_text(path), RULES)
    with _open_store(args) as store:
        record = store.record(int(args.round)) if len(args.round) < 19 else None
        if store.table.bad_rounds:
            raise UserError("Round {id} cannot be read.", id=args.round)
    if record is None:
        told = "There is no round {id}. “wits-arcade history” lists them."
        raise UserError(told, id=args.round[:20])
    return record


def replay(args: Namespace) -> None:
    document = write_replay(find_replay(args))
    if args.save:
        write_whole(args.save, [document.encode()])
    else:  # a stored round is checked just as a file is
        again = read_replay(document, RULES)
        result = {"game": again.setup.game, "mode": again.setup.mode} | result_as_json(again.result)
        write_output([json.dumps(result, ensure_ascii=False) + "\n"])


COMMANDS = {
    "countries": countries,
    "history": history,
    "players": players,
    "marks": marks,
    "replay": replay,
}
