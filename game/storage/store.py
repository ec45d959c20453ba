"""The player's rounds and settings. Bests, trends and streaks all follow from the rounds."""

import json
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, suppress
from datetime import date
from enum import Enum, auto
from functools import partial
from pathlib import Path
from typing import Any

from game.core.round import Occasion, Record
from game.core.rules import Rules
from game.core.text import N_, Problem
from game.files import reason
from game.storage import savefile
from game.storage.database import LOCK_WAIT_MS, Database, Write, insert
from game.storage.rounds_table import RoundsTable
from game.storage.rows import (
    SHORT_COLUMNS,
    SUMMARY_COLUMNS,
    RoundSummary,
    RowReader,
    to_json,
    try_to_read,
    write_record,
)
from game.storage.unfinished import Journal

PAGE = 200


class DailyAttempt(Enum):
    """What has become of the first attempt at a day's round."""

    UNUSED = auto()
    PUT_ASIDE = auto()  # it can be taken up again
    GIVEN_UP = auto()
    FINISHED = auto()


class Store:
    """Every query and change of the save. Scenes reach it through their services."""

    def __init__(
        self,
        folder: Path,
        games: Sequence[Rules[Any]],
        notify: Callable[[Problem], None],
        create: bool = True,
    ) -> None:
        self.notify = notify
        self.database = Database(folder, notify, create)
        self.reader = RowReader(games)
        self.journal = Journal(self.database, self.reader)
        self.table = RoundsTable(self.database, self.reader)

    def close(self, back_up: bool = False) -> None:
        with closing(self.journal):
            if back_up:
                self.table.restore_bad_rounds()
            self.database.close(back_up)

    def read_rounds(self, count: int, condition: str, *values: Any) -> list[Record]:
        """Records without their items and moves."""
        sql = f"SELECT {SHORT_COLUMNS} FROM rounds {condition}"
        return self.table.read(self.reader.short_record, count, sql, *values)

    # Rounds

    def add(self, record: Record) -> None:
        """When this returns, the round is in the file, or the player has been told."""
        writes = [insert("rounds", write_record(record))._replace(record=record)]
        if record.occasion is Occasion.DAILY:
            row = {"day": record.day, "game": record.setup.game, "finished": True}
            writes.append(insert("daily_attempts", row, "INSERT OR REPLACE"))
        self.database.write(*writes)

    def unwritten(self) -> list[Record]:
        """The rounds that the file has not taken yet, oldest first."""
        return [write.record for write in self.database.pending if write.record]

    def best(self, leaderboard_key: str) -> Record | None:
        ranking = "WHERE board = ? AND rank IS NOT NULL ORDER BY rank DESC"
        found = self.read_rounds(1, ranking, leaderboard_key)
        found += [r for r in self.unwritten() if r.leaderboard_key == leaderboard_key]
        ranked = (record for record in found if record.rank is not None)
        return max(ranked, key=lambda record: record.rank or 0, default=None)

    def leaderboard_keys(self, game: str) -> list[str]:
        """Each is one step through the index, however many rounds it has."""
        keys: list[str] = []
        after, before = f"{game}/", f"{game}0"  # "0" is the character that follows "/"
        sql = "SELECT board FROM rounds WHERE board > ? AND board < ? ORDER BY board LIMIT 1"
        while (rows := self.database.read(list, sql, after, before)) and rows[0][0] > after:
            keys.append(after := rows[0][0])
        return keys

    def latest(self, leaderboard_key: str, count: int) -> list[Record]:
        """Newest first."""
        waiting = [r for r in reversed(self.unwritten()) if r.leaderboard_key == leaderboard_key]
        stored = self.read_rounds(count, "WHERE board = ? ORDER BY id DESC", leaderboard_key)
        return (waiting + stored)[:count]

    def recent(self, game: str, count: int, skip: int = 0) -> list[Record]:
        """Newest first."""
        return self.read_rounds(skip + count, "WHERE game = ? ORDER BY id DESC", game)[skip:]

    def summaries(
        self, count: int, *, game: str = "", leaderboard_key: str = ""
    ) -> list[RoundSummary]:
        """The latest rounds of a game or of a leaderboard, oldest first."""
        column = "board" if leaderboard_key else "game"
        sql = f"SELECT {SUMMARY_COLUMNS} FROM rounds WHERE {column} = ? ORDER BY id DESC"
        return self.table.read(self.reader.summary, count, sql, leaderboard_key or game)[::-1]

    def record(self, id: int) -> Record | None:
        """A whole round, for its replay."""
        found = self.table.read(self.reader.record, 1, "SELECT * FROM rounds WHERE id = ?", id)
        return found[0] if found else None

    def history(self) -> Iterator[Record]:
        """Oldest first, a page at a time. Raises a Problem rather than stop short."""
        collect, last = partial(self.table.good_rows, self.reader.short_record, PAGE), 0
        sql = f"SELECT {SHORT_COLUMNS} FROM rounds WHERE id > ? ORDER BY id"
        while page := self.database.read_or_fail(collect, sql, last):
            yield from page
            last = page[-1].id

    def history_snapshot(self) -> Iterator[Record]:
        """The history as it is now, with the rounds not written yet, for another thread to read."""

        def read(connection: sqlite3.Connection, waiting: list[Record]) -> Iterator[Record]:
            try:
                with closing(connection):
                    for row in connection.execute(
                        f"SELECT {SHORT_COLUMNS} FROM rounds ORDER BY id"
                    ):
                        if record := try_to_read(self.reader.short_record, row):
                            yield record
            except sqlite3.Error as error:
                raise savefile.not_readable(error) from None
            yield from waiting

        try:
            return read(self.database.snapshot(), self.unwritten())
        except sqlite3.Error as error:
            raise savefile.not_readable(error) from None

    def erase_history(self, today: date) -> bool:
        """From the backups too. Today's daily attempts stay, so that erasing buys no second one."""
        database, day = self.database, today.isoformat()
        erasing = [
            Write("DELETE FROM rounds"),
            Write("DELETE FROM daily_attempts WHERE day < ?", (day,)),
            Write("DELETE FROM unfinished WHERE owner = '' AND day < ?", (day,)),
            Write("DELETE FROM unfinished_moves WHERE token NOT IN (SELECT token FROM unfinished)"),
        ]
        database.write_later(*erasing)
        if problem := database.flush(LOCK_WAIT_MS):
            database.pending = [write for write in database.pending if write not in erasing]
            self.notify(problem)
            return False
        with suppress(sqlite3.Error):  # these two clear the old rows out of the file and its log
            database.connection.execute("VACUUM")
            database.connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        try:
            database.file.delete_copies()
        except OSError as error:
            told = N_("A backup of your history could not be erased ({reason}).")
            self.notify(Problem(told, reason=reason(error)))
            return False
        database.file.back_up(database.connection)
        return True

    # The daily challenge

    def daily_attempt(self, day: date, game: str) -> DailyAttempt:
        key = day.isoformat(), game
        sql = """SELECT finished, EXISTS (
                SELECT 1 FROM unfinished WHERE occasion = 'daily' AND day = ?1 AND game = ?2
            ) FROM daily_attempts WHERE day = ?1 AND game = ?2"""
        self.database.flush()
        if self.daily(day, game):
            return DailyAttempt.FINISHED
        for finished, is_kept in self.database.read(list, sql, *key):
            if finished:  # and erased since
                return DailyAttempt.FINISHED
            return DailyAttempt.PUT_ASIDE if is_kept else DailyAttempt.GIVEN_UP
        spent = spending(day, game) in self.database.pending
        return DailyAttempt.GIVEN_UP if spent else DailyAttempt.UNUSED

    def attempted(self, day: date, game: str) -> bool:
        return self.daily_attempt(day, game) is not DailyAttempt.UNUSED

    def spend_attempt(self, day: date, game: str) -> None:
        self.database.write_later(spending(day, game))

    def daily(self, day: date, game: str) -> Record | None:
        """The finished first attempt at a day's round."""
        key = (day.isoformat(), game)
        condition = "INDEXED BY rounds_by_day WHERE occasion = 'daily' AND day = ? AND game = ?"
        found = self.read_rounds(1, condition, *key)
        dailies = (record for record in self.unwritten() if record.occasion is Occasion.DAILY)
        found += [record for record in dailies if (record.day, record.setup.game) == key]
        return found[0] if found else None

    def daily_days(self) -> set[date]:
        """The days with at least one finished first attempt."""
        sql = "SELECT min(id) AS id, day FROM rounds WHERE occasion = 'daily' GROUP BY day"
        return set(self.table.read(lambda row: date.fromisoformat(row["day"]), -1, sql))

    # Settings

    def settings(self) -> dict[str, Any]:
        stored = {}
        for name, value in self.database.read(list, "SELECT name, value FROM settings"):
            with suppress(ValueError, TypeError, RecursionError):
                stored[name] = json.loads(value)
        return stored

    def keep_setting(self, name: str, value: Any) -> None:
        row = {"name": name, "value": to_json(value)}
        self.database.write(insert("settings", row, "INSERT OR REPLACE"))


def spending(day: date, game: str) -> Write:
    return insert("daily_attempts", {"day": day.isoformat(), "game": game}, "INSERT OR IGNORE")
