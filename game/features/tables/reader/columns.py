"""Works out a table's columns: the names, and the figures that there are to choose from."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from datetime import date
from enum import IntEnum, auto
from itertools import islice
from math import inf
from typing import NamedTuple

from game.engine.text import N_, UserError, excerpt
from game.features.tables.reader.dates import Day, ends_with_bc
from game.features.tables.reader.headings import (
    DATED,
    NUMBERED,
    RANKED,
    SPANNED,
    YEAR,
    Heading,
    plain,
    read_heading,
    simplified,
)
from game.features.tables.reader.sheet import Row, cell_at, cell_text
from game.features.tables.reader.table import Table
from game.features.tables.reader.values import (
    Clock,
    End,
    is_blank,
    looks_like_a_figure,
    looks_like_a_number,
    parse,
)

_MAX_INDICATORS = 2000
_YEAR_RANGE = re.compile(r"\d{3,4} ?[-–—] ?\d{3,4}")
NAME_FIELDS = ("country", "name", "thing")
CODE = re.compile(r"[A-Z]{1,3}|[A-Za-z_-]{0,4}\d[\w-]{0,10}")


class Promise(IntEnum):
    """How likely a column is to be the one that a player wants. The first is the likeliest."""

    POPULATION = auto()
    NUMBERS = auto()
    OTHER_FIGURES = auto()  # ranges, figures with units, or numbers under "High" or "Level"
    YEARS = auto()
    COUNTER = auto()  # row numbers and codes
    TEXT = auto()


class Figures(NamedTuple):
    """Where one measure's figures for one year are."""

    place: int
    rows: Sequence[Row]


class Measure(NamedTuple):
    """Something that the table measures, in one column or in a column for each year."""

    heading: Heading
    promise: Promise
    years: dict[int, Figures]  # 0 stands for no year
    spellings: dict[str, int]  # each of its own headings, simplified, with its year

    @property
    def label(self) -> str:
        return self.heading.label

    def latest_year(self) -> int:
        """A last year that is mostly empty is passed over, and so is a forecast."""

        def count(figures: Figures) -> int:
            return sum(not is_blank(cell_at(cells, figures.place)) for _, cells in figures.rows)

        past = [year for year in self.years if year <= date.today().year] or [min(self.years)]
        counts = {year: count(self.years[year]) for year in sorted(past)[-10:]}
        return max(year for year in counts if 2 * counts[year] >= max(counts.values()))


class Columns:
    """Every column of a table as a measure, and which of them holds the names."""

    def __init__(self, table: Table, texts: Sequence[int] = ()) -> None:
        """If `texts` says which columns hold words, the others hold figures."""
        self.table, self.headings = table, [read_heading(text) for text in table.headings]
        self.labels = [text or f"#{place + 1}" for place, text in enumerate(table.headings)]
        self.places = range(len(self.headings))
        self.promises = [self._promise_of(place) for place in self.places]
        guessed = [n for n in self.places if self.promises[n] is Promise.TEXT]
        self.texts = [n for n in self.places if n in texts] or guessed
        numbers = (n for n in self.places if self.promises[n] < Promise.YEARS)
        has_figures = texts or any(not self._mostly_of(n, Clock) for n in numbers)
        self.year_place = self._find_year_place() if has_figures else None
        self.measures = self._find_measures()

    def place_of(self, field: str) -> int | None:
        return next((n for n, heading in enumerate(self.headings) if heading.field == field), None)

    def filled(self, place: int) -> list[str]:
        texts = (cell_text(cells, place) for _, cells in self.table.sample)
        return [text for text in texts if not is_blank(text)]

    def mostly(self, place: int, test: Callable[[str], object]) -> bool:
        cells = self.filled(place)
        return 2 * sum(bool(test(cell)) for cell in cells) > len(cells)

    def _mostly_of(self, place: int, kind: type[End]) -> bool:
        return self.mostly(
            place, lambda cell: (value := parse(cell)) and isinstance(value.low, kind)
        )

    def _promise_of(self, place: int) -> Promise:
        field = self.headings[place].field
        label = plain(self.headings[place].label).replace("_", " ")
        if field == "population":  # whatever it holds, so that its faults are named
            return Promise.POPULATION
        if ends_with_bc(label) and (DATED.search(label) or SPANNED.search(label)):
            return Promise.YEARS
        if not self.mostly(place, looks_like_a_figure):
            is_dated = DATED.search(label) and self.mostly(place, YEAR.search)
            return Promise.YEARS if is_dated else Promise.TEXT
        cells = self.filled(place)
        values = [value for value in map(parse, cells) if value]
        days = [(low, high) for low, high, _ in values if isinstance(low, Day)]
        # One year before Christ, or one range such as 1547-53, shows that the others are years.
        if 2 * len(days) > len(values) or any(low.start < 0 or low != high for low, high in days):
            return Promise.YEARS
        if self._mostly_of(place, Clock):
            return Promise.OTHER_FIGURES
        if SPANNED.search(label) and self.mostly(place, _YEAR_RANGE.fullmatch):
            return Promise.YEARS
        says_year = DATED.search(label) and "(" not in label
        if says_year and self.mostly(place, re.compile(r"\d{3,4}").fullmatch):
            return Promise.YEARS
        if not self.table.headings[place] and all(map(YEAR.fullmatch, cells)):
            return Promise.YEARS
        counts_up = len(cells) > 3 and cells == [str(n) for n in range(1, len(cells) + 1)]
        is_padded = any(re.fullmatch(r"0\d+", cell) for cell in cells)
        is_unheaded = self.table.heading_row and not self.table.headings[place]
        says_number = field in ("index", "code", "year") or NUMBERED.search(label)
        if says_number or is_padded or is_unheaded or (counts_up and place == 0):
            return Promise.COUNTER
        is_secondary = field in ("low", "high", "difficulty")
        is_plain = not is_secondary and self.mostly(place, looks_like_a_number)
        return Promise.NUMBERS if is_plain else Promise.OTHER_FIGURES

    def _find_year_place(self) -> int | None:
        """The years of a table that has a row for each name and year."""
        place = self.place_of("year")
        if place is None or not self.mostly(place, YEAR.match):
            return None
        # Where names do not repeat, a year only says when each figure was counted.
        counts = (self.variety(each, self.table.rows) for each in self.name_candidates())
        most = max(counts, default=inf)
        if most < 0.9 * len(self.table.rows) or len({*self.filled(place)}) == 1:
            return place
        return None

    def _find_measures(self) -> list[Measure]:
        measures: dict[str, Measure] = {}
        groups = self._grouped_rows()
        # Codes number the measures, so those that version 2.0 offered stay at the front.
        for places in (first := _offered_by_2_0(self), [n for n in self.places if n not in first]):
            for number, (indicator, by_year) in enumerate(groups.items()):
                for place in places:
                    heading = self.headings[place]
                    if self.promises[place] is Promise.TEXT and not number:
                        heading = Heading("", self.labels[place])
                    elif heading.field == "value" or (not heading.label and heading.year):
                        named = indicator or heading.label or "Value"
                        heading = read_heading(named)._replace(year=heading.year)
                    elif number:  # only the values differ from one indicator to the next
                        continue
                    years = {heading.year or y: Figures(place, rows) for y, rows in by_year.items()}
                    labelled = heading._replace(label=heading.label or self.labels[place])
                    self._add_measure(measures, labelled, place, years)
        return list(measures.values())

    def _add_measure(
        self, measures: dict[str, Measure], heading: Heading, place: int, years: dict[int, Figures]
    ) -> None:
        """Columns with the same heading and different years are one measure."""
        is_population = heading.field == "population"
        key = f"{heading.field if is_population else simplified(heading.label)} {heading.scale}"
        promise = Promise.POPULATION if is_population else self.promises[place]
        twin = measures.get(key)
        if twin and (0 in {*twin.years, *years} or twin.years.keys() & years):
            key = f"{heading.label} #{place + 1}"
            heading, promise = heading._replace(label=key), max(promise, Promise.OTHER_FIGURES)
        measure = measures.setdefault(key, Measure(heading, promise, {}, {}))
        measure.years.update(years)
        measure.spellings[simplified(self.labels[place])] = heading.year

    def _grouped_rows(self) -> dict[str, dict[int, list[Row]]]:
        """By indicator and by year, in a table that has a row for each."""
        indicator = self.place_of("indicator")
        grouped: dict[str, dict[int, list[Row]]] = defaultdict(lambda: defaultdict(list))
        for row in self.table.rows:
            year = YEAR.match(cell_text(row[1], self.year_place))
            if year or self.year_place is None:
                grouped[cell_text(row[1], indicator)[:100]][int(year[0]) if year else 0].append(row)
        return dict(islice(grouped.items(), _MAX_INDICATORS)) or {"": {0: []}}

    def variety(self, place: int, rows: Sequence[Row]) -> int:
        return len({cell_text(cells, place) for _, cells in rows})

    def name_candidates(self) -> list[int]:
        """The columns that are headed as names first, then other words, and last codes."""
        filled = [place for place in self.texts if self.filled(place)]
        known = [place for place in filled if self.headings[place].field in NAME_FIELDS]
        others = [n for n in filled if self.headings[n].field in ("", "region", "word")][:5]
        return known + sorted(others, key=lambda n: self.mostly(n, CODE.fullmatch)) or filled[:5]

    def find_names(self, wanted: str | None, figures: Figures) -> int:
        """The first column that hardly repeats itself, as the countries of many cities would."""
        if wanted is not None:
            for place in sorted(self.places, key=lambda place: self.labels[place] != wanted):
                if simplified(wanted) in (simplified(self.labels[place]), str(place + 1)):
                    return place
            raise _no_such_column(wanted, self.labels)
        candidates = (n for n in self.name_candidates() if n != figures.place)
        counts = {n: self.variety(n, figures.rows) for n in candidates}
        names = (place for place, count in counts.items() if count >= 0.6 * max(counts.values()))
        return next(names, int(figures.place == 0))

    def find_figures(self, wanted: str | None) -> tuple[Measure, int]:
        """The measure under a heading, which may name a year too, or else the likeliest."""
        if wanted is None:
            return min(self.measures, key=self._unlikeliness), 0
        for measure in sorted(self.measures, key=lambda measure: measure.label != wanted):
            if simplified(wanted) == simplified(measure.label):
                return measure, 0
            if simplified(wanted) in measure.spellings:
                return measure, measure.spellings[simplified(wanted)]
        labels = [each.label for each in self.measures if each.promise < Promise.TEXT]
        raise _no_such_column(wanted, labels or self.labels)

    def _readable(self, place: int) -> float:
        """The share of a column's cells that are figures: two thirds of "1 km, 5 km, Marathon"."""
        cells = self.filled(place)
        return sum(map(looks_like_a_figure, cells)) / len(cells) if cells else 1

    def _unlikeliness(self, measure: Measure) -> tuple[float, bool, Promise, bool]:
        """A full column comes before a sparse one, and a quantity before a year or a rank."""
        place = next(iter(measure.years.values())).place
        cells, promise = self.filled(place), measure.promise
        readable = sum(map(looks_like_a_figure, cells))
        is_sparse = len(measure.years) == 1 and 2 * readable <= len(self.table.sample)
        counts_up = len(cells) > 3 and {*cells} == {str(n + 1) for n in range(len(cells))}
        is_rank = RANKED.search(plain(measure.label)) or counts_up
        holds_names = not self.name_candidates() and place == min(self.places, key=self._readable)
        if promise is Promise.POPULATION and not is_sparse:
            return 0, False, promise, False
        least = Promise.COUNTER if is_rank or holds_names else Promise.OTHER_FIGURES
        tier: float = max(promise, least)
        looks_dated = "(" not in measure.label and all(map(YEAR.fullmatch, cells))
        has_words = self._readable(place) < 0.9
        return max(tier, Promise.YEARS + 0.5 if is_sparse else 0), looks_dated, promise, has_words

    def measure_at(self, place: int) -> tuple[Measure, int]:
        """The measure that has a column, and that column's year if it is one of several."""
        measure = next(m for m in self.measures if place in (f.place for f in m.years.values()))
        years = [year for year, figures in measure.years.items() if figures.place == place]
        return measure, years[0] if len(years) == 1 else 0


def _offered_by_2_0(columns: Columns) -> list[int]:
    """The columns of plain numbers, without the row numbers unless there is nothing else."""
    headings = zip(columns.headings, columns.table.headings, strict=True)
    fields = {n: read.field or ("" if text else "index") for n, (read, text) in enumerate(headings)}
    own = (n for n in fields if fields[n] not in ("code", "low", "high", "year", "difficulty"))
    numeric = [
        n for n in own if fields[n] == "population" or columns.mostly(n, looks_like_a_number)
    ]
    return [place for place in numeric if fields[place] != "index"] or numeric


def _no_such_column(wanted: str, labels: Sequence[str]) -> UserError:
    told = N_("There is no column “{text}”. The table has: {columns}.")
    return UserError(told, text=excerpt(wanted), columns=listed(labels))


def listed(labels: Sequence[str]) -> str:
    return ", ".join(map(excerpt, labels[:30]))
