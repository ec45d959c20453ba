"""The map behind the cards, which glides from one pair of countries to the next."""

from dataclasses import dataclass
from math import ceil, pi, sin
from random import Random
from typing import NamedTuple

import pygame
from pygame import FRect, Rect, Surface

from game.countries.map import WORLD, Camera, WorldMap, coarse_map, map_for, polygons
from game.engine.gfx.art import Art, Look
from game.engine.gfx.canvas import Canvas, SpriteCanvas
from game.engine.ui.sizes import Box
from game.engine.ui.theme import Tone, mix
from game.engine.ui.widget import Point, Widget

# The least of the map that is shown across the free part of the window, in the map's units.
MIN_VIEW = 300
# A country that is smaller than this, in layout units, gets a ring.
TINY, RING = 22, 19
# In flight, the land is drawn at most this many pixels high, and enlarged.
FLIGHT_HEIGHT = 800
MAX_GLIDING_PIXELS = 2560 * 1600


class Pin(NamedTuple):
    """A country to light up, and the card that it is joined to."""

    code: str
    tone: Tone
    card: Box | None = None


@dataclass
class MapArt(Art):
    """The part of the world that holds the pins, fitted into the box that the cards leave free."""

    pins: tuple[Pin, ...]
    # In layout units, as the cards are. None for a map with nothing on it.
    free: Box | None
    whole_world: bool = False
    animation_ms = 520

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        size, is_shaded = (widget.rect.w, widget.rect.h), self.free is not None
        window = FRect(
            [part * canvas.style.unit for part in self.free] if self.free else ((0, 0), size)
        )
        camera, before = self.camera(window), look.before.art if look.before else None
        if not isinstance(before, MapArt) or size[0] * size[1] > MAX_GLIDING_PIXELS:
            picture = canvas.large_sprite(size, draw_map, camera, self.pins, is_shaded)
        else:
            camera = between(before.camera(window), camera, window.center, look.progress)
            picture = in_flight(canvas, size, camera, self.pins, is_shaded)
        canvas.blit(picture, widget.rect.centre)

    def camera(self, window: FRect) -> Camera:
        world = coarse_map()
        lands = [world.mainlands[pin.code] for pin in self.pins if pin.code in world.middles]
        view = FRect(130, 25, 1800, 800)
        if lands and not self.whole_world:
            view = lands[0].unionall(lands[1:])
            view.inflate_ip(max(view.w * 0.3, MIN_VIEW - view.w), max(view.h * 0.3, 50))
        scale = max(min(window.w / view.w, window.h / view.h), 0.3 * window.w / WORLD.w)
        return Camera(
            scale, window.centerx - view.centerx * scale, window.centery - view.centery * scale
        )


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


def draw_map(canvas: SpriteCanvas, camera: Camera, pins: tuple[Pin, ...], is_shaded: bool) -> None:
    world = map_for(camera)
    draw_land(canvas, world, camera, pins, smallest=4)
    draw_over_land(canvas, world, camera, pins, is_shaded)


def in_flight(
    canvas: Canvas, size: tuple[int, int], camera: Camera, pins: tuple[Pin, ...], is_shaded: bool
) -> Surface:
    """One frame of a glide. It has to be quick, and motion hides that it is rough."""
    zoom = ceil(size[1] / FLIGHT_HEIGHT)
    small = SpriteCanvas(canvas, Surface((size[0] // zoom, size[1] // zoom), 0, 32))
    draw_land(small, coarse_map(), Camera(*(part / zoom for part in camera)), pins, smallest=9)
    whole = SpriteCanvas(canvas, pygame.transform.scale(small.surface, size)) if zoom > 1 else small
    draw_over_land(whole, coarse_map(), camera, pins, is_shaded)
    return whole.surface


def draw_land(
    canvas: SpriteCanvas, world: WorldMap, camera: Camera, pins: tuple[Pin, ...], smallest: int
) -> None:
    """Islands under so many pixels are left out."""
    surface, theme = canvas.surface, canvas.theme
    surface.fill(mix(theme.background, canvas.colour(Tone.ACCENT), theme.glow / 4))
    land, border = mix(theme.panel, theme.raised, 0.85), theme.outline or theme.background
    # A whole pool of countries is lit less than the two of a question.
    lit = {
        pin.code: mix(land, canvas.colour(pin.tone), 1 if len(pins) <= 2 else 0.6) for pin in pins
    }
    for outline, points in polygons(world, camera, surface.size, smallest):
        colour = lit.get(outline.code, land)
        is_small = outline.bounds.w * camera.scale < 12  # a dark border would swallow it
        canvas.polygon(points, colour, colour if is_small else border)


def draw_over_land(
    canvas: SpriteCanvas, world: WorldMap, camera: Camera, pins: tuple[Pin, ...], is_shaded: bool
) -> None:
    if is_shaded:
        shade_edges(canvas)
    for pin in pins if len(pins) <= 2 else ():
        if pin.code in world.middles:
            draw_pin(canvas, world, camera, pin)


def shade_edges(canvas: SpriteCanvas) -> None:
    """The map fades out under the header and the hint, so that they stay easy to read."""
    width, top, bottom = canvas.rect.w, canvas.text_px(130, growth=0.5), canvas.px(70)
    canvas.surface.blit(canvas.sprite((width, top), draw_shade, (235, 215, 0)), (0, 0))
    canvas.surface.blit(
        canvas.sprite((width, bottom), draw_shade, (0, 215, 235)), (0, canvas.rect.h - bottom)
    )


def draw_shade(canvas: SpriteCanvas, alphas: tuple[int, int, int]) -> None:
    strip = Surface((1, len(alphas)), pygame.SRCALPHA)
    for y, alpha in enumerate(alphas):
        strip.set_at((0, y), (*canvas.theme.background, alpha))
    column = pygame.transform.smoothscale(strip, (1, canvas.rect.h))
    pygame.transform.scale(column, canvas.rect.size, canvas.surface)


def draw_pin(canvas: SpriteCanvas, world: WorldMap, camera: Camera, pin: Pin) -> None:
    colour, unit = canvas.colour(pin.tone), canvas.style.unit
    start = pygame.Vector2(camera.to_window(world.middles[pin.code]))
    end = start.copy()
    if card := pin.card:
        end.update(min(max(start.x, (card.x + 30) * unit), (card.right - 30) * unit), card.y * unit)
    if max(world.mainlands[pin.code].size) * camera.scale < canvas.px(TINY):
        radius = canvas.px(RING)
        canvas.box(
            Rect(0, 0, 2 * radius, 2 * radius).move_to(center=start),
            radius,
            None,
            colour,
            canvas.px(3),
        )
        canvas.disc((start.x, start.y), canvas.px(2), colour)
        start = start.move_towards(end, radius - 1)
    pygame.draw.aaline(canvas.surface, colour, start, end, canvas.px(2))


class SkylineArt(Art):
    """The backdrop of a list that is not of countries: the columns of a chart, as a skyline."""

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        canvas.blit(
            canvas.large_sprite((widget.rect.w, widget.rect.h), draw_skyline), widget.rect.centre
        )


def draw_skyline(canvas: SpriteCanvas) -> None:
    rect, theme, chance = canvas.rect, canvas.theme, Random(3)
    canvas.surface.fill(theme.background)
    for y in range(canvas.px(130), rect.h, canvas.px(70)):
        canvas.fill(theme.panel, Rect(0, y, rect.w, canvas.px(1)))
    for depth, (width, tallest) in enumerate(((86, 0.62), (64, 0.48))):
        colour = mix(theme.background, canvas.colour(Tone.ACCENT), 0.05 + 0.05 * depth)
        for x in range(-canvas.px(20), rect.w, canvas.px(width)):
            height = rect.h * tallest * chance.uniform(0.62, 1)
            canvas.box(
                Rect(x, rect.h - height, canvas.px(width - 14), 2 * height), canvas.px(12), colour
            )
