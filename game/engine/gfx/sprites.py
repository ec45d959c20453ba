"""A cache of small finished pictures, so that nothing smooth is worked out twice."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from weakref import WeakValueDictionary, finalize

import pygame
from pygame import Surface

from game.engine.files import bundled
from game.engine.ui.theme import Colour

# Each emoji has a copy of this size too, which is many times quicker to decode.
SMALL_EMOJI = 128


class SpriteCache:
    """Keeps the sprites that the canvas used last, up to a number of pixels."""

    def __init__(
        self, max_pixels: int, between_steps: Callable[[], None], on_freed: Callable[[], None]
    ) -> None:
        """Making sprites can take long, so `between_steps` is called after each.

        `on_freed` is called when a sprite as large as the window has gone.
        """
        self.between_steps, self._on_freed = between_steps, on_freed
        self.room = max_pixels
        self.kept: OrderedDict[Hashable, Surface] = OrderedDict()
        self.large: WeakValueDictionary[Hashable, Surface] = WeakValueDictionary()

    def get_large(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        """Get or make a window-sized sprite. It is kept only for as long as a widget shows it."""
        if (sprite := self.large.get(key)) is None:
            sprite = self.large[key] = make()
            finalize(sprite, self._on_freed)
        return sprite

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


def clear_surface(size: tuple[float, float], colour: Colour = (0, 0, 0)) -> Surface:
    """A transparent surface, tinted so that smoothed edges get no dark fringe."""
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


def in_full_colour(loaded: pygame.Surface) -> pygame.Surface:
    """The picture without a palette, since one with a palette cannot be scaled smoothly."""
    picture = pygame.Surface(loaded.size, pygame.SRCALPHA)
    picture.blit(loaded, (0, 0))
    return picture


def load_emoji(name: str, side: int) -> Surface:
    folder = bundled("assets") / ("emoji/small" if side <= SMALL_EMOJI else "emoji")
    picture = pygame.image.load(folder / f"{name}.webp")
    return pygame.transform.smoothscale(picture.convert(clear_surface((1, 1))), (side, side))
