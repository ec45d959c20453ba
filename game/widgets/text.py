"""Widgets that show words: text, figures under a caption, alerts, notices and fields."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum

import pygame
from pygame import Rect

from game.gfx import fonts, icons
from game.gfx.art import Art, Look
from game.gfx.canvas import Canvas, SpriteCanvas, on_circle
from game.gfx.icons import Icon
from game.ui.layout import Column, Heights, Node, SameSize
from game.ui.theme import Colour, Tone, rgb
from game.ui.viewport import Box, Viewport
from game.ui.widget import Lines, Widget

ICON_ROOM = 1.5  # beside a text, in text sizes
SUCCESS_YELLOW = rgb("#feee2e")


class Label(Node):
    """A widget that is as high as its wrapped text, with padding. Sizes are in layout units."""

    def __init__(
        self,
        widget: Widget,
        size: float,
        *,
        bold: bool = False,
        align: float = 0.5,
        pad: tuple[float, float] = (0, 0),
        min_size: tuple[float, float] = (0, 0),
        rows: int = 99,
        has_icon: bool = False,
    ) -> None:
        self.widget, self.size, self.bold, self.align = widget, size, bold, align
        self.pad, self.min_size, self.rows, self.has_icon = pad, min_size, rows, has_icon

    def margins(self, viewport: Viewport) -> float:
        icon = ICON_ROOM * viewport.pixels(self.size) / viewport.unit if self.has_icon else 0
        return 2 * self.pad[0] + icon

    def lines(self, viewport: Viewport, width: float) -> Lines:
        room = width - self.margins(viewport)
        return viewport.wrap(self.widget.text, self.size, self.bold, room, self.rows)

    def width(self, viewport: Viewport) -> float:
        text = viewport.text_width(self.widget.text[:200], self.size, self.bold)
        return max(self.min_size[0], text + self.margins(viewport))

    def measure(self, viewport: Viewport, width: float) -> Heights:
        text = viewport.text_height(self.lines(viewport, width))
        height = max(self.min_size[1], text + 2 * self.pad[1])
        return Heights(height, height)

    def place(self, viewport: Viewport, box: Box) -> Iterator[Widget]:
        rect = viewport.rect(box.centred(box.w, self.heights(viewport, box.w).minimum))
        lines = self.lines(viewport, box.w)._replace(align=self.align)
        yield self.widget._replace(rect=rect, lines=lines)


def write_label(canvas: Canvas, lines: Lines, icon: Icon | None, rect: Rect, ink: Colour) -> None:
    """Text with an icon before it, or either one alone."""
    if icon and not lines.rows:
        canvas.icon(icon, rect.center, rect.h * 0.42, ink)
    elif icon:
        room = round(lines.size * ICON_ROOM)
        width = max(fonts.measure(row, lines.size, lines.bold) for row in lines.rows)
        left = rect.x + (rect.w - room - width) * lines.align
        canvas.icon(icon, (left + lines.size / 2, rect.centery), lines.size * 0.92, ink)
        rect = Rect(left + room, rect.y, width, rect.h)
    canvas.write(lines, rect, ink)


@dataclass
class TextArt(Art):
    """Plain text in one colour."""

    tone: Tone | Colour = Tone.TEXT
    icon: Icon | None = None

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        write_label(canvas, widget.lines, self.icon, Rect(widget.rect), canvas.colour(self.tone))


def text(
    id: str,
    words: str,
    size: float = 20,
    *,
    bold: bool = False,
    align: float = 0.5,
    rows: int = 99,
    tone: Tone | Colour = Tone.TEXT,
    icon: Icon | None = None,
    value: str | float | None = None,
    state: str | None = None,
    speech: str | None = None,
    detail: str = "",
    role: str = "text",
) -> Node:
    """Its words are spoken too, unless `speech` gives others or is empty."""
    widget = Widget(
        id,
        role,
        words,
        value=value,
        state=state,
        art=TextArt(tone, icon),
        speech=words if speech is None else speech,
        detail=detail,
    )
    return Label(widget, size, bold=bold, align=align, rows=rows, has_icon=icon is not None)


def fine_print(id: str, words: str, *, rows: int = 99) -> Node:
    """A note that is spoken only when the player asks for the screen to be read."""
    return text(id, words, 18, tone=Tone.QUIET, rows=rows, speech="", detail=words)


def note(
    id: str, words: str, *, rows: int = 99, value: float | None = None, speech: str | None = None
) -> Node:
    """Small, quiet text."""
    return text(id, words, 18, tone=Tone.QUIET, rows=rows, value=value, speech=speech)


class StatArt(TextArt):
    """A figure that hops when it changes."""

    animation_ms = 160

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        hop = round(canvas.px(5) * (1 - look.eased)) if look.before else 0
        canvas.write(widget.lines, Rect(widget.rect).move(0, hop), canvas.colour(self.tone))


def stat(
    id: str, caption: str, shown: str, value: int, *, tone: Tone = Tone.TEXT, spoken: bool = True
) -> Node:
    """A figure under its caption, for the header of a game."""
    words = f"{caption} {shown}"
    widget = Widget(
        id, "stat", shown, value=value, art=StatArt(tone), speech=words * spoken, detail=words
    )
    figure = Label(widget, 30, bold=True, min_size=(76, 0), rows=1)
    heading = text(f"{id}-caption", caption.upper(), 15, tone=Tone.QUIET, rows=1, speech="")
    # "3 / 15" takes the room of "15 / 15", so that a growing figure never moves the board.
    parts = shown.split(" / ")
    widest = text(id, " / ".join([parts[-1]] * len(parts)), 30, bold=True, rows=1)
    return Column(heading, SameSize(figure, widest), gap=0)


class AlertKind(Enum):
    """The colour of an alert. The value is its widget's state."""

    SUCCESS = "success"
    WARNING = "warning"
    ERROR = "error"


@dataclass
class AlertArt(Art):
    """A coloured pill that rises into place. Good news sparkles."""

    kind: AlertKind
    icon: Icon | None
    animation_ms = 600

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        rect = Rect(widget.rect)
        pill = canvas.sprite(rect.size, draw_pill, widget.lines, self.kind, self.icon)
        rise = canvas.px(8) * (1 - min(1, look.progress * 2.5)) ** 3
        if self.kind is AlertKind.SUCCESS and look.progress < 1:
            draw_sparkles(canvas, rect, look)
        canvas.blit(pill, (rect.centerx, rect.centery + rise))


def draw_pill(canvas: SpriteCanvas, lines: Lines, kind: AlertKind, icon: Icon | None) -> None:
    theme, rect = canvas.theme, canvas.rect
    radius = min(rect.h // 2, canvas.px(20))
    if kind is AlertKind.SUCCESS:
        ground, ends = theme.success, pygame.Surface((2, 1), pygame.SRCALPHA)
        ends.set_at((0, 0), ground)
        ends.set_at((1, 0), SUCCESS_YELLOW)
        canvas.surface.blit(pygame.transform.smoothscale(ends, rect.size), rect)
        canvas.round_off(rect, radius)
    else:
        ground = theme.danger if kind is AlertKind.ERROR else theme.warning
        canvas.box(rect, radius, ground)
    write_label(canvas, lines, icon, rect, theme.ink_on(ground))


def draw_sparkles(canvas: Canvas, rect: Rect, look: Look) -> None:
    colours = (canvas.theme.success, SUCCESS_YELLOW, canvas.colour(Tone.ACCENT))
    for i in range(18):
        dx, dy = on_circle((0, 0), 1, (i + 0.5) / 18)
        flight = rect.h * look.eased * (0.55 if i % 2 else 0.8)
        place = rect.centerx + dx * (rect.w / 2 + flight), rect.centery + dy * (rect.h / 2 + flight)
        canvas.icon(icons.STAR, place, rect.h * 0.28, colours[i % 3], 1 - look.progress**2)


def alert(
    id: str, words: str, kind: AlertKind, *, size: float = 22, icon: Icon | None = None
) -> Node:
    widget = Widget(id, "alert", words, state=kind.value, art=AlertArt(kind, icon), speech=words)
    return Label(widget, size, bold=True, pad=(size, size / 4), has_icon=icon is not None)


class NoticeArt(Art):
    """Dark text on an amber strip."""

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        canvas.box(Rect(widget.rect), canvas.px(12), canvas.theme.highlight)
        canvas.write(widget.lines, Rect(widget.rect), canvas.theme.background)


def notice(words: str) -> Node:
    widget = Widget("notice", "notice", words, art=NoticeArt(), speech=words)
    return Label(widget, 18, bold=True, pad=(16, 4), min_size=(0, 34), rows=3)


class FieldArt(Art):
    """Text in a sunken box, for a challenge code."""

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        rect, theme = Rect(widget.rect), canvas.theme
        canvas.box(rect, canvas.px(12), theme.background, theme.line, canvas.px(1))
        canvas.write(widget.lines, rect, theme.text)
