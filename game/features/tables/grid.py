"""The grid: how a table was read, shown before it is played, so that a guess can be put right."""

from collections.abc import Callable, Mapping
from functools import partial
from math import inf

from game.engine.gfx import icons
from game.engine.text import N_, UserError, elided, sentences
from game.engine.ui.adaptive import FitColumns, Flow, by_shape, by_text_size, in_rows
from game.engine.ui.layout import Column, Node, Row, Scaled, Sized, with_text
from game.engine.ui.pictures import Fill
from game.engine.ui.scene import Go
from game.engine.ui.theme import BLUE, SEA_SKY, Colour, Tone
from game.engine.ui.widget import Action, Control, SceneChange, Widget
from game.engine.widgets.buttons import MIN_TARGET, ButtonArt, button, icon_button, main_button
from game.engine.widgets.text import Label, fine_print, strong
from game.features.tables.grid_art import (
    FIGURES_COLOUR,
    MARK_WIDTH,
    NAMES_COLOUR,
    GridCell,
    GridRowArt,
)
from game.features.tables.grid_choices import GridChoices
from game.features.tables.grid_model import RowState, TableGrid, column_roles
from game.features.tables.grid_preview import date_question, sample, tally
from game.features.tables.reader.reading import OwnList
from game.features.tables.reader.table import texts_of
from game.features.tables.report import kept_note, left_out_button, left_out_lines
from game.features.tables.source import Kind, Source
from game.services import Services
from game.ui.page import Hint, Page
from game.ui.waiting import in_background, refuse_file

_STATES = {
    RowState.TITLE: N_("Title"),
    RowState.HEADINGS: N_("Headings"),
    RowState.PLAYED: "",
    RowState.LEFT_OUT: N_("Left out"),
    RowState.OTHER: N_("Of another year or series"),
}
_HINT = Hint(N_("Click a column or a row to change it"), N_("Tap a column or a row to change it"))


class GridScene(Page):
    """The table on the left, and on the right a sample question, what is left out, and Play."""

    name = "table"
    accent, sky = BLUE, SEA_SKY

    def __init__(
        self,
        services: Services,
        own: OwnList,
        keep: Callable[[OwnList], Action] | None,
        make_quiz: Callable[[OwnList], SceneChange] | None,
    ) -> None:
        """`keep` stores the table, and returns the action that plays it. A quiz keeps no table."""
        super().__init__(services)
        self._keep, self._make_quiz = keep, make_quiz
        self._columns_skipped, self._shows_choices = 0, False
        self._show(own)
        self.open_pages["rows"] = "row-headings"

    def _show(self, own: OwnList, then: Go | None = None) -> Go | None:
        self.own, self.grid = own, TableGrid(own)
        self.redraw()
        return then

    def change(self, choices: Callable[[], Source], then: Go | None = None) -> SceneChange | None:
        def tell(problem: UserError) -> Go | None:
            self.services.notices.post(problem)
            return then

        show = partial(self._show, then=then)
        return in_background(self.services, lambda: self.own.read_as(choices()), show, tell)

    def _play(self, keep: Callable[[OwnList], Action]) -> SceneChange | None:
        refuse = partial(refuse_file, self.services)
        return in_background(self.services, lambda: keep(self.own), lambda play: play(), refuse)

    def _ways_on(self) -> list[Node]:
        """The first is the main button."""
        t, own, ways = self.t, self.own, list[tuple[str, Action]]()
        if self._keep:
            ways.append((t.in_context("start a round", "Play"), partial(self._play, self._keep)))
        if self._make_quiz and not (ways and own.kind is Kind.WORDS):
            ways.append((t("Use for a quiz"), partial(self._make_quiz, own)))
        if own.obstacle:
            ways = [(words, partial(self.services.notices.post, own.obstacle)) for words, _ in ways]
        main = main_button("table-play-button", *ways[0], icon=icons.PLAY, debounced=True)
        return [main, *(button("table-quiz-button", *each, debounced=True) for each in ways[1:])]

    def view(self) -> Node:
        t, own = self.t, self.own
        (play, *other), note = self._ways_on(), kept_note(t) if self._keep else None
        words = t("See the table") if self._shows_choices else t("Read it another way")
        door = button("choices-button", words, self._switch, icon=icons.SLIDERS)
        left = Sized(FitColumns(with_text(150), self.sheet), max_height=inf)
        if self._shows_choices:
            buttons = GridChoices(self.services, self.grid, self.change).buttons()
            rows = (Flow(*row) for row in in_rows(buttons, 2))
            left = Sized(self.paged("choices", *rows, note), max_height=inf)
        left_out, trouble = left_out_button(self.services, "table-left-out", own), self._trouble()
        causes = (fine_print("table-cause", each, 16, rows=3) for each in left_out_lines(t, own, 1))
        preview = None if own.obstacle else sample(t, own)
        note = None if self._shows_choices else note
        side = Column(trouble, preview, tally(t, own), Row(left_out), *causes, play, note, gap=12)
        usual = Row(Column(left, Row(door, Node().grow(), *other)).grow(2.1), side.grow(), gap=28)
        narrow = Column(left, trouble, Flow(tally(t, own), left_out, door, *other, play))
        body = by_text_size(by_shape(usual, narrow), narrow)
        return self.page(self.header(elided(own.source.name, 40)), body, _HINT)

    def _trouble(self) -> Node | None:
        """What keeps the table from being played, or what its figures leave open."""
        t, own = self.t, self.own
        if own.open_date:
            return date_question(t, own, self._order_dates)
        words = own.unclear and t("“{text}” could be thousands or a fraction.", text=own.unclear)
        if words := t.problem(own.obstacle) if own.obstacle else words:
            return strong("table-doubt", words, Scaled(18, 12), Tone.HIGHLIGHT, rows=3)
        return None

    def _order_dates(self, order: str) -> SceneChange | None:
        return self.change(partial(self.grid.source._replace, date_order=order))

    def _switch(self) -> None:
        self._shows_choices = not self._shows_choices

    def sheet(self, count: int) -> Node:
        places = self.grid.places(max(2, count - 1), self._columns_skipped)
        colours = dict(zip(self.own.places, (NAMES_COLOUR, FIGURES_COLOUR), strict=True))
        widths = [1.5 if place == self.own.places[0] else 1 for place in places]
        shares = {place: width / sum(widths) for place, width in zip(places, widths, strict=True)}

        def turn() -> None:
            self._columns_skipped += max(1, len(places) - 2)

        more = icon_button("columns-button", icons.RIGHT, self.t("More columns"), turn)
        has_more = 2 < len(places) < len(self.own.layout.places)
        corner = Sized(more if has_more else Node(), MARK_WIDTH - 4)
        columns = (self._column_head(n, colours.get(n)).grow(shares[n]) for n in places)
        heads = Row(corner, *columns, gap=4)
        row = partial(self.row, shares, colours)
        ids = {"row-headings": max(0, self.grid.first_entry - 1)}
        rows = self.long_list("rows", len(self.grid.rows), row, gap=1, ids=ids)
        return Column(heads, rows, gap=4)

    def _column_head(self, place: int, colour: Colour | None) -> Node:
        t, own = self.t, self.own
        words = column_roles(t, own)[own.places.index(place)] if colour else str(place + 1)
        spoken = t.labelled(words if colour else t("Column"), own.layout.labels[place])
        press = partial(self.change, partial(self.grid.after_column, place))
        control = Control(press, spoken=spoken)
        art = ButtonArt(colour)
        widget = Widget(f"column-{place + 1}", "button", words, art=art, control=control)
        return Label(widget, Scaled(18, 12), pad=(6, 4), min_size=(0, MIN_TARGET))

    def row(self, shares: Mapping[int, float], colours: Mapping[int, Colour], index: int) -> Node:
        t, (number, cells), state = self.t, self.grid.rows[index], self.grid.state(index)
        shown = [GridCell(self.grid.cell(t, index, n), shares[n], colours.get(n)) for n in shares]
        if state is RowState.TITLE:
            shown = [GridCell(" ".join(filter(None, texts_of(cells))), 1, None)]
        cause = t.problem(self.own.left_out[number].cause) if state is RowState.LEFT_OUT else ""
        played = (cell.words for cell in shown if cell.colour or state is RowState.TITLE)
        words = sentences([str(number), *played, _STATES[state] and t(_STATES[state]), cause])
        control = Control(partial(self.change, partial(self.grid.after_row, index)))
        id = "row-headings" if state is RowState.HEADINGS else f"row-{number}"
        art = GridRowArt(number, tuple(shown))
        widget = Widget(id, "button", words, state=state.value, art=art, control=control)
        return Fill(widget, Scaled(45, 56), Scaled(45, 56))
