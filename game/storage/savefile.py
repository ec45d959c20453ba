"""Opening, checking, backing up and restoring the save. What is in it is the store's business.

Only SQLite may open the save. Closing any other handle of the file would drop SQLite's lock on it,
and another program could then delete the log that holds our latest rounds.
"""

import errno
import os
import sqlite3
import time
from contextlib import closing, suppress
from functools import cache
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from game.engine.desktop.drives import is_on_network
from game.engine.files import reason
from game.engine.text import N_, Problem
from game.storage.migrations import VERSION, migrate, version_of

# A larger save would slow the start, so it is checked on exit instead.
CHECKED_AT_START = 4_000_000
PATIENCE_S = 5
OLDER_BACKUP_AGE_S = 7 * 24 * 3600
# SQLite keeps these beside a database.
SIDE_FILES = ("-wal", "-shm", "-journal")


class Damaged(Exception):
    """Raised for a file that is not a sound save."""


class Newer(Exception):
    """Raised for a save that a later version wrote, which must not be touched."""


class Opened(NamedTuple):
    """A connection for the store, and what the player should be told about it."""

    connection: Connection
    unsaved: Problem | None = None  # why nothing will be kept, if the connection is in memory
    repair: Problem | None = None  # what was done about a damaged or missing save
    unreadable: Problem | None = None  # why the player's rounds are not in the connection


class SaveFile:
    """The save and its backups on the disk. The store opens its connection through this."""

    def __init__(self, folder: Path, create: bool) -> None:
        self.create = create
        self.path = folder / "save.sqlite3"
        self.backup = folder / "save.backup"
        self.older_backup = folder / "save.older-backup"
        # An older version that finds no sound save starts a new one, and backs that up over the
        # two above. It does not know this name, which changes with each version of the save.
        self.own_backup = folder / f"backup-{VERSION}.sqlite3"
        self.doubt = folder / "save.doubt"  # asks the next start for a thorough check

    def is_part(self, path: Path) -> bool:
        """Whether a path leads to one of the files that only SQLite may open."""
        for own in (*self.path.parent.glob("save.*"), *self.own_backups()):
            with suppress(OSError, ValueError):
                if own.samefile(path):
                    return True
        return False

    def own_backups(self, after_version: int = 0) -> list[Path]:
        """The backups that are named after a version of the save, with the latest first."""
        versions = range(VERSION, after_version, -1)
        return list(
            filter(Path.exists, (self.path.with_name(f"backup-{n}.sqlite3") for n in versions))
        )

    def open(self, damaged: bool = False) -> Opened:
        """Open the save. It always gives a connection that works, whatever is on the disk."""
        try:
            if not (self.create or self.path.exists() or self.backup.exists()):
                return Opened(in_memory(None))
            self.path.parent.mkdir(parents=True, exist_ok=True)
            if not self.path.exists():
                return self.create_or_restore()
            if not damaged and (merged := self.merge_if_restarted()):
                return merged
            if not damaged and (connection := self.connect_if_sound()):
                return Opened(connection)
            return self.replace_damaged()
        except Newer:
            untouched = N_(
                "Your save is from a newer version and was left untouched. "
                "Scores are not being saved."
            )
            update = Problem("The save is from a newer version of Wits Arcade. Update to read it.")
            return Opened(in_memory(None), unsaved=Problem(untouched), unreadable=update)
        except (OSError, sqlite3.Error) as error:
            if is_our_mistake(error):
                raise
            copy = copy_of(self.path)
            return Opened(
                in_memory(copy or self.read_backup()),
                unsaved=not_saving(error),
                unreadable=None if copy else not_readable(error),
            )

    def connect_if_sound(self) -> Connection | None:
        size = self.path.stat().st_size
        if size == 0 or size % 512:
            return None
        if not os.access(self.path, os.W_OK):
            raise OSError(errno.EROFS, "read-only file")
        connection = connect(self.path, "mode=rw")
        try:
            check(connection, size <= CHECKED_AT_START or self.doubt.exists())
            start_log(connection, self.path)
            migrate(connection)
        except Exception as error:
            connection.close()
            if is_damage(error):
                return None
            raise
        self.doubt.unlink(missing_ok=True)
        return connection

    def create_or_restore(self) -> Opened:
        """Open when there is no save, because this is the first launch or it was deleted."""
        if not self.backup.exists():  # whoever deletes both files wants a fresh start
            for other in filter(Path.exists, (self.older_backup, *self.own_backups())):
                set_aside(other)
        backup = self.read_backup()
        restored = Problem(N_("Your save was missing, so its backup was restored."))
        return Opened(self.put_in_place(in_memory(backup)), repair=restored if backup else None)

    def merge_if_restarted(self) -> Opened | None:
        """Join our backup and a save of an older format, which an older version has started."""
        if not (self.own_backups() and (version := version_on_disk(self.path))):
            return None
        backup = next(filter(None, map(copy_of, self.own_backups(after_version=version))), None)
        if not (backup and (restarted := copy_of(self.path))):
            return None
        with closing(in_memory(restarted)):
            add_missing_rows(restarted, in_memory(backup))
        set_aside(self.path)
        told = N_("An older version had started a new save. Your earlier history was added back.")
        return Opened(self.put_in_place(backup), repair=Problem(told))

    def replace_damaged(self) -> Opened:
        aside, backup = set_aside(self.path), self.read_backup()
        source = backup or sqlite3.connect(":memory:")
        salvage(aside, source)
        connection = self.put_in_place(in_memory(source))
        if backup:
            told = N_(
                "Your save was damaged, so its backup was restored. The old file is kept as {file}."
            )
            return Opened(connection, repair=Problem(told, file=aside.name))
        told = N_("Your save was damaged and had no backup. The old file is kept as {file}.")
        lost = Problem(told, file=aside.name)
        return Opened(connection, repair=lost, unreadable=lost)

    def read_backup(self) -> Connection | None:
        """The latest sound backup, in memory, with what an older version has backed up since."""
        paths = *self.own_backups(), self.backup, self.older_backup
        backup = next(filter(None, map(copy_of, paths)), None)
        is_ahead = backup and 0 < version_on_disk(self.backup) < version_of(backup)
        if backup and is_ahead and (theirs := copy_of(self.backup)):
            with closing(in_memory(theirs)):
                add_missing_rows(theirs, in_memory(backup))
        return backup

    def put_in_place(self, source: Connection) -> Connection:
        """Make the save from a copy. It is built under another name, so nobody finds half of it."""
        draft = self.path.with_name(f".save-{os.getpid()}.part")
        try:
            draft.unlink(missing_ok=True)
            with closing(source), closing(connect(draft, "mode=rwc")) as target:
                source.backup(target)
                start_log(target, draft)
            for part in SIDE_FILES:
                if not self.path.exists():  # a deleted save's log would be taken for the new one's
                    Path(f"{self.path}{part}").unlink(missing_ok=True)
            try:
                os.link(draft, self.path)  # unlike a rename, this never replaces another copy's
            except OSError:
                if not self.path.exists():  # a file system without links
                    draft.rename(self.path)
        finally:
            draft.unlink(missing_ok=True)
        if connection := self.connect_if_sound():
            return connection
        raise OSError(errno.EIO, "the new save is damaged")

    def back_up(self, connection: Connection) -> None:
        """Copy the save to its backup, unless it is damaged: a good backup is then kept."""
        with suppress(OSError, sqlite3.Error, Newer):
            try:
                check(connection, thorough=True)
            except (Damaged, sqlite3.Error):
                self.doubt.touch()
                return
            self.keep_older_backup()
            for path in (self.own_backup, self.backup):
                try:
                    copy_to(connection, path)
                except sqlite3.Error as error:
                    if is_damage(error):
                        set_aside(path)
                        copy_to(connection, path)

    def keep_older_backup(self) -> None:
        """Renew the older backup once a week, so that it outlasts damage that is noticed late."""
        older = self.older_backup
        if older.exists() and abs(time.time() - older.stat().st_mtime) < OLDER_BACKUP_AGE_S:
            return
        if backup := copy_of(self.backup):
            with closing(backup):
                older.unlink(missing_ok=True)
                copy_to(backup, older)

    def delete_copies(self) -> None:
        """Delete the backups, and every file that was set aside as damaged."""
        folder = self.path.parent
        for pattern in ("save.*backup*", "save.*.damaged-*", "backup-*.sqlite3*"):
            for path in folder.glob(pattern):
                path.unlink(missing_ok=True)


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


def not_saving(error: Exception) -> Problem:
    return Problem(N_("Scores are not being saved ({reason})."), reason=reason(error))


def not_readable(error: Exception) -> Problem:
    return Problem(N_("The save cannot be read ({reason})."), reason=reason(error))


def connect(path: Path, options: str) -> Connection:
    # In a URI, these three are the only characters of a path that mean something else.
    escaped = path.absolute().as_posix().translate({ord(c): f"%{ord(c):X}" for c in "%?#"})
    address = f"file://{'' if escaped.startswith('/') else '/'}{escaped}?{options}"
    if is_on_network(path.parent):
        end_log(address)
    return sqlite3.connect(address, uri=True, timeout=PATIENCE_S, check_same_thread=False)


def start_log(connection: Connection, path: Path) -> None:
    """With a write-ahead log, a commit outlives a kill without waiting for the disk.

    The log needs shared memory, so a network drive keeps SQLite's slower rollback journal.
    """
    if not is_on_network(path.parent):
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = NORMAL")


def end_log(address: str) -> None:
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
        if version < 1 or not schema_of(connection) >= expected_schema(version):
            raise Damaged
        if thorough and connection.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
            raise Damaged
    except (sqlite3.Error, UnicodeError) as error:
        if error_code(error) in (None, sqlite3.SQLITE_ERROR):  # a garbled header or definition
            raise Damaged from error
        raise


def schema_of(connection: Connection) -> set[tuple[str, str]]:
    """Each table with each of its columns, and each index."""
    sql = """SELECT part.name, info.name
        FROM sqlite_master AS part LEFT JOIN pragma_table_info(part.name) AS info"""
    return set(map(tuple, connection.execute(sql)))


@cache
def expected_schema(version: int) -> set[tuple[str, str]]:
    with closing(sqlite3.connect(":memory:")) as empty:
        migrate(empty, version)
        return schema_of(empty)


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


def copy_of(path: Path) -> Connection | None:
    """A sound save, read into memory. The second way works in a folder that cannot be written."""
    for options in ("mode=rw", "mode=ro&immutable=1"):
        with suppress(sqlite3.Error, Damaged, Newer), closing(connect(path, options)) as source:
            check(source, thorough=True)
            source.backup(copy := sqlite3.connect(":memory:"))
            return copy
    return None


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


def add_missing_rows(source: Connection, target: Connection) -> None:
    """Copy the rounds and the players that the target lacks. Both are of the present version."""
    source.text_factory = target.text_factory = readable_text
    key = "played_at, game, seed, moves"
    known = set(target.execute(f"SELECT {key} FROM rounds"))
    for row in source.execute(f"SELECT {key}, * FROM rounds ORDER BY id"):
        if row[:4] not in known:  # it gets a new id
            target.execute(f"INSERT INTO rounds VALUES (NULL{', ?' * len(row[5:])})", row[5:])
    for table in ("players", "deals"):
        for row in source.execute(f"SELECT * FROM {table}"):
            target.execute(
                f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(row))})", row
            )
    target.commit()


def readable_text(data: bytes) -> str:
    """For `text_factory`: one garbled text should not end a whole query."""
    return data.decode(errors="replace")
