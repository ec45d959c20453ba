"""The grid with no screen: what each row of a table is taken for, and what a press on it does."""

from enum import StrEnum

from game.engine.text import N_, UserError
from game.engine.ui.translation import Translator
from game.features.tables.reader.entries import can_come_back
from game.features.tables.reader.headings import simplified
from game.features.tables.reader.reading import OwnList
from game.features.tables.reader.rows import AS_KEPT, words_in
from game.features.tables.reader.sheet import Row
from game.features.tables.source import Kind, Source
from game.games.higher_lower.measures import written


class RowState(StrEnum):
    """What has become of a row. The value is the state of its widget."""

    TITLE = "title"
    HEADINGS = "headings"
    PLAYED = "played"
    LEFT_OUT = "left-out"
    OTHER = "other"  # it is of another year, or of another indicator


class TableGrid:
    """A table as a spreadsheet shows it. Each `after_` method gives the choices after a press."""

    def __init__(self, own: OwnList) -> None:
        # Any change in the grid has every column and year read by the choices that it shows.
        self.own, self.source, table = own, own.source._replace(texts=(), by_list={}), own.table
        self._has_headings = bool(table.heading_row or table.turned)
        headings: list[Row] = [(table.heading_row, table.headings)] if self._has_headings else []
        self.first_entry = len(table.titles) + len(headings)
        self.rows = [*table.titles, *headings, *table.rows]
        self._in_play = {number for number, _ in own.rows_in_play}

    def state(self, index: int) -> RowState:
        number = self.rows[index][0]
        if index < self.first_entry:
            return RowState.TITLE if index < len(self.own.table.titles) else RowState.HEADINGS
        if number in self.own.left_out:
            return RowState.LEFT_OUT
        return RowState.PLAYED if number in self._in_play else RowState.OTHER

    def cell(self, t: Translator, index: int, place: int) -> str:
        """A cell's words. A figure that is read as something else is followed by that."""
        number, cells = self.rows[index]
        words, entry = words_in(cells, place)[:200], self.own.by_row.get(number)
        if entry is None or place != self.own.places[1] or index < self.first_entry:
            return words
        read = written(t, entry, exact=True)
        is_same = simplified(read).startswith(simplified(words)) and not self.own.unclear
        return words if is_same else f"{words}  =  {read}"

    def places(self, count: int, skip: int) -> list[int]:
        """So many columns: the two that are played, and others from so far on."""
        others = [place for place in self.own.layout.places if place not in self.own.places]
        start = skip % max(1, len(others))
        return sorted({*self.own.places, *(others[start:] + others[:start])[: max(0, count - 2)]})

    def after_row(self, index: int) -> Source:
        """A title becomes the headings, and the headings an entry. An entry goes out or comes back.

        Raises the row's own cause if it is left out for a fault, which only the file can mend.
        """
        source, number, state = self.source, self.rows[index][0], self.state(index)
        if state in (RowState.TITLE, RowState.HEADINGS):
            return self.after_heading_row(number if state is RowState.TITLE else 0)
        if number in (*source.left_out, *source.put_back):
            left_out = [n for n in source.left_out if n != number]
            put_back = [n for n in source.put_back if n != number]
            return source._replace(left_out=left_out, put_back=put_back)
        if state is RowState.LEFT_OUT and self.own.left_out[number].cause is not AS_KEPT:
            if not can_come_back(cause := self.own.left_out[number].cause):
                told = N_("{cause} Correct it in your file, and open the file again.")
                raise UserError(told, cause=cause)
            return source._replace(put_back=[*source.put_back, number])
        if state is RowState.PLAYED:
            return source._replace(left_out=[*source.left_out, number])
        return source

    def after_heading_row(self, number: int) -> Source:
        kind = Kind.WORDS if self.own.kind is Kind.WORDS else None
        return self.source.with_layout(heading_row=number, turned=False, kind=kind)

    def after_turning(self) -> Source:
        source = self.source
        return source.with_layout(heading_row=source.heading_row, turned=not source.turned)

    def after_column(self, place: int) -> Source:
        """A column of words becomes the names, and any other the figures."""
        if place in self.own.layout.texts and self.own.kind is not Kind.WORDS:
            return self.after_names(place)
        return self.after_figures(place)

    def after_names(self, place: int) -> Source:
        source = self.source._replace(names=f"#{place + 1}")
        return source._replace(column=None, year=None) if place == self.own.places[1] else source

    def after_figures(self, place: int) -> Source:
        measure, year = self.own.layout.measure_at(place)
        source = self.source.with_column(measure.label, year or None)
        return source._replace(names=None) if place == self.own.places[0] else source


def column_roles(t: Translator, own: OwnList) -> tuple[str, str]:
    """What the two columns that are played are called."""
    return (t("Word"), t("Its partner")) if own.kind is Kind.WORDS else (t("Names"), t("Figures"))
