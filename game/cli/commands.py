"""The commands that print instead of opening a window."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterable, Sequence
from contextlib import closing
from pathlib import Path

from game.catalog import RULES
from game.core.replay import read_replay, result_as_json, write_replay
from game.core.round import Occasion, Record
from game.core.text import Problem, printable
from game.countries.builtin import built_in
from game.countries.lists import read_list
from game.desktop.paths import Home
from game.files import naming_file, read_text, write_whole
from game.storage.history import as_json, csv_lines, json_lines
from game.storage.store import Store

WIDEST_COLUMN = 40


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Numbers are set to the right."""
    lines = [headings, *rows]
    texts = [
        [f"{c:,}" if isinstance(c, int) else printable(str(c)) for c in line] for line in lines
    ]
    widths = [min(WIDEST_COLUMN, max(map(len, column))) for column in zip(*texts, strict=True)]
    aligns = [">" if isinstance(cell, int) else "<" for cell in lines[-1]]
    for line in texts:
        cells = (f"{text:{a}{w}}" for text, a, w in zip(line, aligns, widths, strict=True))
        print("  ".join(cells).rstrip())


def countries(args: Namespace) -> None:
    path = args.file or args.countries
    listed = (read_list(path) if path else built_in()).countries
    if args.json:
        sys.stdout.writelines(json_lines(country.to_json() for country in listed))
    else:
        rows = ((c.code, c.name, c.population, c.difficulty, c.region) for c in listed)
        print_table(("Code", "Name", "Population", "Difficulty", "Region"), rows)


def open_store(args: Namespace) -> closing[Store]:
    store = Store(Home.find(args.home).saves, lambda problem: None, create=False)
    if store.opened.newer:
        raise Problem("The save is from a newer version of Wits Arcade. Update to read it.")
    if store.opened.repair:
        print(f"wits-arcade: {store.opened.repair}", file=sys.stderr)
    return closing(store)


def history(args: Namespace) -> None:
    with open_store(args) as store:
        if args.json:
            sys.stdout.writelines(json_lines(map(as_json, store.history())))
        elif args.csv:
            sys.stdout.writelines(csv_lines(store.history()))
        else:
            headings = ("Id", "Played", "Game", "Mode", "Options", "Outcome", "Score")
            print_table(headings, map(history_row, store.history()))


def history_row(record: Record) -> tuple[object, ...]:
    setup, when = record.setup, record.played_at[:16].replace("T", " ")
    notes = (
        *setup.options.values(),
        setup.list_name,
        f"relaxed x{setup.pace:g}" if setup.pace != 1 else "",
        record.occasion if record.occasion is not Occasion.FREE else "",
    )
    options, result = ", ".join(filter(None, notes)), record.result
    return record.id, when, setup.game, setup.mode, options, result.outcome, result.history_score


def find_replay(args: Namespace) -> Record:
    """Digits alone are the id of a stored round. A file of such a name is written ./12."""
    if not (args.round.isascii() and args.round.isdigit()):
        with naming_file(path := Path(args.round)):
            return read_replay(read_text(path), RULES)
    with open_store(args) as store:
        record = store.record(int(args.round)) if len(args.round) < 19 else None
    if record is None:
        raise Problem(
            "There is no round {id}. “wits-arcade history” lists them.", id=args.round[:20]
        )
    return record


def replay(args: Namespace) -> None:
    document = write_replay(find_replay(args))
    if args.save:
        write_whole(args.save, [document.encode()])
    else:  # a stored round is checked just as a file is
        again = read_replay(document, RULES)
        result = {
            "game": again.setup.game,
            "mode": again.setup.mode,
            **result_as_json(again.result),
        }
        print(json.dumps(result, ensure_ascii=False))


COMMANDS = {"countries": countries, "history": history, "replay": replay}
