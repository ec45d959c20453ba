"""Choosing one of many things, or reading many lines, a page at a time."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from game.engine.gfx.icons import Icon
from game.engine.text import elided
from game.engine.ui.adaptive import FitColumns
from game.engine.ui.layout import Node, Row, Sized
from game.engine.ui.sizes import Scaled, with_text
from game.engine.ui.theme import Tone
from game.engine.ui.type_ahead import TypeAhead
from game.engine.ui.widget import Action, Control, Widget
from game.engine.widgets.buttons import MIN_TARGET, ButtonArt
from game.engine.widgets.paging import LongList
from game.engine.widgets.text import Label, in_room_for, note, text
from game.play.page import Page
from game.services import Services

LETTER_WIDTH = 11  # on average, in a report


class Choice(NamedTuple):
    """One button of a ChoiceScene."""

    id: str
    label: str
    action: Action
    selected: bool = False
    icon: Icon | None = None
    spoken: str | None = None


class ChoiceScene(Page):
    """A grid of buttons. Typing a letter goes to the next one that starts with it."""

    name = "choice"
    takes_text = True

    def __init__(
        self, services: Services, title: str, choices: Sequence[Choice], width: float = 290
    ) -> None:
        super().__init__(services)
        self.title, self.cell_width, self.type_ahead = title, width, TypeAhead()
        self.show(choices)

    def show(self, choices: Sequence[Choice]) -> None:
        self.choices = choices
        self.focus_on(next((choice for choice in choices if choice.selected), None))

    def focus_on(self, choice: Choice | None) -> None:
        self.focus = self.open_pages["choices"] = choice.id if choice else ""

    def update(self, ms: int) -> None:
        self.type_ahead.update(ms)

    def on_text(self, text: str) -> None:
        current = next((n for n, each in enumerate(self.choices) if each.id == self.focus), -1)
        if (
            found := self.type_ahead.find(text, [each.label for each in self.choices], current)
        ) is not None:
            self.focus_on(self.choices[found])
            self.redraw()

    def button(self, choice: Choice) -> Node:
        widget = Widget(
            choice.id,
            "button",
            elided(choice.label, 40),
            state="selected" if choice.selected else None,
            enabled=True,
            art=ButtonArt(Tone.PAPER if choice.selected else None, choice.icon),
            control=Control(choice.action, default=True, spoken=choice.spoken),
        )
        has_icon = choice.icon is not None
        return Label(
            widget, 17, bold=True, pad=(10, 2), min_size=(0, MIN_TARGET), rows=1, has_icon=has_icon
        )

    def grid(self) -> Node:
        if not self.choices:
            return note("no-choices", self.t("There is nothing here."))
        return FitColumns(with_text(self.cell_width), self.rows)

    def rows(self, across: int) -> Node:
        def row(index: int) -> Node:
            cells = [*map(self.button, self.choices[index * across :][:across])]
            cells += [Node() for _ in range(across - len(cells))]
            return Sized(
                Row(*(cell.grow() for cell in cells), gap=8), min_height=Scaled(MIN_TARGET, 59)
            )

        rows = {choice.id: place // across for place, choice in enumerate(self.choices)}
        count = ceil(len(self.choices) / across)
        return LongList(
            "choices", self.open_pages, self.t, count=count, row=row, gap=8, rows_by_id=rows
        )

    def view(self) -> Node:
        return self.page(self.header(self.title), self.grid())


class ReportScene(Page):
    """Lines of text, such as all the problems of a file."""

    name = "report"

    def __init__(self, services: Services, title: str, lines: Sequence[str]) -> None:
        super().__init__(services)
        self.title, self.lines = title, lines

    def view(self) -> Node:
        lines = FitColumns(with_text(LETTER_WIDTH), self.paged_lines)
        return self.page(self.header(self.title), Sized(lines, with_text(1000)))

    def paged_lines(self, letters_across: int) -> Node:
        rows = 1 + max(map(len, self.lines[:200])) // letters_across

        def line(index: int) -> Node:
            words = text(f"line-{index}", self.lines[index], 18, align=0, rows=rows)
            return in_room_for(words, rows, 18)

        return LongList("lines", self.open_pages, self.t, count=len(self.lines), row=line, gap=6)
