"""Chips: a few choices side by side in a bar, of which one is selected."""

from dataclasses import dataclass

from pygame import Rect

from game.engine.gfx.art import Art, Look, focus_ring
from game.engine.gfx.canvas import Canvas
from game.engine.ui.adaptive import Flow
from game.engine.ui.layout import Node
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
    widget = Widget(id, "button", words, None, state, True, _ChipArt(emoji), control=control)
    smallest = MIN_TARGET, MIN_TARGET
    return Label(
        widget, 18, bold=True, pad=(16, 4), min_size=smallest, rows=2, has_icon=bool(emoji)
    )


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
