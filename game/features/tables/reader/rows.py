"""Reads each row's name and figure. A row that cannot be played is left out, with its cause."""

import re
import unicodedata
from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from game.countries.country import DIFFICULTIES, MAX_FIGURE, MIN_FIGURE, PERCENT_STYLE, YEAR_STYLE
from game.engine.progress import report_progress
from game.engine.text import N_, UserError, excerpt, printable
from game.features.tables.reader.columns import Columns, Measure, Promise
from game.features.tables.reader.exports import without_markup
from game.features.tables.reader.figures import Figure, FigureReader
from game.features.tables.reader.headings import YEAR, simplified
from game.features.tables.reader.sheet import Cell, Row, as_text, cell_at, cell_text
from game.features.tables.source import Kind, Source

_KINDS = {YEAR_STYLE: Kind.YEARS, PERCENT_STYLE: Kind.PERCENTAGES}
_LEVELS = {simplified(level): level for level in DIFFICULTIES}
_MAX_POPULATION, _LONGEST_NAME = 10**12, 60
_MAX_SCALED = 2 * 10**10  # more, under "(millions)", was written in full
NO_FIGURE = UserError(N_("It has no figure."))
_NO_NAME = UserError(N_("The name is missing."))
NOTE = UserError(N_("It is a note."))
SUM = UserError(N_("It is a sum or a group."))
BY_CHOICE = UserError(N_("You have left it out."))
AS_KEPT = UserError(N_("It was left out when the table was added."))


class Entry(NamedTuple):
    """A row with its cells read, as the table has them."""

    row: int
    name: str
    code: str
    figures: tuple[Decimal, Decimal, Decimal]  # the figure, low and high
    difficulty: str
    region: str
    cells: Sequence[Cell]
    text: str = ""  # of the figure, where it is shown as it was written


class LeftOut(NamedTuple):
    """A row that is not played."""

    name: str
    cause: UserError


def words_in(cells: Sequence[Cell], place: int | None) -> str:
    text = cell_text(cells, place)
    return text and printable(unicodedata.normalize("NFC", without_markup(text)))


def is_note(cells: Sequence[Cell]) -> bool:
    """A lone cell that reads like a remark, such as the source under a table."""
    first, *others = [as_text(cell) for cell in cells if cell != ""] or [""]
    is_wordy = len(first) > _LONGEST_NAME or ":" in first or first.startswith(("*", "#"))
    return not others and is_wordy


class FigureRows:
    """Reads one measure and year into `entries` and `left_out`, which together hold every row."""

    def __init__(
        self, columns: Columns, measure: Measure, year: int, names: int, source: Source
    ) -> None:
        self.columns, self.names, self.source = columns, names, source
        self.place, rows = measure.years[year]
        heading, is_scaled = measure.heading, source.kind == Kind.THOUSANDS
        # With an unclear scale, such as "mil", the figures are played as they stand.
        is_countable = source.kind in (None, Kind.NUMBERS) and heading.scale != 0
        self.is_population = heading.field == "population" and (is_countable or is_scaled)
        self.scale = 1000 if is_scaled else heading.scale if self.is_population else 1
        self._are_whole = self.is_population and self.scale == 1
        kind = source.kind or (Kind.DATES if measure.promise is Promise.YEARS else None)
        figures = (cell_at(row, self.place) for _, row in rows)
        delimiter, choices = columns.table.sheet.delimiter, source._replace(kind=kind)
        self.figures = FigureReader(figures, delimiter, heading, choices, self._are_whole)
        self.kind = Kind(source.kind or _KINDS.get(self.figures.style, kind or Kind.NUMBERS))
        fields = ("code", "region", "low", "high", "difficulty")
        self.places = {field: columns.place_of(field) for field in fields}
        level = self.places["difficulty"]
        if level is not None and not columns.mostly(level, lambda c: simplified(c) in _LEVELS):
            self.places["difficulty"] = None  # so "Level" is an ordinary column
        self.entries: list[Entry] = []
        self.left_out: dict[int, LeftOut] = {}
        for done, (number, row) in enumerate(rows):
            self._read_row(number, row)
            if done % 2000 == 0:
                report_progress(0.5 + 0.4 * done / len(rows))

    def _read_row(self, number: int, packed: Sequence[Cell]) -> None:
        cells = tuple(packed)
        name, level = words_in(cells, self.names), words_in(cells, self.places["difficulty"])
        try:
            figures = self._read_figures(cells)
            if level and simplified(level) not in _LEVELS:
                told = N_("“{text}” is not a difficulty. Use very-easy, easy, medium or hard.")
                raise UserError(told, text=excerpt(level))
        except UserError as problem:
            self.left_out[number] = LeftOut(name, problem.with_traceback(None))
            return
        if not (figures and name):
            cause = NOTE if is_note(cells) else _NO_NAME if figures else NO_FIGURE
            self.left_out[number] = LeftOut(name, cause)
        elif number in self.source.left_out:
            self.left_out[number] = LeftOut(name, AS_KEPT if self.source.list_id else BY_CHOICE)
        else:
            code, region = (words_in(cells, self.places[field]) for field in ("code", "region"))
            difficulty = level and _LEVELS[simplified(level)]
            entry = Entry(
                number, name, code, figures[:3], difficulty, region.lower(), packed, figures.text
            )
            self.entries.append(entry)

    def _read_figures(self, cells: Sequence[Cell]) -> Figure | None:
        if self._has_come_apart(cells):
            raise UserError(N_("A figure with commas in it needs quotation marks around it."))
        cell = cell_at(cells, self.place)
        if self.is_population:
            return self._read_population(cells)
        figure = self.figures.read(cell)
        for end in figure[1:3] if figure else ():
            if end and not MIN_FIGURE <= abs(end) * self.scale <= MAX_FIGURE:
                told = N_("“{text}” is too large or too small.")
                raise UserError(told, text=excerpt(as_text(cell)))
        return figure

    def _has_come_apart(self, cells: Sequence[Cell]) -> bool:
        """In Monaco,38,631 a cell is left with no heading, and 38 would pass for the whole."""
        table, after = self.columns.table, self.place + 1
        is_unheaded = table.heading_row and not cell_at(table.headings, after)
        has_spare_cell = len(cells) > len(table.headings) or is_unheaded
        if not has_spare_cell or table.sheet.delimiter != ",":
            return False
        first, second = cell_text(cells, self.place), cell_text(cells, after)
        return bool(re.fullmatch(r"\d{1,3}", first) and re.match(r"\d{3}(?!\d)", second))

    def _read_population(self, cells: Sequence[Cell]) -> Figure | None:
        """Only beside a population are Low and High the ends of its range."""
        if not (figure := self._read_people(cell_at(cells, self.place))):
            return None
        ends = (cell_at(cells, self.places[end]) for end in ("low", "high"))
        low, high = (self._read_people(end) or figure for end in ends)
        if not low <= figure <= high:
            raise UserError(N_("The population must lie between “low” and “high”."))
        return Figure(figure, low, high)

    def _read_people(self, cell: Cell) -> Decimal | None:
        if not (ends := self.figures.read(cell)) or not (figure := ends.figure):
            return None
        if figure < _MAX_POPULATION and self._are_whole and abs(figure - round(figure)) < 1e-5:
            figure = Decimal(round(figure))  # a formula's result can be off in its last digit
        most = _MAX_POPULATION if self.scale == 1 else _MAX_SCALED
        is_possible = 1 <= figure * self.scale <= most and ends.low == ends.high
        if not is_possible or (self._are_whole and figure != round(figure)):
            told = N_(
                "“{text}” is not a population. Write a whole number above 0, such as 19237691."
            )
            raise UserError(told, text=excerpt(as_text(cell)))
        return figure

    def name_those_of_other_years(self, rows: Sequence[Row], year: int) -> None:
        """In a table with a row for each year, a name may have none for the chosen one."""
        named = {words_in(cells, self.names) for _, cells in rows}
        cause = UserError(N_("It has no figure for {year}."), year=year)
        no_year = UserError(N_("It has no year."))
        for number, cells in self.columns.table.rows:
            name = words_in(cells, self.names)
            if not YEAR.match(cell_text(cells, self.columns.year_place)):
                self.left_out[number] = LeftOut(name, NOTE if is_note(cells) else no_year)
            elif name not in named:
                self.left_out[number] = LeftOut(name, cause)
                named.add(name)
