"""Makes the entries of a list from one column of a table, and says what it leaves out."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from decimal import Decimal
from statistics import median
from typing import NamedTuple

from game.countries.builtin import built_in
from game.countries.country import (
    DIFFICULTIES,
    MAX_FIGURE,
    MIN_FIGURE,
    POPULATION,
    REGIONS,
    Country,
)
from game.engine.text import N_, Problem, Problems, excerpt, printable
from game.features.tables.reader import names
from game.features.tables.reader.columns import Columns, Measure
from game.features.tables.reader.figures import FigureReader
from game.features.tables.reader.headings import simplified
from game.features.tables.reader.table import Cell, at_row, cell_text

LEVELS = {simplified(level): level for level in DIFFICULTIES}
MAX_POPULATION = 10**12


class Entry(NamedTuple):
    """A row with its cells read, as the table has them."""

    row: int
    name: str
    code: str
    figures: tuple[Decimal, Decimal, Decimal] | None  # the figure, low and high
    difficulty: str
    region: str
    cells: Sequence[Cell]


class Omissions(NamedTuple):
    """The names of the rows that are left out, and of those that are kept without a flag."""

    without_figure: list[str]
    sums: list[str]
    unrecognised: list[str]


class EntryReader:
    """Reads one measure and year into a list's entries. Raises Problems for all faulty rows."""

    def __init__(self, columns: Columns, measure: Measure, year: int) -> None:
        self.columns, self.heading, self.year = columns, measure.heading, year
        self.place, rows = measure.years[year]
        self.places = {
            f: columns.place_of(f) for f in ("code", "low", "high", "difficulty", "region")
        }
        self.is_population = self.heading.field == "population"
        self.scale = self.heading.scale if self.is_population else 1
        if self.scale == 0:
            told = N_("The scale in “{text}” is unclear. Give the figures in full.")
            raise Problem(told, text=excerpt(measure.label))
        self.are_whole = self.is_population and self.scale == 1
        cells = (cells[self.place] for _, cells in rows if self.place < len(cells))
        self.figures = FigureReader(cells, columns.table.delimiter, are_whole=self.are_whole)
        self.problems: list[tuple[int, Problem]] = []
        self.omissions = Omissions([], [], [])
        self.entries = [entry for row in rows if (entry := self.read_row(*row))]
        self.countries = self.make_countries()
        if self.problems:
            in_order = sorted(self.problems, key=lambda problem: problem[0])
            raise Problems([at_row(row, problem) for row, problem in in_order])

    def read_row(self, row: int, cells: Sequence[Cell]) -> Entry | None:
        def words(place: int | None) -> str:
            text = cell_text(cells, place)
            return text and printable(unicodedata.normalize("NFC", text))

        name, level = words(self.columns.name), words(self.places["difficulty"])
        try:
            figures = self.read_figures(cells)
        except Problem as problem:
            self.problems.append((row, problem))
            figures = None
        if level and simplified(level) not in LEVELS:
            told = N_("“{text}” is not a difficulty. Use very-easy, easy, medium or hard.")
            self.problems.append((row, Problem(told, text=excerpt(level))))
        if not name:
            if figures:
                self.problems.append((row, Problem(N_("The name is missing."))))
            return None
        difficulty = level and LEVELS.get(simplified(level), "")
        region = words(self.places["region"]).lower()
        return Entry(row, name, words(self.places["code"]), figures, difficulty, region, cells)

    def read_figures(self, cells: Sequence[Cell]) -> tuple[Decimal, Decimal, Decimal] | None:
        headings, place = self.columns.table.headings, self.place
        # In Monaco,38,631 the figure has come apart, and 38 would pass for the whole.
        spilled = len(cells) > len(headings) or not "".join(headings[place + 1 : place + 2])
        if spilled and self.columns.table.delimiter == ",":
            pieces = f"{cell_text(cells, place)},{cell_text(cells, place + 1)}"
            if re.fullmatch(r"\d{1,3},\d{3}", pieces):
                raise Problem(N_("A figure with commas in it needs quotation marks around it."))
        if not (figure := self.read_figure(cells, place)):
            return None
        if not self.is_population:  # the columns of a range are those of the population
            return figure, figure, figure
        low, high = (self.read_figure(cells, self.places[end]) or figure for end in ("low", "high"))
        if not low <= figure <= high:
            raise Problem(N_("The population must lie between “low” and “high”."))
        return figure, low, high

    def read_figure(self, cells: Sequence[Cell], place: int | None) -> Decimal | None:
        cell = cells[place] if place is not None and place < len(cells) else ""
        if not (figure := self.figures.read(cell)):
            return None
        if not self.is_population:
            return figure if MIN_FIGURE <= figure <= MAX_FIGURE else None
        if not 1 <= figure * self.scale <= MAX_POPULATION or (self.are_whole and figure % 1):
            told = N_(
                "“{text}” is not a population. Write a whole number above 0, such as 19237691."
            )
            raise Problem(told, text=excerpt(cell_text(cells, place)))
        return figure

    def make_countries(self) -> list[Country]:
        usable = []
        for entry in self.entries:
            if names.is_total(entry.name):
                self.omissions.sums.append(entry.name)
            elif entry.figures is None:
                self.omissions.without_figure.append(entry.name)
            else:
                usable.append(entry._replace(name=names.without_footnotes(entry.name)))
        coded = self.with_codes(usable) if self.is_of_countries(usable) else self.told_apart(usable)
        if len(coded) > 4 and not (largest := max(coded, key=figure_of)).code:
            others = sum(map(figure_of, coded)) - figure_of(largest)
            if abs(others / figure_of(largest) - 1) < 0.002:  # a total under another name
                coded.remove(largest)
                self.omissions.sums.append(largest.name)
        self.by_code = {country.code: country for country in built_in().countries}
        self.is_population = self.is_population or self.is_unlabelled_population(coded)
        return [self.country(entry) for entry in coded]

    def is_of_countries(self, entries: list[Entry]) -> bool:
        """Decided for the list as a whole, since Georgia is a state too and CA is California."""
        sample = entries[:: 1 + len(entries) // 300]
        field = self.columns.headings[self.columns.name].field
        named = sum(
            bool(names.code_of_name(e.name) or names.code_without_brackets(e.name)) for e in sample
        )
        if 2 * named > len(sample):
            return True
        if field == "thing" or 2 * sum(names.is_state(e.name) for e in sample) >= len(sample):
            return False
        codes = {entry.code for entry in sample if entry.code}
        fitting = sum(map(names.could_be_code, codes)) >= 0.9 * len(codes)
        return fitting and (field == "country" or 2 * len(codes) > len(sample))

    def with_codes(self, entries: list[Entry]) -> list[Entry]:
        codes = [self.given_code(entry) or names.code_of_name(entry.name) for entry in entries]
        first_rows: dict[str, int] = {}
        taken, kept = set(codes), []
        for entry, sure_code in zip(entries, codes, strict=True):
            guess = names.code_without_brackets(entry.name)
            if entry.name == "Congo" and "CD" in taken:  # so this is the other one
                guess = "CG"
            code = sure_code or (guess if guess not in taken else "")
            taken.add(code)
            if not code and names.is_group(entry.name, entry.code):
                self.omissions.sums.append(entry.name)
                continue
            keys = (entry.name.casefold(), code or entry.name.casefold())
            if (first := min(first_rows.setdefault(key, entry.row) for key in keys)) != entry.row:
                told = N_("“{text}” is there twice: see row {row}.")
                self.problems.append(
                    (entry.row, Problem(told, text=excerpt(entry.name), row=first))
                )
            if not code:
                self.omissions.unrecognised.append(entry.name)
            kept.append(entry._replace(code=code))
        return kept

    def given_code(self, entry: Entry) -> str:
        """Two letters that we do not know are kept, since the flag service may know them."""
        if not re.fullmatch(r"[\w-]*", entry.code):
            told = N_("“{text}” is not a country code, such as RO or ROU.")
            self.problems.append((entry.row, Problem(told, text=excerpt(entry.code))))
        is_possible = re.fullmatch("[A-Za-z]{2}", entry.code) and not names.is_group(entry.name, "")
        return names.real_code(entry.code) or (entry.code.upper() if is_possible else "")

    def told_apart(self, entries: list[Entry]) -> list[Entry]:
        """Two Springfields get their states, if another column has those."""
        counts = Counter(entry.name for entry in entries)
        twins = [entry for entry in entries if counts[entry.name] > 1]
        other = max(
            (place for place in self.columns.texts[:6] if place != self.columns.name),
            key=lambda place: len({(entry.name, cell_text(entry.cells, place)) for entry in twins}),
            default=None,
        )

        def name_of(entry: Entry) -> str:
            more = counts[entry.name] > 1 and printable(cell_text(entry.cells, other))
            return f"{entry.name} ({excerpt(more)})" if more else entry.name

        return [entry._replace(name=name_of(entry), code="", region="") for entry in entries]

    def is_unlabelled_population(self, entries: list[Entry]) -> bool:
        """A column that is headed only "Value" is one if its figures are near our own."""
        if self.heading.field != "value" or any(figure_of(entry) % 1 for entry in entries):
            return False
        ratios = [
            float(figure_of(e)) / self.by_code[e.code].figure
            for e in entries
            if e.code in self.by_code
        ]
        lowest = 0.7 if self.year == 0 or self.year > 2010 else 0.15
        return len(ratios) > 1 and lowest < median(ratios) < 1.3

    def country(self, entry: Entry) -> Country:
        figure, low, high = (self.as_number(number) for number in entry.figures or ())
        namesake = self.by_code.get(entry.code)
        return Country(
            name=entry.name,
            code=entry.code,
            figure=figure,
            difficulty=entry.difficulty or (namesake.difficulty if namesake else "medium"),
            low=low,
            high=high,
            region=entry.region if entry.region in REGIONS else names.region_of(entry.code),
            measure=POPULATION if self.is_population else own_measure(self.heading.label),
            year=self.year,
        )

    def as_number(self, figure: Decimal) -> float:
        return (
            round(figure * self.scale) if self.is_population or figure % 1 == 0 else float(figure)
        )


def figure_of(entry: Entry) -> Decimal:
    return entry.figures[0] if entry.figures else Decimal(0)


def own_measure(label: str) -> str:
    """The ids of the built-in measures are in lower case, so a capital keeps a heading apart."""
    return label[:1].upper() + label[1:]
