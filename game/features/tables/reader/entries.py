"""Makes a list's entries of the rows that were read: it finds the countries, and the sums."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from decimal import Decimal
from functools import cached_property
from statistics import median

from game.countries.builtin import built_in
from game.countries.country import FAIR_PERCENT, MONEY_STYLE, NO_RATIO, POPULATION, REGIONS, Country
from game.engine.text import N_, UserError, excerpt, printable
from game.features.tables.reader import names
from game.features.tables.reader.headings import NO_PRICE, Heading, plain
from game.features.tables.reader.rows import SUM, Entry, FigureRows, LeftOut
from game.features.tables.reader.sheet import cell_text
from game.features.tables.source import Kind

_MANY_ROWS = 8  # with fewer, one may equal all the others together by chance


class Entries:
    """The entries of one measure and year. It adds the rows that it leaves out to the rows' own."""

    def __init__(self, rows: FigureRows, heading: Heading, year: int) -> None:
        self.rows, self.columns, self.heading, self.year = rows, rows.columns, heading, year
        self.by_code = {country.code: country for country in built_in().countries}
        self.unrecognised: list[str] = []
        entries = [with_name(entry, names.without_footnotes(entry.name)) for entry in rows.entries]
        if self._are_named_by_codes(entries):
            entries = self.kept(map(self._named_by_code, entries), lambda entry: not entry.code)
        self.is_of_countries = self._are_countries(entries)
        entries = self._without_sums(entries)
        entries = self._with_codes(entries) if self.is_of_countries else self.told_apart(entries)
        self.is_population = rows.is_population or self._is_unlabelled_population(entries)
        # Fractions that are said to be percentages were written as shares of 1.
        are_shares = rows.kind is Kind.PERCENTAGES and rows.figures.unit.name != "%"
        are_shares = are_shares and all(abs(entry.figures[2]) <= 1 for entry in entries)
        self.scale = 100 if are_shares else rows.scale
        ends = (entry.figures[1:] for entry in entries)
        is_time = rows.kind in (Kind.YEARS, Kind.DATES)
        self._has_ratio = self.is_population or (not is_time and all(0 < a == b for a, b in ends))
        unit = "" if rows.figures.style else rows.figures.unit.name
        self.measure = POPULATION if self.is_population else _own_measure(heading.label, unit)
        self.by_row = {entry.row: self.country(entry) for entry in entries}

    def kept(self, entries: Iterable[Entry], is_sum: Callable[[Entry], bool]) -> list[Entry]:
        return [entry for entry in entries if not (is_sum(entry) and self._leave_out(entry, SUM))]

    def _leave_out(self, entry: Entry, cause: UserError) -> bool:
        """Returns False if the player has put the row back."""
        if entry.row not in self.rows.source.put_back:
            self.rows.left_out[entry.row] = LeftOut(entry.name, cause)
        return entry.row in self.rows.left_out

    def _are_named_by_codes(self, entries: list[Entry]) -> bool:
        sample = [entry.name for entry in entries[:300]]
        is_eurostat = self.columns.labels[self.rows.names].lower() == "geo"
        return is_eurostat and 2 * sum(bool(names.real_code(name)) for name in sample) > len(sample)

    def _named_by_code(self, entry: Entry) -> Entry:
        code = names.real_code(entry.name)
        name = self.by_code[code].name if code in self.by_code else entry.name
        return entry._replace(name=name, code=code)

    def _are_countries(self, entries: list[Entry]) -> bool:
        """Decided for the list as a whole, since Georgia is a state too and CA is California."""
        sample = entries[:: 1 + len(entries) // 300]
        field = self.columns.headings[self.rows.names].field
        codes_found = (
            names.code_of_name(e.name) or names.code_without_brackets(e.name) for e in sample
        )
        named = sum(map(bool, codes_found))
        if 2 * named > len(sample):
            return True
        if field == "thing" or 2 * sum(names.is_state(e.name) for e in sample) >= len(sample):
            return False
        codes = {entry.code for entry in sample if entry.code}
        fitting = sum(map(names.could_be_code, codes)) >= 0.9 * len(codes)
        return fitting and (field == "country" or 2 * len(codes) > len(sample))

    def _without_sums(self, entries: list[Entry]) -> list[Entry]:
        """A word such as "Somme" makes a sum only if its figure says so too."""
        large = Decimal("0.45") * sum(map(figure_of, entries))

        def is_total(entry: Entry) -> bool:
            is_sure = self.is_of_countries or names.says_total(entry.name)
            return names.is_total(entry.name) and (is_sure or figure_of(entry) >= large)

        entries = self.kept(entries, is_total)
        if len(entries) <= 4 or (
            self.is_of_countries and names.code_of_name(max(entries, key=figure_of).name)
        ):
            return entries
        largest, whole = max(entries, key=figure_of), sum(map(figure_of, entries))
        is_likely = len(entries) > _MANY_ROWS or names.code_of_name(largest.name)
        adds_up = abs(whole - 2 * figure_of(largest)) < figure_of(largest) / 500
        return self.kept(entries, lambda entry: entry is largest and adds_up and bool(is_likely))

    def _with_codes(self, entries: list[Entry]) -> list[Entry]:
        kind = self.columns.place_of("type")
        if kind is not None and self.columns.mostly(kind, lambda text: text.startswith("Country")):
            entries = self.kept(
                entries, lambda e: not cell_text(e.cells, kind).startswith("Country")
            )
        codes = [_given_code(entry) or names.code_of_name(entry.name) for entry in entries]
        first_rows: dict[str, int] = {}
        taken, kept = set(codes), []
        for entry, sure_code in zip(entries, codes, strict=True):
            guess = names.code_without_brackets(entry.name)
            if entry.name == "Congo" and "CD" in taken:  # so this is the other one
                guess = "CG"
            code = sure_code or (guess if guess not in taken else "")
            taken.add(code)
            is_group = names.is_group(entry.name, entry.code)
            is_group = is_group or names.is_group_of_states(entry.name)
            if not code and is_group and self._leave_out(entry, SUM):
                continue
            keys = (entry.name.casefold(), code or entry.name.casefold())
            if (first := min(first_rows.setdefault(key, entry.row) for key in keys)) != entry.row:
                if self._leave_out(entry, twice(first)):
                    continue
                code = ""
            if not code:
                self.unrecognised.append(entry.name)
            kept.append(entry._replace(code=code))
        return kept

    def told_apart(self, entries: list[Entry]) -> list[Entry]:
        """Two Springfields get their states, if another column has those."""
        counts, columns = Counter(entry.name for entry in entries), self.columns
        twins = [entry for entry in entries if counts[entry.name] > 1]
        guessed = (n for n in columns.texts[:6] if columns.mostly(n, lambda text: len(text) < 25))
        short = self.rows.source.texts[:6] or list(guessed)
        other = max(
            (place for place in short if place != self.rows.names),
            key=lambda place: len({(entry.name, cell_text(entry.cells, place)) for entry in twins}),
            default=None,
        )

        def name_of(entry: Entry) -> str:
            more = counts[entry.name] > 1 and printable(cell_text(entry.cells, other))
            return f"{entry.name} ({excerpt(more)})" if more else entry.name

        return [with_name(entry, name_of(entry)) for entry in entries]

    def _is_unlabelled_population(self, entries: list[Entry]) -> bool:
        """A column that is headed only "Value" is one if its figures are near our own."""
        is_counted = self.rows.kind in (Kind.NUMBERS, Kind.THOUSANDS)
        is_possible = self.heading.field == "value" and is_counted
        if not (is_possible and self.is_of_countries):
            return False
        people = {entry.code: figure_of(entry) * self.rows.scale for entry in entries}
        if any(figure % 1 or figure < 1 for figure in people.values()):
            return False
        known = people.keys() & self.by_code
        ratios = [float(people[code]) / self.by_code[code].figure for code in known]
        lowest = 0.7 if self.year == 0 or self.year > 2010 else 0.15
        return len(ratios) > 1 and lowest < median(ratios) < 1.3

    def country(self, entry: Entry) -> Country:
        figure, low, high = (self._as_number(number * self.scale) for number in entry.figures)
        code, region = (entry.code, entry.region) if self.is_of_countries else ("", "")
        namesake = self.by_code.get(code)
        return Country(
            name=entry.name,
            code=code,
            figure=figure,
            difficulty=entry.difficulty or (namesake.difficulty if namesake else "medium"),
            low=figure if low == figure else low,
            high=figure if high == figure else high,
            region=region if region in REGIONS else code and names.region_of(code),
            measure=self.measure,
            year=self.year,
            fair_percent=FAIR_PERCENT if self._has_ratio else NO_RATIO,
            style=self._style,
            text="" if self.is_population or self.scale != 1 else entry.text,
        )

    @cached_property
    def _style(self) -> str:
        """Money that is no price, such as a firm's value, is asked as higher or lower."""
        style = "" if self.is_population else self.rows.figures.style
        return "" if style == MONEY_STYLE and NO_PRICE.search(plain(self.heading.label)) else style

    def _as_number(self, figure: Decimal) -> float:
        is_whole = figure == figure.to_integral() and abs(figure) <= 10**15
        return round(figure) if self.is_population or is_whole else float(figure)


def with_name(entry: Entry, name: str) -> Entry:
    return entry if name == entry.name else entry._replace(name=name)


def _given_code(entry: Entry) -> str:
    """Two letters that we do not know are kept, since the flag service may know them."""
    is_possible = re.fullmatch("[A-Za-z]{2}", entry.code) and not names.is_group(entry.name, "")
    return names.real_code(entry.code) or (entry.code.upper() if is_possible else "")


def twice(first_row: int) -> UserError:
    return UserError(N_("It is there twice: see row {row}."), row=first_row)


def can_come_back(cause: UserError) -> bool:
    """Whether a row that is left out for this cause has all that an entry needs."""
    return cause is SUM or cause.template == twice(0).template


def figure_of(entry: Entry) -> Decimal:
    return entry.figures[0]


def _own_measure(label: str, unit: str) -> str:
    """The ids of the built-in measures are in lower case, so a capital keeps a heading apart."""
    if unit and not re.search(rf"\b{re.escape(unit)}[)\]]?$", label):
        label = f"{label} ({unit})"
    return label[:1].upper() + label[1:]
