"""A round as a row of the save, written and read column by column."""

import json
from sqlite3 import Row
from typing import Any, NamedTuple

from game.core.model import JsonObject, Result, Score, Setup
from game.core.round import Move, Occasion, Record

# Every column but the two long ones, which only a replay needs.
SHORT_COLUMNS = """id, played_at, occasion, day, seed_text, game, mode, options, seed, pace,
    rules_version, data_version, list_id, list_name, outcome, won, score, details, mark,
    centiseconds, duration, board, rank"""
SUMMARY_COLUMNS = "played_at, score, mark, details"
# The first release wrote each item as a list of these.
FIRST_RELEASE_ITEM = ("name", "code", "population", "difficulty", "low", "high", "region")


class RoundSummary(NamedTuple):
    """Just enough of a stored round for a chart. A thousand are quick to read."""

    played_at: str
    score: int
    history_score: int
    details: JsonObject


def to_json(value: Any) -> str:
    return json.dumps(value, separators=(",", ":"))


def write_record(record: Record) -> dict[str, Any]:
    setup, result = record.setup, record.result
    return {
        "played_at": record.played_at,
        "occasion": record.occasion.value,
        "day": record.day,
        "seed_text": record.seed_text,
        "game": setup.game,
        "mode": setup.mode,
        "options": to_json(setup.options),
        "seed": setup.seed,
        "pace": setup.pace,
        "rules_version": setup.rules_version,
        "data_version": setup.data_version,
        "list_id": setup.list_id,
        "list_name": setup.list_name,
        "outcome": result.outcome,
        "won": result.won,
        "score": result.history_score,
        "details": to_json(result.details),
        "mark": result.score.value,
        "centiseconds": result.score.centiseconds,
        "duration": record.duration,
        "board": record.leaderboard_key,
        "rank": record.rank,
        "countries": to_json(setup.items),
        "moves": to_json([[move.time, move.name] for move in record.moves]),
    }


def read_short_record(row: Row) -> Record:
    """A record without its items and moves."""
    setup = Setup(
        game=row["game"],
        mode=row["mode"],
        options=json.loads(row["options"]),
        seed=row["seed"],
        pace=row["pace"],
        rules_version=row["rules_version"],
        data_version=row["data_version"],
        list_id=row["list_id"],
        list_name=row["list_name"],
    )
    result = Result(
        outcome=row["outcome"],
        won=bool(row["won"]),
        score=Score(row["mark"], row["centiseconds"]),
        history_score=row["score"],
        details=json.loads(row["details"]),
    )
    return Record(
        setup=setup,
        moves=(),
        duration=row["duration"],
        result=result,
        played_at=row["played_at"],
        occasion=Occasion(row["occasion"]),
        day=row["day"],
        seed_text=row["seed_text"],
        leaderboard_key=row["board"],
        rank=row["rank"],
        id=row["id"],
    )


def read_record(row: Row) -> Record:
    record = read_short_record(row)
    items = tuple(map(read_item, json.loads(row["countries"])))
    moves = tuple(Move(time, name) for time, name in json.loads(row["moves"]))
    return record._replace(setup=record.setup._replace(items=items), moves=moves)


def read_item(item: JsonObject | list[Any]) -> JsonObject:
    if isinstance(item, dict):
        return item
    return {name: value or None for name, value in zip(FIRST_RELEASE_ITEM, item, strict=True)}


def read_summary(row: Row) -> RoundSummary:
    return RoundSummary(
        played_at=row["played_at"],
        score=row["mark"],
        history_score=row["score"],
        details=json.loads(row["details"]),
    )
