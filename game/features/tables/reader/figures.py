"""Reads a column of figures, however a spreadsheet wrote them."""

import re
from collections import Counter
from collections.abc import Iterable
from decimal import Decimal

from game.engine.text import N_, UserError, excerpt
from game.features.tables.reader.headings import simplified
from game.features.tables.reader.sheet import Cell, as_text

_GROUPED = re.compile(
    r"([-+]?[1-9]\d{0,2}([,. '])\d{3}(?:\2\d{3})*|[1-9]\d?(?:,\d\d)+,\d{3})(?:(?!\2)[.,](\d+))?"
)
_PLAIN = re.compile(r"[+-]?\d*([.,])?\d+(e[+-]?\d{1,3})?", re.IGNORECASE)
# Nineteen thousand, or nineteen and a bit?
_ONE_MARK = re.compile(r"[-+]?[1-9]\d{0,2}([.,])\d{3}")
_DIGITS = r"[-+]?[.,]?\d(?:[\d.,' ]*\d)?(?:[eE][+-]?\d{1,3})?"
# A number or a range, and then perhaps a unit or a footnote's letter, and a remark in brackets.
_FIGURE = re.compile(
    rf"({_DIGITS})(?: ?(?:[-–—]|\.\.|to|bis|à|до) ?({_DIGITS}))? ?"
    r"([^\d\s(/:.,+-][^\s(]{0,11})? ?(?:\([^)]*\))?"
)
_FLAG = re.compile(r"[a-fnprsuz]{1,3}|[†‡¹²³⁴]+")
_MULTIPLES = {"thousand": 10**3, "million": 10**6, "mn": 10**6, "billion": 10**9, "bn": 10**9}
# Before Christ and after, in our languages, without dots or spaces.
BC = {"bc", "bce", "vchr", "vuz", "avjc", "ac", "aec", "ihr", "ien", "доне", "рдоне"}
_AD = {"ad", "ce", "nchr", "apjc", "aprjc", "dc", "dhr", "en", "не", "р"}
# How tables say that a figure is missing.
_BLANKS = {"", *"- – — .. ... … : ? na n/a n.a. #n/a nan null none".split()}  # noqa: SIM905
_TRIMMINGS = re.compile(r"\[[^]]*\]|[%$€£*]")


def _tidied(text: str) -> str:
    if text.isascii() and text.isdigit():
        return text[:100]
    text = _TRIMMINGS.sub("", text[:100]).replace("’", "'").replace("−", "-")
    return " ".join(text.split())


def is_blank(cell: Cell) -> bool:
    return isinstance(cell, str) and _tidied(cell).casefold() in _BLANKS


def looks_like_a_number(cell: Cell) -> bool:
    """Whether it is a number and nothing else."""
    return not isinstance(cell, str) or any(p.fullmatch(_tidied(cell)) for p in (_PLAIN, _GROUPED))


def looks_like_a_figure(cell: Cell) -> bool:
    """Whether it is a number, a range or a year, with any unit or mark."""
    return (
        looks_like_a_number(cell) or bool(_parts_of(str(cell))) or with_era(str(cell)) is not None
    )


def _parts_of(text: str) -> tuple[str, str, str] | None:
    """A figure's lower and upper end, which are the same but in a range, and what follows them."""
    if found := _FIGURE.fullmatch(_tidied(text).replace("–", "-")):
        ends = found[1], found[2] or found[1]
        return (*ends, found[3] or "") if all(map(looks_like_a_number, ends)) else None
    return None


def with_era(text: str) -> int | None:
    """A year such as "900 BC" or "AD 410". One before Christ is negative."""
    if found := re.fullmatch(r"(\D{0,4}?)(\d{1,3}[,. ]\d{3}|\d{1,6})(\D{0,16})", _tidied(text)):
        era, year = simplified(found[1] + found[3]), int(re.sub(r"\D", "", found[2]))
        return -year if era in BC else year if era in _AD else None
    return None


class FigureReader:
    """Learns from a whole column its decimal mark and its unit, and then reads each cell."""

    def __init__(
        self,
        cells: Iterable[Cell],
        delimiter: str,
        *,
        are_whole: bool = False,
        mark: str | None = None,
    ) -> None:
        """`mark` is the decimal one, if the player has chosen it."""
        votes, units, count, percentages = Counter[str](), Counter[str](), 0, 0
        unclear: list[str] = []
        for cell in cells:
            if not isinstance(cell, str) or cell.isdigit():
                count += 1
            elif parts := _parts_of(cell):
                count, percentages = count + 1, percentages + ("%" in cell)
                units["" if parts[2].lower() in _MULTIPLES else parts[2]] += 1
                if _ONE_MARK.fullmatch(parts[0]):
                    unclear += [parts[0]] * (len(unclear) < 100)
                else:
                    votes[_decimal_mark_in(parts[0])] += 1
        self.unit = next((unit for unit, times in units.items() if 2 * times > count), "")
        self.are_percentages, self._is_whole = 2 * percentages > count, are_whole and not mark
        self.unclear = ""  # a figure that nothing shows the meaning of
        self.mark = mark or self._guess_mark(votes, unclear, delimiter)

    def _guess_mark(self, votes: Counter[str], unclear: list[str], delimiter: str) -> str:
        if votes["."] or votes[","] or not unclear:
            return "," if votes[","] > votes["."] else "."
        # Semicolons are what a spreadsheet saves where the comma is the decimal mark. And a
        # fraction is seldom written with a zero at its end.
        dotted = [text for text in unclear if "." in text]
        is_odd = dotted and (delimiter not in (",", "") or any(text[-1] == "0" for text in dotted))
        if delimiter == ";" or is_odd:
            self.unclear = "" if self._is_whole else (dotted or unclear)[0]
            return "." if delimiter in (",", "") else ","
        return "."

    def read(self, cell: Cell) -> tuple[Decimal, Decimal] | None:
        """A figure's two ends, or None for a blank. Raises a UserError for anything else."""
        if self.are_percentages and re.fullmatch(r"0[.,]\d+", str(cell)):
            raise UserError(N_("“{text}” has no % sign, so it could be a share of one."), text=cell)
        if not isinstance(cell, str):
            return (Decimal(str(cell)),) * 2
        if cell.isascii() and cell.isdigit():
            return (Decimal(cell[:100]),) * 2
        if is_blank(cell.removesuffix(" " + cell[-1:])):
            return None
        # A letter O among digits is a slip of the finger, and no unit.
        if (parts := _parts_of(cell)) is None or re.fullmatch(r"[\d.,]+[Oo][\d.,Oo]*", cell):
            raise _not_a_figure(cell)
        low, high, after = self.number(parts[0]), self.number(parts[1]), parts[2]
        if factor := _MULTIPLES.get(after.lower()):
            low, high = low * factor, high * factor
        elif after not in ("", self.unit) and (self.unit or not _FLAG.fullmatch(after)):
            raise UserError(N_("“{text}” has another unit than the rest."), text=excerpt(cell))
        if low > high:
            raise _not_a_figure(cell)
        return low, high

    def number(self, text: str) -> Decimal:
        if one := _ONE_MARK.fullmatch(text):
            is_fraction = one[1] == self.mark and not self._is_whole
            return Decimal(text.replace(one[1], "." if is_fraction else ""))
        if grouped := _GROUPED.fullmatch(text):
            return Decimal(f"{re.sub(r'[^-0-9]', '', grouped[1]) or 0}.{grouped[3] or 0}")
        return Decimal(text.replace(",", "."))

    def read_year(self, cell: Cell) -> tuple[Decimal, Decimal] | None:
        """A year alone, with its era, or in a date."""
        text = as_text(cell)
        years = re.findall(r"(?<!\d)\d{4}(?!\d)", text)
        if (year := with_era(text)) is None and len(years) == 1 and not looks_like_a_number(cell):
            year = int(years[0])
        ends = self.read(cell) if year is None else (Decimal(year), Decimal(year))
        if ends and any(end != round(end) for end in ends):
            raise UserError(N_("“{text}” is not a year."), text=excerpt(text))
        return ends


def _decimal_mark_in(number: str) -> str:
    """The decimal mark that a number shows, by having it or by grouping with the other."""
    if grouped := _GROUPED.fullmatch(number):
        if grouped[3]:
            return number[-len(grouped[3]) - 1]
        return {",": ".", ".": ","}.get(grouped[2] or ",", "")
    return next((mark for mark in ".," if mark in number), "")


def _not_a_figure(cell: Cell) -> UserError:
    return UserError(N_("“{text}” is not a number."), text=excerpt(as_text(cell)))
