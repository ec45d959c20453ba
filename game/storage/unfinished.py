"""Rounds that have begun and not ended, kept move by move so that no crash loses them."""

import os
import sqlite3
from collections.abc import Sequence
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path
from sqlite3 import Connection, Row

from game.core.duel import write_seats
from game.core.model import Seat
from game.core.round import Move, PlayContext, UnfinishedRound
from game.storage.database import Database, Write, insert
from game.storage.rows import (
    RowReader,
    dated,
    read_mission_tag,
    to_json,
    try_to_read,
    typed,
    write_mission,
    write_setup,
)
from game.storage.sqlite_files import connect, error_code


class Journal:
    """The save's unfinished rounds. Each belongs to the copy of the game that is playing it.

    A copy holds the lock on a small file of its own. The system frees that lock however the copy
    ends, which is how the others can tell that its rounds are theirs to take.
    """

    def __init__(self, database: Database, reader: RowReader) -> None:
        self.database, self.reader = database, reader
        self.owner = os.urandom(8).hex()
        self.lock: Connection | None = None

    def begin(self, round: UnfinishedRound) -> None:
        self.hold_lock()
        row = {
            "token": round.token,
            "owner": self.owner,
            "started_at": round.started_at,
            "occasion": round.play_context.value,
            "day": round.day,
            "seed_text": round.seed_text,
            "time": 0,
            "player": round.player,
        }
        row |= write_setup(round.setup) | write_mission(round.mission)
        self.database.write_later(insert("unfinished", row))

    def log(self, token: str, moves: Sequence[Move]) -> None:
        rows = ({"token": token, "time": move.time, "name": move.name} for move in moves)
        self.database.write_later(*(insert("unfinished_moves", row) for row in rows))

    def note_seats(self, token: str, seats: Sequence[Seat]) -> None:
        sql = "UPDATE unfinished SET seats = ? WHERE token = ?"
        self.database.write_later(Write(sql, (to_json(write_seats(seats)), token)))

    def note_time(self, token: str, time: int) -> None:
        sql = "UPDATE unfinished SET time = ? WHERE token = ?"
        self.database.write_later(Write(sql, (time, token)))

    def suspend(self, token: str, time: int) -> None:
        """Let go of a round, for any copy to resume from this moment."""
        sql = "UPDATE unfinished SET owner = '', time = ? WHERE token = ?"
        self.database.write(Write(sql, (time, token)))

    def forget(self, token: str) -> None:
        """Delete a round along with the next write, which may be that of the finished round."""
        tables = ("unfinished", "unfinished_moves")
        deletions = (Write(f"DELETE FROM {t} WHERE token = ?", (token,)) for t in tables)
        self.database.write_later(*deletions)

    def left_behind(self, mode: str = "") -> list[UnfinishedRound]:
        """The rounds, of one mode or of any, that no running copy is playing."""
        self.database.flush()
        rows = self.database.read(list, "SELECT * FROM unfinished WHERE ? IN (mode, '')", mode)
        rounds = (try_to_read(self.read, row) for row in rows if not self.is_running(row["owner"]))
        return [round for round in rounds if round]

    def take(self, round: UnfinishedRound) -> bool:
        """Make a round ours. False if another copy was quicker."""
        self.hold_lock()
        sql = "SELECT owner FROM unfinished WHERE token = ?"
        for (owner,) in self.database.read(list, sql, round.token):
            if not self.is_running(owner):
                update = "UPDATE unfinished SET owner = ? WHERE token = ? AND owner = ?"
                self.database.write(Write(update, (self.owner, round.token, owner)))
                owners = [row[0] for row in self.database.read(list, sql, round.token)]
                return owners == [self.owner]
        return False

    def read(self, row: Row) -> UnfinishedRound:
        sql = "SELECT time, name FROM unfinished_moves WHERE token = ? ORDER BY rowid"
        logged = self.database.read(list, sql, row["token"])
        moves = tuple(Move(typed(time, int), typed(name, str)) for time, name in logged)
        setup = self.reader.whole_setup(row)
        self.reader.mode(row).new_model(setup)  # raises if the items are damaged
        return UnfinishedRound(
            token=row["token"],
            setup=setup,
            started_at=datetime.fromisoformat(row["started_at"]).isoformat(),
            play_context=PlayContext(row["occasion"]),
            day=row["day"] and dated(row["day"]),
            seed_text=typed(row["seed_text"], str),
            moves=moves,
            time=max([typed(row["time"], int), *(move.time for move in moves)]),
            player=typed(row["player"], int),
            mission=read_mission_tag(row),
        )

    def _lock_file(self, owner: str) -> Path:
        return self.database.file.path.with_name(f"save.playing-{owner}")

    def hold_lock(self) -> None:
        if self.lock is None and not self.database.unsaved:
            with suppress(sqlite3.Error):
                self.lock = connect(self._lock_file(self.owner), "mode=rwc")
                _take_lock(self.lock)

    def is_running(self, owner: object) -> bool:
        """Whether that copy is still running. The file of one that is not is deleted."""
        if owner == self.owner:
            return True
        if not (isinstance(owner, str) and owner.isalnum()):
            return False
        try:
            with closing(connect(self._lock_file(owner), "mode=rw")) as lock:
                _take_lock(lock)
        except sqlite3.Error as error:
            return error_code(error) == sqlite3.SQLITE_BUSY
        with suppress(OSError):
            self._lock_file(owner).unlink()
        return False

    def close(self) -> None:
        """Let go of our lock, and clear away the files of copies that were killed."""
        if self.lock:
            self.lock.close()
        self.owner = ""
        for file in self.database.file.path.parent.glob("save.playing-*"):
            self.is_running(file.name.removeprefix("save.playing-"))


def _take_lock(connection: Connection) -> None:
    """Take a file's lock through SQLite, whose locks work alike on every system."""
    connection.execute("PRAGMA busy_timeout = 0")
    connection.execute("PRAGMA journal_mode = OFF")
    connection.execute("BEGIN EXCLUSIVE")
