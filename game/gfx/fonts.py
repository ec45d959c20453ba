"""The typeface, at any size in pixels."""

import io
from functools import cache, lru_cache

import pygame

from game.files import bundled
from game.ui.widget import Weight


@cache
def typeface(weight: Weight) -> pygame.font.Font:
    name = f"nunito-{weight.value}.ttf"
    return pygame.font.Font(io.BytesIO((bundled("assets") / "fonts" / name).read_bytes()))


def font(size: int, weight: Weight) -> pygame.font.Font:
    """Good until the next call. Resizing one font takes a tenth of the time of opening another."""
    shared = typeface(weight)
    if shared.point_size != size:
        shared.point_size = size
    return shared


@lru_cache(maxsize=4096)
def measure(text: str, size: int, weight: Weight) -> int:
    return font(size, weight).size(text)[0]


def can_write(character: str) -> bool:
    """The font draws one and the same box for every character that it lacks."""
    large = font(200, Weight.BOLD)
    return large.metrics(character) != large.metrics("\ufffe")
