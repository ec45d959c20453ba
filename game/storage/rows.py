"""A round as a row of the save, written and read column by column.

SQLite notices no damage inside a row, so all that is read is checked here.
"""

import json
from collections.abc import Callable, Sequence
from datetime import date
from functools import cached_property
from sqlite3 import Row
from typing import Any, NamedTuple, TypeVar

from game.core.duel import read_seats, write_seats
from game.core.model import PACES, Details, JsonObject, Result, Score, Setup
from game.core.replay import read_replay, write_replay
from game.core.round import Move, PlayContext, Record
from game.core.rules import Mode, Rules
from game.core.star_collection import slot_of
from game.core.stars import Goals, MissionTag
from game.engine.text import UserError
from game.storage.database import Write, insert

T = TypeVar("T")
R = TypeVar("R")
# Every column but the two long ones, which only a replay needs. Some have old names: `mark`
# is the score, `merit` the star score, `contest` the star slot, `board` the leaderboard, `occasion`
# the play context, and `countries` the items.
SHORT_COLUMNS = """id, played_at, occasion, day, seed_text, game, mode, options, seed, pace,
    rules_version, data_version, list_id, list_name, outcome, won, score, details, mark,
    centiseconds, duration, board, rank, merit, player, seats, started_at, mission, goals"""
# The columns for charts. Two indexes hold them all, so the table itself is not read.
FIGURE_COLUMNS = "id, played_at, game, mode, score, mark, details"
# The first release wrote each item as a list of these.
_FIRST_RELEASE_ITEM = ("name", "code", "population", "difficulty", "low", "high", "region")


class RoundFigures(NamedTuple):
    """Just enough of a stored round for a chart. A thousand are quick to read."""

    played_at: str
    score: int
    history_score: int
    details: Details


def read_score(row: Row) -> Score:
    return Score(typed(row["mark"], int), typed(row["centiseconds"], int))


def to_json(value: Any) -> str:
    return json.dumps(value, separators=(",", ":"))


def write_setup(setup: Setup) -> dict[str, Any]:
    return {
        "game": setup.game,
        "mode": setup.mode,
        "options": to_json(setup.options),
        "seed": setup.seed,
        "pace": setup.pace,
        "rules_version": setup.rules_version,
        "data_version": setup.data_version,
        "list_id": setup.list_id,
        "list_name": setup.list_name,
        "countries": to_json(setup.items),
        "seats": to_json(write_seats(setup.seats)),
    }


def write_mission(tag: MissionTag | None) -> dict[str, Any]:
    return {"mission": tag.id, "goals": to_json(tag.goals)} if tag else {}


def read_mission_tag(row: Row) -> MissionTag | None:
    if not row["mission"]:
        return None
    goals = Goals(*(typed(goal, int) for goal in json.loads(row["goals"])))
    return MissionTag(typed(row["mission"], str), goals)


def write_record(record: Record) -> dict[str, Any]:
    result = record.result
    own = {
        "played_at": record.played_at,
        "started_at": record.started_at,
        "occasion": record.play_context.value,
        "day": record.day,
        "seed_text": record.seed_text,
        "outcome": result.outcome,
        "won": result.won,
        "score": result.history_score,
        "details": to_json(result.details.to_json()),
        "mark": result.score.value,
        "centiseconds": result.score.centiseconds,
        "duration": record.duration,
        "board": record.leaderboard_key,
        "rank": record.rank,
        "merit": record.star_score,
        "player": record.player,
        "moves": to_json([[move.time, move.name] for move in record.moves]),
    }
    return write_setup(record.setup) | write_mission(record.mission) | own


def try_to_read(read: Callable[[R], T], row: R) -> T | None:
    """Read a row, or give None if it is damaged or from a game or mode that this version lacks."""
    try:
        return read(row)
    except (ValueError, TypeError, LookupError, RecursionError, UserError):
        return None


class RowReader:
    """Makes records of rows. Its methods raise for a bad row, so call them by `try_to_read`."""

    def __init__(self, games: Sequence[Rules[Any]]) -> None:
        self.games = games

    @cached_property
    def modes(self) -> dict[tuple[str, str, int], Mode[Any]]:
        return {(g.id, mode.id, mode.version): mode for g in self.games for mode in g.all_versions}

    @cached_property
    def todays_modes(self) -> dict[tuple[str, str], Mode[Any]]:
        return {(rules.id, mode.id): mode for rules in self.games for mode in rules.modes}

    def mode(self, row: Row) -> Mode[Any]:
        return self.modes[row["game"], row["mode"], row["rules_version"]]

    def rules(self, setup: Setup) -> Rules[Any]:
        return next(rules for rules in self.games if rules.id == setup.game)

    def slot_key(self, setup: Setup) -> str:
        """The key of a round's star slot, or "" if it has no rating to win."""
        slot = slot_of(self.rules(setup), setup)
        return slot.key if slot else ""

    def deal_key(self, setup: Setup) -> str:
        return self.rules(setup).mode_of(setup).deal_key(setup)

    def details(self, row: Row) -> Details:
        mode = self.todays_modes[row["game"], row["mode"]]
        return mode.details.from_json(json.loads(row["details"]))

    def figures(self, row: Row) -> RoundFigures:
        score, history_score = typed(row["mark"], int), typed(row["score"], int)
        return RoundFigures(dated(row["played_at"]), score, history_score, self.details(row))

    def setup(self, row: Row) -> Setup:
        """A row's setup, without its items."""
        options = typed(json.loads(row["options"]), dict)
        valid = options.items() <= self.mode(row).valid_options(options).items()
        if not valid or row["pace"] not in PACES:
            raise ValueError("an unknown option")
        return Setup(
            game=row["game"],
            mode=row["mode"],
            options=options,
            seed=typed(row["seed"], int),
            pace=row["pace"],
            rules_version=row["rules_version"],
            data_version=typed(row["data_version"], int),
            list_id=typed(row["list_id"], str),
            list_name=typed(row["list_name"], str),
            seats=read_seats(json.loads(row["seats"])),
        )

    def whole_setup(self, row: Row) -> Setup:
        return self.setup(row)._replace(items=_read_items(row))

    def short_record(self, row: Row) -> Record:
        """A row's record, without its items and moves."""
        play_context, rank, star_score = PlayContext(row["occasion"]), row["rank"], row["merit"]
        outcome, history_score = typed(row["outcome"], str), typed(row["score"], int)
        result = Result(
            outcome, bool(row["won"]), read_score(row), history_score, self.details(row)
        )
        return Record(
            setup=self.setup(row),
            moves=(),
            duration=typed(row["duration"], int),
            result=result,
            played_at=dated(row["played_at"]),
            started_at=typed(row["started_at"], str),
            play_context=play_context,
            day=dated(row["day"]) if row["day"] or play_context is PlayContext.DAILY else "",
            seed_text=typed(row["seed_text"], str),
            leaderboard_key=typed(row["board"], str),
            rank=None if rank is None else typed(rank, int),
            star_score=None if star_score is None else typed(star_score, int),
            player=typed(row["player"], int),
            id=row["id"],
            mission=read_mission_tag(row),
        )

    def record_with_items(self, row: Row) -> Record:
        record = self.short_record(row)
        return record._replace(setup=record.setup._replace(items=_read_items(row)))

    def unproven_record(self, row: Row) -> Record:
        moves = tuple(Move(time, name) for time, name in json.loads(row["moves"]))
        return self.record_with_items(row)._replace(moves=moves)

    def record(self, row: Row) -> Record:
        """A row's whole record, checked by replaying its moves."""
        record = self.unproven_record(row)
        read_replay(write_replay(record), self.games)
        return record


def _read_items(row: Row) -> tuple[JsonObject, ...]:
    return tuple(map(read_item, json.loads(row["countries"])))


def read_item(item: JsonObject | list[Any]) -> JsonObject:
    if isinstance(item, dict):
        return item
    return {name: value or None for name, value in zip(_FIRST_RELEASE_ITEM, item, strict=True)}


def typed(value: object, kind: type[T]) -> T:
    if not isinstance(value, kind):
        raise TypeError(f"{value!r} is no {kind.__name__}")
    return value


def dated(text: object) -> str:
    """The text, if it starts with a date. Otherwise it raises."""
    date.fromisoformat(typed(text, str)[:10])
    return str(text)


def deal_write(reader: RowReader, player: int, setup: Setup, *, finished: bool) -> Write:
    row = {"player": player, "deal": reader.deal_key(setup), "seed": setup.seed}
    verb = "INSERT OR REPLACE" if finished else "INSERT OR IGNORE"
    return insert("deals", row | {"finished": finished}, verb)
