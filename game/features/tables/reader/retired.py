"""Converts a table that version 2.0 has kept. No other module knows that version's rules.

It stored only a table's file, its column, its year and the player's language. What it made of them
is worked out once and stored as choices, or the table would lose its records and its codes.
"""

from contextlib import suppress
from typing import Any

from game.features.tables.reader import names, reading
from game.features.tables.reader.columns import NAME_FIELDS, Columns, Measure, Promise
from game.features.tables.reader.entries import Entries, figure_of
from game.features.tables.reader.identity import list_id
from game.features.tables.reader.retired_cells import as_read_then, lists_of
from game.features.tables.reader.rows import Entry, FigureRows
from game.features.tables.reader.sheet import Sheet
from game.features.tables.reader.table import MAX_TITLE_ROWS, Table, heading_score
from game.features.tables.reader.values import looks_like_a_number
from game.features.tables.source import Kind, Source, list_key

_CODE_PAGES = {"uk": ("cp1251", "cp1252"), "ro": ("cp1250", "cp1252")}


def converted(source: Source, language: str) -> reading.OwnList:
    """The table, with a `source` that reads it as it was read then. Raises a UserError."""
    with reading.refusing(source):
        sheet = _sheet_then(source, language)
        best, _ = max(sheet.rows[:MAX_TITLE_ROWS], key=heading_score, default=(0, ()))
        source = source._replace(heading_row=sheet.heading_row or best, turned=False)
        texts = _texts_then(Columns(Table(sheet, source.heading_row, turned=False)))
        own = reading.OwnList(source._replace(texts=texts), sheet)
        place = own.places[0] if source.names else _names_then(own)
        by_list = {
            list_key(measure.label, year): choices
            for measure, year in lists_of(own)
            if (choices := _choices_then(own.layout, measure, year, place, own.source))
        }
        return reading.OwnList(
            own.source._replace(names=own.layout.labels[place], by_list=by_list), sheet
        )


def _sheet_then(source: Source, language: str) -> Sheet:
    """It took hidden sheets too, and an old encoding by the player's language."""
    data = reading.content_of(source)
    if data.startswith(reading.WORKBOOK_MARKS):
        from game.features.tables.reader.workbook import read_workbook

        return read_workbook(data, source.sheet, may_be_hidden=True)
    return reading.read_sheet(
        source._replace(encoding=source.encoding or _encoding_then(data, language))
    )


def _encoding_then(data: bytes, language: str) -> str | None:
    """None for a file in Unicode, which is read alike today."""
    for encoding in ("utf-8", *_CODE_PAGES.get(language, ("cp1252", "cp1251"))):
        with suppress(UnicodeError):
            return None if "\0" in data.decode(encoding) or encoding == "utf-8" else encoding
    return None


def _texts_then(layout: Columns) -> list[int]:
    """Ranges, and figures with units, were words."""
    others = (n for n in layout.places if layout.promises[n] is not Promise.POPULATION)
    return [n for n in others if not layout.mostly(n, looks_like_a_number)]


def _names_then(own: reading.OwnList) -> int:
    """A column of codes was as good as any."""
    layout = own.layout
    others = set(layout.name_candidates()) - {own.places[1]}
    places = sorted(others, key=lambda n: (layout.headings[n].field not in NAME_FIELDS, n))
    counts = {n: layout.variety(n, own.rows_in_play) for n in places}
    return next((n for n in counts if counts[n] >= 0.6 * max(counts.values())), own.places[0])


def _choices_then(
    layout: Columns, measure: Measure, year: int, place: int, source: Source
) -> dict[str, Any]:
    """It knew only plain numbers above zero. Empty if today's rules come to the same list."""

    def rows_by(**choices: Any) -> FigureRows:
        return FigureRows(layout, measure, year, place, source._replace(**choices))

    def entries_of(rows: FigureRows) -> Entries:
        return Entries(rows, measure.heading, year)

    today = rows_by()
    # It took a lone dot for a decimal mark.
    choices = {"kind": Kind.NUMBERS, "decimal_mark": "." if today.figures.unclear else None}
    rows = rows_by(**choices)
    every, unread = rows.entries, as_read_then(measure.years[year])[1]
    positive = [entry for entry in every if entry.figures[1] > 0 and entry.row not in unread]
    # A word such as "Somme" was enough to make a sum.
    rows.entries = [e for e in positive if not names.is_total(names.without_footnotes(e.name))]
    played = _without_largest(rows.entries, entries_of(rows).is_of_countries)
    left_out = sorted({e.row for e in every} - {e.row for e in played})
    rows_then = {"left_out": left_out, "put_back": [e.row for e in played if _was_a_country(e)]}
    then = entries_of(rows_by(**choices, **rows_then))
    is_alike = len(positive) == len(today.entries) and not today.figures.unclear
    if is_alike and then.by_row == entries_of(today).by_row:
        return {}
    return {"list_id": list_id(positive, layout.table.sheet.encoding), **choices, **rows_then}


def _without_largest(entries: list[Entry], is_of_countries: bool) -> list[Entry]:
    """A figure that equalled all the others together was a sum, even in a short table."""
    if len(entries) <= 4:
        return entries
    largest, whole = max(entries, key=figure_of), sum(map(figure_of, entries))
    is_country = is_of_countries and names.code_of_name(names.without_footnotes(largest.name))
    adds_up = abs(whole - 2 * figure_of(largest)) < figure_of(largest) / 500
    return [entry for entry in entries if is_country or not adds_up or entry is not largest]


def _was_a_country(entry: Entry) -> bool:
    return names.is_group_of_states(entry.name) and not names.is_group(entry.name, entry.code)
