"""Widgets that hold others, badges and flags."""

from dataclasses import dataclass

from pygame import Rect

from game.countries.country import Country
from game.gfx.art import Art, Look, focus_ring
from game.gfx.canvas import Canvas
from game.gfx.effects import CONFETTI
from game.gfx.icons import Icon
from game.ui.layout import Node, Panel, Picture
from game.ui.theme import Colour, Tone, mix
from game.ui.widget import Weight, Widget


@dataclass
class PanelArt(Art):
    """A rounded ground for other widgets, with a thick edge if it is given a tone."""

    edge: Tone | None = None
    delay_ms: int = 0

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        edge, width = (canvas.colour(self.edge), 3) if self.edge else (canvas.theme.outline, 1)
        canvas.box(Rect(widget.rect), canvas.px(22), canvas.theme.panel, edge, canvas.px(width))


def panel(
    id: str, child: Node, *, edge: Tone | None = None, pad: tuple[float, float] = (24, 24)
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


@dataclass
class FlagArt(Art):
    """The flag whose code is the widget's value. An entry without a code shows its initial."""

    name: str = ""

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        draw_flag_or_initial(canvas, str(widget.value or ""), self.name, Rect(widget.rect))


def draw_flag_or_initial(canvas: Canvas, code: str, name: str, rect: Rect) -> None:
    if code or not name:
        canvas.flag(code, rect)
        return
    colour = mix(canvas.theme.panel, CONFETTI[sum(map(ord, name)) % len(CONFETTI)], 0.85)
    canvas.box(rect, max(2, rect.h // 8), colour)
    canvas.label(name[0].upper(), rect, rect.h * 0.6, canvas.theme.background, weight=Weight.BLACK)


def flag(id: str, country: Country, min_height: float, max_height: float) -> Node:
    widget = Widget(id, "flag", value=country.code, art=FlagArt(country.name))
    return Picture(widget, 3 / 2, min_height, max_height)


def group(id: str, child: Node, role: str = "container") -> Node:
    """A widget that only holds others, so that a script can find them all by one id."""
    return Panel(Widget(id, role), child, (0, 0))
