"""Finds a table in an .xlsx, .xls or .ods workbook. It is imported only when there is one."""

import io
import re
import zipfile
from collections.abc import Iterator
from math import isfinite

from python_calamine import CalamineSheet, CalamineWorkbook

from game.engine.files import MB
from game.engine.text import N_, Problem
from game.features.tables.reader.table import (
    MAX_COLUMNS,
    Cell,
    Row,
    Table,
    find_header,
    header_score,
    table_of,
)

MAX_UNPACKED, MAX_CELLS, MAX_SHEETS = 200 * MB, 10_000_000, 20
XLSX_CELL = re.compile(rb"""\sr=["']([A-Za-z]{1,3})(\d{1,9})["'][^>/]*>""")
ODS_PART = re.compile(rb"<table:(table|table-row|table-cell|covered-table-cell)(\s[^>]*)?>")
ODS_REPEATS = re.compile(rb"""-repeated=["'](\d{1,9})""")


def read_workbook(data: bytes) -> Table:
    """Of several sheets, the first of those with the most headings that we know."""
    try:
        if data.startswith(b"PK"):
            check_size(data)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        best: tuple[Row, CalamineSheet | None] = ((0, []), None)
        for name in book.sheet_names[:MAX_SHEETS]:
            sheet = book.get_sheet_by_name(name)
            if has_figures(sheet):
                found = find_header(rows_of(sheet)), sheet
                best = max(best, found, key=lambda each: header_score(each[0])[0])
        return table_of(best[0], rows_of(best[1]) if best[1] else [])
    except (Problem, KeyboardInterrupt, SystemExit):
        raise
    except BaseException:  # a panic in the library's Rust is not an Exception
        raise Problem(N_("The workbook is damaged, or locked with a password.")) from None


def rows_of(sheet: CalamineSheet) -> Iterator[Row]:
    for number, row in enumerate(sheet.iter_rows() if sheet.height else [], 1):
        if any(cells := tuple(map(as_cell, row[:MAX_COLUMNS]))):
            yield number, cells


def as_cell(value: object) -> Cell:
    if isinstance(value, int | float) and not isinstance(value, bool) and isfinite(value):
        return value
    return str(value).strip()


def has_figures(sheet: CalamineSheet) -> bool:
    """A sheet of notes has none."""
    return any(
        re.fullmatch(r"[\d,. ]+", str(cell)) for _, cells in rows_of(sheet) for cell in cells
    )


def check_size(data: bytes) -> None:
    """The library makes room for every cell up to the furthest, so one can be too many."""
    too_large = Problem(N_("The workbook unpacks to far more than a table of this kind needs."))
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED:
            raise too_large
        for part in archive.infolist():
            count = ods_cells if part.filename == "content.xml" else xlsx_cells
            if count(pieces(archive, part)) > MAX_CELLS:
                raise too_large


def pieces(archive: zipfile.ZipFile, part: zipfile.ZipInfo) -> Iterator[bytes]:
    """Each ends with a tag. Reading raises if the part is longer than the archive says."""
    with archive.open(part) as file:
        rest = b""
        while chunk := file.read(MB // 4):
            whole, mark, rest = (rest[-MB:] + chunk).rpartition(b">")
            yield whole + mark


def xlsx_cells(xml: Iterator[bytes]) -> int:
    rows = columns = 0
    for piece in xml:
        if found := XLSX_CELL.findall(piece):
            letters, numbers = zip(*found, strict=True)
            rows = max(rows, *map(int, set(numbers)))
            columns = max(columns, *map(column_number, set(letters)))
    return rows * columns


def column_number(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * 26**n for n, letter in enumerate(letters.upper()[::-1]))


def ods_cells(xml: Iterator[bytes]) -> int:
    """Rows and cells can say that they repeat. Empty ones at the end cost nothing."""
    total = row = column = rows = columns = 0
    for piece in xml:
        for tag, attributes in ODS_PART.findall(piece):
            repeats = int(found[1]) if (found := ODS_REPEATS.search(attributes)) else 1
            if tag == b"table":
                total, row, rows, columns = total + rows * columns, 0, 0, 0
            elif tag == b"table-row":
                row, column = row + repeats, 0
            else:
                column += repeats
                if b"value" in attributes or not attributes.endswith(b"/"):
                    rows, columns = row, max(columns, column)
    return total + rows * columns
