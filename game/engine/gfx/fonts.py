"""The typeface, at any size in pixels."""

import io
from functools import cache, lru_cache

import pygame

from game.engine.files import bundled
from game.engine.ui.widget import Weight


@cache
def typeface(weight: Weight) -> pygame.font.Font:
    file = bundled("assets") / "fonts" / f"nunito-{weight.value}.ttf"
    return pygame.font.Font(io.BytesIO(file.read_bytes()))


def font(size: int, weight: Weight) -> pygame.font.Font:
    """The font at a size. Use it before the next call, since all sizes share one object."""
    chosen = typeface(weight)
    if chosen.point_size != size:
        chosen.point_size = size
    return chosen


@lru_cache(maxsize=4096)
def measure(text: str, size: int, weight: Weight) -> int:
    return font(size, weight).size(text)[0]


def can_write(character: str) -> bool:
    """Whether the font has a character. It draws the same box for each one that it lacks."""
    large = font(200, Weight.BOLD)
    return large.metrics(character) != large.metrics("\ufffe")
