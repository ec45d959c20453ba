"""A table's file, and the choices that make a list of it."""

import re
from argparse import Namespace
from collections.abc import Mapping, Sequence
from enum import StrEnum
from pathlib import Path
from typing import Any, NamedTuple

MAX_MB = 32  # of a table's file
SUFFIXES = (".csv", ".tsv", ".txt", ".md", ".json", ".xlsx", ".xls", ".ods")


class Kind(StrEnum):
    """What the chosen column holds."""

    NUMBERS = "numbers"
    THOUSANDS = "thousands"
    PERCENTAGES = "percentages"
    YEARS = "years"
    DATES = "dates"
    WORDS = "words"  # which makes the table a deck for Match Color


class Source(NamedTuple):
    """The grid and the command line fill this in. The reader guesses whatever is None."""

    path: Path
    name: str = ""  # the file's, if this is empty
    encoding: str | None = None
    sheet: str | None = None
    heading_row: int | None = None  # as a spreadsheet counts, or 0 for none
    turned: bool | None = None  # whether the table lies sideways
    names: str | None = None  # the heading of the names
    column: str | None = None  # the heading of the figures, or of the second words
    year: int | None = None
    kind: str | None = None
    decimal_mark: str | None = None
    date_order: str | None = None
    separator: str | None = None  # between a text's cells
    put_back: Sequence[int] = ()  # rows that are played although they look like sums
    left_out: Sequence[int] = ()
    language: str = "en"  # the game's, which hints at the encoding
    pasted: bytes | None = None  # in place of the file's content
    # The grid has no button for the rest, which the `retired` modules fill in.
    unit: str | None = None  # a cell that is in the unit of the figures
    texts: Sequence[int] = ()  # the columns that hold words
    list_id: str = ""  # of its records, if that is not to follow from the entries
    # By `list_key`: other values of the above for one column and year.
    by_list: Mapping[str, Mapping[str, Any]] = {}

    def with_layout(self, **changes: Any) -> "Source":
        """Another sheet, heading row or direction, in which columns and rows are guessed anew."""
        kept = {name: getattr(self, name) for name in ("separator", "language", "pasted")}
        return Source(self.path, self.name, self.encoding, self.sheet)._replace(**kept | changes)

    def with_column(self, column: str, year: int | None = None) -> "Source":
        is_kept = self.kind == Kind.WORDS or column == self.column
        own = self if is_kept else self._replace(kind=None, decimal_mark=None)
        return own._replace(column=column, year=year)


def list_key(column: str, year: int) -> str:
    return f"{column}/{year}"


def stem_of(name: str) -> str:
    """A file's name without the "(1)" that a second download gets."""
    return re.sub(r"\s*\(\d+\)$", "", name).casefold()


def source_of(args: Namespace, path: Path, language: str) -> Source:
    """A file with the command line's choices."""
    return Source(
        path,
        encoding=args.encoding,
        sheet=args.sheet,
        heading_row=args.heading_row,
        turned={"yes": True, "no": False}.get(args.turn),
        names=args.names,
        column=args.column,
        year=args.year,
        kind=Kind.WORDS if path is args.cards else args.figures,
        decimal_mark=args.decimal_mark,
        date_order=args.date_order,
        separator=args.separator,
        language=language,
    )
