"""Connecting to, checking and copying the SQLite file of a save or of a backup."""

import os
import sqlite3
import time
from contextlib import closing, suppress
from functools import cache
from pathlib import Path
from sqlite3 import Connection

from game.engine.desktop.drives import is_on_network
from game.engine.files import reason
from game.engine.text import N_, UserError
from game.storage.migrations import VERSION, migrate, version_of

PATIENCE_S = 5
NOT_READABLE = N_("The save cannot be read ({reason}).")
# SQLite keeps these beside a database.
SIDE_FILES = ("-wal", "-shm", "-journal")


class Damaged(Exception):
    """Raised for a file that is not a sound save."""


class Newer(Exception):
    """Raised for a save that a later version wrote, which must not be touched."""


def error_code(error: Exception) -> int | None:
    code = getattr(error, "sqlite_errorcode", None)
    return None if code is None else code & 0xFF


def is_damage(error: Exception) -> bool:
    """Whether an error means a damaged file, rather than a full disk, a lock or no permission."""
    codes = sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB
    return isinstance(error, Damaged) or error_code(error) in codes


def is_our_mistake(error: Exception) -> bool:
    """Whether an error is a bug in our SQL, given that `check` has found every table and column."""
    codes = sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT, sqlite3.SQLITE_MISMATCH
    return isinstance(error, sqlite3.ProgrammingError) or error_code(error) in codes


def not_saving(error: Exception) -> UserError:
    return UserError(N_("Scores are not being saved ({reason})."), reason=reason(error))


def not_readable(error: Exception) -> UserError:
    return UserError(NOT_READABLE, reason=reason(error))


def connect(path: Path, options: str, wait_s: float | None = None) -> Connection:
    # In a URI, these three are the only characters of a path that mean something else.
    escaped = path.absolute().as_posix().translate({ord(c): f"%{ord(c):X}" for c in "%?#"})
    address = f"file://{'' if escaped.startswith('/') else '/'}{escaped}?{options}"
    if is_on_network(path.parent):
        _end_log(address)
    timeout = PATIENCE_S if wait_s is None else wait_s
    return sqlite3.connect(address, uri=True, timeout=timeout, check_same_thread=False)


def start_log(connection: Connection, path: Path) -> None:
    """With a write-ahead log, a commit outlives a kill without waiting for the disk.

    The log needs shared memory, so a network drive keeps SQLite's slower rollback journal.
    """
    if not is_on_network(path.parent):
        connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("PRAGMA fullfsync = ON")  # without it, macOS only asks the disk to hurry


def set_syncing(connection: Connection, waits_for_disk: bool) -> None:
    """Only a commit that waits for the disk outlives a power cut. Without a log, each has to."""
    has_log = connection.execute("PRAGMA journal_mode").fetchone()[0] == "wal"
    level = "NORMAL" if has_log and not waits_for_disk else "FULL"
    connection.execute(f"PRAGMA synchronous = {level}")


def _end_log(address: str) -> None:
    """Take a file's write-ahead log into it, if it has one and nobody else has it open."""
    with suppress(sqlite3.Error), closing(sqlite3.connect(address, uri=True, timeout=0)) as alone:
        alone.execute("PRAGMA locking_mode = EXCLUSIVE")  # which needs no shared memory
        if version_of(alone) <= VERSION:
            alone.execute("PRAGMA journal_mode = DELETE")


def check(connection: Connection, thorough: bool) -> None:
    """Raise Newer or Damaged unless the save is usable. The rows are checked as they are read."""
    try:
        version = version_of(connection)
        if version > VERSION:
            raise Newer
        if version < 1 or not _schema_of(connection) >= _expected_schema(version):
            raise Damaged
        if thorough and connection.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
            raise Damaged
    except (sqlite3.Error, UnicodeError) as error:
        if error_code(error) in (None, sqlite3.SQLITE_ERROR):  # a garbled header or definition
            raise Damaged from error
        raise


def _schema_of(connection: Connection) -> set[tuple[str, str]]:
    """Each table with each of its columns, and each index."""
    sql = """SELECT part.name, info.name
        FROM sqlite_master AS part LEFT JOIN pragma_table_info(part.name) AS info"""
    return set(map(tuple, connection.execute(sql)))


@cache
def _expected_schema(version: int) -> set[tuple[str, str]]:
    with closing(sqlite3.connect(":memory:")) as empty:
        migrate(empty, version)
        return _schema_of(empty)


def set_aside(path: Path) -> Path:
    stamp = time.strftime("%Y%m%d-%H%M%S")
    names = (path.with_name(f"{path.name}.damaged-{stamp}-{n}") for n in range(1, 10**6))
    aside = next(name for name in names if not name.exists())
    for part in (*SIDE_FILES, ""):
        with suppress(FileNotFoundError):
            Path(f"{path}{part}").rename(f"{aside}{part}")
    return aside


def copy_to(source: Connection, path: Path) -> None:
    give_up = time.monotonic() + PATIENCE_S

    def watch(status: int, left: int, total: int) -> None:
        if status != sqlite3.SQLITE_DONE and time.monotonic() > give_up:
            raise TimeoutError

    # SQLite makes the copy in one transaction, so two copies of the game take turns.
    with closing(connect(path, "mode=rwc")) as target:
        source.backup(target, progress=watch, sleep=0.02)


def copy_of(path: Path, wait_s: float | None = None) -> Connection | None:
    """A sound save, read into memory.

    The second way reads the log with no lock and no shared memory, for a disk that is full or
    read-only. The third does without the log.
    """
    unlocked = "mode=ro&vfs=" + ("win32-none" if os.name == "nt" else "unix-none")
    for options in ("mode=rw", unlocked, "mode=ro&immutable=1"):
        with (
            suppress(sqlite3.Error, Damaged, Newer),
            closing(connect(path, options, wait_s)) as source,
        ):
            if options == unlocked:
                source.execute("PRAGMA locking_mode = EXCLUSIVE")
            check(source, thorough=True)
            return copy_in_memory(source)
    return None


def copy_in_memory(source: Connection) -> Connection:
    """Raises sqlite3.Error if the source is locked, where a plain backup would wait for ever."""
    copy = sqlite3.connect(":memory:")
    with source:
        source.execute("BEGIN")
        source.execute("SELECT 1 FROM sqlite_master").fetchall()
        source.backup(copy)
    return copy


def in_memory(copy: Connection | None) -> Connection:
    """The copy, or else an empty save in memory, brought up to date."""
    connection = copy or sqlite3.connect(":memory:")
    migrate(connection)
    return connection


def salvage(damaged: Path, target: Connection) -> None:
    """Add the rounds and the players that are newer than the backup, as far as they can be read."""
    for table in ("rounds", "players"):
        with suppress(sqlite3.Error), closing(connect(damaged, "mode=rw")) as source:
            source.text_factory = readable_text
            migrate(target, min(version_of(source), VERSION))  # so that the columns are the same
            (last,) = target.execute(f"SELECT coalesce(max(id), 0) FROM {table}").fetchone()
            for row in source.execute(f"SELECT * FROM {table} WHERE id > ?", (last,)):
                places = ", ".join("?" * len(row))
                target.execute(f"INSERT OR IGNORE INTO {table} VALUES ({places})", row)
        target.commit()


def version_on_disk(path: Path) -> int:
    """0 for a file that cannot be read."""
    with suppress(sqlite3.Error), closing(connect(path, "mode=rw")) as connection:
        return version_of(connection)
    return 0


def readable_text(data: bytes) -> str:
    """For `text_factory`: one garbled text should not end a whole query."""
    return data.decode(errors="replace")
