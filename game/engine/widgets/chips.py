"""Chips: a few choices side by side in a bar, of which one is selected. Tabs are chips too."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from pygame import Rect

from game.engine.gfx import Art, Canvas, Look, focus_ring
from game.engine.ui.adaptive import Flow
from game.engine.ui.layout import Node, Row, TopColumn
from game.engine.ui.theme import Colour, mix
from game.engine.ui.viewport import ICON_ROOM
from game.engine.ui.widget import Action, Control, Widget
from game.engine.widgets.buttons import MIN_TARGET
from game.engine.widgets.panels import pill
from game.engine.widgets.text import Label


@dataclass
class _ChipArt(Art):
    """One of the choices in a `choice_bar`: bare words, or on paper while it is selected."""

    emoji: str = ""

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        ink, rect = _draw_ground(canvas, widget, look), Rect(widget.rect)
        if self.emoji:
            room = round(ICON_ROOM * widget.lines.size)
            canvas.emoji(self.emoji, (rect.x + canvas.px(10) + room / 2, rect.centery), room)
            rect = Rect(rect.x + room, rect.y, rect.w - room, rect.h)
        canvas.write(widget.lines, rect, ink)


def chip(
    id: str, words: str, action: Action, *, selected: bool, default: bool = False, emoji: str = ""
) -> Node:
    """One of several choices, for a `choice_bar`."""
    state, control = "selected" if selected else None, Control(action, default=default)
    widget = Widget(id, "button", words, None, state, art=_ChipArt(emoji), control=control)
    smallest = MIN_TARGET, MIN_TARGET
    return Label(widget, 18, pad=(16, 4), min_size=smallest, rows=2, has_icon=bool(emoji))


def choice_bar(id: str, *chips: Node) -> Node:
    """Chips on one dark pill. It is as wide as they are, so put it in a Row or a Flow."""
    return pill(id, Flow(*chips, gap=2), pad=(4, 4))


def _draw_ground(canvas: Canvas, widget: Widget, look: Look) -> Colour:
    """Returns the colour to draw on it with."""
    theme, radius = canvas.theme, canvas.px(MIN_TARGET / 2)
    rect = Rect(widget.rect).move(0, round(canvas.px(2) * look.press))
    focus_ring(canvas, rect.inflate(-canvas.px(4), -canvas.px(4)), radius, look)
    if widget.state == "selected":
        canvas.box(rect, radius, theme.paper)
        return theme.background
    if look.hover:
        canvas.box(rect, radius, mix(theme.panel, theme.raised, look.hover))
    return theme.text


class Tabs:
    """Remembers which part is open. The scene keeps one, and calls `view` for each layout."""

    def __init__(self, first: str) -> None:
        self.open = first

    def show(self, id: str) -> None:
        self.open = id

    def view(self, parts: Mapping[str, tuple[str, Node]]) -> Node:
        """`parts` has each tab's id, with its name and its content."""
        names = ((id, name) for id, (name, _) in parts.items())
        chips = (
            chip(id, name, partial(self.show, id), selected=id == self.open) for id, name in names
        )
        return TopColumn(Row(choice_bar("tabs", *chips)), parts[self.open][1])
