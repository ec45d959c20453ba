"""Reads a column's values as figures in one unit. A cell that cannot be put in it is refused."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from decimal import Decimal
from math import floor
from typing import NamedTuple

from game.countries.country import (
    DATE_STYLE,
    DURATION_STYLE,
    MONEY_STYLE,
    PERCENT_STYLE,
    YEAR_STYLE,
)
from game.engine.text import N_, UserError, excerpt, printable
from game.features.tables.reader import values
from game.features.tables.reader.column_unit import ColumnUnit
from game.features.tables.reader.dates import (
    MONTH_FIRST,
    Day,
    ends_with_bc,
    months_among,
    read_day,
    whole_year,
)
from game.features.tables.reader.exports import without_markup
from game.features.tables.reader.headings import Heading
from game.features.tables.reader.sheet import Cell, as_text
from game.features.tables.source import Kind, Source

# Nineteen thousand, or nineteen and a bit?
_ONE_MARK = re.compile(r"[-+]?[1-9]\d{0,2}([.,])\d{3}")
_YEARS = re.compile(r"(?<!\d)\d{4}(?!\d)")
# What statisticians put after a figure, such as "p" for provisional.
_FLAG = re.compile(r"(?<=[\d:]) [a-fnprsuz]{1,3}$")


class Figure(NamedTuple):
    """A cell in its column's unit. The three numbers are the same, unless it is a range."""

    figure: Decimal
    low: Decimal
    high: Decimal
    text: str = ""  # how it is shown, if not as a number


class FigureReader:
    """Parses a column's cells, learns from them its unit and its marks, and then reads each."""

    def __init__(
        self,
        cells: Iterable[Cell],
        delimiter: str,
        heading: Heading,
        choices: Source,
        are_whole: bool = False,
    ) -> None:
        """With `are_whole`, 1.500 is never a fraction."""
        self._kind, self._are_whole = choices.kind, are_whole and not choices.decimal_mark
        counts = Counter("0" if _is_bare(cell) else str(cell) for cell in cells)
        has_flags = heading.field == "population" or (heading.field == "value" and heading.year)
        # Where there are milliards, a billion is a thousand of them.
        is_long_scale = any(re.search("milliar|mrd", text, re.IGNORECASE) for text in counts)
        self._is_bc = self._kind in (Kind.YEARS, Kind.DATES) and ends_with_bc(heading.label)
        self._months = months_among(counts)
        self._values: dict[str, values.Value | None] = {}
        ends = Counter[values.End]()
        for text, count in counts.items():
            read = _FLAG.sub("", text) if has_flags else text
            read = re.sub(r"[bB]illions?\b", "trillion", read) if is_long_scale else read
            self._values[text] = value = self._parse(read)
            ends.update(dict.fromkeys(value[:2] if value else (), count))
        self.unit = ColumnUnit(ends, heading, choices.unit)
        self.unclear = ""  # a figure whose mark the column does not explain
        amounts = [each for each in ends if isinstance(each, values.Amount)]
        self.mark = choices.decimal_mark or self._guess_mark(amounts, delimiter)
        days = [each for each in ends if isinstance(each, Day) and not each.is_year]
        orders = {each.order for each in days} - {""}
        self._order = choices.date_order or (orders.pop() if len(orders) == 1 else "")
        self.style = self._style(has_dates=bool(days))
        # A date that may be either of two days, which only the player can tell.
        self.open_date = next(filter(None, map(self._open_date_in, self._values)), "")

    def read(self, cell: Cell) -> Figure | None:
        """None for a blank. Raises a UserError for a cell that cannot be put in the unit."""
        is_dated, text = self.style in (YEAR_STYLE, DATE_STYLE), as_text(cell)
        if _is_bare(cell) and not (self.unit.name or is_dated):
            return Figure(number := Decimal(str(cell)[:100]), number, number)
        if values.is_blank(_FLAG.sub("", text)):
            return None
        value = self._values.get(text) or self._parse(text)  # bare numbers were not parsed before
        if is_dated:
            return self._read_date(value, text)
        if value is None:
            raise _not_a_figure(text)
        low = self._in_unit(value.low, cell)
        high = low if value.high is value.low else self._in_unit(value.high, cell)
        if low > high:
            raise _not_a_figure(text)
        return Figure((low + high) / 2, low, high, self._shown(value, low, high, text))

    # What the column as a whole says

    def _style(self, has_dates: bool) -> str:
        """How its figures are written and asked about."""
        if self._kind in (Kind.YEARS, Kind.DATES):
            return DATE_STYLE if has_dates and self._kind == Kind.DATES else YEAR_STYLE
        if (self.unit.name == "%" and not self._kind) or self._kind == Kind.PERCENTAGES:
            return PERCENT_STYLE
        if self.unit.is_in_seconds:
            return DURATION_STYLE
        return MONEY_STYLE if self.unit.unit.is_money else ""

    def _guess_mark(self, amounts: Sequence[values.Amount], delimiter: str) -> str:
        unclear = [each.digits for each in amounts if _ONE_MARK.fullmatch(each.digits)]
        sure = (each.digits for each in amounts if not _ONE_MARK.fullmatch(each.digits))
        votes = Counter(map(_decimal_mark_in, sure))
        if votes["."] or votes[","] or not unclear:
            return "," if votes[","] > votes["."] else "."
        # Semicolons are what a spreadsheet saves where the comma is the decimal mark. And a
        # fraction is seldom written with a zero at its end.
        dotted = [text for text in unclear if "." in text]
        is_odd = dotted and (delimiter not in (",", "") or any(text[-1] == "0" for text in dotted))
        if delimiter == ";" or is_odd:
            self.unclear = "" if self._are_whole else (dotted or unclear)[0]
            return "." if delimiter in (",", "") else ","
        return "."

    def _open_date_in(self, text: str) -> str:
        if self._order or self.style != DATE_STYLE:
            return ""
        dates = re.findall(r"\d\d?[-/] ?\d\d?[-/] ?\d{4}", values.tidied(text))
        return next((each for each in dates if (day := read_day(each)) and day.month_first), "")

    # One cell

    def _parse(self, text: str) -> values.Value | None:
        if self._is_bc and text[-1:].isdecimal():
            return values.parse(f"{text} BC") or values.parse(text)
        return (
            values.Value(month, month) if (month := self._months.get(text)) else values.parse(text)
        )

    def _number(self, text: str) -> Decimal:
        if one := _ONE_MARK.fullmatch(text):
            is_fraction = one[1] == self.mark and not self._are_whole
            return Decimal(text.replace(one[1], "." if is_fraction else ""))
        if grouped := values.GROUPED.fullmatch(text):
            return Decimal(f"{re.sub(r'[^-0-9]', '', grouped[1]) or 0}.{grouped[3] or 0}")
        return Decimal(text.replace(",", "."))

    def _in_unit(self, end: values.End, cell: Cell) -> Decimal:
        text = as_text(cell)
        if isinstance(end, Day):
            raise _not_a_figure(text)
        if isinstance(end, values.Clock):
            return self.unit.of_clock(end, text)
        # The dot of a workbook's number is always a decimal one.
        number = self._number(end.digits) if isinstance(cell, str) else Decimal(text)
        return self.unit.of_amount(number, end, text)

    def _shown(self, value: values.Value, low: Decimal, high: Decimal, text: str) -> str:
        """Money, a duration or a rough figure is shown as it was written, with its unit."""
        text = without_markup(text)
        own = printable(re.sub(r"^00:(?=\d\d:)|(?<=:\d\d\.\d\d)0+$|\[[^]]*\]|\*", "", text[:60]))
        end, name = value.low, self.unit.name
        if not isinstance(end, values.Amount) or (
            self.style == DURATION_STYLE and (end.unit or name == "s")
        ):
            return own
        if self.style == MONEY_STYLE and not self.unit.is_own(end):
            if end.unit:  # a coin
                own = "–".join(f"{n:.2f}".replace(".", self.mark) for n in sorted({low, high}))
            is_sign_first = name[-1] in "$£" or any(each.startswith(name) for each in self._values)
            return f"{name}{own}" if is_sign_first else f"{own} {name}"
        if self.style == DURATION_STYLE or (value.is_rough and not end.unit):
            return f"{own} {name}".strip()
        return own if self.style == MONEY_STYLE or value.is_rough else ""

    def _read_date(self, value: values.Value | None, text: str) -> Figure:
        first, last = (self._as_day(value.low), self._as_day(value.high)) if value else (None, None)
        may_hide_a_year = self._kind == Kind.YEARS and not (value or self._is_bc)
        if may_hide_a_year and len(years := _YEARS.findall(text)) == 1:
            first = last = whole_year(int(years[0]))  # as in "Spring 1914"
        if first is None or last is None or first.start > last.start:
            raise UserError(N_("“{text}” is not a year or a date."), text=excerpt(text))
        if self.style == YEAR_STYLE:
            low, high = Decimal(floor(first.start)), Decimal(floor(last.start))
            return Figure((low + high) / 2, low, high)
        # Digits alone are written anew, in a way that leaves no doubt.
        is_plain = first == last and re.fullmatch(r"[-/.\d ]{8,12}( 00:00:00)?", text)
        shown = "" if is_plain else printable(values.tidied(text))
        return Figure((first.start + last.start) / 2, first.start, last.end, shown)

    def _as_day(self, end: values.End) -> Day | None:
        if isinstance(end, Day):
            swapped = end.month_first if self._order == MONTH_FIRST else None
            return Day(swapped, swapped) if swapped else end
        if isinstance(end, values.Amount) and not end.unit:
            year = self._number(end.digits) * end.scale
            return whole_year(int(year)) if abs(year) < 10**12 and year == round(year) else None
        return None


def _is_bare(cell: Cell) -> bool:
    return not isinstance(cell, str) or (cell.isascii() and cell.isdigit())


def _decimal_mark_in(number: str) -> str:
    """The decimal mark that a number shows, by having it or by grouping with the other."""
    if grouped := values.GROUPED.fullmatch(number):
        if grouped[3]:
            return number[-len(grouped[3]) - 1]
        return {",": ".", ".": ","}.get(grouped[2] or ",", "")
    return next((mark for mark in ".," if mark in number), "")


def _not_a_figure(text: str) -> UserError:
    return UserError(N_("“{text}” is not a number."), text=excerpt(text))
