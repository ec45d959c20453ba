"""Converts a table that version 3.0 has kept. No other module knows that version's rules.

It left out some cells that are read today, and converted no units. Where that was no mistake, it
is stored as choices, or the table would lose its records and its codes.
"""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from game.countries.country import MONEY_STYLE
from game.features.tables.reader.columns import Figures, Measure
from game.features.tables.reader.identity import list_id
from game.features.tables.reader.reading import OwnList
from game.features.tables.reader.rows import FigureRows
from game.features.tables.reader.sheet import cell_text
from game.features.tables.reader.values import DIGITS, UNIT_WORD, looks_like_a_number, parse
from game.features.tables.source import Kind, list_key

_FIGURE = re.compile(
    rf"({DIGITS})(?: ?(?:[-–—]|\.\.|to|bis|à|до) ?({DIGITS}))? ?({UNIT_WORD})? ?(?:\([^)]*\))?"
)
_MULTIPLES = "thousand", "million", "mn", "billion", "bn"
_MARKS = re.compile(r"[a-fnprsuz]{1,3}|[†‡¹²³⁴]+")
_MOST_FIGURES = 100_000  # that are looked at, so that a huge table still opens within seconds


def converted_from_3_0(own: OwnList) -> OwnList:
    if own.kind is Kind.WORDS:
        return own
    by_list = {
        list_key(measure.label, year): choices
        for measure, year in lists_of(own)
        if (choices := _choices_then(own, measure, year))
    }
    return OwnList(own.source._replace(by_list=by_list), own.table.sheet) if by_list else own


def lists_of(own: OwnList) -> Iterator[tuple[Measure, int]]:
    """Each column and year has records and codes of its own. The chosen one comes first."""
    offered, room = set(own.columns), _MOST_FIGURES
    lists = [(m, year) for m in own.layout.measures if m.label in offered for year in m.years]
    lists.sort(key=lambda each: (each[0].label != own.column, each[1] != own.year, -each[1]))
    for measure, year in lists:
        yield measure, year
        if (room := room - len(measure.years[year].rows)) < 0:
            return


def as_read_then(figures: Figures) -> tuple[str | None, set[int]]:
    """A cell with the unit that most had, if any, and the rows that were left out."""
    cells = {n: cell_text(row, figures.place) for n, row in figures.rows}
    units = {n: unit for n, cell in cells.items() if (unit := _unit_then(cell)) is not None}
    usual = [u for u, count in Counter(units.values()).items() if u and 2 * count > len(units)]
    read = {n for n, u in units.items() if u in ("", *usual) or (not usual and _MARKS.fullmatch(u))}
    return next((cells[n] for n in units if units[n] in usual), None), cells.keys() - read


def _unit_then(cell: str) -> str | None:
    """None for a cell that was no figure."""
    if cell.isdigit():
        return ""
    text = " ".join(re.sub(r"\[[^]]*\]|[%$€£*]", "", cell[:100]).split())
    found = _FIGURE.fullmatch(text.replace("’", "'").replace("−", "-"))
    if not (found and text.isprintable() and looks_like_a_number(found[1])):
        return None
    return "" if (found[3] or "").lower() in _MULTIPLES else found[3] or ""


def _choices_then(own: OwnList, measure: Measure, year: int) -> dict[str, Any]:
    def rows_by(**choices: Any) -> FigureRows:
        source = own.source.with_column(measure.label)._replace(**choices)
        return FigureRows(own.layout, measure, year, own.places[0], source)

    today = rows_by()
    if today.kind is Kind.DATES or (today.left_out and today.kind is Kind.YEARS):
        # Of a date it took the year, which was right unless two dates had the same.
        dates, years = today.entries, rows_by(kind=Kind.YEARS).entries
        is_right = len({e.figures for e in years}) >= len({e.figures for e in dates})
        return {"kind": Kind.YEARS} if is_right else {}
    unit, unread = as_read_then(measure.years[year])
    cells = (cell_text(row, today.place) for _, row in measure.years[year].rows)
    coins = (value.low for value in map(parse, cells) if value)
    has_mixed_money = today.figures.style == MONEY_STYLE and len({end[1:2] for end in coins}) > 1
    if today.kind is Kind.YEARS or has_mixed_money:
        return {}
    then = rows_by(unit=unit)
    played = [e for e in then.entries if e.row not in unread and max(e.figures) <= 10**15]
    if played == today.entries or len(played) < 2:
        return {}
    left_out = {e.row for e in then.entries} - {e.row for e in played} | {*own.source.left_out}
    put_back = [e for e in played if e.row in own.source.put_back]
    id = list_id([*played, *put_back], own.table.sheet.encoding)
    return {"list_id": id, "left_out": sorted(left_out), **({"unit": unit} if unit else {})}
