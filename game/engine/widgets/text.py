"""Widgets that show words: text, figures under a caption, alerts, notices and fields."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum
from functools import partial
from typing import Any

import pygame
from pygame import Rect

from game.engine.gfx import Art, Canvas, Icon, Look, SpriteCanvas, fonts
from game.engine.text import as_drawn
from game.engine.ui.layout import (
    Box,
    Column,
    Heights,
    Length,
    Node,
    Row,
    SameSize,
    Scaled,
    TopColumn,
)
from game.engine.ui.theme import Colour, Tone, rgb
from game.engine.ui.viewport import ICON_ROOM, Viewport
from game.engine.ui.widget import Lines, Weight, Widget

# Bold text of this size or more is set in the heaviest weight.
_BLACK_FROM = 26
_SUCCESS_YELLOW = rgb("#feee2e")


class Label(Node):
    """A widget that is as high as its wrapped text, with padding. Sizes are in layout units."""

    def __init__(
        self,
        widget: Widget,
        size: Length,
        *,
        bold: bool = True,
        align: float = 0.5,
        pad: tuple[float, float] = (0, 0),
        min_size: tuple[float, float] = (0, 0),
        rows: int = 1,
        has_icon: bool = False,
    ) -> None:
        self.widget, self.size, self.align = widget, size, align
        self.words = as_drawn(widget.text)
        is_heading = (size.usual if isinstance(size, Scaled) else size) >= _BLACK_FROM
        self.weight = Weight.REGULAR if not bold else Weight.BLACK if is_heading else Weight.BOLD
        self.pad, self.min_size, self.rows, self._has_icon = pad, min_size, rows, has_icon

    def lines(self, viewport: Viewport, width: float) -> Lines:
        words, size, room = self.words, viewport.length(self.size), width - 2 * self.pad[0]
        weight, has_icon = self.weight, self._has_icon
        return viewport.wrap(words, size, weight, width=room, rows=self.rows, has_icon=has_icon)

    def width(self, viewport: Viewport) -> float:
        size = viewport.length(self.size)
        text = viewport.text_width(self.words[:200], size, self.weight)
        icon = self._has_icon * ICON_ROOM * viewport.pixels(size) / viewport.unit
        return max(self.min_size[0], text + icon + 2 * self.pad[0])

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
        canvas.icon(icon, rect.center, rect.h * 0.44, ink)
    elif icon:
        room = round(lines.size * ICON_ROOM)
        width = max(fonts.measure(row, lines.size, lines.weight) for row in lines.rows)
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
    size: Length = 20,
    tone: Tone | Colour = Tone.TEXT,
    *,
    bold: bool = False,
    align: float = 0.5,
    rows: int = 99,
    icon: Icon | None = None,
    value: str | float | None = None,
    state: str | None = None,
    speech: str | None = None,
    detail: str = "",
    role: str = "text",
) -> Node:
    """A text widget. Its words are spoken too, unless `speech` gives others or is empty."""
    art, speech = TextArt(tone, icon), words if speech is None else speech
    widget = Widget(id, role, words, value, state, art=art, speech=speech, detail=detail)
    return Label(widget, size, bold=bold, align=align, rows=rows, has_icon=icon is not None)


# Bold words on one line, such as a title or a figure.
strong = partial(text, bold=True, rows=1)
# Words that are not spoken, because the widget that they belong to speaks for them.
caption = partial(strong, speech="")
subcaption = partial(caption, tone=Tone.QUIET, bold=False)
# Small, quiet words.
note = partial(text, size=19, tone=Tone.QUIET)


def reading(id: str, words: str, speech: str, art: Art, value: str | float | None = None) -> Widget:
    """A text widget that says `speech` when new, and its `words` when the screen is read out."""
    return Widget(id, "text", words, value, art=art, speech=speech, detail=words)


def in_room_for(node: Node | None, rows: int, size: Length) -> Node:
    """The node, in room for so many rows of text, so that nothing moves when it changes."""
    blank = Column(*(text("", " ", size) for _ in range(rows)), gap=0)
    return SameSize(TopColumn(node), blank)


def fine_print(id: str, words: str, size: float = 18, **others: Any) -> Node:
    """A note that is spoken only when the player asks for the screen to be read."""
    return text(id, words, size, Tone.QUIET, speech="", detail=words, **others)


@dataclass
class StatArt(TextArt):
    """A figure that hops when it changes."""

    delay_ms: int = 0
    animation_ms = 160

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        hop = round(canvas.px(5) * (1 - look.eased)) if look.before else 0
        canvas.write(widget.lines, Rect(widget.rect).move(0, hop), canvas.colour(self.tone))


def stat(
    id: str,
    title: str,
    shown: str,
    value: int,
    *,
    tone: Tone | Colour = Tone.TEXT,
    spoken: bool = True,
    size: float = 30,
    delay_ms: int = 0,
) -> Node:
    """A figure over its caption."""
    words = f"{title} {shown}"
    art, speech = StatArt(tone, delay_ms=delay_ms), words if spoken else ""
    widget = Widget(id, "stat", shown, value, art=art, speech=speech, detail=words)
    figure = Label(widget, size, min_size=(64, 0))
    heading = caption(f"{id}-caption", title, Scaled(15, 12), Tone.QUIET)
    # "3 / 15" takes the room of "15 / 15", so that a growing figure never moves the board.
    parts = shown.split(" / ")
    widest = strong(id, " / ".join([parts[-1]] * len(parts)), size)
    return Column(SameSize(figure, widest), heading, gap=-size / 8)


class AlertKind(Enum):
    """The colour of an alert. The value is its widget's state."""

    SUCCESS = "success"
    WARNING = "warning"
    ERROR = "error"


class _GoodNewsArt(Art):
    """Words on a pill that runs from green to yellow."""

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        canvas.stamp(Rect(widget.rect), _draw_good_news, widget.lines)


def _draw_good_news(canvas: SpriteCanvas, lines: Lines) -> None:
    rect, ends = canvas.rect, pygame.Surface((2, 1), pygame.SRCALPHA)
    ends.set_at((0, 0), canvas.theme.success)
    ends.set_at((1, 0), _SUCCESS_YELLOW)
    canvas.surface.blit(pygame.transform.smoothscale(ends, rect.size), rect)
    canvas.round_off(rect, rect.h // 2)
    canvas.write(lines, rect, canvas.theme.background)


def alert(id: str, words: str, kind: AlertKind, size: Length) -> Node:
    """Good news stands on a bright pill. Bad news is only words in its colour."""
    if kind is not AlertKind.SUCCESS:
        return strong(id, words, size, Tone(kind.value), state=kind.value, role="alert")
    widget = Widget(id, "alert", words, state=kind.value, art=_GoodNewsArt(), speech=words)
    return Row(Label(widget, size, pad=(20, 4)))


class _NoticeArt(Art):
    """Dark text on a golden strip."""

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        canvas.box(Rect(widget.rect), canvas.px(12), canvas.theme.highlight)
        canvas.write(widget.lines, Rect(widget.rect), canvas.theme.background)


def notice(words: str, id: str = "notice", value: int | None = None, rows: int = 3) -> Node:
    widget = Widget(id, "notice", words, value, art=_NoticeArt(), speech=words)
    return Label(widget, 17, pad=(16, 2), rows=rows)


class FieldArt(Art):
    """Text on paper, for something that is being typed."""

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        rect, theme = Rect(widget.rect), canvas.theme
        canvas.box(rect, canvas.px(20), theme.paper)
        canvas.write(widget.lines, rect, theme.background)
