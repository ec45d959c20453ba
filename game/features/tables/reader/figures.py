"""Reads a column of figures, however a spreadsheet wrote them, and never guesses."""

import re
from collections.abc import Iterable
from decimal import Decimal

from game.engine.text import N_, Problem, excerpt
from game.features.tables.reader.table import Cell

GROUPED = re.compile(
    r"([-+]?[1-9]\d{0,2}([,. '])\d{3}(?:\2\d{3})*|[1-9]\d?(?:,\d\d)+,\d{3})(?:(?!\2)[.,](\d+))?"
)
PLAIN = re.compile(r"[+-]?\d*([.,])?\d+(e[+-]?\d{1,3})?", re.IGNORECASE)
# Nineteen thousand, or nineteen and a bit?
ONE_MARK = re.compile(r"[-+]?[1-9]\d{0,2}([.,])\d{3}")
# How tables say that a figure is missing.
BLANKS = {
    "",
    "-",
    "–",
    "—",
    "..",
    "...",
    "…",
    ":",
    "?",
    "na",
    "n/a",
    "n.a.",
    "#n/a",
    "nan",
    "null",
    "none",
}
TRIMMINGS = re.compile(r"\[[^]]*\]|[%$€£*]")


def tidied(text: str) -> str:
    if text.isascii() and text.isdigit():
        return text[:100]
    text = TRIMMINGS.sub("", text[:100]).replace("’", "'").replace("−", "-")
    return " ".join(text.split())


def is_blank(cell: Cell) -> bool:
    return isinstance(cell, str) and tidied(cell).casefold() in BLANKS


def looks_like_a_number(cell: Cell) -> bool:
    return not isinstance(cell, str) or any(p.fullmatch(tidied(cell)) for p in (PLAIN, GROUPED))


class FigureReader:
    """Learns from a whole column whether its commas and dots part thousands or a fraction."""

    def __init__(self, cells: Iterable[Cell], delimiter: str, *, are_whole: bool) -> None:
        texts = [tidied(cell) for cell in cells if isinstance(cell, str) and not cell.isdigit()]
        clear = [text for text in texts if not ONE_MARK.fullmatch(text)]
        self.thousands = {found[2] for found in map(GROUPED.fullmatch, clear) if found}
        self.fractions = set() if are_whole else {m[1] for m in map(PLAIN.fullmatch, clear) if m}
        self.thousands &= {",", "."}
        self.fractions &= {",", "."}
        # Whichever mark is known, the other is the opposite. Failing that, semicolons are what a
        # spreadsheet saves where the comma is the decimal mark, and leave both open.
        if self.thousands and not are_whole:
            self.fractions |= {",", "."} - self.thousands
        elif self.fractions:
            self.thousands = {",", "."} - self.fractions
        elif not self.thousands and delimiter != ";":
            self.thousands, self.fractions = {","}, set() if are_whole else {"."}

    def read(self, cell: Cell) -> Decimal | None:
        """None for a blank."""
        if not isinstance(cell, str):
            return Decimal(str(cell))
        if (text := tidied(cell)).casefold() in BLANKS:
            return None
        if one := ONE_MARK.fullmatch(text):
            if (one[1] in self.thousands) == (one[1] in self.fractions):
                told = N_("“{text}” could be thousands or a fraction. Use digits only.")
                raise Problem(told, text=text)
            return Decimal(text.replace(one[1], "" if one[1] in self.thousands else "."))
        if grouped := GROUPED.fullmatch(text):
            return Decimal(f"{re.sub(r'[^-0-9]', '', grouped[1]) or 0}.{grouped[3] or 0}")
        if PLAIN.fullmatch(text):
            return Decimal(text.replace(",", "."))
        raise Problem(N_("“{text}” is not a number."), text=excerpt(cell))
