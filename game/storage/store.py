"""The player's rounds and settings. Bests, trends and streaks all follow from the rounds."""

import json
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import date
from pathlib import Path
from sqlite3 import Row
from typing import Any, NamedTuple, TypeVar

from game.core.round import Occasion, Record
from game.core.text import Problem
from game.storage import rows
from game.storage.rows import SHORT_COLUMNS, SUMMARY_COLUMNS, RoundSummary
from game.storage.savefile import PATIENCE_S, SaveFile, is_damage, not_saving

T = TypeVar("T")
# Another copy holds the lock for well under a millisecond. Anything longer is tried again later.
LOCK_WAIT_MS = 50
SPEND_ATTEMPT = "INSERT OR IGNORE INTO daily_attempts (day, game) VALUES (?, ?)"


class Write(NamedTuple):
    """A change that waits in `Store.pending` until the file takes it."""

    sql: str
    values: tuple[Any, ...] = ()
    record: Record | None = None


class Store:
    """Every query and change of the save. Scenes reach it through their services.

    It never raises: whatever goes wrong with the file is passed to `notify`, and play goes on.
    """

    def __init__(
        self, folder: Path, notify: Callable[[Problem], None], create: bool = True
    ) -> None:
        self.file = SaveFile(folder, create)
        self.notify = notify
        self.pending: list[Write] = []
        self.open()

    def open(self, damaged: bool = False) -> None:
        self.opened = self.file.open(damaged)
        self.db = self.opened.connection
        self.db.row_factory = Row
        self.wait_for_locks(LOCK_WAIT_MS)
        for problem in filter(None, (self.opened.repair, self.opened.unsaved)):
            self.notify(problem)

    def close(self, back_up: bool = False) -> None:
        self.flush(PATIENCE_S * 1000)
        if back_up and not self.opened.unsaved:
            self.wait_for_locks(PATIENCE_S * 1000)
            self.file.back_up(self.db)
        self.db.close()

    def wait_for_locks(self, ms: int) -> None:
        self.db.execute(f"PRAGMA busy_timeout = {ms}")

    def recover_from(self, error: Exception) -> bool:
        """Whether the save turned out to be damaged, and has been replaced."""
        if self.opened.unsaved or not is_damage(error):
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

    def read_rounds(self, condition: str, *values: Any) -> list[Record]:
        """Records without their items and moves."""
        sql = f"SELECT {SHORT_COLUMNS} FROM rounds {condition}"
        return self.read(rows.read_short_record, sql, *values)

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
        return problem or self.opened.unsaved

    def write(self, write: Write) -> None:
        self.pending.append(write)
        problem = self.flush(LOCK_WAIT_MS)
        if problem and (write.record or len(self.pending) == 1):
            self.notify(problem)

    def unwritten(self) -> list[Record]:
        """The rounds that the file has not taken yet, oldest first."""
        return [write.record for write in self.pending if write.record]

    # Rounds

    def add(self, record: Record) -> None:
        """When this returns, the round is in the file, or the player has been told."""
        row = rows.write_record(record)
        sql = f"INSERT INTO rounds ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})"
        self.write(Write(sql, tuple(row.values()), record))

    def best(self, leaderboard_key: str) -> Record | None:
        found = self.read_rounds(
            "WHERE board = ? AND rank IS NOT NULL ORDER BY rank DESC LIMIT 1", leaderboard_key
        )
        found += [r for r in self.unwritten() if r.leaderboard_key == leaderboard_key]
        ranked = (record for record in found if record.rank is not None)
        return max(ranked, key=lambda record: record.rank or 0, default=None)

    def leaderboard_keys(self, game: str) -> list[str]:
        """Each is one step through the index, however many rounds it has."""
        keys: list[str] = []
        after, before = f"{game}/", f"{game}0"  # "0" is the character that follows "/"
        sql = "SELECT board FROM rounds WHERE board > ? AND board < ? ORDER BY board LIMIT 1"
        while following := self.read(lambda row: str(row["board"]), sql, after, before):
            keys.append(after := following[0])
        return keys

    def latest(self, leaderboard_key: str, count: int) -> list[Record]:
        """Newest first."""
        waiting = [r for r in reversed(self.unwritten()) if r.leaderboard_key == leaderboard_key]
        stored = self.read_rounds(
            "WHERE board = ? ORDER BY id DESC LIMIT ?", leaderboard_key, count
        )
        return (waiting + stored)[:count]

    def recent(self, game: str, count: int, skip: int = 0) -> list[Record]:
        """Newest first."""
        return self.read_rounds(
            "WHERE game = ? ORDER BY id DESC LIMIT ? OFFSET ?", game, count, skip
        )

    def summaries(
        self, count: int, *, game: str = "", leaderboard_key: str = ""
    ) -> list[RoundSummary]:
        """The latest rounds of a game or of a leaderboard, oldest first."""
        column = "board" if leaderboard_key else "game"
        sql = f"SELECT {SUMMARY_COLUMNS} FROM rounds WHERE {column} = ? ORDER BY id DESC LIMIT ?"
        return self.read(rows.read_summary, sql, leaderboard_key or game, count)[::-1]

    def record(self, id: int) -> Record | None:
        """A whole round, for its replay."""
        found = self.read(rows.read_record, "SELECT * FROM rounds WHERE id = ?", id)
        return found[0] if found else None

    def history(self) -> Iterator[Record]:
        """Oldest first, a page at a time."""
        last = 0
        while page := self.read_rounds("WHERE id > ? ORDER BY id LIMIT 200", last):
            yield from page
            last = page[-1].id

    def erase_history(self, today: date) -> bool:
        """Today's daily attempts stay, so that erasing buys no second one."""
        erasing = [
            Write("DELETE FROM rounds"),
            Write("DELETE FROM daily_attempts WHERE day < ?", (today.isoformat(),)),
        ]
        self.pending += erasing
        if problem := self.flush(LOCK_WAIT_MS):
            self.pending = [write for write in self.pending if write not in erasing]
            self.notify(problem)
            return False
        with suppress(sqlite3.Error):
            self.db.execute("VACUUM")
        self.file.back_up(self.db)
        return True

    # The daily challenge

    def attempted(self, day: date, game: str) -> bool:
        key = (day.isoformat(), game)
        stored = self.read(tuple, "SELECT 1 FROM daily_attempts WHERE day = ? AND game = ?", *key)
        return bool(stored) or Write(SPEND_ATTEMPT, key) in self.pending

    def spend_attempt(self, day: date, game: str) -> None:
        self.write(Write(SPEND_ATTEMPT, (day.isoformat(), game)))

    def daily(self, day: date, game: str) -> Record | None:
        """The finished first attempt at a day's round."""
        key = (day.isoformat(), game)
        found = self.read_rounds(
            "INDEXED BY rounds_by_day WHERE occasion = 'daily' AND day = ? AND game = ?", *key
        )
        dailies = (record for record in self.unwritten() if record.occasion is Occasion.DAILY)
        found += [record for record in dailies if (record.day, record.setup.game) == key]
        return found[0] if found else None

    def daily_days(self) -> set[date]:
        """The days with at least one finished first attempt."""
        sql = "SELECT DISTINCT day FROM rounds WHERE occasion = 'daily'"
        return set(self.read(lambda row: date.fromisoformat(row["day"]), sql))

    # Settings

    def settings(self) -> dict[str, Any]:
        stored = {}
        for name, value in self.read(tuple, "SELECT name, CAST(value AS BLOB) FROM settings"):
            with suppress(ValueError, RecursionError):
                stored[name] = json.loads(value)
        return stored

    def keep_setting(self, name: str, value: Any) -> None:
        sql = "INSERT OR REPLACE INTO settings (name, value) VALUES (?, ?)"
        self.write(Write(sql, (name, rows.to_json(value))))
