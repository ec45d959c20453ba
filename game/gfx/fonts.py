"""The typeface, at any size in pixels."""

import io
from functools import cache, lru_cache

import pygame

from game.files import bundled


@cache
def typeface(bold: bool) -> pygame.font.Font:
    name = "nunito-bold.ttf" if bold else "nunito-regular.ttf"
    return pygame.font.Font(io.BytesIO((bundled("assets") / "fonts" / name).read_bytes()))


def font(size: int, bold: bool) -> pygame.font.Font:
    """Good until the next call. Resizing one font takes a tenth of the time of opening another."""
    shared = typeface(bold)
    if shared.point_size != size:
        shared.point_size = size
    return shared


@lru_cache(maxsize=4096)
def measure(text: str, size: int, bold: bool) -> int:
    return font(size, bold).size(text)[0]
