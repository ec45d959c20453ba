"""Opening, checking, backing up and restoring the save. What is in it is the store's business.

Only SQLite may open the save. Closing any other handle of the file would drop SQLite's lock on it,
and another program could then delete the log that holds our latest rounds.
"""

import errno
import os
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from game.engine.text import N_, Problem
from game.storage.migrations import VERSION, migrate, version_of
from game.storage.sqlite_files import (
    SIDE_FILES,
    Damaged,
    Newer,
    add_missing_rows,
    check,
    connect,
    copy_of,
    copy_to,
    in_memory,
    is_damage,
    is_our_mistake,
    not_readable,
    not_saving,
    salvage,
    set_aside,
    start_log,
    version_on_disk,
)

# A larger save would slow the start, so it is checked on exit instead.
CHECKED_AT_START = 4_000_000
OLDER_BACKUP_AGE_S = 7 * 24 * 3600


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
