"""What lies behind every screen: a soft glow in the scene's own colour."""

from functools import cache
from math import hypot
from random import Random

import pygame
from pygame import Surface

from game.engine.ui.theme import Colour, Theme, mix

# The glow is worked out this many times brighter than it is shown, so that it can be dithered.
GAIN = 4
WORK_SIZE = (384, 216)


def draw_backdrop(target: Surface, theme: Theme, accent: Colour) -> None:
    """Fill the target with the background and its glow, dithered so that it shows no bands."""
    if not theme.glow:
        target.fill(theme.background)
        return
    middle = mix(theme.background, accent, theme.glow)
    extra = [max(0, lit - dark) * GAIN for lit, dark in zip(middle, theme.background, strict=True)]
    small = Surface((17, 11), 0, target)
    for x in range(small.width):
        for y in range(small.height):
            light = max(0, 1 - hypot((x - 7.5) / 8.5, (y - 4.3) / 7.5)) ** 1.3
            small.set_at((x, y), [round(part * light) for part in extra])
    glow = pygame.transform.smoothscale(small, WORK_SIZE)
    glow.blit(noise(), (0, 0), special_flags=pygame.BLEND_RGB_ADD)
    for value, flag in (
        ([256 // GAIN - 1] * 3, pygame.BLEND_RGB_MULT),
        (theme.background, pygame.BLEND_RGB_ADD),
    ):
        glow.fill(value, special_flags=flag)
    pygame.transform.scale(glow, target.size, target)


@cache
def noise() -> Surface:
    levels = bytes(value % GAIN for value in range(256))
    pixels = Random(1).randbytes(4 * WORK_SIZE[0] * WORK_SIZE[1]).translate(levels)
    return pygame.image.frombytes(pixels, WORK_SIZE, "RGBX").convert(Surface((1, 1), 0, 32))
