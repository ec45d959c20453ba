"""How the circle is drawn: in play, acting out the rules, and as a finished round."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import ceil, pi, sin

from pygame import Rect

from game.engine.gfx import Art, Canvas, Look, cells, ease_out, icons
from game.engine.ui.theme import MINT, rgb
from game.engine.ui.widget import Weight, Widget
from game.games.reflex.model import GREEN, NEUTRAL, RED, Light
from game.ui.how_to import draw_finger
from game.ui.mascot.art import GREY, Ball, MascotArt, squash_of
from game.ui.mascot.model import Mood

COLOURS = {RED: rgb("#d92b1f"), GREEN: MINT, NEUTRAL: GREY}
MOODS = {RED: Mood.WAITING, GREEN: Mood.GO, NEUTRAL: Mood.READY}
_HOLD_RED_MS = 550


@dataclass
class CircleArt(Art):
    """The circle, with a face and a word. It squashes whenever its animation key goes up.

    The colour and the face change in one frame, since that moment is what is timed.
    """

    light: Light
    mood: Mood
    animation_ms, follows_pointer = 170, True

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        rect, colour = Rect(widget.rect), COLOURS[self.light]
        is_hit = look.before is not None and look.before.animation_key < widget.animation_key
        squash = squash_of(0.6 * (1 - look.progress)) if is_hit else 0
        ball = Ball(canvas, rect.center, rect.w // 2, colour, squash)
        ball.draw(Mood.HIT if is_hit and self.mood is Mood.GO else self.mood, look.gaze)
        if widget.text:
            word = rect.scale_by(0.58, 0.14).move_to(center=ball.at(-0.02, 0.73))
            lines = canvas.fitted(widget.text, word, rect.h * 0.095, Weight.BLACK)
            canvas.write_on(colour, lines, word)
        if self.mood is Mood.WARY:  # for a child who cannot read the word
            canvas.emoji("hand", ball.at(0.62, 0.45), ball.radius * 0.72)


@dataclass
class ShakenArt(MascotArt):
    """The mascot after a tap on red. For a moment it is still red, and dizzy."""

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        if look.progress * self.animation_ms < _HOLD_RED_MS:
            MascotArt(Mood.DIZZY, COLOURS[RED]).draw(canvas, widget, look)
        else:
            super().draw(canvas, widget, look)


@dataclass
class RingArt(Art):
    """The ring around the circle, lit for a share of the way round."""

    share: float

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        width = 2 * max(1, round(widget.rect.w / 64))
        canvas.ring(Rect(widget.rect), width, self.share, canvas.theme.highlight)


@dataclass
class InnerRingArt(Art):
    """The thin ring just outside a green circle, which drains while there is time to tap it."""

    share: float

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        width = 2 * max(1, round(widget.rect.w / 130))
        canvas.ring(Rect(widget.rect), width, self.share, COLOURS[GREEN], track=False)


def ball_in(canvas: Canvas, widget: Widget, light: Light, squash: float = 0) -> Ball:
    (x, y), side = widget.rect.centre, widget.rect.h
    return Ball(canvas, (x, y - 0.06 * side), round(0.34 * side), COLOURS[light], squash)


@dataclass
class TappingArt(Art):
    """A finger taps the green circle so many times."""

    taps: int

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        since_tap = look.progress * self.taps % 1 if look.progress < 1 else 0.5
        ball = ball_in(canvas, widget, GREEN, squash_of(max(0, 1 - 2.5 * since_tap)))
        ball.draw(Mood.HIT if since_tap < 0.4 else Mood.GO)
        draw_finger(canvas, ball.at(0.62, 0.42), ball.radius * 0.95, 0.5 * sin(pi * since_tap))
        point = canvas.text_sprite("+1", round(0.42 * ball.radius), Weight.BLACK, COLOURS[GREEN])
        canvas.blit(point, ball.at(1.05, -0.75 - 0.3 * since_tap))


@dataclass
class HandsOffArt(Art):
    """A hand is taken off the circle, and held up."""

    light: Light
    mood: Mood

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        ball, away = ball_in(canvas, widget, self.light), ease_out(min(1, 3 * look.progress))
        ball.draw(self.mood)
        canvas.emoji("hand", ball.at(0.55 + 0.4 * away, 0.75 + 0.3 * away), ball.radius * 0.9)


WAITING_ON_RED = HandsOffArt(RED, MOODS[RED])


@dataclass
class CaughtArt(Art):
    """The picture of a round: a smiling ball for each green that was hit, and a hollow if not."""

    greens: Sequence[bool]

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        places = cells(Rect(widget.rect), len(self.greens), canvas.px(110))
        for is_hit, cell in zip(self.greens, places, strict=True):
            if is_hit:
                Ball(canvas, cell.center, round(cell.w * 0.42)).draw(Mood.HAPPY)
            else:
                canvas.icon(icons.RING, cell.center, cell.w * 0.7, canvas.theme.line)


@dataclass
class ScaleArt(Art):
    """Pictures along a track, from the worst to the best, and a knob that runs up to one."""

    pictures: Sequence[str]
    reached: int | None
    animation_ms = 900

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        rect, theme = Rect(widget.rect), canvas.theme
        step, y = rect.w / len(self.pictures), rect.bottom - canvas.px(16)
        at = -1 if self.reached is None else self.reached * look.eased
        track = Rect(rect.x + step / 2, y - canvas.px(6), rect.w - step, 2 * canvas.px(6))
        canvas.box(track, track.h, theme.line)
        for n, name in enumerate(self.pictures):
            size = min(step * (1.5 if n == round(at) else 0.6), rect.h * 0.7)
            centre = rect.x + (n + 0.5) * step, y - canvas.px(22) - size / 2
            canvas.emoji(name, centre, size, 1 if n <= round(at) else 0.4)
        if self.reached is not None:
            canvas.box(Rect(track.topleft, (step * at, track.h)), track.h, theme.success)
            canvas.disc((track.x + step * at, y), canvas.px(14), theme.text)


@dataclass
class TimelineArt(Art):
    """A round from left to right: its colours as a band, and a dot above it for each hit.

    Green stands taller than red, so that the two differ by more than their colour.
    """

    colours: tuple[tuple[int, Light], ...]
    hits: tuple[int, ...]
    length_ms: int
    ended_on_red: bool
    ROW_MS, MAX_ROWS = 20_000, 3

    @property
    def rows(self) -> int:
        return min(self.MAX_ROWS, max(1, ceil(self.length_ms / self.ROW_MS)))

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        rect = Rect(widget.rect)
        height = rect.h // self.rows
        for row in range(self.rows):
            line = Rect(rect.x, rect.y + row * height, rect.w - canvas.px(8), height)
            self._draw_row(canvas, line, row)

    def _draw_row(self, canvas: Canvas, rect: Rect, row: int) -> None:
        span = max(1, self.length_ms) / self.rows

        def x_of(time: float) -> int:
            return rect.x + round(rect.w * min(1, max(0, time / span - row)))

        band = Rect(rect.x, rect.y + rect.h * 0.4, rect.w, rect.h * 0.52)
        floor = Rect(band.x, band.bottom - canvas.px(2), band.w, canvas.px(2))
        canvas.fill(canvas.theme.line, floor)
        for (start, light), (end, _) in pairwise([*self.colours, (self.length_ms, NEUTRAL)]):
            is_in_row = row * span <= max(start, end - 1) and start <= (row + 1) * span
            if light is not NEUTRAL and is_in_row:
                top = band.y if light is GREEN else band.y + band.h * 0.35
                width = x_of(end if self.length_ms else span) - x_of(start) - canvas.px(2)
                block = Rect(x_of(start), top, max(canvas.px(4), width), band.bottom - top)
                canvas.box(block, canvas.px(6), COLOURS[light])
        for time in self.hits:
            if row * span < time <= (row + 1) * span:
                canvas.disc((x_of(time), rect.y + rect.h * 0.22), canvas.px(3), canvas.theme.text)
        if self.ended_on_red and row == self.rows - 1:
            place = rect.right, rect.y + rect.h * 0.24
            canvas.icon(icons.CROSS, place, min(canvas.px(22), rect.h * 0.5), canvas.theme.error)
