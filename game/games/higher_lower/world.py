"""The map that shows where the two countries are."""

from functools import cache
from typing import NamedTuple

import pygame
from pygame import Rect

from game.gfx.canvas import Canvas
from game.gfx.painter import Look
from game.shell.atlas import read_data
from game.ui.theme import Colour, mix
from game.ui.widget import Widget

# In the units of data/map.json.
WORLD, LEAST_VIEW, MARGIN = Rect(0, 0, 2000, 900), 620, 130


class Outline(NamedTuple):
    code: str
    bounds: Rect
    points: list[tuple[int, int]]


@cache
def outlines() -> list[Outline]:
    found = []
    for code, place in read_data("map").items():
        for numbers in place["outlines"]:
            xs, ys = numbers[0::2], numbers[1::2]
            bounds = Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
            found.append(Outline(code, bounds, list(zip(xs, ys, strict=True))))
    return found


def view_of(points: list[tuple[int, int]], aspect: float) -> Rect:
    """The part of the world that holds the points, with enough around them to tell where it is."""
    if not points:
        points = [WORLD.topleft, WORLD.bottomright]
    both = Rect(points[0], (1, 1)).union(Rect(points[-1], (1, 1))).inflate(2 * MARGIN, 2 * MARGIN)
    width = max(LEAST_VIEW, both.w, both.h * aspect)
    return (
        Rect(0, 0, width, width / aspect).move_to(center=both.center).clamp(WORLD.inflate(90, 60))
    )


def draw_map(canvas: Canvas, widget: Widget, look: Look) -> None:
    size = widget.rect.w, widget.rect.h
    sprite = canvas.sprite(("map", widget.data), size, lambda sheet: draw_world(sheet, widget.data))
    canvas.put(sprite, widget.rect.centre)


def draw_world(canvas: Canvas, marked: tuple[tuple[str, str, str], ...]) -> None:
    """`marked` gives each country's code, tone and sign. The sign marks even a tiny island."""
    rect, theme, places = canvas.surface.get_rect(), canvas.theme, read_data("map")
    shown = [
        (places[code]["at"], code, canvas.colour(tone), sign)
        for code, tone, sign in marked
        if code in places
    ]
    view = view_of([at for at, *_ in shown], rect.w / rect.h)
    colours = {code: colour for _, code, colour, _ in shown}
    canvas.surface.blit(draw_land(canvas, view, colours), (0, 0))
    canvas.round_off(rect, canvas.px(16))
    canvas.box(rect, canvas.px(16), None, theme.line, canvas.px(1))
    for (x, y), _, colour, sign in shown:
        centre = (x - view.x) * rect.w / view.w, (y - view.y) * rect.w / view.w
        canvas.icon(sign, centre, canvas.px(19), theme.background)
        canvas.icon(sign, centre, canvas.px(14), mix(colour, theme.text, 0.45))


def draw_land(canvas: Canvas, view: Rect, colours: dict[str, Colour]) -> pygame.Surface:
    """Drawn at twice the size and reduced, which smooths the coasts."""
    size, theme = canvas.surface.size, canvas.theme
    large = pygame.Surface((2 * size[0], 2 * size[1]), 0, 32)
    large.fill(theme.background)
    land, scale, (left, top) = (
        mix(theme.raised, theme.quiet, 0.22),
        large.width / view.w,
        view.topleft,
    )
    for outline in sorted(outlines(), key=lambda outline: -outline.bounds.w):  # enclaves last
        if outline.bounds.colliderect(view):
            points = [((x - left) * scale, (y - top) * scale) for x, y in outline.points]
            pygame.draw.polygon(large, colours.get(outline.code, land), points)
    return pygame.transform.smoothscale(large, size)
