"""Large discs and rings, as a few small sprites along the edge and plain fills inside.

One sprite for the whole would be slow to make, slow to blend, and mostly empty or flat.
"""

from functools import lru_cache
from itertools import pairwise, product
from math import ceil, floor, sqrt

import pygame

from game.engine.gfx.commands import DrawCommand
from game.engine.gfx.sprites import clear_surface
from game.engine.ui.theme import Colour

LARGE_RADIUS = 100
_BANDS = 7  # from the middle to the top


@lru_cache(maxsize=16)
def large_circle(
    centre: tuple[int, int], radius: int, colour: Colour, width: int
) -> list[DrawCommand]:
    """A ring of a width, or a disc if that is 0."""
    return [command.moved(*centre) for command in _around_the_origin(radius, colour, width)]


@lru_cache(maxsize=24)
def _around_the_origin(radius: int, colour: Colour, width: int) -> list[DrawCommand]:
    commands = []
    for near, far in pairwise(radius * band // _BANDS for band in range(_BANDS + 1)):
        outer = ceil(sqrt(radius**2 - near**2))
        inner = floor(sqrt(max(0, (radius - width - 2) ** 2 - far**2)))
        strip = clear_surface((outer - inner, far - near), colour)
        pygame.draw.aacircle(strip, colour, (-inner, -near), radius - 1, width)
        for left, above in product((False, True), repeat=2):
            x, y = -outer if left else inner, -far if above else near
            part = pygame.transform.flip(strip, left, above)
            commands.append(DrawCommand(part, (x, y, *strip.size), (x, y)))
            if left and inner and not width:
                commands.append(DrawCommand(colour, (-inner, y, 2 * inner, far - near)))
    return commands


@lru_cache(maxsize=12)
def large_ellipse(across: int, down: int, colour: Colour) -> list[DrawCommand]:
    """A disc around the origin, stretched sideways."""
    commands = []
    for paint, (x, y, w, h), _, _ in _around_the_origin.__wrapped__(down, colour, 0):
        left, right = round(x * across / down), round((x + w) * across / down)
        if isinstance(paint, pygame.Surface):
            paint = pygame.transform.smoothscale(paint, (right - left, h))
        commands.append(DrawCommand(paint, (left, y, right - left, h), (left, y)))
    return commands
