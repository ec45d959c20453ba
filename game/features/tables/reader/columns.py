"""Works out a table's columns: the names, and the figures that there are to choose from."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date
from itertools import islice
from typing import NamedTuple

from game.engine.text import N_, Problem, Problems, excerpt
from game.features.tables.reader.figures import is_blank, looks_like_a_number
from game.features.tables.reader.headings import YEAR, Heading, read_heading, simplified
from game.features.tables.reader.table import Row, Table, at_row, cell_text

SAMPLE, MAX_INDICATORS = 400, 2000
NAME_FIELDS = ("country", "name", "thing")
NOT_FIGURES = ("code", "low", "high", "year", "difficulty")


class Figures(NamedTuple):
    """Where one measure's figures for one year are."""

    place: int
    rows: Sequence[Row]


class Measure(NamedTuple):
    """Something that the table measures, in one column or in a column for each year."""

    heading: Heading
    years: dict[int, Figures]  # 0 stands for no year
    spellings: dict[str, int]  # each of its own headings, simplified, with its year

    @property
    def label(self) -> str:
        return self.heading.label

    def latest_year(self) -> int:
        """A last year that is mostly empty is passed over, and so is a forecast."""

        def count(figures: Figures) -> int:
            return sum(not is_blank(cell_text(cells, figures.place)) for _, cells in figures.rows)

        past = [year for year in self.years if year <= date.today().year] or [min(self.years)]
        counts = {year: count(self.years[year]) for year in sorted(past)[-10:]}
        return max(year for year in counts if 2 * counts[year] >= max(counts.values()))


class Columns:
    """A table's columns of names and figures. Raises Problems if one is missing or doubled."""

    def __init__(self, table: Table) -> None:
        self.table, self.headings = table, [read_heading(text) for text in table.headings]
        self.sample = table.rows[:: 1 + len(table.rows) // SAMPLE]
        numeric = [place for place in range(len(self.headings)) if self.is_numeric(place)]
        self.texts = [place for place in range(len(self.headings)) if place not in numeric]
        self.problems: list[Problem] = []
        self.measures = self.find_measures(numeric)
        if not self.measures:
            self.problems.append(
                Problem(N_("There is no column of figures, such as “Population”."))
            )
        self.name = self.find_names()
        if self.problems:
            problems = [at_row(table.header_row, problem) for problem in self.problems]
            if not self.measures:
                problems += islice(self.near_figures(), 1)
            raise Problems(problems)

    def near_figures(self) -> Iterator[Problem]:
        """Cells such as "6650 km", which are the likely reason that no column has figures."""
        for number, cells in self.sample:
            for text in (cell_text(cells, place) for place in self.texts):
                if text[:1].isdigit():
                    told = Problem(N_("“{text}” is not a number."), text=excerpt(text))
                    yield at_row(number, told)

    def place_of(self, field: str) -> int | None:
        return next((n for n, heading in enumerate(self.headings) if heading.field == field), None)

    def filled(self, place: int, rows: Sequence[Row]) -> list[str]:
        return [text for _, cells in rows if not is_blank(text := cell_text(cells, place))]

    def is_numeric(self, place: int) -> bool:
        """A column of populations is one whatever it holds, so that its faults are reported."""
        heading, cells = self.headings[place], self.filled(place, self.sample)
        return heading.field == "population" or 2 * sum(map(looks_like_a_number, cells)) > len(
            cells
        )

    def find_measures(self, numeric: list[int]) -> list[Measure]:
        measures: dict[str, Measure] = {}
        places = [place for place in numeric if self.headings[place].field not in NOT_FIGURES]
        for number, (indicator, by_year) in enumerate(self.grouped_rows().items()):
            for place in places:
                heading, text = self.headings[place], self.table.headings[place]
                if heading.field == "value" or not heading.label:
                    named = (
                        indicator or heading.label or (heading.year and "Value") or f"#{place + 1}"
                    )
                    heading = read_heading(named)._replace(year=heading.year)
                    heading = heading._replace(field=heading.field or ("" if text else "index"))
                elif number:  # only the values differ from one indicator to the next
                    continue
                key = "population" if heading.field == "population" else simplified(heading.label)
                measure = measures.setdefault(f"{key} {heading.scale}", Measure(heading, {}, {}))
                years = {
                    heading.year or year: Figures(place, rows) for year, rows in by_year.items()
                }
                self.add_years(measure, years, text)
                measure.spellings[simplified(text)] = heading.year
        found = list(measures.values())
        return [measure for measure in found if measure.heading.field != "index"] or found

    def add_years(self, measure: Measure, years: dict[int, Figures], heading: str) -> None:
        all_years = {*measure.years, *years}
        if measure.years and (0 in all_years or len(all_years) < len(measure.years) + len(years)):
            if measure.heading.field == "population":
                told = N_("The columns “{a}” and “{b}” could mean the same. Remove or rename one.")
                first = self.table.headings[next(iter(measure.years.values())).place]
                self.problems.append(Problem(told, a=excerpt(first), b=excerpt(heading)))
        else:
            measure.years.update(years)

    def grouped_rows(self) -> dict[str, dict[int, list[Row]]]:
        """By indicator and by year, in a table that has a row for each."""
        year, indicator = self.year_place(), self.place_of("indicator")
        grouped: dict[str, dict[int, list[Row]]] = defaultdict(lambda: defaultdict(list))
        for row in self.table.rows:
            number = YEAR.match(cell_text(row[1], year)) if year is not None else None
            if number or year is None:
                named = cell_text(row[1], indicator)[:100]
                grouped[named][int(number[0]) if number else 0].append(row)
        return dict(islice(grouped.items(), MAX_INDICATORS)) or {"": {0: []}}

    def year_place(self) -> int | None:
        """Where names do not repeat, a year only says when each figure was counted."""
        place = self.place_of("year")
        years = [] if place is None else self.filled(place, self.sample)
        if not years or 2 * sum(bool(YEAR.match(year)) for year in years) <= len(years):
            return None
        names = max(self.name_candidates(), key=self.variety, default=None)
        is_long = names is not None and self.variety(names) < 0.9 * len(self.table.rows)
        return place if is_long or len(set(years)) == 1 else None

    def variety(self, place: int, rows: Sequence[Row] | None = None) -> int:
        return len({cell_text(cells, place) for _, cells in rows or self.table.rows})

    def name_candidates(self) -> list[int]:
        """The columns that are headed as names first, and from the left."""
        known = [place for place in self.texts if self.headings[place].field in NAME_FIELDS]
        others = [p for p in self.texts if self.headings[p].field in ("", "region")]
        return [
            place
            for place in known + others[:5]
            if place in known or self.filled(place, self.sample)
        ]

    def find_names(self) -> int:
        """The first column that hardly repeats itself, as the countries of many cities would."""
        if not (candidates := self.name_candidates()):
            self.problems.append(Problem(N_("There is no name column. Head one “Country”.")))
            return 0
        rows = next((figures.rows for m in self.measures for figures in m.years.values()), None)
        counts = {place: self.variety(place, rows) for place in candidates}
        return next(place for place in candidates if counts[place] >= 0.6 * max(counts.values()))

    def choose(self, wanted: str | None, *, may_guess: bool) -> tuple[Measure, int]:
        """The measure under a heading, or else the population. A heading may name a year too."""
        if wanted is not None:
            for measure in sorted(self.measures, key=lambda measure: measure.label != wanted):
                if simplified(wanted) == simplified(measure.label):
                    return measure, 0
                if simplified(wanted) in measure.spellings:
                    return measure, measure.spellings[simplified(wanted)]
            told = N_("There is no column “{text}”. The figures are under: {columns}.")
            raise Problem(told, text=excerpt(wanted), columns=self.labels())
        found = [measure for measure in self.measures if measure.heading.field == "population"]
        found = found[:1] or self.measures
        if len(found) > 1 and not may_guess:
            told = N_("There is no population column. Choose another with --column: {columns}.")
            raise Problem(told, columns=self.labels())
        return found[0], 0

    def labels(self) -> str:
        return ", ".join(excerpt(measure.label) for measure in self.measures[:30])
