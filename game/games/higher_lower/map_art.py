"""The map behind the cards, which glides from one pair of countries to the next."""

from dataclasses import dataclass
from math import ceil, pi, sin
from typing import NamedTuple

import pygame
from pygame import FRect, Surface

from game.countries.map import WORLD, Camera, WorldMap, coarse_map, map_for, polygons
from game.engine.gfx import Art, Canvas, Look, SpriteCanvas, rect_at
from game.engine.ui.layout import Box
from game.engine.ui.theme import Colour, Theme, mix, rgb
from game.engine.ui.widget import Point, Widget

# The least of the map that is shown across the free part of the window, in the map's units.
_MIN_VIEW = 300
# A country that is smaller than this, in layout units, gets a ring.
_TINY, RING = 22, 19
# In flight, the land is drawn at most this many pixels high, and enlarged.
_FLIGHT_HEIGHT = 800
# In a larger window a frame of the glide takes longer than a tick, so the map cuts instead.
_MAX_GLIDING_PIXELS = 1920 * 1200
_LAND = rgb("#4a90f0")


class Pin(NamedTuple):
    """A country that the map behind the cards highlights."""

    code: str
    colour: Colour


@dataclass
class MapArt(Art):
    """The part of the world that holds the pins, fitted into the box that the cards leave free."""

    pins: tuple[Pin, ...]
    free: Box  # in layout units
    animation_ms = 520

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        size = widget.rect.w, widget.rect.h
        window = FRect([part * canvas.style.unit for part in self.free])
        camera, before = self.camera(window), look.before.art if look.before else None
        if not isinstance(before, MapArt) or size[0] * size[1] > _MAX_GLIDING_PIXELS:
            picture = canvas.large_sprite(size, _draw_map, camera, self.pins)
        else:
            camera = between(before.camera(window), camera, window.center, look.progress)
            picture = _in_flight(canvas, size, camera, self.pins)
        canvas.blit(picture, widget.rect.centre)

    def camera(self, window: FRect) -> Camera:
        world = coarse_map()
        lands = [world.mainlands[pin.code] for pin in self.pins if pin.code in world.middles]
        view = FRect(130, 25, 1800, 800)
        if lands:
            view = lands[0].unionall(lands[1:])
            view.inflate_ip(max(view.w * 0.3, _MIN_VIEW - view.w), max(view.h * 0.3, 50))
        scale = max(min(window.w / view.w, window.h / view.h), 0.3 * window.w / WORLD.w)
        return Camera.centring(view.center, window.center, scale)


def between(start: Camera, end: Camera, middle: Point, progress: float) -> Camera:
    """The camera flies straight from one view to the other, rising a little on the way."""
    share = progress * progress * (3 - 2 * progress)
    scale = start.scale ** (1 - share) * end.scale**share * (1 - 0.12 * sin(pi * share))
    x, y = (
        centre
        - scale * ((centre - a) / start.scale * (1 - share) + (centre - b) / end.scale * share)
        for centre, a, b in ((middle[0], start.x, end.x), (middle[1], start.y, end.y))
    )
    return Camera(scale, x, y)


def _sea_colour(theme: Theme) -> Colour:
    return mix(*theme.sky, 0.25) if theme.sky else theme.background


def _draw_map(canvas: SpriteCanvas, camera: Camera, pins: tuple[Pin, ...]) -> None:
    world = map_for(camera)
    draw_land(canvas, world, camera, pins)
    _draw_over_land(canvas, world, camera, pins)


def _in_flight(
    canvas: Canvas, size: tuple[int, int], camera: Camera, pins: tuple[Pin, ...]
) -> Surface:
    """One frame of a glide. It has to be quick, and motion hides that it is rough."""
    zoom = ceil(size[1] / _FLIGHT_HEIGHT)
    small = SpriteCanvas(canvas, Surface((size[0] // zoom, size[1] // zoom), 0, 32))
    draw_land(small, coarse_map(), Camera(*(part / zoom for part in camera)), pins, is_rough=True)
    whole = SpriteCanvas(canvas, pygame.transform.scale(small.surface, size)) if zoom > 1 else small
    _draw_over_land(whole, coarse_map(), camera, pins)
    return whole.surface


def draw_land(
    canvas: SpriteCanvas,
    world: WorldMap,
    camera: Camera,
    pins: tuple[Pin, ...],
    *,
    is_rough: bool = False,
) -> None:
    """Rough land has no small islands and no smooth borders, which take half of the time."""
    surface, theme = canvas.surface, canvas.theme
    surface.fill(sea := _sea_colour(theme))
    land = mix(sea, _LAND, 0.5) if theme.sky else theme.raised
    border, lit = theme.outline or mix(land, sea, 0.6), {pin.code: pin.colour for pin in pins}
    for outline, points in polygons(world, camera, surface.size, 9 if is_rough else 4):
        colour = lit.get(outline.code, land)
        is_small = outline.bounds.w * camera.scale < 12  # a dark border would swallow it
        canvas.polygon(points, colour, colour if is_small else border, is_smooth=not is_rough)


def _draw_over_land(
    canvas: SpriteCanvas, world: WorldMap, camera: Camera, pins: tuple[Pin, ...]
) -> None:
    shade_edges(canvas)
    for pin in pins:
        if pin.code in world.middles:
            _draw_pin(canvas, world, camera, pin)


def shade_edges(canvas: SpriteCanvas) -> None:
    """The map fades out under the header and the hint, so that they stay easy to read."""
    width, top, bottom = canvas.rect.w, canvas.text_px(130, growth=0.5), canvas.px(110)
    canvas.surface.blit(canvas.sprite((width, top), _draw_shade, (215, 190, 0)), (0, 0))
    shade = canvas.sprite((width, bottom), _draw_shade, (0, 215, 235))
    canvas.surface.blit(shade, (0, canvas.rect.h - bottom))


def _draw_shade(canvas: SpriteCanvas, alphas: tuple[int, int, int]) -> None:
    strip = Surface((1, len(alphas)), pygame.SRCALPHA)
    for y, alpha in enumerate(alphas):
        strip.set_at((0, y), (*_sea_colour(canvas.theme), alpha))
    column = pygame.transform.smoothscale(strip, (1, canvas.rect.h))
    pygame.transform.scale(column, canvas.rect.size, canvas.surface)


def _draw_pin(canvas: SpriteCanvas, world: WorldMap, camera: Camera, pin: Pin) -> None:
    """A ring around a country that is too small to be seen."""
    if max(world.mainlands[pin.code].size) * camera.scale < canvas.px(_TINY):
        middle, radius = camera.to_window(world.middles[pin.code]), canvas.px(RING)
        ring = rect_at(middle, 2 * radius, 2 * radius)
        canvas.box(ring, radius, None, pin.colour, canvas.px(3))
        canvas.disc(middle, canvas.px(3), pin.colour)
