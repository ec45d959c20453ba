"""Reads a count of people, however a spreadsheet wrote it, and never guesses."""

import re
from collections.abc import Iterable
from decimal import Decimal

from game.core.text import N_, Problem, excerpt

MOST = 10**12
GROUPED = re.compile(
    r"([1-9]\d{0,2}([,. '])\d{3}(?:\2\d{3})*|[1-9]\d?(?:,\d\d)+,\d{3})(?:(?!\2)[.,]0+)?"
)
PLAIN = re.compile(r"[+-]?\d+([.,]\d+)?(e[+-]?\d{1,3})?", re.IGNORECASE)
# Nineteen thousand, or nineteen and a bit?
ONE_MARK = re.compile(r"[1-9]\d{0,2}([.,])\d{3}")


def tidied(text: str) -> str:
    return " ".join(text[:100].replace("’", "'").replace("−", "-").split())


def thousands_marks(cells: Iterable[object], delimiter: str) -> set[str]:
    """The marks that can be trusted to separate thousands in this list."""
    texts = [tidied(cell) for cell in cells if isinstance(cell, str)]
    proven = {m for m in ",." if any(t.count(m) > 1 and GROUPED.fullmatch(t) for t in texts)}
    # Semicolons are what a spreadsheet saves where the comma is the decimal mark.
    return proven or (set() if delimiter == ";" else {","})


def read_figure(cell: object, marks: set[str]) -> int:
    number = cell if isinstance(cell, Decimal) else parse(tidied(str(cell or "")), marks)
    if not 1 <= number <= MOST or number != number.to_integral_value():
        raise not_a_count(cell)
    return int(number)


def parse(text: str, marks: set[str]) -> Decimal:
    if not text:
        raise Problem(N_("The population is missing."))
    if (one := ONE_MARK.fullmatch(text)) and one[1] not in marks:
        raise Problem(N_("“{text}” could be thousands or a fraction. Use digits only."), text=text)
    if grouped := GROUPED.fullmatch(text):
        return Decimal(re.sub(r"\D", "", grouped[1]))
    if PLAIN.fullmatch(text):
        return Decimal(text.replace(",", "."))
    raise not_a_count(text)


def not_a_count(cell: object) -> Problem:
    told = N_("“{text}” is not a population. Write a whole number above 0, such as 19237691.")
    return Problem(told, text=excerpt(cell))
