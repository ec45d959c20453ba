"""A table of headings and rows, and how to find one in CSV or TSV."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from game.engine.text import N_, Problem, printable
from game.features.tables.reader.headings import YEAR, read_heading

MAX_ROWS, MAX_COLUMNS, MAX_ROWS_ABOVE_HEADER = 250_000, 500, 100
NUMBER = re.compile(r"[-+]?\d[\d,. ]*")

# Only JSON and workbooks have cells that are numbers already.
Cell = str | float
# With its number, as a spreadsheet counts it.
Row = tuple[int, Sequence[Cell]]


class Table(NamedTuple):
    """A file's headings and rows, before any cell is understood."""

    headings: list[str]
    rows: list[Row]
    header_row: int = 1
    delimiter: str = ""  # it hints at how numbers are written
    encoding: str = "utf-8"


def at_row(row: int, cause: Problem) -> Problem:
    return Problem(N_("Row {row}: {cause}"), row=row, cause=cause)


def cell_text(cells: Sequence[Cell], place: int | None) -> str:
    cell = cells[place] if place is not None and place < len(cells) else ""
    return cell if isinstance(cell, str) else str(int(cell) if cell % 1 == 0 else cell)


def limited(rows: Iterable[Row]) -> list[Row]:
    kept = list(islice(rows, MAX_ROWS + 1))
    if len(kept) > MAX_ROWS:
        raise too_many_rows()
    return kept


def too_many_rows() -> Problem:
    return Problem(N_("The table has more than 250,000 rows."))


def header_score(row: Row) -> tuple[int, int, int]:
    """A header has no figure. Of such rows it has the most known headings, then the most cells."""
    texts = [
        text for place in range(len(row[1][:MAX_COLUMNS])) if (text := cell_text(row[1], place))
    ]
    if any(NUMBER.fullmatch(text) and not YEAR.fullmatch(text) for text in texts) or len(texts) < 2:
        return 0, 0, 0
    known = len({read_heading(text).field for text in texts} - {""})
    return 1 + known, len(texts), -row[0]


def find_header(rows: Iterable[Row]) -> Row:
    best: Row = (0, [])
    with suppress(Problem):
        for row in islice(rows, MAX_ROWS_ABOVE_HEADER):
            best = max(best, row, key=header_score)
    return best


def table_of(header: Row, rows: Iterable[Row]) -> Table:
    number, cells = header
    if not cells:
        raise Problem(N_("There is no row of headings, such as “Country” and “Population”."))
    headings = [printable(cell_text(cells, i))[:100] for i in range(min(len(cells), MAX_COLUMNS))]
    return Table(headings, limited(row for row in rows if row[0] > number), number)


def csv_rows(text: str, delimiter: str) -> Iterator[Row]:
    """The rows that hold anything."""
    # An open quotation mark swallows every row after it, this last one included.
    lines, number = io.StringIO(text + "\n\0", newline=""), 0
    try:
        for number, cells in enumerate(
            csv.reader(lines, delimiter=delimiter, skipinitialspace=True), 1
        ):
            if cells == ["\0"]:
                return
            if cells and cells[-1].endswith("\0"):
                break
            if any(stripped := tuple(map(str.strip, cells[:MAX_COLUMNS]))):
                yield number, stripped
    except csv.Error:
        number += 1
    raise at_row(number, Problem(N_("A quotation mark is not closed, or a cell is far too long.")))


def read_csv(text: str) -> Table:
    if text.count("\n") > 2 * MAX_ROWS + MAX_ROWS_ABOVE_HEADER:  # at once, without reading them
        raise too_many_rows()
    headers = {each: find_header(csv_rows(text[:200_000], each)) for each in ",;\t|"}
    delimiter = max(headers, key=lambda each: header_score(headers[each]))
    return table_of(headers[delimiter], csv_rows(text, delimiter))._replace(delimiter=delimiter)
