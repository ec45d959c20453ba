"""Refuses a workbook that is too large, before the library opens it.

The library makes room for every cell up to the furthest, so one far-off cell can be too many.
"""

import io
import re
import struct
import zipfile
from collections.abc import Iterable, Iterator

from game.engine.files import MB
from game.engine.progress import report_progress
from game.features.tables.reader.sheet import too_many_cells

MAX_UNPACKED, MAX_CELLS = 200 * MB, 2_000_000
XLSX_CELL = re.compile(rb"""\sr\s*=\s*["']([A-Za-z]{1,9})(\d{1,20})["'][^>]*(?<!/)>""")
# A cell need not name its place. Then only its row does.
XLSX_ROW = re.compile(
    rb"""\sr\s*=\s*["'](\d{1,20})["'][^>]*>\s*<(?:\w+:)?c(?![^>]*\sr\s*=)([\s>])"""
)
ODS_PART = re.compile(rb"<table:(table|table-row|table-cell|covered-table-cell)(\s[^>]*)?>")
ODS_REPEATS = re.compile(rb"""-repeated=["'](\d{1,20})""")
# The records of an .xls that begin a sheet, give its size, or hold a number, a text or a truth.
XLS_RECORD = re.compile(
    rb"(\x09\x08\x10\x00\x00\x06\x10\x00)|\x00\x02\x0e\x00..\0\0(..[\0\1]\0.\0.[\0\1])"
    rb"|(?:\x03\x02\x0e|\x7e\x02\x0a|\xfd\x00\x0a|\x05\x02\x08)\x00(...\0)",
    re.DOTALL,
)


def check_size(data: bytes) -> None:
    if not data.startswith(b"PK"):
        sizes: Iterable[int] = [xls_cells(data)]
    else:
        archive = zipfile.ZipFile(io.BytesIO(data))
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED:
            raise too_many_cells()
        sizes = (cells_in(archive, n) for n in range(len(archive.infolist())))
    if any(size > MAX_CELLS for size in sizes):
        raise too_many_cells()


def cells_in(archive: zipfile.ZipFile, number: int) -> int:
    part = archive.infolist()[number]
    report_progress(0.3 * number / len(archive.infolist()))
    return (ods_cells if part.filename == "content.xml" else xlsx_cells)(pieces(archive, part))


def xls_cells(data: bytes) -> int:
    """All sheets count together, since the library opens them at once."""
    total = rows = columns = 0
    for found in XLS_RECORD.finditer(data):
        if found[1]:
            total, rows, columns = total + rows * columns, 0, 0
        else:
            row, *_, column = struct.unpack("<IHH" if found[2] else "<HH", found[2] or found[3])
            rows, columns = max(rows, row + 1), max(columns, column + 1)
    return total + rows * columns


def xlsx_cells(xml: Iterator[bytes]) -> int:
    rows = columns = unnamed = 0
    for piece in xml:
        if found := XLSX_CELL.findall(piece):
            letters, numbers = zip(*found, strict=True)
            rows = max(rows, *map(int, set(numbers)))
            columns = max(columns, *map(column_number, set(letters)))
        rows = max([rows, *(int(number) for number, _ in XLSX_ROW.findall(piece))])
        unnamed += piece.count(b"<c>")
    return max(rows * max(columns, 2), unnamed)


def pieces(archive: zipfile.ZipFile, part: zipfile.ZipInfo) -> Iterator[bytes]:
    """Each ends with a tag. Reading raises if the part is longer than the archive says."""
    with archive.open(part) as file:
        rest = b""
        while chunk := file.read(MB // 4):
            whole, mark, rest = (rest[-MB:] + chunk).rpartition(b">")
            yield whole + mark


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
