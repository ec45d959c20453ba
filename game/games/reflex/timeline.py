"""The picture of a finished round: its colours and its hits from left to right."""

from dataclasses import dataclass
from itertools import pairwise
from math import ceil

from pygame import Rect

from game.engine.gfx import icons
from game.engine.gfx.art import Art, Look
from game.engine.gfx.canvas import Canvas
from game.engine.ui.layout import Node, Sized
from game.engine.ui.pictures import Fill
from game.engine.ui.widget import Widget
from game.games.reflex.art import COLOURS
from game.games.reflex.model import GREEN, NEUTRAL, Circle, Ending, Light


def timeline(model: Circle, late_hits: tuple[int, ...] = ()) -> Node:
    ended_on_red = model.outcome is Ending.HIT_RED
    art = TimelineArt(tuple(model.colours), tuple(model.hits), model.now, ended_on_red, late_hits)
    height = 34 + 22 * art.rows
    return Sized(Fill(Widget("round-picture", "picture", art=art), height, height), 460)


@dataclass
class TimelineArt(Art):
    """A round from left to right: its colours as a band, and a dot above it for each hit.

    Green stands taller than red, so that the two differ by more than their colour.
    """

    colours: tuple[tuple[int, Light], ...]
    hits: tuple[int, ...]
    length_ms: int
    ended_on_red: bool
    late_hits: tuple[int, ...]  # which scored but count for no star, and so are faint
    ROW_MS, MAX_ROWS = 20_000, 3

    @property
    def rows(self) -> int:
        return min(self.MAX_ROWS, max(1, ceil(self.length_ms / self.ROW_MS)))

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        rect = Rect(widget.rect)
        height = rect.h // self.rows
        for row in range(self.rows):
            line = Rect(rect.x, rect.y + row * height, rect.w - canvas.px(8), height)
            self.draw_row(canvas, line, row)

    def draw_row(self, canvas: Canvas, rect: Rect, row: int) -> None:
        span = max(1, self.length_ms) / self.rows

        def x_of(time: float) -> int:
            return rect.x + round(rect.w * min(1, max(0, time / span - row)))

        band = Rect(rect.x, rect.y + rect.h * 0.4, rect.w, rect.h * 0.52)
        canvas.fill(
            canvas.theme.line, Rect(band.x, band.bottom - canvas.px(2), band.w, canvas.px(2))
        )
        for (start, light), (end, _) in pairwise([*self.colours, (self.length_ms, NEUTRAL)]):
            if (
                light is not NEUTRAL
                and row * span <= max(start, end - 1)
                and start <= (row + 1) * span
            ):
                top = band.y if light is GREEN else band.y + band.h * 0.35
                width = max(
                    canvas.px(4), x_of(end if self.length_ms else span) - x_of(start) - canvas.px(2)
                )
                canvas.box(
                    Rect(x_of(start), top, width, band.bottom - top), canvas.px(6), COLOURS[light]
                )
        for time in self.hits:
            if row * span < time <= (row + 1) * span:
                ink = canvas.theme.line if time in self.late_hits else canvas.theme.text
                canvas.disc((x_of(time), rect.y + rect.h * 0.22), canvas.px(3), ink)
        if self.ended_on_red and row == self.rows - 1:
            place = rect.right, rect.y + rect.h * 0.24
            canvas.icon(icons.CROSS, place, min(canvas.px(22), rect.h * 0.5), canvas.theme.error)
