"""How the circle, its rings and the pips are drawn."""

from dataclasses import dataclass

from pygame import Rect

from game.engine.gfx.art import Art, Look
from game.engine.gfx.canvas import Canvas
from game.engine.ui.theme import MINT, rgb
from game.engine.ui.widget import Weight, Widget
from game.games.reflex.model import GREEN, NEUTRAL, RED, Light
from game.play.mascot.art import GREY, Ball, MascotArt, squash_of
from game.play.mascot.model import Mood

COLOURS = {RED: rgb("#d92b1f"), GREEN: MINT, NEUTRAL: GREY}
MOODS = {RED: Mood.WAITING, GREEN: Mood.GO, NEUTRAL: Mood.READY}
HOLD_RED_MS = 550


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
        if look.progress * self.animation_ms < HOLD_RED_MS:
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
    """The thin ring just outside a green circle, which drains while it is sure to stay green."""

    share: float

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        width = 2 * max(1, round(widget.rect.w / 130))
        canvas.ring(Rect(widget.rect), width, self.share, COLOURS[GREEN], track=False)


class PlusOneArt(Art):
    """The "+1" that rises and fades with each hit."""

    animation_ms = 420

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        if look.before and look.before.animation_key < widget.animation_key:
            (x, y), lines = widget.rect.centre, widget.lines
            sprite = canvas.text_sprite(widget.text, lines.size, lines.weight, COLOURS[GREEN])
            canvas.blit(sprite, (x, y - canvas.px(34) * look.eased), opacity=1 - look.progress**3)
