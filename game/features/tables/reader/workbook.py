"""Reads a sheet of an .xlsx, .xls or .ods workbook. It is imported only when there is one."""

import io
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from math import isfinite

from python_calamine import CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from game.engine.progress import report_progress
from game.engine.text import N_, UserError, excerpt
from game.features.tables.reader.columns import listed
from game.features.tables.reader.sheet import MAX_COLUMNS, Cell, Row, Sheet, limited
from game.features.tables.reader.table import MAX_TITLE_ROWS, heading_score
from game.features.tables.reader.values import looks_like_a_number
from game.features.tables.reader.workbook_size import check_size

_MAX_SHEETS = 20


def read_workbook(data: bytes, wanted: str | None, *, may_be_hidden: bool = False) -> Sheet:
    try:
        check_size(data)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheets = [each for each in book.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet]
        every = [each.name for each in sheets]
        visible = [each.name for each in sheets if each.visible == SheetVisibleEnum.Visible]
        offered = every if may_be_hidden else visible
        name = _named_sheet(wanted, every) if wanted else _best_sheet(book, offered)
        return Sheet(limited(_rows_of(book.get_sheet_by_name(name))), name=name, all_names=visible)
    except (UserError, MemoryError, KeyboardInterrupt, SystemExit):
        raise
    except BaseException:  # a panic in the library's Rust is not an Exception
        raise UserError(N_("The workbook is damaged, or locked with a password.")) from None


def _named_sheet(wanted: str, names: list[str]) -> str:
    for name in sorted(names, key=lambda name: name != wanted):
        if name.strip().casefold() == wanted.strip().casefold():
            return name
    told = N_("There is no sheet “{text}”. The file has: {sheets}.")
    raise UserError(told, text=excerpt(wanted), sheets=listed(names))


def _best_sheet(book: CalamineWorkbook, names: list[str]) -> str:
    """Of the sheets with figures, the first of those with the most headings that we know."""

    def score(name: str) -> tuple[bool, int]:
        report_progress(0.3 + 0.2 * names.index(name) / len(names))
        rows = list(islice(_rows_of(book.get_sheet_by_name(name)), MAX_TITLE_ROWS))
        cells = (cell for _, row in rows for cell in row if cell != "")
        has_figures = any(map(looks_like_a_number, cells))
        return has_figures, max((heading_score(row)[0] for row in rows), default=0)

    return max(names[:_MAX_SHEETS], key=score) if len(names) > 1 else names[0]


def _rows_of(sheet: CalamineSheet) -> Iterator[Row]:
    shared = lru_cache(4096, typed=True)(as_cell)  # so that cells with one text share it again
    for number, row in enumerate(sheet.iter_rows() if sheet.height else [], 1):
        if any(cells := tuple(map(shared, row[:MAX_COLUMNS]))):
            yield number, cells


def as_cell(value: object) -> Cell:
    if isinstance(value, int | float) and not isinstance(value, bool) and isfinite(value):
        return value
    return str(value).strip()
