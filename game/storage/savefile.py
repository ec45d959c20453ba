"""Opening, checking, backing up and restoring the save. What is in it is the store's business.

Only SQLite may open the save. Closing any other handle of the file would drop SQLite's lock on it,
and another program could then delete the log that holds our latest rounds.
"""

import errno
import os
import sqlite3
import stat
import time
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection
from typing import NamedTuple

from game.engine.text import N_, UserError
from game.storage import sqlite_files
from game.storage.migrations import migrate

# A larger save would slow the start, so it is checked on exit instead.
CHECKED_AT_START = 4_000_000
_OLDER_BACKUP_AGE_S = 7 * 24 * 3600


_NEWER = N_("Your save is from a newer version and was left untouched. Scores are not being saved.")


class Opened(NamedTuple):
    """A connection to the save, and what the player should be told about it."""

    connection: Connection
    repair: UserError | None = None  # what was done about a damaged or missing save
    unreadable: UserError | None = None  # why the player's rounds are not in it


class SaveFile:
    """The save and its backups on the disk. The store opens its connection through this."""

    def __init__(self, folder: Path, create: bool) -> None:
        self.create = create
        self.path = folder / "save.sqlite3"
        self.backup = folder / "save.backup"
        self.older_backup = folder / "save.older-backup"
        self.doubt = folder / "save.doubt"  # asks the next start for a thorough check

    def is_part(self, path: Path) -> bool:
        """Whether a path leads to one of the files that only SQLite may open."""
        for own in self.path.parent.glob("save.*"):
            with suppress(OSError, ValueError):
                if own.samefile(path):
                    return True
        return False

    def open(self, wait_s: float = sqlite_files.PATIENCE_S, damaged: bool = False) -> Opened:
        """Open the save, making or mending it if need be. Raises a UserError if it cannot."""
        try:
            if not (self.create or self.path.exists() or self.backup.exists()):
                return Opened(sqlite_files.in_memory(None))
            self._make_private_folder()
            self._convert_third_backup()
            if not self.path.exists():
                return self._create_or_restore()
            if not damaged and (connection := self._connect_if_sound(wait_s)):
                return Opened(connection)
            return self._replace_damaged()
        except sqlite_files.Newer:
            raise UserError(_NEWER) from None
        except (OSError, sqlite3.Error) as error:
            if sqlite_files.is_our_mistake(error):
                raise
            raise sqlite_files.not_saving(error) from None

    def stand_in(self, unsaved: UserError | None) -> tuple[Connection, UserError | None]:
        """What can be read of a save that cannot be opened, in memory, and why not all of it."""
        if unsaved and unsaved.template == _NEWER:
            told = "The save is from a newer version of Wits Arcade. Update to read it."
            return sqlite_files.in_memory(None), UserError(told)
        # Opening it has waited for any lock already.
        if copy := sqlite_files.copy_of(self.path, wait_s=0):
            return sqlite_files.in_memory(copy), None
        cause = unsaved.details["reason"] if unsaved else ""
        problem = UserError(sqlite_files.NOT_READABLE, reason=cause)
        return sqlite_files.in_memory(self._read_backup()), problem

    def _make_private_folder(self) -> None:
        folder = self.path.parent
        folder.mkdir(stat.S_IRWXU, parents=True, exist_ok=True)
        mode = folder.stat().st_mode
        # A sticky folder, such as /tmp, is there for everyone.
        if mode & (stat.S_IRWXG | stat.S_IRWXO) and not mode & stat.S_ISVTX:
            with suppress(OSError):  # it is somebody else's, or on a stick with no permissions
                folder.chmod(mode & stat.S_IRWXU)

    def _convert_third_backup(self) -> None:
        """Version 3.0 kept one more backup, which now becomes the older one."""
        third = self.path.with_name("backup-8.sqlite3")
        version = sqlite_files.version_on_disk
        with suppress(OSError):
            # An older version has started anew, so this may be the only copy.
            if third.exists() and 0 < version(self.backup) < version(third):
                sqlite_files.set_aside(third)
            elif third.exists():
                third.replace(self.older_backup)

    def _connect_if_sound(self, wait_s: float = sqlite_files.PATIENCE_S) -> Connection | None:
        size = self.path.stat().st_size
        if size == 0 or size % 512:
            return None
        if not os.access(self.path, os.W_OK):
            raise OSError(errno.EROFS, "read-only file")
        for side in (Path(f"{self.path}{part}") for part in sqlite_files.SIDE_FILES):
            with suppress(OSError):  # one that was made while the save was read-only still is
                side.chmod(side.stat().st_mode | stat.S_IWUSR)
        connection = sqlite_files.connect(self.path, "mode=rw", wait_s)
        try:
            sqlite_files.check(connection, size <= CHECKED_AT_START or self.doubt.exists())
            sqlite_files.start_log(connection, self.path)
            migrate(connection)
        except Exception as error:
            connection.close()
            if sqlite_files.is_damage(error):
                return None
            raise
        self.doubt.unlink(missing_ok=True)
        return connection

    def _create_or_restore(self) -> Opened:
        """Open when there is no save, because this is the first launch or it was deleted."""
        # Whoever deletes the save and its backup wants a fresh start.
        if self.older_backup.exists() and not self.backup.exists():
            sqlite_files.set_aside(self.older_backup)
        backup = self._read_backup()
        restored = UserError(N_("Your save was missing, so its backup was restored."))
        return Opened(
            self.put_in_place(sqlite_files.in_memory(backup)), repair=restored if backup else None
        )

    def _replace_damaged(self) -> Opened:
        aside, backup = sqlite_files.set_aside(self.path), self._read_backup()
        source = backup or sqlite3.connect(":memory:")
        sqlite_files.salvage(aside, source)
        connection = self.put_in_place(sqlite_files.in_memory(source))
        if backup:
            told = N_(
                "Your save was damaged, so its backup was restored. The old file is kept as {file}."
            )
            return Opened(connection, repair=UserError(told, file=aside.name))
        told = N_("Your save was damaged and had no backup. The old file is kept as {file}.")
        lost = UserError(told, file=aside.name)
        return Opened(connection, repair=lost, unreadable=lost)

    def _read_backup(self) -> Connection | None:
        """The latest sound backup, in memory."""
        return sqlite_files.copy_of(self.backup) or sqlite_files.copy_of(self.older_backup)

    def put_in_place(self, source: Connection) -> Connection:
        """Make the save from a copy. It is built under another name, so nobody finds half of it."""
        draft = self.path.with_name(f".save-{os.getpid()}.part")
        try:
            draft.unlink(missing_ok=True)
            with closing(source), closing(sqlite_files.connect(draft, "mode=rwc")) as target:
                source.backup(target)
                sqlite_files.start_log(target, draft)
            for part in sqlite_files.SIDE_FILES:
                if not self.path.exists():  # a deleted save's log would be taken for the new one's
                    Path(f"{self.path}{part}").unlink(missing_ok=True)
            try:
                os.link(draft, self.path)  # unlike a rename, this never replaces another copy's
            except OSError:
                if not self.path.exists():  # a file system without links
                    draft.rename(self.path)
        finally:
            draft.unlink(missing_ok=True)
        if connection := self._connect_if_sound():
            return connection
        raise OSError(errno.EIO, "the new save is damaged")

    def back_up(self, connection: Connection) -> None:
        """Copy the save to its backup, unless it is damaged: a good backup is then kept."""
        with suppress(OSError, sqlite3.Error, sqlite_files.Newer):
            try:
                sqlite_files.check(connection, thorough=True)
            except (sqlite_files.Damaged, sqlite3.Error):
                self.doubt.touch()
                return
            self._keep_older_backup()
            try:
                sqlite_files.copy_to(connection, self.backup)
            except sqlite3.Error as error:
                if sqlite_files.is_damage(error):
                    sqlite_files.set_aside(self.backup)
                    sqlite_files.copy_to(connection, self.backup)

    def _keep_older_backup(self) -> None:
        """Renew the older backup once a week, so that it outlasts damage that is noticed late."""
        older = self.older_backup
        if older.exists() and abs(time.time() - older.stat().st_mtime) < _OLDER_BACKUP_AGE_S:
            return
        if backup := sqlite_files.copy_of(self.backup):
            with closing(backup):
                older.unlink(missing_ok=True)
                sqlite_files.copy_to(backup, older)

    def delete_backups(self) -> None:
        for backup in (self.backup, self.older_backup):
            for part in ("", *sqlite_files.SIDE_FILES):
                Path(f"{backup}{part}").unlink(missing_ok=True)

    def damaged_copies(self) -> list[Path]:
        """The files that were set aside. Each may hold rounds that the save no longer has."""
        patterns = "save.*.damaged-*", "backup-*.damaged-*"
        return sorted(path for pattern in patterns for path in self.path.parent.glob(pattern))
