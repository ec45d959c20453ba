"""From a file to a list that can be played."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from itertools import chain, islice
from operator import attrgetter
from pathlib import Path

from game.core.code_format import TableChoice
from game.countries.country import MAX_DEALT, Country, CountryList
from game.engine.files import encoding_of, naming_file, read_bytes
from game.engine.progress import report_progress
from game.engine.text import N_, UserError, excerpt, printable
from game.features.tables.reader.columns import Columns, Promise
from game.features.tables.reader.entries import Entries
from game.features.tables.reader.identity import NOT_ASCII, list_id, table_id
from game.features.tables.reader.json_table import read_json
from game.features.tables.reader.rows import FigureRows
from game.features.tables.reader.sheet import Row, Sheet, cell_text, read_csv
from game.features.tables.reader.table import Table
from game.features.tables.reader.words import read_pairs, word_columns
from game.features.tables.source import MAX_MB, Kind, Source, list_key, stem_of
from game.games.match.decks import WordDeck
from game.games.match.own_words import Pair, fair_pairs

WORKBOOK_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


class OwnList(CountryList):
    """A sheet as one set of choices reads it: its entries or its pairs, and what is left out.

    `source` has every choice filled in, so it reads the same whatever a later version would guess.
    """

    def __init__(self, source: Source, sheet: Sheet) -> None:
        self.table = table = Table(sheet, source.heading_row, source.turned)
        if len(table.headings) < 2:
            told = N_(
                "A table needs two columns, such as “Country” and “Population”. "
                "In a text file, put a comma between them."
            )
            raise UserError(told)
        self.layout = Columns(table, source.texts)
        self.source = source._replace(
            name=source.name or printable(source.path.stem)[:100] or "?",
            encoding=sheet.encoding,
            sheet=sheet.name or None,
            heading_row=table.heading_row,
            turned=table.turned,
        )
        self.years: list[int] = []
        self.open_date = ""  # one that may be either of two days, until the player says which
        self.decimal_mark, self.unclear = ".", ""  # the second is a figure whose mark is in doubt
        self.rows_in_play: Sequence[Row]  # in a table with a row for each year, those of one
        self.pairs: list[Pair] = []
        self.by_row: dict[int, Country] = {}
        self.unrecognised: list[str] = []
        words = [n for n in self.layout.texts if self.layout.filled(n)]
        has_only_words = min(self.layout.promises) >= Promise.COUNTER and len(words) > 1
        is_deck = (sheet.is_deck or has_only_words) and not (source.kind or source.column)
        if source.kind == Kind.WORDS or is_deck:
            self._read_words()
        else:
            self._read_figures()
        self.table_id = table_id(table.rows)

    def _read_words(self) -> None:
        self.places, self.rows_in_play = word_columns(self.layout, self.source), self.table.rows
        self.pairs, self.left_out, id = read_pairs(self.table, self.places, self.source)
        self.kind = Kind.WORDS
        self.column = self.layout.measure_at(self.places[1])[0].label
        self.year = 0
        names = self.layout.labels[self.places[0]]
        self.source = self.source._replace(names=names, column=self.column, kind=Kind.WORDS)
        super().__init__((), id, self.source.name)

    def _read_figures(self) -> None:
        source, layout = self.source, self.layout
        measure, year = layout.find_figures(source.column)
        self.years = sorted(filter(None, measure.years))
        if source.year and source.year not in self.years:
            span = "–".join(map(str, sorted({*self.years[:1], *self.years[-1:]}))) or "–"
            told = N_("There are no figures for {year}. The table's years are: {years}.")
            raise UserError(told, year=source.year, years=span)
        self.column, self.year = measure.label, source.year or year or measure.latest_year()
        figures = measure.years[self.year]
        self.places = layout.find_names(source.names, figures), figures.place
        choices = source._replace(**source.by_list.get(list_key(self.column, self.year), {}))
        rows = FigureRows(layout, measure, self.year, self.places[0], choices)
        if layout.year_place is not None:
            rows.name_those_of_other_years(figures.rows, self.year)
        entries = Entries(rows, measure.heading, self.year)
        self.kind, self.decimal_mark, self.rows_in_play = rows.kind, rows.figures.mark, figures.rows
        self.unclear, self.open_date = rows.figures.unclear, rows.figures.open_date
        self.left_out, self.unrecognised = dict(sorted(rows.left_out.items())), entries.unrecognised
        names = layout.labels[self.places[0]]
        self.source = source._replace(names=names, column=self.column, year=self.year or None)
        countries, self.by_row = list(entries.by_row.values()), entries.by_row
        if len(countries) > MAX_DEALT:  # so that a seed picks the same, however the file is sorted
            countries.sort(key=attrgetter("figure", "name"))
        # Each choice has records of its own, so the name tells them apart.
        column = "" if entries.is_population or self.column.startswith("#") else self.column
        parts = (source.name, column, str(self.year) * (len(self.years) > 1))
        name = " · ".join(filter(None, parts))
        put_back = (entry for entry in rows.entries if entry.row in source.put_back)
        id = choices.list_id or list_id(chain(rows.entries, put_back), self.table.sheet.encoding)
        super().__init__(tuple(countries), id, name)

    @property
    def columns(self) -> list[str]:
        """The headings of the figures that are worth offering."""
        measures = self.layout.measures
        worst = max(Promise.YEARS, min(measure.promise for measure in measures))
        return [m.label for m in measures if m.promise <= worst or m.label == self.column]

    @property
    def count(self) -> int:
        return len(self.pairs or self.countries)

    @cached_property
    def obstacle(self) -> UserError | None:
        """Why it cannot be played, if it cannot."""
        if self.open_date:
            told = N_("In “{text}”, either the day or the month comes first.")
            return UserError(told, text=self.open_date)
        if self.kind is not Kind.WORDS:
            return UserError(N_("A list needs at least two entries.")) if self.count < 2 else None
        fair = fair_pairs(sorted(self.pairs), self.pairs, WordDeck.fewest)
        is_enough = len(fair) == WordDeck.fewest
        return None if is_enough else UserError(N_("A deck needs four pairs that share no word."))

    @property
    def choice(self) -> TableChoice:
        labels = [measure.label for measure in self.layout.measures]
        return TableChoice(self.table_id, labels.index(self.column), self.year)

    def content_ids(self) -> set[int]:
        """The ids that its rows come to, today and in version 2.0. A kept table may have either."""
        return {table_id(self.table.rows), table_id(self.table.rows, NOT_ASCII)}

    def has_same_rows(self, other: "OwnList") -> bool:
        both = self.table.rows, other.table.rows
        mine, theirs = (Counter(hash(tuple(cells)) for _, cells in rows) for rows in both)
        return mine == theirs

    def corrects(self, other: "OwnList") -> bool:
        """Whether the other is an earlier version of this: of one name, and mostly of its names."""
        both = ((each.table.rows, each.places[0]) for each in (self, other))
        mine, theirs = ({cell_text(cells, place) for _, cells in rows} for rows, place in both)
        is_namesake = stem_of(self.source.name) == stem_of(other.source.name)
        return is_namesake and 2 * len(mine & theirs) >= min(len(mine), len(theirs))

    def read_as(self, source: Source) -> "OwnList":
        """The same file under other choices."""
        fields = ("sheet", "encoding", "separator")
        if any(getattr(source, n) != getattr(self.source, n) for n in fields):
            return read_list(source)
        with naming_file(Path(source.name)):
            other = OwnList(source, self.table.sheet)
        layout_of = attrgetter("heading_row", "turned")
        if layout_of(other.table) == layout_of(self.table):
            other.table_id = self.table_id
        return other

    def with_choice(self, column: str, year: int | None) -> "OwnList":
        return self.read_as(self.source.with_column(column, year))


def read_list(source: Source) -> OwnList:
    """Read a table by its choices, and guess the rest. Raises a UserError that names the file."""
    with refusing(source):
        return OwnList(source, read_sheet(source))


@contextmanager
def refusing(source: Source) -> Iterator[None]:
    with naming_file(Path(source.name) if source.name else source.path):
        try:
            yield
        except MemoryError:
            raise UserError(N_("There is not enough memory to read it.")) from None


def read_playable(source: Source) -> OwnList:
    """For the command line, which has no grid to put things right in. It names the option."""
    own = read_list(source)
    with naming_file(source.path):
        if own.open_date:
            raise UserError("{cause} Settle it with --date-order.", cause=own.obstacle)
        if own.kind is Kind.WORDS and source.kind != Kind.WORDS:
            raise UserError("The table has no figures. Play its pairs of words with --cards.")
        if own.obstacle:
            causes = [f"Row {row}: {each.cause}" for row, each in islice(own.left_out.items(), 20)]
            raise UserError("{all}", all=" ".join([str(own.obstacle), *causes]))
    return own


def content_of(source: Source) -> bytes:
    """Passing through another program can leave a byte order mark as one stray byte."""
    data = source.pasted or read_bytes(source.path, MAX_MB)
    return data[1:] if data.startswith(b'\xff"') else data


def read_sheet(source: Source) -> Sheet:
    data = content_of(source)
    if data.startswith(WORKBOOK_MARKS):
        from game.features.tables.reader.workbook import read_workbook

        return read_workbook(data, source.sheet)
    if source.sheet:
        told = N_("There is no sheet “{text}”. The file has: {sheets}.")
        raise UserError(told, text=excerpt(source.sheet), sheets="–")
    encoding = source.encoding or encoding_of(data, source.language)
    start, suffix = data[:2000].decode(encoding, "ignore"), source.path.suffix.lower()
    # A table's title may start with a bracket too.
    is_bracketed = start.lstrip().startswith(("[", "{"))
    report_progress(0.1)
    is_likely = suffix not in (".csv", ".tsv") or '":' in start[:500]
    if suffix == ".json" or (is_bracketed and is_likely):
        return read_json(data, encoding)
    return read_csv(data, encoding, source.separator)._replace(is_export=suffix == ".txt")
