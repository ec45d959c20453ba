"""A round as a JSON document that stands alone, and the proof that its result is true."""

import json
from collections.abc import Sequence
from typing import Any, TypeVar

from game.core.duel import DUEL, read_seats, write_seats
from game.core.model import PACES, JsonObject, Result, Setup
from game.core.round import Move, Record, Round
from game.core.rules import Mode, Rules
from game.engine.text import N_, UserError, printable

FORMAT, _VERSION = "wits-arcade-replay", 1
_MAX_DURATION_MS = 30 * 24 * 3600 * 1000
_MAX_VERSION = 10**9
T = TypeVar("T")


def result_as_json(result: Result) -> JsonObject:
    return {"outcome": result.outcome, "score": result.history_score, **result.details.to_json()}


def write_replay(record: Record) -> str:
    setup = record.setup
    document = {
        "format": FORMAT,
        "version": _VERSION,
        "game": setup.game,
        "mode": setup.mode,
        "rules_version": setup.rules_version,
        "data_version": setup.data_version,
        "options": setup.options,
        "pace": setup.pace,
        "seed": setup.seed,
        "list": setup.list_name,
        "played_at": record.played_at,
        "countries": setup.items,
        "moves": [[move.time, move.name] for move in record.moves],
        "duration_ms": record.duration,
        "result": result_as_json(record.result),
    }
    if setup.seats:  # a player's id means nothing on another machine
        document["seats"] = write_seats(seat._replace(player=0) for seat in setup.seats)
    return json.dumps(document, ensure_ascii=False, separators=(",", ":")) + "\n"


def read_replay(text: str, games: Sequence[Rules[Any]]) -> Record:
    """Replay a document's moves and return the resulting record. Raises UserError if it cannot."""
    try:
        document = json.loads(text)
    except (ValueError, RecursionError):
        raise damaged("JSON") from None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise UserError(N_("This is not a Wits Arcade replay."))
    if number(document, "version", 1, _MAX_VERSION) > _VERSION:
        raise _too_new()
    # The first release named no versions.
    setup = _read_setup({"rules_version": 1, "data_version": 1} | document)
    mode = _find_mode(setup, games)
    if mode.is_duel != bool(setup.seats) or (mode.id == DUEL and len(setup.seats) == 1):
        raise damaged("seats")
    try:
        again = Round(mode.new_model(setup))
    except ValueError:
        raise damaged("countries") from None
    duration = number(document, "duration_ms", 0, _MAX_DURATION_MS)
    moves = _read_moves(document)
    again.replay(moves, duration)
    played_out = again.model.over and again.moves == moves and again.model.now == duration
    if not played_out or result_as_json(again.model.result()) != field(document, "result", dict):
        raise UserError(N_("The result that this replay states does not follow from its moves."))
    record, played_at = again.record(), printable(field(document, "played_at", str))[:40]
    return record._replace(setup=record.setup._replace(options=setup.options), played_at=played_at)


def _find_mode(setup: Setup, games: Sequence[Rules[Any]]) -> Mode[Any]:
    try:
        mode = {rules.id: rules for rules in games}[setup.game].mode_of(setup)
    except KeyError:
        raise _too_new() from None
    if not setup.options.items() <= mode.valid_options(setup.options).items():
        raise _too_new()
    return mode


def _read_setup(document: JsonObject) -> Setup:
    options, items = field(document, "options", dict), field(document, "countries", list)
    if not all(isinstance(value, str) for value in options.values()):
        raise damaged("options")
    if not all(isinstance(item, dict) for item in items):
        raise damaged("countries")
    if document.get("pace") not in PACES:
        raise damaged("pace")
    try:
        seats = read_seats(document.get("seats", ()))
    except (ValueError, TypeError):
        raise damaged("seats") from None
    list_name = printable(field(document, "list", str))[:100]
    return Setup(
        game=field(document, "game", str),
        mode=field(document, "mode", str),
        options=options,
        seed=number(document, "seed", 0, 2**63),
        pace=float(document["pace"]),
        rules_version=number(document, "rules_version", 1, _MAX_VERSION),
        data_version=number(document, "data_version", 1, _MAX_VERSION),
        items=tuple(items),
        list_id=list_name,
        list_name=list_name,
        seats=seats,
    )


def _read_moves(document: JsonObject) -> list[Move]:
    moves = field(document, "moves", list)
    if not all(isinstance(move, list) and list(map(type, move)) == [int, str] for move in moves):
        raise damaged("moves")
    return [Move(time, name) for time, name in moves]


def field(document: JsonObject, key: str, kind: type[T]) -> T:
    value = document.get(key)
    if not isinstance(value, kind) or isinstance(value, bool):
        raise damaged(key)
    return value


def number(document: JsonObject, key: str, minimum: int, maximum: int) -> int:
    value = field(document, key, int)
    if not minimum <= value <= maximum:
        raise damaged(key)
    return value


def damaged(part: str) -> UserError:
    return UserError(N_("This replay is damaged at “{field}”. Ask for a new copy."), field=part)


def _too_new() -> UserError:
    return UserError(N_("This replay needs a newer version of Wits Arcade."))
