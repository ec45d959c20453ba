"""The typeface, at any size in pixels."""

import io
from functools import cache, lru_cache
from string import ascii_lowercase, digits

import pygame

from game.files import bundled
from game.ui.widget import Weight

# The sizes that most text has, in layout units.
USUAL_SIZES = {
    Weight.REGULAR: (14, 15, 16, 17, 18),
    Weight.BOLD: (16, 18, 19, 20, 21, 23),
    Weight.BLACK: (28, 30),
}
# A font forgets its glyphs whenever its size changes, so each usual size gets a font of its own.
prepared: dict[tuple[int, Weight], pygame.font.Font] = {}


@cache
def font_file(weight: Weight) -> bytes:
    return (bundled("assets") / "fonts" / f"nunito-{weight.value}.ttf").read_bytes()


@cache
def typeface(weight: Weight) -> pygame.font.Font:
    return pygame.font.Font(io.BytesIO(font_file(weight)))


def font(size: int, weight: Weight) -> pygame.font.Font:
    """Good until the next call, since all sizes that are not prepared share one font."""
    chosen = prepared.get((size, weight)) or typeface(weight)
    if chosen.point_size != size:
        chosen.point_size = size
    return chosen


def prepare(size: int, weight: Weight) -> None:
    """It takes a few milliseconds, and makes text of this size seven times as quick to draw."""
    if (size, weight) not in prepared and len(prepared) < sum(map(len, USUAL_SIZES.values())):
        prepared[size, weight] = pygame.font.Font(io.BytesIO(font_file(weight)), size)
        prepared[size, weight].render(ascii_lowercase + digits, True, "white")


@lru_cache(maxsize=4096)
def measure(text: str, size: int, weight: Weight) -> int:
    return font(size, weight).size(text)[0]


def can_write(character: str) -> bool:
    """The font draws one and the same box for every character that it lacks."""
    large = font(200, Weight.BOLD)
    return large.metrics(character) != large.metrics("\ufffe")
