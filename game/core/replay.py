"""A round as a JSON document that stands alone, and the proof that its result is true."""

import json
import re
from collections.abc import Sequence
from typing import Any, TypeVar

from game.core.countries import Country
from game.core.model import PACES, Move, Record, Result, Round, Setup
from game.core.rules import Rules
from game.core.text import N_, Problem, excerpt, printable

FORMAT, VERSION = "wits-arcade-replay", 1
MOST_MS = 30 * 24 * 3600 * 1000
T = TypeVar("T")


def stated(result: Result) -> dict[str, Any]:
    return {"outcome": result.outcome, "score": result.score, **result.details}


def write_replay(record: Record) -> str:
    setup = record.setup
    document = {
        "format": FORMAT,
        "version": VERSION,
        "game": setup.game,
        "mode": setup.mode,
        "options": setup.options,
        "pace": setup.pace,
        "seed": setup.seed,
        "list": setup.list_name,
        "played_at": record.played_at,
        "countries": [country.to_json() for country in setup.countries],
        "moves": record.moves,
        "duration_ms": record.duration,
        "result": stated(record.result),
    }
    return json.dumps(document, ensure_ascii=False, separators=(",", ":")) + "\n"


def read_replay(text: str, games: Sequence[Rules]) -> Record:
    """Play the document again. The record is what came of that, or there is a Problem."""
    try:
        document = json.loads(text)
    except (ValueError, RecursionError):
        raise damaged("JSON") from None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise Problem(N_("This is not a Wits Arcade replay."))
    if number(document, "version", 1, 10**9) > VERSION:
        raise too_new()
    setup = read_setup(document)
    mode = {(g.id, m.id): m for g in games for m in g.modes}.get((setup.game, setup.mode))
    if mode is None or mode.options(setup.options) != setup.options:
        raise too_new()
    try:
        again = Round(mode.model(setup))
    except ValueError:
        raise damaged("countries") from None
    duration = number(document, "duration_ms", 0, MOST_MS)
    moves = read_moves(document)
    again.follow(moves, duration)
    played_out = again.model.over and again.moves == moves and again.model.now == duration
    if not played_out or stated(again.model.result()) != field(document, "result", dict):
        raise Problem(N_("The result that this replay states does not follow from its moves."))
    return again.record()._replace(played_at=printable(field(document, "played_at", str))[:40])


def read_setup(document: dict[str, Any]) -> Setup:
    options = field(document, "options", dict)
    if not all(isinstance(value, str) for value in options.values()):
        raise damaged("options")
    if document.get("pace") not in PACES:
        raise damaged("pace")
    list_name = printable(field(document, "list", str))[:100]
    return Setup(
        field(document, "game", str),
        field(document, "mode", str),
        options,
        number(document, "seed", 0, 2**63),
        float(document["pace"]),
        tuple(map(read_country, field(document, "countries", list))),
        list_id=list_name,
        list_name=list_name,
    )


def read_country(entry: object) -> Country:
    if not isinstance(entry, dict):
        raise damaged("countries")
    name, code = field(entry, "name", str), entry.get("code") or ""
    if not name or name != printable(name):
        raise damaged("name")
    if not isinstance(code, str) or not re.fullmatch("([A-Z]{2})?", code):
        raise damaged("code")
    figure, low, high = (number(entry, key, 1, 10**15) for key in ("population", "low", "high"))
    difficulty, region = (excerpt(entry.get(key) or "") for key in ("difficulty", "region"))
    return Country(name, code, figure, difficulty, low, high, region)


def read_moves(document: dict[str, Any]) -> list[Move]:
    moves = field(document, "moves", list)
    if not all(isinstance(move, list) and list(map(type, move)) == [int, str] for move in moves):
        raise damaged("moves")
    return [Move(*move) for move in moves]


def field(document: dict[str, Any], key: str, kind: type[T]) -> T:
    value = document.get(key)
    if not isinstance(value, kind) or isinstance(value, bool):
        raise damaged(key)
    return value


def number(document: dict[str, Any], key: str, least: int, most: int) -> int:
    value = field(document, key, int)
    if not least <= value <= most:
        raise damaged(key)
    return value


def damaged(part: str) -> Problem:
    return Problem(N_("This replay is damaged ({part}). Ask for a new copy."), part=part)


def too_new() -> Problem:
    return Problem(N_("This replay needs a newer version of Wits Arcade."))
