"""Choosing one of many things, or reading many lines, a page at a time."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from game.engine.gfx import Icon
from game.engine.text import elided
from game.engine.ui.adaptive import FitColumns
from game.engine.ui.layout import Node, Row, Scaled, Sized, with_text
from game.engine.ui.theme import Tone
from game.engine.ui.type_ahead import TypeAhead
from game.engine.ui.widget import Action, Control, Widget
from game.engine.widgets.buttons import MIN_TARGET, ButtonArt
from game.engine.widgets.text import Label, in_room_for, note, text
from game.services import Services
from game.ui.page import Page

_LETTER_WIDTH = 11  # on average, in a report


class Choice(NamedTuple):
    """One button of a ChoiceScene."""

    id: str
    label: str
    action: Action
    selected: bool = False
    icon: Icon | None = None
    spoken: str | None = None


class ChoiceGrid:
    """A scene's grid of buttons. Typing a letter goes to the next one that starts with it."""

    def __init__(self, page: Page, cell_width: float) -> None:
        self._page, self._cell_width = page, cell_width
        self._type_ahead = TypeAhead(page.services.clock.now)
        self.choices: Sequence[Choice] = ()

    def show(self, choices: Sequence[Choice]) -> None:
        self.choices = choices
        self._focus_on(next((choice for choice in choices if choice.selected), None))

    def type(self, text: str) -> None:
        ids, labels = [each.id for each in self.choices], [each.label for each in self.choices]
        current = ids.index(self._page.focus) if self._page.focus in ids else -1
        if (found := self._type_ahead.find(text, labels, current)) is not None:
            self._focus_on(self.choices[found])
            self._page.redraw()

    def view(self) -> Node:
        if not self.choices:
            return note("no-choices", self._page.t("There is nothing here."))
        return FitColumns(with_text(self._cell_width), self._rows)

    def _focus_on(self, choice: Choice | None) -> None:
        self._page.focus = self._page.open_pages["choices"] = choice.id if choice else ""

    def _rows(self, across: int) -> Node:
        def row(index: int) -> Node:
            cells = [*map(_button, self.choices[index * across :][:across])]
            cells += [Node() for _ in range(across - len(cells))]
            grown = Row(*(cell.grow() for cell in cells), gap=8)
            return Sized(grown, min_height=Scaled(MIN_TARGET, 59))

        rows = {choice.id: place // across for place, choice in enumerate(self.choices)}
        count = ceil(len(self.choices) / across)
        return self._page.long_list("choices", count, row, gap=8, ids=rows)


def _button(choice: Choice) -> Node:
    state, tone = ("selected", Tone.PAPER) if choice.selected else (None, None)
    words, art = elided(choice.label, 40), ButtonArt(tone, choice.icon)
    control = Control(choice.action, default=True, spoken=choice.spoken)
    widget = Widget(choice.id, "button", words, state=state, art=art, control=control)
    has_icon = choice.icon is not None
    return Label(widget, 17, pad=(10, 2), min_size=(0, MIN_TARGET), has_icon=has_icon)


class ChoiceScene(Page):
    """A screen for picking one of many, such as a country or a column."""

    name = "choice"
    takes_text = True

    def __init__(
        self, services: Services, title: str, choices: Sequence[Choice], width: float = 290
    ) -> None:
        super().__init__(services)
        self._title, self.grid = title, ChoiceGrid(self, width)
        self.grid.show(choices)

    def on_text(self, text: str) -> None:
        self.grid.type(text)

    def view(self) -> Node:
        return self.page(self.header(self._title), self.grid.view())


class ReportScene(Page):
    """Lines of text, such as all the problems of a file."""

    name = "report"

    def __init__(self, services: Services, title: str, lines: Sequence[str]) -> None:
        super().__init__(services)
        self.title, self.lines = title, lines

    def view(self) -> Node:
        lines = FitColumns(with_text(_LETTER_WIDTH), self._paged_lines)
        return self.page(self.header(self.title), Sized(lines, with_text(1000)))

    def _paged_lines(self, letters_across: int) -> Node:
        rows = 1 + max(map(len, self.lines[:200])) // letters_across

        def line(index: int) -> Node:
            words = text(f"line-{index}", self.lines[index], 18, align=0, rows=rows)
            return in_room_for(words, rows, 18)

        return self.long_list("lines", len(self.lines), line, gap=6)
