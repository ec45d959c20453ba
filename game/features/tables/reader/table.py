"""Finds the table in a sheet: which way it lies, its row of headings, and the title above that."""

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise, takewhile, zip_longest

from game.engine.text import N_, UserError, printable
from game.features.tables.reader import values
from game.features.tables.reader.exports import is_markdown_rule, without_markup
from game.features.tables.reader.headings import YEAR, read_heading
from game.features.tables.reader.sheet import (
    MAX_COLUMNS,
    MAX_ROWS,
    Cell,
    Row,
    Sheet,
    as_text,
    cell_at,
    cell_text,
    too_many_rows,
)

MAX_TITLE_ROWS, _SAMPLE = 100, 400
_NUMBER = re.compile(r"[-+]?\d[\d,. ]*")
_FIGURE_LIKE = re.compile(r"\W?[\d¼½¾]")
_UNIT = re.compile(r"\((?![A-Z][a-z]{2}|\d{4}\))[^)]{1,14}\)$")  # but not "(Illinois)" or "(1999)"


class Table:
    """A sheet as title rows, headings and rows."""

    def __init__(self, sheet: Sheet, heading_row: int | None, turned: bool | None) -> None:
        self.sheet = sheet
        self.heading_row = self._guess_heading_row() if heading_row is None else heading_row
        self.titles = [row for row in sheet.rows[: self.heading_row] if row[0] < self.heading_row]
        if not self.heading_row and _usual_width(sheet.rows[:MAX_TITLE_ROWS]) > 1:
            self.titles = list(takewhile(lambda row: _usual_width([row]) < 2, sheet.rows))
        self.rows = sheet.rows[len(self.titles) :]
        self.headings: list[str] = []
        if self.heading_row:
            self._take_headings()
        self.turned = self._looks_sideways() if turned is None else turned
        if self.turned:
            self.turn()
        if self.headings and "\\" in self.headings[0]:
            self._unpack_first_column()
        if len(self.rows) > MAX_ROWS:
            raise too_many_rows()
        step = 1 + len(self.rows) // _SAMPLE
        self.sample = [(n, tuple(cells)) for n, cells in self.rows[::step]]
        width = len(self.headings) or max((len(cells) for _, cells in self.sample), default=0)
        self.headings += [""] * (max(width, _usual_width(self.sample)) - len(self.headings))

    def _guess_heading_row(self) -> int:
        """Of the rows above the figures, the one with most known headings, and then most cells."""
        if self.sheet.heading_row is not None:
            return self.sheet.heading_row
        rows = [(n, tuple(cells)) for n, cells in self.sheet.rows[: 2 * MAX_TITLE_ROWS]]
        for (number, _), (_, below) in pairwise(rows[:MAX_TITLE_ROWS]):
            if self.sheet.delimiter == "|" and is_markdown_rule(below):
                return number
        if not (places := _figure_places(rows[min(len(rows) // 2, MAX_TITLE_ROWS) :])):
            return _heading_of_words(rows, is_export=self.sheet.is_export)
        candidates, entries_above = [], 0
        for number, cells in rows[:MAX_TITLE_ROWS]:
            filled = sum(not values.is_blank(cell) for cell in cells)
            if _is_entry(cells, places):
                entries_above += 1
            # A title may hold a figure or two, as in "Schools,15".
            elif filled > 1 and entries_above <= 3 * bool(known := _known_headings(cells)):
                # Under a full row of words, 1850 and 2010 are an entry's figures, and no years.
                has_words = not all(_FIGURE_LIKE.match(cell_text(cells, n)) for n in places)
                candidates.append((known, filled, has_words, number))
        return max(candidates, default=(0,))[-1]

    def _take_headings(self) -> None:
        """Years may stand in a row of their own, under a heading that is merged across them."""
        if not self.rows or self.rows[0][0] != self.heading_row:
            told = N_("Row {row} is empty, so it cannot hold the headings.")
            raise UserError(told, row=self.heading_row)
        headings = texts_of(self.rows.pop(0)[1])
        if self.sheet.delimiter == "|" and self.rows and is_markdown_rule(self.rows[0][1]):
            self.rows.pop(0)
            headings = [*map(without_markup, headings)]
        below = texts_of(self.rows[0][1]) if self.rows else []
        above = texts_of(self.titles[-1][1]) if self.titles else []
        if below and not below[0] and all(map(YEAR.fullmatch, filter(None, below))):
            self.rows.pop(0)
            headings = joined(headings, below)
        elif above and not above[0] and self.titles[-1][0] == self.heading_row - 1:
            pairs = zip(headings, joined(above, headings), strict=False)
            headings = [both if YEAR.fullmatch(own) else own for own, both in pairs]
        self.headings = headings

    def _looks_sideways(self) -> bool:
        """Whether the first column holds measures, such as "Mass (kg)", rather than names."""
        is_narrow, is_long = len(self.headings) < 3, len(self.rows) >= MAX_COLUMNS
        if is_narrow or is_long or read_heading(self.headings[0]).field:
            return False
        if any(YEAR.search(text) or _UNIT.search(text) for text in self.headings[1:]):
            return False
        return 2 * sum(bool(_UNIT.search(cell_text(c, 0))) for _, c in self.rows) > len(self.rows)

    def turn(self) -> None:
        lines = [self.headings] * bool(self.headings) + [cells for _, cells in self.rows]
        if len(lines) > MAX_COLUMNS:
            raise UserError(N_("A table of more than 500 rows cannot be turned."))
        first, *others = [*zip_longest(*lines, fillvalue="")] or [()]
        self.headings, start = texts_of(first), max(1, self.heading_row) + 1
        numbered = enumerate(others, start)
        self.rows = [(n, cells) for n, cells in numbered if any(c != "" for c in cells)]

    def _unpack_first_column(self) -> None:
        """Eurostat packs codes into the first cell, under a heading as "unit,geo\\time"."""
        self.headings[0] = self.headings[0].partition("\\")[0].rpartition(",")[2]
        firsts = ((n, cell_text(cells, 0), cells[1:]) for n, cells in self.rows)
        self.rows = [(n, (first.rpartition(",")[2], *rest)) for n, first, rest in firsts]


def texts_of(cells: Sequence[Cell]) -> list[str]:
    return [printable(as_text(cell))[:100] for cell in cells]


def joined(upper: list[str], lower: list[str]) -> list[str]:
    """Two rows of headings as one. An upper heading reaches over the empty cells after it."""
    headings, reaching = [], ""
    for above, below in zip_longest(upper, lower, fillvalue=""):
        reaching = above or reaching
        headings.append(f"{reaching} {below}".strip() if below else above)
    return headings


def _usual_width(rows: Sequence[Row]) -> int:
    """How many columns most rows fill. One stray cell makes no column."""
    filled = ([n for n, cell in enumerate(cells, 1) if cell != ""] for _, cells in rows)
    ends = sorted(max(places, default=0) for places in filled)
    return ends[(len(ends) - 1) // 2] if ends else 0


def _known_headings(cells: Sequence[Cell]) -> int:
    return len({read_heading(text).field for text in texts_of(cells)} - {""})


def heading_score(row: Row) -> tuple[int, int, int]:
    """Headings have no figure. Of such rows they have the most known words, then the most cells."""
    texts = [text for text in texts_of(row[1]) if text]
    has_number = any(_NUMBER.fullmatch(text) and not YEAR.fullmatch(text) for text in texts)
    if has_number or len(texts) < 2:
        return 0, 0, 0
    fields = {read_heading(text).field for text in texts} - {"", "type", "word"}
    return 1 + len(fields), len(texts), -row[0]


def _figure_places(rows: Sequence[Row]) -> dict[int, str]:
    """The columns in which most cells are figures, each with what most of those look like."""
    places = {}
    for place, column in enumerate(zip_longest(*(c for _, c in rows if len(c) > 1), fillvalue="")):
        filled = [cell for cell in column if not values.is_blank(cell)]
        if 2 * sum(map(values.looks_like_a_figure, filled)) > len(filled):
            years = sum(bool(YEAR.fullmatch(as_text(cell))) for cell in filled)
            looks = {"years": years, "dates": sum(map(values.is_a_date, filled))}
            places[place] = next((each for each in looks if 2 * looks[each] > len(filled)), "")
    return places


def _is_entry(cells: Sequence[Cell], places: Mapping[int, str]) -> bool:
    """Whether a row has figures. Years are headings, unless there is only one, or more below it."""
    if any(places[n] == "dates" and values.is_a_date(cell_at(cells, n)) for n in places):
        return True
    found = (n for n in places if values.looks_like_a_figure(cell_at(cells, n)))
    figures = {n: as_text(cells[n]) for n in found if not values.is_a_date(cells[n])}
    dated = ((n, YEAR.sub("x", text)) for n, text in figures.items() if YEAR.search(text))
    years = [n for n, rest in dated if not values.looks_like_a_number(rest)]
    if len(years) < len(figures):
        return True
    if len(years) > 1:
        return all(places[n] == "years" for n in years) and not _known_headings(cells)
    return bool(years) and bool(cells[0]) and not _known_headings(cells)


def _heading_of_words(rows: Sequence[Row], is_export: bool) -> int:
    """With no figures to go by, the first full row has the headings, unless in lower case."""
    width = _usual_width(rows)
    for number, cells in rows:
        if len(texts := [text for text in texts_of(cells) if text]) >= min(width, 2):
            is_card = is_export or all(text[0].islower() for text in texts)
            return 0 if is_card and not _known_headings(cells) else number
    return 0
