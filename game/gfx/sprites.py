"""A cache of small finished pictures, so that nothing smooth is worked out twice."""

import sys
from collections import OrderedDict
from collections.abc import Callable, Hashable
from contextlib import suppress

import pygame
from pygame import Surface

from game.ui.theme import Colour

# A surface of more pixels takes too long to get from the system to be given back.
KEPT_FROM = 1_500_000


class SpriteCache:
    """Keeps the sprites that the canvas used last, up to a number of pixels."""

    def __init__(self, max_pixels: int, between_steps: Callable[[], None]) -> None:
        """Making sprites can take long, so `between_steps` is called after each."""
        self.between_steps = between_steps
        self.room = max_pixels
        self.kept: OrderedDict[Hashable, Surface] = OrderedDict()
        self.scenery: tuple[Hashable, Surface] | None = None
        self.reserved: Surface | None = None

    def reserve(self, size: tuple[int, int]) -> None:
        """Have the first scenery's surface ready. Getting so much memory takes milliseconds."""
        if self.scenery is None:
            self.reserved = Surface(size, 0, 32)

    def blank_scenery(self, size: tuple[int, int]) -> Surface:
        reserved, self.reserved = self.reserved, None
        return reserved if reserved and reserved.size == size else Surface(size, 0, 32)

    def drop_scenery(self) -> None:
        if self.scenery and self.scenery[1].width * self.scenery[1].height > KEPT_FROM:
            self.reserved, self.scenery = self.scenery[1], None
        elif self.scenery:
            self.scenery = None
            return_free_memory()

    def get_scenery(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        """Only the latest is kept, since it is as large as the window."""
        if self.scenery is None or self.scenery[0] != key:
            self.scenery = key, make()
        return self.scenery[1]

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        if key in self.kept:
            self.kept.move_to_end(key)
            return self.kept[key]
        sprite = self.kept[key] = make()
        self.room -= sprite.width * sprite.height
        while self.room < 0:
            _, oldest = self.kept.popitem(last=False)
            self.room += oldest.width * oldest.height
        self.between_steps()
        return sprite


def return_free_memory() -> None:
    """glibc keeps the memory of freed surfaces for itself, unless it is asked for it."""
    if sys.platform == "linux":
        import ctypes

        with suppress(OSError, AttributeError):
            ctypes.CDLL(None).malloc_trim(0)


def clear_surface(size: tuple[float, float], colour: Colour = (0, 0, 0)) -> Surface:
    """Transparent, but tinted, so that smoothed edges get no dark fringe."""
    surface = Surface(size, pygame.SRCALPHA)
    if any(colour):
        surface.fill((*colour, 0))
    return surface


def draw_corners(radius: int, fill: Colour | None, edge: Colour | None, width: int) -> Surface:
    """A disc with an edge. One quarter is drawn large, reduced, and mirrored."""
    outer = edge or fill or (0, 0, 0)
    zoom = 4 if radius < 120 else 2
    large = clear_surface((radius * zoom, radius * zoom), outer)
    pygame.draw.circle(large, outer, (0, 0), radius * zoom)
    if edge:
        pygame.draw.circle(large, fill or (*edge, 0), (0, 0), (radius - width) * zoom)
    quarter = pygame.transform.smoothscale(large, (radius, radius))
    whole = clear_surface((2 * radius, 2 * radius))
    for left, top in ((False, False), (True, False), (False, True), (True, True)):
        part = pygame.transform.flip(quarter, left, top)
        part.set_alpha(None)  # so that it is copied as it is, and not blended
        whole.blit(part, (0 if left else radius, 0 if top else radius))
    return whole
