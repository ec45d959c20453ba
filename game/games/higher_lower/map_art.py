"""The small map that shows where the two countries are."""

from dataclasses import dataclass
from typing import NamedTuple

import pygame
from pygame import Rect

from game.countries.map import WORLD, location, outlines
from game.gfx.art import Art, Look
from game.gfx.canvas import Canvas, SpriteCanvas
from game.gfx.icons import Icon
from game.ui.theme import Colour, Tone, mix
from game.ui.widget import Widget

# In the map's units.
MIN_VIEW, MARGIN = 620, 130


class Pin(NamedTuple):
    """A country to light up. Its icon marks even a tiny island."""

    code: str
    tone: Tone
    icon: Icon


@dataclass
class MapArt(Art):
    """The part of the world that holds the pins."""

    pins: tuple[Pin, ...]

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        size = widget.rect.w, widget.rect.h
        canvas.blit(canvas.sprite(size, draw_map, self.pins), widget.rect.centre)


def draw_map(canvas: SpriteCanvas, pins: tuple[Pin, ...]) -> None:
    rect, theme = canvas.rect, canvas.theme
    placed = [(pin, point) for pin in pins if (point := location(pin.code))]
    view = view_of([point for _, point in placed], rect.w / rect.h)
    colours = {pin.code: canvas.colour(pin.tone) for pin in pins}
    canvas.surface.blit(draw_land(canvas, view, colours), (0, 0))
    canvas.round_off(rect, canvas.px(16))
    canvas.box(rect, canvas.px(16), None, theme.line, canvas.px(1))
    for pin, (x, y) in placed:
        centre = (x - view.x) * rect.w / view.w, (y - view.y) * rect.w / view.w
        canvas.icon(pin.icon, centre, canvas.px(19), theme.background)
        canvas.icon(pin.icon, centre, canvas.px(14), mix(colours[pin.code], theme.text, 0.45))


def view_of(points: list[tuple[int, int]], aspect: float) -> Rect:
    """The part of the world that holds the points, with enough around them to tell where it is."""
    if not points:
        points = [WORLD.topleft, WORLD.bottomright]
    both = Rect(points[0], (1, 1)).union(Rect(points[-1], (1, 1))).inflate(2 * MARGIN, 2 * MARGIN)
    width = max(MIN_VIEW, both.w, both.h * aspect)
    view = Rect(0, 0, width, width / aspect).move_to(center=both.center)
    return view.clamp(WORLD.inflate(90, 60))


def draw_land(canvas: SpriteCanvas, view: Rect, colours: dict[str, Colour]) -> pygame.Surface:
    """Drawn at twice the size and reduced, which smooths the coasts."""
    theme = canvas.theme
    large = pygame.Surface((2 * canvas.rect.w, 2 * canvas.rect.h), 0, 32)
    large.fill(theme.background)
    land, scale = mix(theme.raised, theme.quiet, 0.22), large.width / view.w
    left, top = view.topleft
    for outline in outlines():
        if outline.bounds.colliderect(view):
            points = [((x - left) * scale, (y - top) * scale) for x, y in outline.points]
            pygame.draw.polygon(large, colours.get(outline.code, land), points)
    return pygame.transform.smoothscale(large, canvas.rect.size)
