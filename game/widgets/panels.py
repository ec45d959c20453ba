"""Widgets that hold others, and flags."""

from dataclasses import dataclass

from pygame import Rect

from game.gfx.art import Art, Look, focus_ring
from game.gfx.canvas import Canvas
from game.ui.layout import Node, Panel, Picture
from game.ui.theme import Colour, Tone, mix
from game.ui.widget import Widget


@dataclass
class PanelArt(Art):
    """A rounded ground for other widgets, with a thick edge if it is given a tone."""

    edge: Tone | None = None

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        edge, width = (canvas.colour(self.edge), 3) if self.edge else (canvas.theme.line, 1)
        canvas.box(Rect(widget.rect), canvas.px(22), canvas.theme.panel, edge, canvas.px(width))


def panel(
    id: str, child: Node, *, edge: Tone | None = None, pad: tuple[float, float] = (24, 24)
) -> Node:
    return Panel(Widget(id, "panel", art=PanelArt(edge)), child, pad)


@dataclass
class TileArt(Art):
    """A panel that is a button. Its edge lights up."""

    edge: Tone | Colour

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        theme, rect = canvas.theme, Rect(widget.rect)
        lit = 1 if look.focused or widget.state == "selected" else look.hover
        radius = min(canvas.px(22), rect.h // 4)
        fill = mix(theme.panel, theme.raised, max(look.hover, look.press))
        edge = mix(theme.line, canvas.colour(self.edge), lit)
        canvas.box(rect, radius, fill, edge, canvas.px(1 + lit))
        focus_ring(canvas, rect, radius, look)


class FlagArt(Art):
    """The flag whose code is the widget's value. A new one slides in from the right."""

    animation_ms = 240

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        shown = look.eased if look.before else 1
        rect = Rect(widget.rect).move(widget.rect.h * 0.12 * (1 - shown), 0)
        canvas.flag(str(widget.value or ""), rect, 0.3 + 0.7 * shown)


def flag(id: str, code: str, min_height: float, max_height: float) -> Node:
    return Picture(Widget(id, "flag", value=code, art=FlagArt()), 4 / 3, min_height, max_height)
