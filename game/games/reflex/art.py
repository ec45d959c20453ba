"""How the circle, its rings, the pips and the timeline of a round are drawn."""

from dataclasses import dataclass
from itertools import pairwise
from math import ceil

from pygame import Rect

from game.engine.gfx import icons
from game.engine.gfx.art import Art, Look, focus_ring
from game.engine.gfx.canvas import Canvas
from game.engine.gfx.icons import Icon
from game.engine.ui.theme import BLACK, MINT, Tone, mix, rgb
from game.engine.ui.widget import Weight, Widget
from game.games.reflex.model import GREEN, NEUTRAL, RED, Light

COLOURS = {RED: rgb("#d92b1f"), GREEN: MINT, NEUTRAL: rgb("#cbd5e1")}
SIGNS = {RED: icons.CROSS, GREEN: icons.TICK}


@dataclass
class CircleArt(Art):
    """The circle, with a sign and a word on it. A press swells the sign.

    The colour changes in one frame, since that moment is what is timed.
    """

    light: Light
    delay_ms: int = 0

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        rect, colour = Rect(widget.rect), COLOURS[self.light]
        radius, ink = rect.w // 2, canvas.theme.ink_on(colour)
        canvas.disc(rect.center, radius * 1.13, mix(canvas.theme.background, colour, 0.22))
        canvas.disc((rect.centerx, rect.centery + canvas.px(8)), radius, mix(colour, BLACK, 0.4))
        canvas.disc(rect.center, radius, colour)
        if self.light is NEUTRAL:
            inside, size = rect.scale_by(0.82), radius * (0.9 if len(widget.text) < 3 else 0.36)
            canvas.write(
                canvas.fitted(widget.text, inside, size, Weight.BLACK, rows=2), inside, ink
            )
        else:
            swell = look.press**2
            centre = rect.centerx, rect.centery - rect.h * 0.07
            canvas.icon(SIGNS[self.light], centre, rect.h * 0.44 * (1 + 0.14 * swell), ink)
            word = rect.scale_by(0.5, 0.2).move(0, rect.h * 0.25)
            lines = canvas.fitted(widget.text, word, rect.h * 0.125, Weight.BLACK)
            canvas.write_on(colour, lines, word)
        ring = radius + canvas.px(9)
        focus_ring(canvas, Rect(0, 0, 2 * ring, 2 * ring).move_to(center=rect.center), ring, look)


@dataclass
class RingArt(Art):
    """The ring around the circle, lit for a share of the way round."""

    share: float
    tone: Tone = Tone.TEXT

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        width = 2 * max(1, round(widget.rect.w / 100))
        canvas.ring(Rect(widget.rect), width, self.share, canvas.colour(self.tone))


@dataclass
class InnerRingArt(Art):
    """The ring on a green circle, which drains through the time that it is safe to tap for."""

    share: float

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        width, colour = 2 * max(1, round(widget.rect.w / 64)), mix(COLOURS[GREEN], BLACK, 0.62)
        canvas.ring(Rect(widget.rect), width, self.share, colour, track=False)


@dataclass
class PipsArt(Art):
    """A row of bars or icons, of which as many are lit as the widget's value says."""

    count: int
    tone: Tone = Tone.ACCENT
    icon: Icon | None = None
    animation_ms = 220

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        rect, lit = Rect(widget.rect), int(widget.value or 0)
        step = min(canvas.px(56 if self.icon or self.count < 10 else 37), rect.w / self.count)
        for i in range(self.count):
            centre = rect.centerx + (i - (self.count - 1) / 2) * step, rect.centery
            swell = 1 - look.eased if look.before and i == lit - 1 else 0
            colour = canvas.colour(self.tone) if i < lit else canvas.theme.line
            # An unlit one is smaller, so that it differs by more than its colour.
            if self.icon:
                canvas.icon(self.icon, centre, canvas.px(40 if i < lit else 20), colour)
            else:
                height = canvas.px(17 + 14 * swell if i < lit else 9)
                canvas.box(
                    Rect(0, 0, step * 0.82, height).move_to(center=centre), canvas.px(7), colour
                )


class PlusOneArt(Art):
    """The "+1" that rises and fades with each hit."""

    animation_ms = 420

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        if look.before and look.before.animation_key < widget.animation_key:
            rect, lines = widget.rect, widget.lines
            sprite = canvas.text_sprite(widget.text, lines.size, lines.weight, COLOURS[GREEN])
            x = rect.x + sprite.width / 2 + (rect.w - sprite.width) * lines.align
            y = rect.centre[1] - canvas.px(34) * look.eased
            canvas.blit(sprite, (x, y), opacity=1 - look.progress**3)


@dataclass
class TimelineArt(Art):
    """A round from left to right: its colours as a band, and a stroke above it for each hit.

    Green stands taller than red, so that the two differ by more than their colour.
    """

    colours: tuple[tuple[int, Light], ...]
    hits: tuple[int, ...]
    length_ms: int
    ended_on_red: bool
    ROW_MS, MAX_ROWS = 16_000, 5

    @property
    def rows(self) -> int:
        return min(self.MAX_ROWS, max(1, ceil(self.length_ms / self.ROW_MS)))

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        rect, theme = Rect(widget.rect), canvas.theme
        axis = Rect(
            rect.x,
            rect.bottom - canvas.text_px(22),
            rect.w,
            canvas.text_px(22),
        )
        height = (rect.h - axis.h) // self.rows
        for row in range(self.rows):
            self.draw_row(
                canvas, Rect(rect.x, rect.y + row * height, rect.w - canvas.px(8), height), row
            )
        end = canvas.t("{seconds} s", seconds=canvas.t.number(self.length_ms / 1000, 1))
        for words, align in ((canvas.t("{seconds} s", seconds=0), 0), (end, 1)):
            canvas.label(
                words, axis, axis.h * 0.68, theme.quiet, weight=Weight.REGULAR, align=align
            )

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
                stroke = Rect(x_of(time) - 1, rect.y + rect.h * 0.08, canvas.px(2), rect.h * 0.26)
                canvas.fill(canvas.theme.text, stroke)
        if self.ended_on_red and row == self.rows - 1:
            place = rect.right, rect.y + rect.h * 0.24
            canvas.icon(icons.CROSS, place, min(canvas.px(22), rect.h * 0.5), canvas.theme.error)
