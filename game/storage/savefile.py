"""Opening, checking, backing up and restoring the save. What is in it is the store's business."""

import os
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from game.core.text import N_, Problem
from game.files import reason
from game.storage.migrations import VERSION, migrate, version_of

# A larger save would slow the start, so it is checked on exit instead.
CHECKED_AT_START = 4_000_000
PATIENCE_S = 5


class Damaged(Exception):
    """The file is not a sound save."""


class Newer(Exception):
    """The save was written by a later version, and must not be touched."""


class Opened(NamedTuple):
    """A connection for the store, and what the player should be told about it."""

    connection: Connection
    # Why nothing will be kept, if the connection is to a stand-in in memory.
    unsaved: Problem | None = None
    repair: Problem | None = None
    newer: bool = False


def is_damage(error: Exception) -> bool:
    """As against a full disk, a lock or a missing permission, where the save itself is sound."""
    code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
    return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


def not_saving(error: Exception) -> Problem:
    return Problem(N_("Scores are not being saved ({reason})."), reason=reason(error))


def connect(path: Path, options: str) -> Connection:
    # In an address, these three are the only characters of a path that mean something else.
    escaped = path.absolute().as_posix().translate({ord(c): f"%{ord(c):X}" for c in "%?#"})
    address = f"file://{'' if escaped.startswith('/') else '/'}{escaped}?{options}"
    return sqlite3.connect(address, uri=True, timeout=PATIENCE_S)


def check(connection: Connection, thorough: bool) -> None:
    version = version_of(connection)
    if version > VERSION:
        raise Newer
    if version < 1 or (
        thorough and connection.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok"
    ):
        raise Damaged
    connection.execute("SELECT 1 FROM rounds, daily_attempts, settings LIMIT 0")


class SaveFile:
    """The save and its backup on the disk. The store opens its connection through this."""

    def __init__(self, folder: Path, create: bool) -> None:
        self.create = create
        self.path = folder / "save.sqlite3"
        self.backup = folder / "save.backup"
        self.doubt = folder / "save.doubt"  # asks the next start for a thorough check

    def open(self, damaged: bool = False) -> Opened:
        """Always gives a connection that works, whatever is or is not on the disk."""
        try:
            if not (self.create or self.path.exists() or self.backup.exists()):
                return Opened(in_memory())
            self.path.parent.mkdir(parents=True, exist_ok=True)
            if not self.path.exists():
                repair = self.restore(None)
            elif not damaged and (connection := self.connect_if_sound()):
                return Opened(connection)
            else:
                repair = self.restore(self.set_aside(self.path))
            if connection := self.connect_if_sound():
                return Opened(connection, repair=repair)
            raise sqlite3.DatabaseError("damaged save")
        except Newer:
            told = N_(
                "Your save is from a newer version and was left untouched. "
                "Scores are not being saved."
            )
            return Opened(in_memory(), Problem(told), newer=True)
        except (OSError, sqlite3.Error) as error:
            return Opened(in_memory(self.path, self.backup), not_saving(error))

    def connect_if_sound(self) -> Connection | None:
        # The header is read by hand, since SQLite may write to a file merely on opening it.
        with self.path.open("rb") as file:
            header = file.read(100)
        size = self.path.stat().st_size
        if not header.startswith(b"SQLite format 3\0"):
            return None
        if int.from_bytes(header[60:64], signed=True) > VERSION:
            raise Newer
        if size % 512:
            return None
        if not os.access(self.path, os.W_OK):
            raise PermissionError("read-only file")
        connection = connect(self.path, "mode=rw")
        try:
            check(connection, size <= CHECKED_AT_START or self.doubt.exists())
            # With a write-ahead log, a commit outlives a kill without waiting for the disk.
            connection.execute("PRAGMA journal_mode = WAL")
            connection.execute("PRAGMA synchronous = NORMAL")
            migrate(connection)
        except Exception as error:
            connection.close()
            if isinstance(error, Newer) or not is_damage(error):
                raise
            return None
        self.doubt.unlink(missing_ok=True)
        return connection

    def set_aside(self, path: Path) -> Path:
        stamp = time.strftime("%Y%m%d-%H%M%S")
        names = (path.with_name(f"{path.name}.damaged-{stamp}-{n}") for n in range(1, 10**6))
        aside = next(name for name in names if not name.exists())
        for part in ("-wal", "-shm", "-journal", ""):
            with suppress(FileNotFoundError):
                Path(f"{path}{part}").rename(f"{aside}{part}")
        return aside

    def restore(self, aside: Path | None) -> Problem | None:
        """Make the save from the backup, or empty. Says what a player should know of that."""
        backup = copy_of(self.backup)
        with closing(backup or sqlite3.connect(":memory:")) as source:
            if aside:
                salvage(aside, source)
            migrate(source)
            self.put_in_place(source)
        if aside is None:
            return (
                Problem(N_("Your save was missing, so its backup was restored."))
                if backup
                else None
            )
        restored = N_(
            "Your save was damaged, so its backup was restored. The old file is kept as {file}."
        )
        begun = N_("Your save was damaged and had no backup. The old file is kept as {file}.")
        return Problem(restored if backup else begun, file=aside.name)

    def put_in_place(self, source: Connection) -> None:
        """Built under another name, so that neither a kill nor a second copy finds half of it."""
        draft = self.path.with_name(f".save-{os.getpid()}.part")
        try:
            draft.unlink(missing_ok=True)
            with closing(connect(draft, "mode=rwc")) as target:
                source.backup(target)
                target.execute("PRAGMA journal_mode = WAL")
            try:
                os.link(draft, self.path)  # unlike a rename, this never replaces another copy's
            except OSError:
                if not self.path.exists():  # a file system without links
                    draft.rename(self.path)
        finally:
            draft.unlink(missing_ok=True)

    def back_up(self, connection: Connection) -> None:
        """A damaged save never replaces a good backup."""
        with suppress(OSError, sqlite3.Error, Newer):
            try:
                check(connection, thorough=True)
            except (Damaged, sqlite3.Error):
                self.doubt.touch()
                return
            try:
                self.copy_to_backup(connection)
            except sqlite3.Error as error:
                if is_damage(error):
                    self.set_aside(self.backup)
                    self.copy_to_backup(connection)

    def copy_to_backup(self, connection: Connection) -> None:
        give_up = time.monotonic() + PATIENCE_S

        def watch(status: int, left: int, total: int) -> None:
            if status != sqlite3.SQLITE_DONE and time.monotonic() > give_up:
                raise TimeoutError

        # SQLite makes the copy in one transaction, so two copies of the game take turns.
        with closing(connect(self.backup, "mode=rwc")) as target:
            connection.backup(target, progress=watch, sleep=0.02)


def copy_of(path: Path) -> Connection | None:
    """A sound save, read into memory. The second way works in a folder that cannot be written."""
    for options in ("mode=rw", "immutable=1"):
        with suppress(sqlite3.Error, Damaged, Newer), closing(connect(path, options)) as source:
            check(source, thorough=True)
            source.backup(copy := sqlite3.connect(":memory:"))
            return copy
    return None


def in_memory(*sources: Path) -> Connection:
    """A save in memory, which starts as the first of these that can be read, or else empty."""
    copies = (copy_of(source) for source in sources if os.path.isfile(source))  # noqa: PTH113 - never raises
    connection = next(filter(None, copies), None) or sqlite3.connect(":memory:")
    migrate(connection)
    return connection


def salvage(damaged: Path, target: Connection) -> None:
    """Add the rounds that are newer than the backup, as far as they can still be read."""
    readable = " AND ".join(
        f"json_valid({c})" for c in ("options", "details", "countries", "moves")
    )
    with suppress(sqlite3.Error), closing(connect(damaged, "immutable=1")) as source:
        migrate(target, min(version_of(source), VERSION))  # so that the columns are the same
        (last,) = target.execute("SELECT coalesce(max(id), 0) FROM rounds").fetchone()
        for row in source.execute(f"SELECT * FROM rounds WHERE id > ? AND {readable}", (last,)):
            target.execute(f"INSERT INTO rounds VALUES ({', '.join('?' * len(row))})", row)
    target.commit()
