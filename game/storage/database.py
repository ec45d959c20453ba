"""The connection to the save, which keeps play going whatever happens to the file."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from sqlite3 import Connection, Row
from typing import Any, NamedTuple, TypeVar

from game.core.round import Record
from game.engine.text import Problem
from game.storage import sqlite_files
from game.storage.savefile import SaveFile
from game.storage.sqlite_files import PATIENCE_S, is_damage, is_our_mistake

T = TypeVar("T")
# Another copy holds the lock for well under a millisecond. Anything longer is tried again later.
LOCK_WAIT_MS = 50
RETRY_MS = 2000


class Write(NamedTuple):
    """A change that waits in `Database.pending` until the file takes it."""

    sql: str
    values: tuple[Any, ...] = ()
    record: Record | None = None  # the round that it adds, if any


class Database:
    """Runs the store's queries and writes. Trouble with the file is passed to `notify`.

    A damaged file is replaced by its backup, and a write that fails is tried again later. Only a
    mistake in our own SQL raises.
    """

    def __init__(self, folder: Path, notify: Callable[[Problem], None], create: bool) -> None:
        self.file = SaveFile(folder, create)
        self.notify = notify
        self.pending: list[Write] = []
        self.retry_at = 0
        self.open()

    def open(self, damaged: bool = False) -> None:
        self.opened = self.file.open(damaged)
        self.connection = with_named_columns(self.opened.connection)
        self.wait_for_locks(LOCK_WAIT_MS)
        for problem in filter(None, (self.opened.repair, self.opened.unsaved)):
            self.notify(problem)

    def close(self, back_up: bool) -> None:
        self.flush(PATIENCE_S * 1000)
        if back_up and not self.opened.unsaved:
            self.wait_for_locks(PATIENCE_S * 1000)
            self.file.back_up(self.connection)
        self.connection.close()

    def wait_for_locks(self, ms: int) -> None:
        self.connection.execute(f"PRAGMA busy_timeout = {ms}")

    def recover_from(self, error: sqlite3.Error) -> bool:
        """Whether the save turned out to be damaged, and has been replaced."""
        if is_our_mistake(error):
            raise error
        if self.opened.unsaved or not is_damage(error):
            return False
        self.connection.close()
        self.open(damaged=True)
        return True

    def read_or_fail(self, collect: Callable[[Iterator[Row]], T], sql: str, *values: Any) -> T:
        """What `collect` makes of a query's rows. Raises a Problem if they cannot be read."""
        for may_recover in (True, False):
            try:
                with closing(self.connection.execute(sql, values)) as rows:
                    return collect(rows)
            except sqlite3.Error as error:
                problem = sqlite_files.not_readable(error)
                if not (may_recover and self.recover_from(error)):
                    break
        raise problem

    def read(self, collect: Callable[[Iterator[Row]], list[T]], sql: str, *values: Any) -> list[T]:
        """Like `read_or_fail`, but empty on failure: a screen shows nothing rather than fail."""
        try:
            return self.read_or_fail(collect, sql, *values)
        except Problem:
            return []

    def write(self, *writes: Write) -> Problem | None:
        """Write now, in one transaction. If that fails, the player is told why."""
        self.pending += writes
        problem = self.flush(LOCK_WAIT_MS)
        if problem and (len(self.pending) == len(writes) or any(w.record for w in writes)):
            self.notify(problem)
        return problem

    def write_later(self, *writes: Write) -> None:
        """Write once the frame is drawn, so that nothing that is timed waits for the disk."""
        self.pending += writes

    def write_pending(self, now: int) -> None:
        """Write what `write_later` has queued. The loop calls this after drawing."""
        if self.pending and now >= self.retry_at:
            self.flush()
            self.retry_at = now + RETRY_MS if self.pending else 0

    def flush(self, wait_ms: int = 0) -> Problem | None:
        """Write what is pending. What cannot be written yet stays, and the reason is returned."""
        problem = None
        for _ in range(2 if self.pending else 0):
            try:
                self.wait_for_locks(wait_ms)
                with self.connection:
                    for write in self.pending:
                        self.connection.execute(write.sql, write.values)
            except sqlite3.Error as error:
                if is_our_mistake(error):
                    self.pending.remove(write)  # so that the rest is still written on the way out
                problem = sqlite_files.not_saving(error)
                if self.recover_from(error):
                    continue
            else:
                self.pending, problem = [], None
            break
        self.wait_for_locks(LOCK_WAIT_MS)
        return problem or self.opened.unsaved

    def snapshot(self) -> Connection:
        """A connection for another thread, which goes on seeing the save as it is now."""
        # Without a write-ahead log, a reader of the file would hold up every write.
        if self.connection.execute("PRAGMA journal_mode").fetchone()[0] != "wal":
            self.connection.backup(other := sqlite3.connect(":memory:", check_same_thread=False))
        else:
            other = sqlite_files.connect(self.file.path, "mode=rw")
            other.execute("BEGIN")
            other.execute("SELECT 1 FROM rounds LIMIT 1").fetchall()
        return with_named_columns(other)


def with_named_columns(connection: Connection) -> Connection:
    connection.row_factory, connection.text_factory = Row, sqlite_files.readable_text
    return connection


def insert(table: str, row: dict[str, Any], verb: str = "INSERT") -> Write:
    places = ", ".join("?" * len(row))
    return Write(f"{verb} INTO {table} ({', '.join(row)}) VALUES ({places})", tuple(row.values()))
