"""Reads the table of rounds in such a way that a bad row costs that row at most."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from functools import partial
from sqlite3 import Row
from typing import Any, TypeVar

from game.core.round import Record
from game.engine.text import N_, UserError
from game.storage import sqlite_files
from game.storage.database import Database, insert, with_named_columns
from game.storage.migrations import migrate
from game.storage.rows import SHORT_COLUMNS, RowReader, try_to_read

T = TypeVar("T")


class RoundsTable:
    """The store reads rounds through this. A bad row is restored from a backup, or else left out.

    It is never deleted, since a later version may know its game or its mode. The player is told of
    each one once.
    """

    def __init__(self, database: Database, reader: RowReader) -> None:
        self.database, self.reader = database, reader
        self.bad_rounds: set[int] = set()  # met since the launch, and in no backup

    def read(self, convert: Callable[[Row], T], count: int, sql: str, *values: Any) -> list[T]:
        """The first so many good rows of a query that includes `id`, or all of them for -1."""
        return self.database.read(partial(self.good_rows, convert, count), sql, *values)

    def records(self, count: int, condition: str, *values: Any) -> list[Record]:
        """Records without their items and moves."""
        sql = f"SELECT {SHORT_COLUMNS} FROM rounds {condition}"
        return self.read(self.reader.short_record, count, sql, *values)

    def snapshot(self, convert: Callable[[Row], Record], sql: str) -> Iterator[Record]:
        """The good rows of a query as they are now, for another thread to read."""

        def read(connection: sqlite3.Connection) -> Iterator[Record]:
            try:
                with closing(connection):
                    rows = connection.execute(sql)
                    yield from filter(None, (try_to_read(convert, row) for row in rows))
            except sqlite3.Error as error:
                raise sqlite_files.not_readable(error) from None

        try:
            return read(self.database.snapshot())
        except sqlite3.Error as error:
            raise sqlite_files.not_readable(error) from None

    def good_rows(self, convert: Callable[[Row], T], count: int, rows: Iterator[Row]) -> list[T]:
        found: list[T] = []
        for row in rows:
            if (good := try_to_read(convert, row)) is None:
                good = self._replace_bad_row(convert, row["id"])
            if good is not None:
                found.append(good)
            if len(found) == count:
                break
        return found

    def _replace_bad_row(self, convert: Callable[[Row], T], id: int) -> T | None:
        if id in self.bad_rounds:
            return None
        if row := self._restore_from_backup(id):
            return try_to_read(convert, row)
        self.bad_rounds.add(id)
        if not self.database.read(list, "SELECT 1 FROM reported_rounds WHERE id = ?", id):
            self.database.write_later(insert("reported_rounds", {"id": id}, "INSERT OR IGNORE"))
            self.database.notify(UserError(N_("A stored round cannot be read, and is left out.")))
        return None

    def _restore_from_backup(self, id: int) -> Row | None:
        file = self.database.file
        for path in (file.backup, file.older_backup):
            with suppress(sqlite3.Error), closing(sqlite_files.connect(path, "mode=rw")) as backup:
                migrate(backup)
                sql = "SELECT * FROM rounds WHERE id = ?"
                found = with_named_columns(backup).execute(sql, (id,))
                row: Row | None = found.fetchone()
                if row and try_to_read(self.reader.record, row):
                    self.database.write_later(insert("rounds", dict(row), "INSERT OR REPLACE"))
                    return row
        return None

    def restore_bad_rounds(self) -> None:
        """Restore bad rows from a backup, so that the next backup does not replace good ones."""
        columns = ("options", "details", "countries", "moves")
        garbled = " OR ".join(f"NOT json_valid(CAST({column} AS TEXT))" for column in columns)
        # Reading all of a very long history would delay quitting.
        latest = f"SELECT {SHORT_COLUMNS} FROM rounds ORDER BY id DESC LIMIT 5000"
        with suppress(sqlite3.Error):  # damage to the file itself is mended at the next start
            execute = self.database.connection.execute
            bad = [row for row in execute(latest) if not try_to_read(self.reader.short_record, row)]
            bad += execute(f"SELECT id FROM rounds WHERE {garbled}")
            for id in {row["id"] for row in bad} - self.bad_rounds:
                self._restore_from_backup(id)
