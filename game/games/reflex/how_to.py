"""The pictures that act out Reflex Click's rules."""

from dataclasses import dataclass
from math import pi, sin

from game.engine.gfx.art import Art, Look, ease_out
from game.engine.gfx.canvas import Canvas
from game.engine.ui.widget import Weight, Widget
from game.games.reflex.art import COLOURS, MOODS
from game.games.reflex.model import GREEN, RED, Light
from game.play.how_to import draw_finger
from game.play.mascot.art import Ball, squash_of
from game.play.mascot.model import Mood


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
