"""Choosing one of many things, or reading many lines, a page at a time."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from game.core.text import excerpt
from game.gfx.icons import Icon
from game.scenes.page import MARGIN, Page
from game.services import Services
from game.ui.layout import Node, Row, Sized
from game.ui.theme import Tone
from game.ui.viewport import Viewport
from game.ui.widget import Action, Control, Widget
from game.widgets.buttons import MIN_TARGET, ButtonArt
from game.widgets.paging import LongList
from game.widgets.text import Label, in_room_for, note, text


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

    def __init__(
        self, services: Services, title: str, choices: Sequence[Choice], width: float = 290
    ) -> None:
        super().__init__(services)
        self.title, self.cell_width = title, width
        self.show(choices)

    def show(self, choices: Sequence[Choice]) -> None:
        self.choices = choices
        self.focus_on(next((choice for choice in choices if choice.selected), None))

    def focus_on(self, choice: Choice | None) -> None:
        self.focus = self.open_pages["choices"] = choice.id if choice else ""

    def on_text(self, text: str) -> None:
        fitting = [c for c in self.choices if c.label.casefold().startswith(text.casefold())]
        ids = [choice.id for choice in fitting]
        if fitting:
            self.focus_on(
                fitting[(ids.index(self.focus) + 1) % len(ids) if self.focus in ids else 0]
            )
            self.redraw()

    def button(self, choice: Choice) -> Node:
        widget = Widget(
            choice.id,
            "button",
            excerpt(choice.label),
            state="selected" if choice.selected else None,
            enabled=True,
            art=ButtonArt(Tone.ACCENT if choice.selected else None, choice.icon),
            control=Control(choice.action, default=True, spoken=choice.spoken),
        )
        has_icon = choice.icon is not None
        return Label(
            widget, 17, bold=True, pad=(10, 2), min_size=(0, MIN_TARGET), rows=1, has_icon=has_icon
        )

    def grid(self, viewport: Viewport) -> Node:
        if not self.choices:
            return note("no-choices", self.t("There is nothing here."))
        room = min(viewport.width - 2 * MARGIN[0], self.max_width)
        across = max(1, int(room / (self.cell_width * viewport.text_scale)))

        def row(index: int) -> Node:
            cells = [*map(self.button, self.choices[index * across :][:across])]
            cells += [Node() for _ in range(across - len(cells))]
            return Sized(
                Row(*(cell.grow() for cell in cells), gap=8),
                min_height=MIN_TARGET * viewport.text_scale**0.3,
            )

        rows = {choice.id: place // across for place, choice in enumerate(self.choices)}
        count = ceil(len(self.choices) / across)
        return LongList(
            "choices", self.open_pages, self.t, count=count, row=row, gap=8, rows_by_id=rows
        )

    def view(self, viewport: Viewport) -> Node:
        return self.page(viewport, self.plain_header(viewport, self.title), self.grid(viewport))


class ReportScene(Page):
    """Lines of text, such as all the problems of a file."""

    name = "report"

    def __init__(self, services: Services, title: str, lines: Sequence[str]) -> None:
        super().__init__(services)
        self.title, self.lines = title, lines

    def view(self, viewport: Viewport) -> Node:
        rows = 1 + int(
            max(map(len, self.lines[:200])) * 11 * viewport.text_scale / min(viewport.width, 1000)
        )

        def line(index: int) -> Node:
            return in_room_for(
                text(f"line-{index}", self.lines[index], 18, align=0, rows=rows), rows, 18
            )

        lines = LongList("lines", self.open_pages, self.t, count=len(self.lines), row=line, gap=6)
        return self.page(
            viewport,
            self.plain_header(viewport, self.title),
            Sized(lines, 1000 * viewport.text_scale),
        )
