"""What lies behind every screen: a night sky with a few stars, over two hills."""

from math import sin, tau
from random import Random

import pygame
from pygame import Surface

from game.engine.ui.theme import WHITE, Sky, Theme, mix

# An ordered dither. Without it, the gradient would show bands.
_DITHER = (0.12, 0.62), (0.87, 0.37)
_STARS, _HILL_POINTS = 46, 64


def draw_backdrop(target: Surface, theme: Theme) -> None:
    if theme.sky is None:
        target.fill(theme.background)
        return
    top, bottom = theme.sky
    _draw_sky(target, theme.sky)
    _draw_stars(target, theme.sky)
    _draw_hill(target, mix(mix(top, bottom, 0.88), WHITE, 0.035), height=0.19, phase=0.08)
    _draw_hill(target, mix(top, bottom, 0.72), height=0.085, phase=0.52)


def _draw_sky(target: Surface, sky: Sky) -> None:
    """Work out a strip that is two pixels wide, and copy it across."""
    width, height = target.size
    pixels = bytes(
        int(start + (end - start) * y / height + threshold)
        for y in range(height)
        for threshold in _DITHER[y % 2]
        for start, end in zip(*sky, strict=True)
    )
    strip, band = pygame.image.frombytes(pixels, (2, height), "RGB"), Surface((32, height), 0, 32)
    band.fblits((strip, (x, 0)) for x in range(0, band.width, 2))
    target.fblits((band, (x, 0)) for x in range(0, width, band.width))


def _draw_stars(target: Surface, sky: Sky) -> None:
    chance, (width, height) = Random(7), target.size
    for _ in range(_STARS):
        across, down = chance.random(), 0.6 * chance.random()
        colour = mix(mix(*sky, down), WHITE, chance.uniform(0.08, 0.2))
        radius = max(1, round(min(width, height) / 720 * chance.uniform(0.8, 2.2)))
        pygame.draw.aacircle(target, colour, (across * width, down * height), radius)


def _draw_hill(target: Surface, colour: tuple[int, int, int], height: float, phase: float) -> None:
    """`height` is a share of the window's, and `phase` moves the crests along."""
    w, h = target.size
    shares = (n / _HILL_POINTS for n in range(_HILL_POINTS + 1))
    ridge = [(w * x, h * (1 - height - 0.03 * sin(tau * (1.35 * x + phase)))) for x in shares]
    pygame.draw.polygon(target, colour, [*((x, y + 1) for x, y in ridge), (w, h), (0, h)])
    pygame.draw.aalines(target, colour, False, ridge)
