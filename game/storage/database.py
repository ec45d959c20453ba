"""The connection to the save, which keeps play going whatever happens to the file."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path
from sqlite3 import Connection, Row
from typing import Any, NamedTuple, TypeVar

from game.core.round import Record
from game.engine.text import UserError
from game.storage import sqlite_files
from game.storage.savefile import SaveFile
from game.storage.sqlite_files import PATIENCE_S, is_damage, is_our_mistake

T = TypeVar("T")

# Another copy holds the lock for well under a millisecond. Anything longer is tried again later.
LOCK_WAIT_MS = 50
_RETRY_MS = 2000


class Write(NamedTuple):
    """A change that waits in `Database.pending` until the file takes it."""

    sql: str
    values: tuple[Any, ...] = ()
    record: Record | None = None  # the round that it adds, if any


class Database:
    """Runs the store's queries and writes. Trouble with the file is passed to `notify`.

    A damaged file is replaced by its backup, and a write that fails is tried again later.
    Meanwhile queries read a copy in memory that has the write, so no screen needs to know.
    Only a mistake in our own SQL raises.
    """

    def __init__(self, folder: Path, notify: Callable[[UserError], None], create: bool) -> None:
        self.file = SaveFile(folder, create)
        self.notify = notify
        self.pending: list[Write] = []
        self.unsaved: UserError | None = None  # why the file takes no writes at present
        self.repair: UserError | None = None  # what was done about a damaged or missing save
        self.unreadable: UserError | None = None  # why the player's rounds cannot be shown
        self._connection: Connection | None = None  # None while the file cannot be opened
        self._stand_in: Connection | None = None  # the copy in memory
        self._applied = 0  # how many of the pending writes that copy has
        self._must_sync = False
        self._retry_at = 0
        self._open(PATIENCE_S * 1000)
        if self.unsaved:
            self._stand_in, self.unreadable = self.file.stand_in(self.unsaved)
            self.notify(self.unsaved)

    @property
    def unsaved_rounds(self) -> list[Record]:
        return [write.record for write in self.pending if write.record]

    @property
    def connection(self) -> Connection:
        """What queries read: the file, or while that takes no writes a copy with those made."""
        if self._connection and not self.unsaved:
            return self._connection
        if self._stand_in is None:
            self._stand_in, self._applied = self._copy_of_file(), 0
        with with_named_columns(self._stand_in) as stand_in:
            for write in self.pending[self._applied :]:
                self._applied += 1
                stand_in.execute(write.sql, write.values)
        return stand_in

    def close(self, back_up: bool) -> None:
        self.flush(PATIENCE_S * 1000)
        if back_up:
            self.back_up()
        self.disconnect()

    def disconnect(self) -> None:
        for connection in filter(None, (self._connection, self._stand_in)):
            connection.close()

    def back_up(self) -> None:
        if self._connection:
            self._wait_for_locks(PATIENCE_S * 1000)
            self.file.back_up(self._connection)
            self._wait_for_locks(LOCK_WAIT_MS)

    def check(self) -> None:
        """Look through the whole file, and restore the backup if it is damaged."""
        try:
            sqlite_files.check(self.connection, thorough=True)
        except sqlite_files.Newer:
            pass
        except (sqlite_files.Damaged, sqlite3.Error) as error:
            self._recover_from(error)

    def read_or_fail(self, collect: Callable[[Iterator[Row]], T], sql: str, *values: Any) -> T:
        """What `collect` makes of a query's rows. Raises a UserError if they cannot be read."""
        for may_recover in (True, False):
            try:
                with closing(self.connection.execute(sql, values)) as rows:
                    return collect(rows)
            except sqlite3.Error as error:
                problem = sqlite_files.not_readable(error)
                if not (may_recover and self._recover_from(error)):
                    break
        raise problem

    def read(self, collect: Callable[[Iterator[Row]], list[T]], sql: str, *values: Any) -> list[T]:
        """Like `read_or_fail`, but empty on failure: a screen shows nothing rather than fail."""
        try:
            return self.read_or_fail(collect, sql, *values)
        except UserError:
            return []

    def write(self, *writes: Write) -> UserError | None:
        """Write in one transaction, and wait until the disk has it. A failure is reported."""
        was_saving, self._must_sync = not self.unsaved, True
        self.pending += writes
        problem = self.flush(LOCK_WAIT_MS)
        if problem and (was_saving or any(write.record for write in writes)):
            self.notify(problem)
        return problem

    def write_or_fail(self, *writes: Write) -> None:
        """Like `write`, but a failure raises a UserError, and nothing is tried again later."""
        if problem := self.flush(LOCK_WAIT_MS):
            raise problem
        self.pending, self._must_sync = [*writes], True
        if problem := self.flush(LOCK_WAIT_MS):
            self.pending = []
            raise problem

    def write_later(self, *writes: Write) -> None:
        """Write once the frame is drawn, so that nothing that is timed waits for the disk."""
        self.pending += writes

    def write_pending(self, now: int, is_timed: bool = False) -> None:
        """Write what is queued. The loop calls this after drawing, and says if input is timed."""
        is_slow = bool(self.unsaved) and (self._must_sync or self._connection is None)
        if (self.pending or self.unsaved) and now >= self._retry_at and not (is_timed and is_slow):
            self._retry_at = now + _RETRY_MS if self.flush() else 0

    def flush(self, wait_ms: int = 0) -> UserError | None:
        """Write what is pending. What cannot be written yet stays, and the reason is returned."""
        if self._connection is None:
            self._open(wait_ms)
        for _ in range(2):
            if self._connection is None:
                break
            try:
                self._commit(self._connection, wait_ms)
            except sqlite3.Error as error:
                if self._recover_from(error):
                    continue
                self.unsaved = sqlite_files.not_saving(error)
            break
        return self.unsaved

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

    def _open(self, wait_ms: float, damaged: bool = False) -> None:
        try:
            connection, repair, self.unreadable = self.file.open(wait_ms / 1000, damaged)
        except UserError as problem:
            self._connection, self.unsaved = None, problem
            return
        self._connection = with_named_columns(connection)
        connection.execute("PRAGMA secure_delete = ON")  # a deleted name leaves no trace
        self._wait_for_locks(LOCK_WAIT_MS)
        if repair:
            self.repair = repair
            self.notify(repair)

    def _commit(self, connection: Connection, wait_ms: int) -> None:
        if self.pending:
            sqlite_files.set_syncing(connection, self._must_sync)
            self._wait_for_locks(wait_ms)
            try:
                with connection:
                    for write in self.pending:
                        connection.execute(write.sql, write.values)
            except sqlite3.Error as error:
                if is_our_mistake(error):
                    self.pending.remove(write)  # so that the rest is still written on the way out
                raise
            finally:
                self._wait_for_locks(LOCK_WAIT_MS)
        if self._stand_in:
            self._stand_in.close()
        self.pending, self.unsaved, self._stand_in, self._must_sync = [], None, None, False

    def _copy_of_file(self) -> Connection:
        if self._connection is None:
            return self.file.stand_in(self.unsaved)[0]
        return sqlite_files.copy_in_memory(self._connection)

    def _recover_from(self, error: Exception) -> bool:
        """Whether the save turned out to be damaged, and has been replaced."""
        if is_our_mistake(error):
            raise error
        if self._connection is None or not is_damage(error):
            return False
        self._connection.close()
        self._stand_in = None
        self._open(PATIENCE_S * 1000, damaged=True)
        return True

    def _wait_for_locks(self, ms: float) -> None:
        if self._connection:
            self._connection.execute(f"PRAGMA busy_timeout = {ms:.0f}")


def with_named_columns(connection: Connection) -> Connection:
    connection.row_factory, connection.text_factory = Row, sqlite_files.readable_text
    return connection


def insert(table: str, row: dict[str, Any], verb: str = "INSERT") -> Write:
    places = ", ".join("?" * len(row))
    return Write(f"{verb} INTO {table} ({', '.join(row)}) VALUES ({places})", tuple(row.values()))
