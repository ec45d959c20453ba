"""Widgets that hold others, and badges."""

from dataclasses import dataclass

from pygame import Rect

from game.engine.gfx.art import Art, Look, focus_ring
from game.engine.gfx.canvas import Canvas
from game.engine.gfx.icons import Icon
from game.engine.ui.layout import Node, Panel, part_of
from game.engine.ui.sizes import Length
from game.engine.ui.theme import Colour, Tone, mix
from game.engine.ui.widget import Control, Widget


@dataclass
class PanelArt(Art):
    """A rounded ground for other widgets, with a thick edge if it is given a tone."""

    edge: Tone | None = None
    delay_ms: int = 0

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        edge, width = (canvas.colour(self.edge), 3) if self.edge else (canvas.theme.outline, 1)
        canvas.box(Rect(widget.rect), canvas.px(22), canvas.theme.panel, edge, canvas.px(width))


def panel(
    id: str, child: Node, *, edge: Tone | None = None, pad: tuple[float, Length] = (24, 24)
) -> Node:
    return Panel(Widget(id, "panel", art=PanelArt(edge)), child, pad)


@dataclass
class TileArt(Art):
    """A panel that is a button. Its edge lights up, and it is tinted while it is selected."""

    accent: Tone | Colour
    filled: bool = False

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        theme, rect, accent = canvas.theme, Rect(widget.rect), canvas.colour(self.accent)
        selected, radius = widget.state == "selected", min(canvas.px(22), rect.h // 5)
        fill = (
            mix(theme.panel, accent, 0.14)
            if selected
            else mix(theme.panel, theme.raised, look.hover)
        )
        if self.filled:
            fill = mix(accent, theme.text, 0.2 * look.hover)
        edge = mix(theme.outline or fill, accent, 1 if selected else look.hover)
        canvas.raised_box(rect, radius, fill, edge, sunk=look.press)
        focus_ring(canvas, rect, radius, look)


def tile(
    id: str,
    words: str,
    control: Control,
    content: Node,
    *,
    pad: tuple[float, Length],
    accent: Tone | Colour = Tone.ACCENT,
    value: str | float | None = None,
    state: str | None = None,
    role: str = "tile",
) -> Node:
    """A button with other nodes on it. `words` name it for speech and for scripts."""
    widget = Widget(
        id, role, words, value, state, enabled=True, art=TileArt(accent), control=control
    )
    return Panel(widget, part_of(id, content), pad)


@dataclass
class BadgeArt(Art):
    """An icon on a coloured disc."""

    icon: Icon
    tone: Tone

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        colour = canvas.colour(self.tone)
        canvas.disc(widget.rect.centre, widget.rect.h / 2, colour)
        canvas.icon(
            self.icon, widget.rect.centre, widget.rect.h * 0.54, canvas.theme.ink_on(colour)
        )


def group(id: str, child: Node, role: str = "container") -> Node:
    """A widget that only holds others, so that a script can find them all by one id."""
    return Panel(Widget(id, role), child, (0, 0))
