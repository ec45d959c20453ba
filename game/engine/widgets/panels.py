"""Widgets that hold others, and badges."""

from dataclasses import dataclass

from pygame import Rect

from game.engine.gfx import Art, Canvas, Look, focus_ring
from game.engine.ui.layout import Column, Length, Node, Panel, altered
from game.engine.ui.theme import Colour, Tone, mix
from game.engine.ui.widget import Control, Widget
from game.engine.widgets.buttons import draw_piece


@dataclass
class _PanelArt(Art):
    """A rounded ground for other widgets, with a thick edge if it is given a tone."""

    edge: Tone | None = None
    delay_ms: int = 0

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        edge, width = (canvas.colour(self.edge), 3) if self.edge else (canvas.theme.outline, 1)
        canvas.box(Rect(widget.rect), canvas.px(28), canvas.theme.panel, edge, canvas.px(width))


def panel(
    id: str, child: Node, *, edge: Tone | None = None, pad: tuple[float, Length] = (24, 24)
) -> Node:
    return Panel(Widget(id, "panel", art=_PanelArt(edge)), child, pad)


def pill(id: str, child: Node, *, pad: tuple[float, float] = (16, 6)) -> Node:
    """A panel that is only as high as what is on it, even beside something higher."""
    return Column(panel(id, child, pad=pad))


@dataclass
class PieceArt(Art):
    """A bright piece on its lip, for dark text and pictures to stand on. It may be a control."""

    tone: Tone | Colour = Tone.PAPER

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        rect = Rect(widget.rect)
        radius = min(canvas.px(30), rect.h // 4)
        draw_piece(canvas, rect, radius, canvas.colour(self.tone), look)
        focus_ring(canvas, rect, radius, look)


def piece(
    widget: Widget, content: Node, tone: Tone | Colour, pad: tuple[Length, Length] = (20, 18)
) -> Node:
    """A widget as a bright piece, with other nodes on it. With a control, they sink together."""
    art, is_control = PieceArt(tone), widget.control is not None
    content = altered(content, part_of=widget.id) if is_control else content
    return Panel(widget._replace(art=art), content, pad)


@dataclass
class TileArt(Art):
    """A panel that is a button. Its edge lights up, and it is tinted while it is selected."""

    accent: Tone | Colour

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        theme, rect, accent = canvas.theme, Rect(widget.rect), canvas.colour(self.accent)
        selected, radius = widget.state == "selected", min(canvas.px(26), rect.h // 3)
        tint, share = (accent, 0.1) if selected else (theme.raised, look.hover)
        fill = mix(theme.panel, tint, share)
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
    widget = Widget(id, role, words, value, state, art=TileArt(accent), control=control)
    return Panel(widget, altered(content, part_of=id), pad)


def group(id: str, child: Node, role: str = "container") -> Node:
    """A widget that only holds others, so that a script can find them all by one id."""
    return Panel(Widget(id, role), child, (0, 0))
