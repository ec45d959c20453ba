"""The player's rounds and settings. Bests, trends and streaks all follow from the rounds."""

import json
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from game.core.countries import Country
from game.core.model import Mark, Move, Record, Result, Setup
from game.core.text import Problem
from game.shell.savefile import PATIENCE_S, SaveFile, is_damage, not_saving

T = TypeVar("T")
Row = tuple[Any, ...]
# Another copy holds the lock for well under a millisecond. Anything longer is tried again later.
LOCK_WAIT_MS = 50
SUMMARY = """id, played_at, occasion, day, seed_text, game, mode, options, seed, pace, list_id,
    list_name, outcome, score, details, mark, centiseconds, duration"""


class Write(NamedTuple):
    sql: str
    values: Row
    record: Record | None = None
    rank: int | None = None


class Standing(NamedTuple):
    """Just enough of a round for a chart."""

    played_at: str
    score: int
    mark: int
    details: dict[str, Any]


def packed(value: Any) -> str:
    return json.dumps(value, separators=(",", ":"))


def read_summary(row: Row) -> Record:
    """A record without its countries and moves."""
    id, played_at, occasion, day, seed_text, game, mode, options, seed, pace, *rest = row
    list_id, list_name, outcome, score, details, mark, centiseconds, duration = rest
    setup = Setup(game, mode, json.loads(options), seed, pace, (), list_id, list_name)
    result = Result(outcome, score, Mark(mark, centiseconds), json.loads(details))
    return Record(setup, (), duration, result, played_at, occasion, day, seed_text, id)


def read_record(row: Row) -> Record:
    summary = read_summary(row[2:])
    countries = tuple(Country(*fields) for fields in json.loads(row[0]))
    moves = tuple(Move(*move) for move in json.loads(row[1]))
    return summary._replace(setup=summary.setup._replace(countries=countries), moves=moves)


class Store:
    """It never raises: whatever goes wrong with the file is passed to `tell`, and play goes on."""

    def __init__(self, folder: Path, tell: Callable[[Problem], None], create: bool = True) -> None:
        self.file, self.tell = SaveFile(folder, create), tell
        self.pending: list[Write] = []
        self.open()

    def open(self, damaged: bool = False) -> None:
        self.db, self.unsaved, self.repair, self.newer = self.file.open(damaged)
        self.wait_for_locks(LOCK_WAIT_MS)
        for problem in filter(None, (self.repair, self.unsaved)):
            self.tell(problem)

    def close(self, back_up: bool = False) -> None:
        self.flush(PATIENCE_S * 1000)
        if back_up and not self.unsaved:
            self.wait_for_locks(PATIENCE_S * 1000)
            self.file.back_up(self.db)
        self.db.close()

    def wait_for_locks(self, ms: int) -> None:
        self.db.execute(f"PRAGMA busy_timeout = {ms}")

    def recover_from(self, error: Exception) -> bool:
        """Whether the save turned out to be damaged, and has been replaced."""
        if self.unsaved or not is_damage(error):
            return False
        self.db.close()
        self.open(damaged=True)
        return True

    def read(self, convert: Callable[[Row], T], sql: str, *values: Any) -> list[T]:
        for _ in range(2):
            try:
                return [convert(row) for row in self.db.execute(sql, values)]
            except (sqlite3.Error, json.JSONDecodeError) as error:
                if not self.recover_from(error):
                    break
        return []

    def flush(self, wait_ms: int = 0) -> Problem | None:
        """Write what is pending. What cannot be written yet stays, and the reason is returned."""
        problem = None
        for _ in range(2 if self.pending else 0):
            try:
                self.wait_for_locks(wait_ms)
                with self.db:
                    for write in self.pending:
                        self.db.execute(write.sql, write.values)
            except sqlite3.Error as error:
                problem = not_saving(error)
                if self.recover_from(error):
                    continue
            else:
                self.pending, problem = [], None
            break
        self.wait_for_locks(LOCK_WAIT_MS)
        return problem or self.unsaved

    def write(self, write: Write) -> None:
        self.pending.append(write)
        problem = self.flush(LOCK_WAIT_MS)
        if problem and (write.record or len(self.pending) == 1):
            self.tell(problem)

    def add(self, record: Record, rank: int) -> None:
        """When this returns, the round is in the file, or the player has been told."""
        setup, result = record.setup, record.result
        counted = rank if record.sets_best else None
        values = (
            *(None, record.played_at, record.occasion, record.day, record.seed_text),
            *(setup.game, setup.mode, packed(setup.options), setup.seed, setup.pace),
            *(setup.list_id, setup.list_name, result.outcome, result.score, packed(result.details)),
            *(*result.mark, record.duration, setup.board, counted),
            *(packed(setup.countries), packed(record.moves)),
        )
        places = ", ".join("?" * len(values))
        sql = f"INSERT INTO rounds ({SUMMARY}, board, rank, countries, moves) VALUES ({places})"
        self.write(Write(sql, values, record, counted))

    def unwritten(self, board: str) -> list[tuple[int | None, Record]]:
        return [
            (w.rank, w.record) for w in self.pending if w.record and w.record.setup.board == board
        ]

    def best(self, board: str) -> Record | None:
        stored = self.read(
            lambda row: (row[0], read_summary(row[1:])),
            f"""SELECT rank, {SUMMARY} FROM rounds WHERE board = ? AND rank IS NOT NULL
                ORDER BY rank DESC LIMIT 1""",
            board,
        )
        ranked = [pair for pair in stored + self.unwritten(board) if pair[0] is not None]
        return max(ranked, key=lambda pair: pair[0] or 0)[1] if ranked else None

    def boards(self, game: str) -> list[str]:
        """Each is one step through the index, however many rounds it has."""
        found = [f"{game}/"]
        sql = "SELECT board FROM rounds WHERE board > ? AND board < ? ORDER BY board LIMIT 1"
        while following := self.read(lambda row: str(row[0]), sql, found[-1], f"{game}0"):
            found += following
        return found[1:]

    def latest(self, board: str, count: int) -> list[Record]:
        """Newest first."""
        sql = f"SELECT {SUMMARY} FROM rounds WHERE board = ? ORDER BY id DESC LIMIT ?"
        unwritten = [record for _, record in reversed(self.unwritten(board))]
        return (unwritten + self.read(read_summary, sql, board, count))[:count]

    def recent(self, game: str, count: int, skip: int = 0) -> list[Record]:
        """Newest first."""
        sql = f"SELECT {SUMMARY} FROM rounds WHERE game = ? ORDER BY id DESC LIMIT ? OFFSET ?"
        return self.read(read_summary, sql, game, count, skip)

    def standings(self, count: int, *, game: str = "", board: str = "") -> list[Standing]:
        """The latest rounds of a game or of a board, oldest first."""
        sql = f"""SELECT played_at, score, mark, details FROM rounds
            WHERE {"board" if board else "game"} = ? ORDER BY id DESC LIMIT ?"""
        rows = self.read(
            lambda row: Standing(row[0], row[1], row[2], json.loads(row[3])),
            sql,
            board or game,
            count,
        )
        return rows[::-1]

    def record(self, id: int) -> Record | None:
        sql = f"SELECT countries, moves, {SUMMARY} FROM rounds WHERE id = ?"
        return next(iter(self.read(read_record, sql, id)), None)

    def history(self) -> Iterator[Record]:
        """Oldest first, a page at a time."""
        sql, last = f"SELECT {SUMMARY} FROM rounds WHERE id > ? ORDER BY id LIMIT 200", 0
        while page := self.read(read_summary, sql, last):
            yield from page
            last = page[-1].id

    def erase_history(self, today: date) -> bool:
        """Today's daily attempts stay, so that erasing buys no second one."""
        erasing = [
            Write("DELETE FROM rounds", ()),
            Write("DELETE FROM daily_attempts WHERE day < ?", (today.isoformat(),)),
        ]
        self.pending += erasing
        if problem := self.flush(LOCK_WAIT_MS):
            self.pending = [write for write in self.pending if write not in erasing]
            self.tell(problem)
            return False
        with suppress(sqlite3.Error):
            self.db.execute("VACUUM")
        self.file.back_up(self.db)
        return True

    def attempted(self, day: date, game: str) -> bool:
        key = (day.isoformat(), game)
        stored = self.read(tuple, "SELECT 1 FROM daily_attempts WHERE day = ? AND game = ?", *key)
        return bool(stored) or any(write.values == key for write in self.pending)

    def attempt(self, day: date, game: str) -> None:
        sql = "INSERT OR IGNORE INTO daily_attempts VALUES (?, ?)"
        self.write(Write(sql, (day.isoformat(), game)))

    def daily(self, day: date, game: str) -> Record | None:
        sql = f"""SELECT {SUMMARY} FROM rounds INDEXED BY rounds_by_day
            WHERE occasion = 'daily' AND day = ? AND game = ?"""
        key = ("daily", day.isoformat(), game)
        unwritten = (write.record for write in self.pending if write.record)
        waiting = [r for r in unwritten if (r.occasion, r.day, r.setup.game) == key]
        return next(iter(self.read(read_summary, sql, *key[1:]) + waiting), None)

    def daily_days(self) -> set[date]:
        sql = "SELECT DISTINCT day FROM rounds WHERE occasion = 'daily'"
        return set(self.read(lambda row: date.fromisoformat(row[0]), sql))

    def settings(self) -> dict[str, Any]:
        stored = {}
        for name, value in self.read(tuple, "SELECT name, CAST(value AS BLOB) FROM settings"):
            with suppress(ValueError, RecursionError):
                stored[name] = json.loads(value)
        return stored

    def keep_setting(self, name: str, value: Any) -> None:
        self.write(Write("INSERT OR REPLACE INTO settings VALUES (?, ?)", (name, packed(value))))
