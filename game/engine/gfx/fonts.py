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
    """Good until the next call, since all sizes share one font."""
    chosen = typeface(weight)
    if chosen.point_size != size:
        chosen.point_size = size
    return chosen


@lru_cache(maxsize=4096)
def measure(text: str, size: int, weight: Weight) -> int:
    return font(size, weight).size(text)[0]


def can_write(character: str) -> bool:
    """The font draws one and the same box for every character that it lacks."""
    large = font(200, Weight.BOLD)
    return large.metrics(character) != large.metrics("\ufffe")
