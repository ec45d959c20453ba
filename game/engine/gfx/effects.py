"""Effects: short decorations that are drawn over the widgets, and then end.

They take no part in layout, focus or the rules, and reduced motion leaves them out. Where a
particle is follows from its age alone, so an effect has no state to update.
"""

from abc import ABC, abstractmethod
from math import exp, sin
from random import Random

import pygame
from pygame import Rect

from game.engine.gfx.art import ease_out
from game.engine.gfx.canvas import Canvas, on_circle
from game.engine.gfx.icons import Icon, draw_icon, line
from game.engine.ui.theme import BLUE, GOLD, MINT, PINK, VIOLET, Colour
from game.engine.ui.widget import Point

CONFETTI = MINT, BLUE, VIOLET, GOLD, PINK
_ANGLES = 18  # in half a turn, so that few sprites have to be made


class Effect(ABC):
    """The base of every effect. `EffectQueue.start` plays one around the widget `anchor`."""

    length_ms = 500
    spares_words = True  # a particle is not drawn while it would lie on any text

    def __init__(self, anchor: str, delay_ms: int = 0) -> None:
        self.anchor, self.delay_ms = anchor, delay_ms

    @abstractmethod
    def draw(self, canvas: Canvas, around: Rect, progress: float) -> None:
        """Draw it at a share of its length, with one blit for each particle."""


class EffectQueue:
    """Scenes start effects through this, and the renderer plays each from the next layout on."""

    def __init__(self) -> None:
        self.waiting: list[Effect] = []

    def start(self, effect: Effect) -> None:
        self.waiting.append(effect)

    def take(self) -> list[Effect]:
        effects, self.waiting = self.waiting, []
        return effects


class Sparks(Effect):
    """Dashes that fly out from a widget's edge, slow down and fade."""

    length_ms = 420

    def __init__(
        self, anchor: str, colour: Colour, *, count: int = 12, start: float = 1, delay_ms: int = 0
    ) -> None:
        """`start` is how far out they begin, where 1 is the widget's edge."""
        super().__init__(anchor, delay_ms)
        self.colour, self.start = colour, start
        chance = Random(f"{anchor} {count} {start}")
        turns = ((n + chance.random()) / count for n in range(count))
        self.sparks = [(turn, chance.uniform(40, 95)) for turn in turns]

    def draw(self, canvas: Canvas, around: Rect, progress: float) -> None:
        out = ease_out(progress)
        for turn, reach in self.sparks:
            radius = self.start * min(around.size) / 2 + canvas.px(reach) * out
            place = on_circle(around.center, radius, turn)
            dash(canvas, place, (6, 20), turn, self.colour, opacity=1 - progress**2)


class Confetti(Effect):
    """Scraps that are thrown up from a widget, tumble and fall. More of them last longer."""

    def __init__(self, anchor: str, count: int, delay_ms: int = 0) -> None:
        super().__init__(anchor, delay_ms)
        self.length_ms = 1300 + 6 * count
        chance = Random(count)
        self.scraps = [
            (chance.random(), chance.uniform(0.25, 1) * (200 + 2.4 * count), chance.uniform(-3, 3))
            for _ in range(count)
        ]

    def draw(self, canvas: Canvas, around: Rect, progress: float) -> None:
        seconds, unit = progress * self.length_ms / 1000, canvas.style.unit
        thrown, fall = 1 - exp(-5 * seconds), 95 * seconds**2 - 50 * seconds
        for i, (turn, reach, spin) in enumerate(self.scraps):
            x, y = on_circle(around.center, 0.4 * min(around.size) + reach * unit * thrown, turn)
            place = x + 9 * unit * sin(spin * 3 * seconds + i), y + fall * unit
            opacity = min(1, 4 * (1 - progress))
            colour = CONFETTI[i % len(CONFETTI)]
            dash(canvas, place, (8, 17), turn + spin * seconds, colour, opacity)


def dash(
    canvas: Canvas, place: Point, size: tuple[int, int], turn: float, colour: Colour, opacity: float
) -> None:
    """A short stroke, of a size in layout units, turned clockwise from upright."""
    width, length = canvas.px(size[0]), canvas.px(size[1])
    angle = round(2 * turn * _ANGLES) % _ANGLES
    key = ("dash", width, length, angle, colour)
    sprite = canvas.sprites.get(key, lambda: _draw_dash(width, length, angle / _ANGLES / 2, colour))
    canvas.blit(sprite, place, opacity)


def _draw_dash(width: int, length: int, turn: float, colour: Colour) -> pygame.Surface:
    side = length + width
    ends = (on_circle((0, 0), (length - width) / side, turn + half) for half in (0, 0.5))
    return draw_icon(Icon(line(*ends, stroke=2 * width / side)), side, colour)
