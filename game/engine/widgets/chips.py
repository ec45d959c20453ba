"""Chips: a few choices side by side in a bar, of which one is selected."""

from dataclasses import dataclass

from pygame import Rect

from game.engine.gfx.art import Art, Look, focus_ring, inside
from game.engine.gfx.canvas import Canvas
from game.engine.ui.adaptive import Flow
from game.engine.ui.layout import Node
from game.engine.ui.pictures import Square
from game.engine.ui.theme import Colour, mix
from game.engine.ui.widget import Action, Control, Widget
from game.engine.widgets.buttons import MIN_TARGET
from game.engine.widgets.panels import pill
from game.engine.widgets.text import Label


class ChipArt(Art):
    """One of the choices in a `choice_bar`: bare words, or on paper while it is selected."""

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        ink = draw_chip_ground(canvas, widget, look)
        canvas.write(widget.lines, Rect(widget.rect), ink)
        if widget.state == "unavailable":
            strike = Rect(0, 0, widget.rect.w - canvas.px(20), canvas.px(2))
            canvas.fill(ink, strike.move_to(center=widget.rect.centre))


def draw_chip_ground(canvas: Canvas, widget: Widget, look: Look) -> Colour:
    """Returns the colour to draw on it with."""
    theme, radius = canvas.theme, canvas.px(MIN_TARGET / 2)
    rect = Rect(widget.rect).move(0, round(canvas.px(2) * look.press))
    focus_ring(canvas, rect.inflate(-canvas.px(4), -canvas.px(4)), radius, look)
    if widget.state == "selected":
        canvas.box(rect, radius, theme.paper)
        return theme.background
    if look.hover:
        canvas.box(rect, radius, mix(theme.panel, theme.raised, look.hover))
    return theme.text if widget.enabled else theme.quiet


def chip(
    id: str,
    words: str,
    action: Action,
    *,
    selected: bool,
    default: bool = False,
    available: bool = True,
) -> Node:
    """One of several choices, for a `choice_bar`."""
    state = "selected" if selected else None if available else "unavailable"
    control = Control(action, default=default)
    widget = Widget(
        id, "button", words, state=state, enabled=available, art=ChipArt(), control=control
    )
    return Label(widget, 18, bold=True, pad=(16, 4), min_size=(MIN_TARGET, MIN_TARGET), rows=2)


@dataclass
class PictureChipArt(Art):
    """A chip that shows a picture in place of its words."""

    picture: Art

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        draw_chip_ground(canvas, widget, look)
        self.picture.draw(canvas, inside(widget, Rect(widget.rect).scale_by(0.72)), look)


def picture_chip(id: str, picture: Art, words: str, action: Action, *, selected: bool) -> Node:
    widget = Widget(
        id,
        "button",
        words,
        state="selected" if selected else None,
        enabled=True,
        art=PictureChipArt(picture),
        control=Control(action),
        has_tooltip=True,
    )
    return Square(widget, MIN_TARGET + 4)


def choice_bar(id: str, *chips: Node) -> Node:
    """Chips on one dark pill. It is as wide as they are, so put it in a Row or a Flow."""
    return pill(id, Flow(*chips, gap=2), pad=(4, 4))


class ChipGroundArt(Art):
    """What a chip stands on, for one that has other nodes on it."""

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        draw_chip_ground(canvas, widget, look)
