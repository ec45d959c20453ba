"""From a file to a list that can be played."""

import re
from binascii import crc32
from collections import Counter
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

from game.core.code_format import TABLE_ID_BITS, TableChoice
from game.countries.country import MAX_DEALT, CountryList
from game.engine.files import decoded, naming_file, read_bytes
from game.engine.text import N_, Problem, printable
from game.features.tables.library import MAX_MB
from game.features.tables.reader.columns import Columns
from game.features.tables.reader.entries import EntryReader
from game.features.tables.reader.identity import list_id
from game.features.tables.reader.json_table import read_json
from game.features.tables.reader.table import Table, read_csv

# A file that is not Unicode is most likely in Windows' old encoding for the player's language.
LEGACY_ENCODINGS = {"uk": ("cp1251", "cp1252"), "ro": ("cp1250", "cp1252")}
# A table's id leaves these out, since an old encoding may be read as other ones on another machine.
LATIN_EXTRAS = re.compile("[\x80-\u036f\u2000-\u21ff]")
# Version 2.0 left out all of these, so tables in other scripts could get the same id.
NOT_ASCII = re.compile("[^\0-\x7f]")
WORKBOOK_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


class Source(NamedTuple):
    """A file, and the choices that make one list of it."""

    path: Path
    language: str = "en"
    column: str | None = None
    year: int | None = None
    name: str = ""  # the file's, if this is empty


class OwnList(CountryList):
    """A player's list, with what the start screen says of it and the other choices that it has."""

    def __init__(self, source: Source, table: Columns, table_id: int, *, may_guess: bool) -> None:
        measure, year = table.choose(source.column, may_guess=may_guess)
        self.table, self.table_id = table, table_id
        self.columns = [each.label for each in table.measures]
        self.years = sorted(filter(None, measure.years))
        if source.year and source.year not in self.years:
            span = "–".join(map(str, sorted({*self.years[:1], *self.years[-1:]}))) or "–"
            told = N_("There are no figures for {year}. The table's years are: {years}.")
            raise Problem(told, year=source.year, years=span)
        self.column, self.year = measure.label, source.year or year or measure.latest_year()
        reader = EntryReader(table, measure, self.year)
        if len(countries := reader.countries) < 2:
            raise Problem(N_("A list needs at least two entries."))
        self.omissions, self.first_entries = reader.omissions, countries[:4]
        if len(countries) > MAX_DEALT:  # so that a seed picks the same, however the file is sorted
            countries.sort(key=attrgetter("figure", "name"))
        self.source = source._replace(name=source.name or printable(source.path.stem)[:100] or "?")
        # Each choice has records of its own, so the name tells them apart.
        choices = (
            "" if reader.is_population else self.column,
            str(self.year) if len(self.years) > 1 else "",
        )
        name = " · ".join(filter(None, (self.source.name, *choices)))
        super().__init__(tuple(countries), list_id(reader.entries, table.table.encoding), name)

    @property
    def choice(self) -> TableChoice:
        return TableChoice(self.table_id, self.columns.index(self.column), self.year)

    def content_ids(self) -> set[int]:
        """The ids that its rows come to, today and in version 2.0. A kept table may have either."""
        return {table_id(self.table.table), table_id(self.table.table, NOT_ASCII)}

    def has_same_rows(self, other: "OwnList") -> bool:
        mine, theirs = (
            Counter(tuple(cells) for _, cells in each.table.table.rows) for each in (self, other)
        )
        return mine == theirs

    def with_choice(self, column: str, year: int | None) -> "OwnList":
        with naming_file(Path(self.source.name)):
            source = self.source._replace(column=column, year=year)
            return OwnList(source, self.table, self.table_id, may_guess=True)


def read_list(source: Source, *, may_guess: bool = False) -> OwnList:
    """Raises a Problem that names the file, and each row with its cause.

    With `may_guess`, a table with several columns of figures and no population gives its first.
    """
    with naming_file(Path(source.name) if source.name else source.path):
        data = read_bytes(source.path, MAX_MB)
        table = read_table(data, source.path.suffix.lower(), source.language)
        return OwnList(source, Columns(table), table_id(table), may_guess=may_guess)


def read_table(data: bytes, suffix: str, language: str) -> Table:
    if data.startswith(WORKBOOK_MARKS):
        from game.features.tables.reader.workbook import read_workbook

        return read_workbook(data)
    # Passing through another program can leave a byte order mark as one stray byte.
    data = re.sub(rb'^\xff(?=")', b"", data[:2]) + data[2:]
    text, encoding = decoded(data, LEGACY_ENCODINGS.get(language, ("cp1252", "cp1251")))
    # A table's title may start with a bracket too.
    is_bracketed = text[:500].lstrip().startswith(("[", "{"))
    if suffix == ".json" or (
        is_bracketed and (suffix not in (".csv", ".tsv") or '":' in text[:500])
    ):
        return read_json(text)._replace(encoding=encoding)
    return read_csv(text)._replace(encoding=encoding)


def table_id(table: Table, ignored: re.Pattern[str] = LATIN_EXTRAS) -> int:
    """What a quiz's code knows a table by. The order of its rows does not change that."""
    rows = (ignored.sub("", "".join(map(str, cells))) for _, cells in table.rows)
    return sum(crc32(row.encode(errors="ignore")) for row in rows) % (1 << TABLE_ID_BITS)
