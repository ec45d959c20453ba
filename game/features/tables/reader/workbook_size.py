"""Refuses a workbook that is too large, before the library opens it.

The library makes room for every cell up to the furthest, so one far-off cell can be too many. It
also gives each cell a copy of a text that the file holds once. If that exhausts the memory, it ends
the whole process, and no exception can be caught.
"""

import io
import re
import struct
import zipfile
from collections import Counter
from collections.abc import Iterator

from game.engine.files import MB
from game.engine.progress import report_progress
from game.engine.text import N_, UserError
from game.features.tables.reader.sheet import too_many_cells
from game.features.tables.reader.xls_text import xls_text

MAX_UNPACKED, MAX_TEXT, _MAX_CELLS = 200 * MB, 100 * MB, 2_000_000
_XLSX_CELL = re.compile(rb"""\sr\s*=\s*["']([A-Za-z]{1,9})(\d{1,20})["'][^>]*(?<!/)>""")
# A cell need not name its place. Then only its row does.
_XLSX_ROW = re.compile(
    rb"""\sr\s*=\s*["'](\d{1,20})["'][^>]*>\s*<(?:\w+:)?c(?![^>]*\sr\s*=)([\s>])"""
)
_XLSX_STRING = re.compile(rb"<(?:\w+:)?si[\s/>]")
# A cell with a shared string, and that string's number if it follows at once.
_XLSX_USE = re.compile(rb"""\st\s*=\s*["']s["'](?:[^<>]*>\s*<(?:\w+:)?v>(\d{1,9})<)?""")
_XLSX_LONG_TEXT = re.compile(rb">[^<]{100,}")
# A tag with its attributes, and the text that follows it.
_ODS_PART = re.compile(rb"(?:<(/?[\w:-]*)([^>]*)>|^)([^<]*)")
_ODS_STRING = re.compile(rb"""string-value\s*=\s*("[^"]*"|'[^']*')""")
_ODS_REPEATS = re.compile(rb"""(?:-repeated|text:c)\s*=\s*["'](\d{1,20})""")
# The records of an .xls that begin a sheet, give its size, or hold a number, a text or a truth.
_XLS_RECORD = re.compile(
    rb"(\x09\x08\x10\x00\x00\x06\x10\x00)|\x00\x02\x0e\x00..\0\0(..[\0\1]\0.\0.[\0\1])"
    rb"|(?:\x03\x02\x0e|\x7e\x02\x0a|\xfd\x00\x0a|\x05\x02\x08)\x00(...\0)",
    re.DOTALL,
)


def check_size(data: bytes) -> None:
    sizes = _sizes_in_zip(data) if data.startswith(b"PK") else [(_xls_cells(data), xls_text(data))]
    for cells, text in sizes:
        if cells > _MAX_CELLS:
            raise too_many_cells()
        if text > MAX_TEXT:
            told = N_(
                "The file has more text than the game can take. Delete columns of long notes."
            )
            raise UserError(told)


def _sizes_in_zip(data: bytes) -> Iterator[tuple[int, int]]:
    """For each part its cells, and the bytes of text that are copied into them."""
    archive = zipfile.ZipFile(io.BytesIO(data))
    parts = archive.infolist()
    if sum(part.file_size for part in parts) > MAX_UNPACKED:
        raise too_many_cells()
    strings: list[int] = []
    for part in parts:
        if part.filename.lower().endswith("sharedstrings.xml"):
            strings = _string_sizes(_pieces(archive, part))
    for done, part in enumerate(parts):
        report_progress(0.3 * done / len(parts))
        xml = _pieces(archive, part)
        yield _ods_size(xml) if part.filename == "content.xml" else _xlsx_size(xml, strings)


def _xls_cells(data: bytes) -> int:
    """All sheets count together, since the library opens them at once."""
    total = rows = columns = 0
    for found in _XLS_RECORD.finditer(data):
        if found[1]:
            total, rows, columns = total + rows * columns, 0, 0
        else:
            row, *_, column = struct.unpack("<IHH" if found[2] else "<HH", found[2] or found[3])
            rows, columns = max(rows, row + 1), max(columns, column + 1)
    return total + rows * columns


def _string_sizes(xml: Iterator[bytes]) -> list[int]:
    """Of an .xlsx's shared strings, each with its markup."""
    sizes = [0]  # for what comes before the first
    for piece in xml:
        rest, *strings = map(len, _XLSX_STRING.split(piece))
        sizes[-1] += rest
        sizes += strings
        if len(sizes) > _MAX_CELLS:
            raise too_many_cells()
    return sizes[1:]


def _xlsx_size(xml: Iterator[bytes], strings: list[int]) -> tuple[int, int]:
    rows = columns = unnamed = text = 0
    uses = Counter[bytes]()
    for piece in xml:
        if found := _XLSX_CELL.findall(piece):
            letters, numbers = zip(*found, strict=True)
            rows = max(rows, *map(int, set(numbers)))
            columns = max(columns, *map(column_number, set(letters)))
        rows = max([rows, *(int(number) for number, _ in _XLSX_ROW.findall(piece))])
        unnamed += piece.count(b"<c>")
        uses.update(_XLSX_USE.findall(piece))
        text += sum(map(len, _XLSX_LONG_TEXT.findall(b">" + piece)))
    if unknown := uses.pop(b"", 0):
        text += unknown * max(strings, default=0)
    text += sum(times * strings[int(n)] for n, times in uses.items() if int(n) < len(strings))
    return max(rows * max(columns, 2), unnamed), text


def _pieces(archive: zipfile.ZipFile, part: zipfile.ZipInfo) -> Iterator[bytes]:
    """Each ends with a tag. Reading raises if the part is longer than the archive says."""
    with archive.open(part) as file:
        rest = b""
        while chunk := file.read(MB // 4 + len(rest)):
            whole, mark, rest = (rest + chunk).rpartition(b">")
            yield whole + mark


def column_number(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * 26**n for n, letter in enumerate(letters.upper()[::-1]))


def _ods_size(xml: Iterator[bytes]) -> tuple[int, int]:
    """Rows, cells and spaces can say that they repeat. Empty ones at the end cost nothing."""
    total = row = column = rows = columns = text = 0
    row_copies, copies = 1, 0  # the second is of the cell that is open
    for piece in xml:
        for tag, attributes, words in _ODS_PART.findall(piece):
            repeats = int(found[1]) if (found := _ODS_REPEATS.search(attributes)) else 1
            if tag == b"table:table":
                total, row, rows, columns = total + rows * columns, 0, 0, 0
            elif tag == b"table:table-row":
                row, column, row_copies = row + repeats, 0, repeats
            elif tag in (b"table:table-cell", b"table:covered-table-cell"):
                column, copies = column + repeats, row_copies * repeats
                text += copies * sum(map(len, _ODS_STRING.findall(attributes)))
                if b"value" in attributes or not attributes.endswith(b"/"):
                    rows, columns = row, max(columns, column)
                if attributes.endswith(b"/"):
                    copies = 0
            elif tag.endswith(b"table-cell"):  # its end
                copies = 0
            elif tag in (b"text:s", b"text:p"):  # spaces, or a line break
                text += copies * repeats
            text += copies * len(words)
    return total + rows * columns, text
