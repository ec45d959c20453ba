"""The typeface, at any size in pixels."""

from functools import lru_cache

import pygame

from game.shell.paths import bundled


@lru_cache(maxsize=48)
def font(size: int, bold: bool) -> pygame.font.Font:
    name = "nunito-bold.ttf" if bold else "nunito-regular.ttf"
    return pygame.font.Font(str(bundled("assets") / "fonts" / name), size)


@lru_cache(maxsize=4096)
def measure(text: str, size: int, bold: bool) -> int:
    return font(size, bold).size(text)[0]
