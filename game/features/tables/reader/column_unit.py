"""The one unit that a column's values are put in, so that they can be compared."""

import re
from collections import Counter
from decimal import Decimal

from game.engine.text import N_, UserError, excerpt
from game.features.tables.reader.dates import Day
from game.features.tables.reader.headings import Heading
from game.features.tables.reader.units import CENTS, TIME, Unit, unit_called
from game.features.tables.reader.values import Amount, Clock, End, parse

_IN_HEADING = re.compile(r"[(\[](?:in |en )?([^()\[\]]{1,12})[)\]]$|(?:,| in| en) (\S+)$|([%£€$])")


class ColumnUnit:
    """The heading's unit if cells can be put in that, and otherwise the one that most cells have.

    A duration is in seconds, unless it is mostly plain numbers under a heading such as "(days)".
    `ends` are all the values of the column, with how often each comes.
    """

    def __init__(self, ends: Counter[End], heading: Heading, kept_as: str | None) -> None:
        """`kept_as` is the cell whose unit an earlier version has kept the column in."""
        found = _IN_HEADING.search(heading.label)
        headed = found[found.lastindex or 0] if found else ""
        headed = re.sub(r"^h+:mm(:ss)?$", "h", headed)
        names = Counter[str]()
        for end, count in ends.items():
            names[_name_of(end)] += count
        currencies = (unit_called(name).dimension for name in (headed, *names))
        self._of_cents = next((each for each in currencies if each in ("$", "€", "r$")), CENTS)
        clocks = [end for end in ends if isinstance(end, Clock)]
        self.name = self._choose(names, headed, bool(clocks))
        self.unit, self._is_headed = self._called(self.name), self.name == headed
        is_plain = kept_as or (self._is_headed and 2 * names[""] > names.total())
        self.is_in_seconds = self.unit.dimension == TIME and not is_plain
        self._size = Decimal(1) if self.is_in_seconds else self.unit.factor
        if kept_as and (value := parse(kept_as)) and isinstance(value.low, Amount):
            self._size = value.low.scale * unit_called(value.low.unit).factor
        # A spreadsheet often has a currency's sign, or the percent sign, on its first row alone.
        alike = {self._called(name) for name in names if self._fits(name)}
        has_one_sign = (self.unit.is_money or self.name == "%") and len(alike) == 1
        takes_bare = self._is_headed or has_one_sign or not self.name
        self._bare_size = self.unit.factor if takes_bare else None
        self._bare_size = self._size if kept_as else self._bare_size
        has_no_units = all(not e.unit for e in ends if isinstance(e, Amount))
        self._has_only_clocks = bool(clocks) and has_no_units
        self._longest = max((each.seconds for each in clocks if not each.may_be_hours), default=0)
        self._has_hours = self._longest >= 3600
        # Under "Sales (millions)", 900 and "2 bn" are in two scales.
        self._is_scaled = heading.scale != 1 and any(end[1:] == ("", 1) for end in ends)

    def is_own(self, amount: Amount) -> bool:
        """Whether it is written in this unit already."""
        return self._called(amount.unit) == self.unit

    def of_clock(self, clock: Clock, cell: str) -> Decimal:
        """Two parts are minutes and seconds, unless the heading says hours."""
        fits_as_hours = self._has_hours and 30 * clock.seconds <= self._longest  # 2:15 by 2:03:59
        is_clear = self._is_headed or (self._has_only_clocks and not fits_as_hours)
        is_unclear = clock.may_be_hours and not is_clear
        if self.unit.dimension != TIME or is_unclear:
            raise _another_unit(cell)
        is_in_hours = clock.may_be_hours and self.unit == unit_called("h")
        return clock.seconds * (60 if is_in_hours else 1) / self._size

    def of_amount(self, number: Decimal, amount: Amount, cell: str) -> Decimal:
        """Raises a UserError where the number could be in another unit."""
        if (amount.unit and not self._fits(amount.unit)) or (amount.scale > 1 and self._is_scaled):
            raise _another_unit(cell)
        if amount.unit or (amount.scale > 1 and not self.name):
            return number * amount.scale * unit_called(amount.unit).factor / self._size
        if self.name == "%" and 0 < number < 1:
            raise UserError(N_("“{text}” has no % sign, so it could be a share of one."), text=cell)
        if self._bare_size:
            return number * amount.scale * self._bare_size / self._size
        if self._has_only_clocks and (not self._has_hours or (number < 60 and number % 1)):
            return number  # seconds, as 9.58 is among 1:40.91 and 2:00:35
        raise UserError(N_("“{text}” has no unit, but the others have."), text=excerpt(cell))

    def _choose(self, names: Counter[str], headed: str, has_clocks: bool) -> str:
        dimensions = Counter[str]()
        for name, count in names.items():
            dimensions[self._called(name).dimension] += count
        bare, unit = dimensions.pop("", 0), self._called(headed)
        if unit.is_money or dimensions[unit.dimension]:
            return headed

        # Pounds come before pence, however many of each there are.
        def unlikeliness(name: str) -> tuple[int, bool, int]:
            return -dimensions[self._called(name).dimension], _is_coin(name), -names[name]

        ranked = sorted(filter(None, names), key=unlikeliness)
        top = self._called(ranked[0] if ranked else "")
        is_sure = top.is_money or (has_clocks and top.dimension == TIME)
        return ranked[0] if is_sure or dimensions[top.dimension] > bare else ""

    def _called(self, name: str) -> Unit:
        unit = unit_called(name)
        return unit._replace(dimension=self._of_cents) if unit.dimension == CENTS else unit

    def _fits(self, name: str) -> bool:
        return self._called(name).dimension == self.unit.dimension


def _name_of(end: End) -> str:
    return "" if isinstance(end, Day) else "s" if isinstance(end, Clock) else end.unit


def _is_coin(name: str) -> bool:
    return unit_called(name).is_money and unit_called(name).factor < 1


def _another_unit(cell: str) -> UserError:
    return UserError(N_("“{text}” has another unit than the rest."), text=excerpt(cell))
