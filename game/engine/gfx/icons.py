"""Every sign and symbol, drawn in code, since the font has none.

An icon is a few strokes, discs and polygons in a square from -1 to 1.
"""

from math import cos, hypot, pi, sin
from typing import NamedTuple

import pygame

from game.engine.ui.theme import Colour
from game.engine.ui.widget import Point


class Shape(NamedTuple):
    """One part of an icon."""

    points: list[Point]
    stroke: float = 0.14  # on a filled shape, this rounds the corners
    filled: bool = True
    erases: bool = False


class Icon:
    """A symbol that `Canvas.icon` draws at any size and in any colour."""

    def __init__(self, *shapes: Shape) -> None:
        self.shapes = shapes


def line(*points: Point, stroke: float = 0.3) -> Shape:
    return Shape(list(points), stroke, filled=False)


def disc(x: float, y: float, radius: float, erases: bool = False) -> Shape:
    return Shape([(x, y)], 2 * radius, filled=False, erases=erases)


def polygon(*points: Point) -> Shape:
    return Shape(list(points))


def spokes(count: int, *radii: float, y: float = 0) -> list[Point]:
    """Points around the centre, from the top, at each of the radii in turn."""
    turns = [(2 * pi * i / count, radii[i % len(radii)]) for i in range(count)]
    return [(radius * sin(angle), y - radius * cos(angle)) for angle, radius in turns]


def arc(x: float, y: float, across: float, down: float, start: float, end: float) -> list[Point]:
    """Points on an ellipse, between two shares of a turn clockwise from the top."""
    turns = (2 * pi * (start + (end - start) * i / 32) for i in range(33))
    return [(x + across * sin(angle), y - down * cos(angle)) for angle in turns]


def heart() -> list[Shape]:
    point = Shape([(-0.78, 0.02), (0, -0.3), (0.78, 0.02), (0, 0.8)], 0.1)
    return [disc(-0.43, -0.32, 0.52), disc(0.43, -0.32, 0.52), point]


TICK = Icon(line((-0.75, 0.05), (-0.22, 0.58), (0.78, -0.55)))
CROSS = Icon(line((-0.62, -0.62), (0.62, 0.62)), line((-0.62, 0.62), (0.62, -0.62)))
UP = Icon(polygon((0, -0.68), (0.78, 0.62), (-0.78, 0.62)))
DOWN = Icon(polygon((0, 0.68), (0.78, -0.62), (-0.78, -0.62)))
LEFT = Icon(line((0.3, -0.65), (-0.35, 0), (0.3, 0.65)))
RIGHT = Icon(line((-0.3, -0.65), (0.35, 0), (-0.3, 0.65)))
PLAY = Icon(polygon((-0.55, -0.72), (0.75, 0), (-0.55, 0.72)))
PAUSE = Icon(*[line((x, -0.6), (x, 0.6), stroke=0.42) for x in (-0.42, 0.42)])
CLOCK = Icon(
    disc(0, 0, 0.95),
    disc(0, 0, 0.7, erases=True),
    line((0, -0.42), (0, 0.04), (0.32, 0.24), stroke=0.22),
)
HEART = Icon(*heart())
TRIANGLE = Icon(polygon((0, -0.78), (0.88, 0.72), (-0.88, 0.72)))
STAR = Icon(Shape(spokes(10, 0.88, 0.42, y=0.08), 0.22))
CLUB = Icon(
    *(disc(x, y, 0.42) for x, y in ((0, -0.5), (-0.5, 0.16), (0.5, 0.16))),
    polygon((0, -0.2), (0.22, 0.85), (-0.22, 0.85)),
)
DROP = Icon(disc(0, 0.3, 0.64), polygon((0, -0.88), (0.5, 0.02), (-0.5, 0.02)))
DIAMOND = Icon(polygon((0, -0.9), (0.8, 0), (0, 0.9), (-0.8, 0)))
MOON = Icon(disc(0, 0, 0.9), disc(0.45, -0.28, 0.72, erases=True))
HEXAGON = Icon(Shape(spokes(6, 0.88)))
SQUARE = Icon(polygon((-0.7, -0.7), (0.7, -0.7), (0.7, 0.7), (-0.7, 0.7)))
RING = Icon(disc(0, 0, 0.88), disc(0, 0, 0.48, erases=True))
BOLT = Icon(
    polygon((0.3, -0.9), (-0.6, 0.15), (-0.05, 0.15), (-0.3, 0.9), (0.6, -0.2), (0.05, -0.2))
)
WAVES = Icon(
    *[
        line(*((x / 10, y + 0.16 * sin(x * 0.7)) for x in range(-8, 9)), stroke=0.22)
        for y in (-0.55, 0, 0.55)
    ]
)
FLOWER = Icon(*(disc(x, y, 0.35) for x, y in spokes(5, 0.6)), disc(0, 0, 0.3, erases=True))
PLUS = Icon(line((-0.68, 0), (0.68, 0), stroke=0.48), line((0, -0.68), (0, 0.68), stroke=0.48))
CROWN = Icon(
    polygon((-0.85, -0.5), (-0.4, 0), (0, -0.72), (0.4, 0), (0.85, -0.5), (0.7, 0.65), (-0.7, 0.65))
)
HOURGLASS = Icon(*[polygon((-0.65, y), (0.65, y), (0, 0)) for y in (-0.82, 0.82)])
SUN = Icon(
    disc(0, 0, 0.42), *(line((x, y), (x * 1.3, y * 1.3), stroke=0.18) for x, y in spokes(8, 0.68))
)
HOUSE = Icon(
    polygon((0, -0.85), (0.88, 0), (-0.88, 0)),
    polygon((-0.55, 0), (0.55, 0), (0.55, 0.78), (-0.55, 0.78)),
)
FLAG = Icon(
    line((-0.6, -0.82), (-0.6, 0.85), stroke=0.2),
    polygon((-0.55, -0.75), (0.75, -0.75), (0.42, -0.3), (0.75, 0.15), (-0.55, 0.15)),
)
DISC = Icon(disc(0, 0, 0.88))
BARS = Icon(
    *(line((x, 0.65), (x, top), stroke=0.4) for x, top in ((-0.6, 0.1), (0, -0.65), (0.6, -0.25)))
)
PAIR = Icon(*(polygon((x, -0.6), (x + 0.6, -0.6), (x + 0.6, 0.6), (x, 0.6)) for x in (-0.8, 0.2)))
_ARROWS = Icon(
    polygon((0, -0.85), (0.5, -0.22), (-0.5, -0.22)), polygon((0, 0.85), (0.5, 0.22), (-0.5, 0.22))
)
FOLDER = Icon(
    polygon((-0.8, -0.6), (-0.2, -0.6), (0, -0.35), (0.8, -0.35), (0.8, 0.6), (-0.8, 0.6))
)
MINUS = Icon(line((-0.68, 0), (0.68, 0), stroke=0.48))
HASH = Icon(
    *(line((x + 0.12, -0.75), (x - 0.12, 0.75), stroke=0.24) for x in (-0.3, 0.3)),
    *(line((-0.72, y), (0.72, y), stroke=0.24) for y in (-0.28, 0.28)),
)

CHEVRON_UP = Icon(line((-0.7, 0.35), (0, -0.35), (0.7, 0.35), stroke=0.34))
CHEVRON_DOWN = Icon(line((-0.7, -0.35), (0, 0.35), (0.7, -0.35), stroke=0.34))
SLIDERS = Icon(
    *(line((-0.82, y), (0.82, y), stroke=0.24) for y in (-0.45, 0.45)),
    *(disc(x, y, 0.33) for x, y in ((-0.35, -0.45), (0.35, 0.45))),
)
GEAR = Icon(
    *(line((0, 0), point, stroke=0.42) for point in spokes(8, 0.76)),
    disc(0, 0, 0.7),
    disc(0, 0, 0.32, erases=True),
)
POWER = Icon(
    line(*arc(0, 0.1, 0.74, 0.74, 0.12, 0.88), stroke=0.27), line((0, -0.85), (0, 0), stroke=0.27)
)
SHARE = Icon(
    line((-0.75, 0.1), (-0.75, 0.8), (0.75, 0.8), (0.75, 0.1), stroke=0.26),
    line((0, 0.3), (0, -0.8), stroke=0.26),
    line((-0.42, -0.42), (0, -0.84), (0.42, -0.42), stroke=0.26),
)
AGAIN = Icon(
    line(*arc(0, 0.08, 0.72, 0.72, 0.22, 1), stroke=0.27),
    polygon((0, -0.93), (0.45, -0.62), (0, -0.3)),
)

EYE = Icon(
    line(*arc(0, 0.36, 1, 0.92, -0.18, 0.18), *arc(0, -0.36, 1, 0.92, 0.32, 0.68), stroke=0.19),
    disc(0, 0, 0.3),
)

SWAP = Icon(
    *(line((-0.75, y), (0.75, y), stroke=0.24) for y in (-0.4, 0.4)),
    *(
        line((0.35 * x, -0.78 * x), (0.78 * x, -0.4 * x), (0.35 * x, -0.02 * x), stroke=0.24)
        for x in (-1, 1)
    ),
)
LIST = Icon(
    *(disc(-0.75, y, 0.17) for y in (-0.6, 0, 0.6)),
    *(line((-0.25, y), (0.8, y), stroke=0.26) for y in (-0.6, 0, 0.6)),
)


def draw_icon(icon: Icon, size: int, colour: Colour) -> pygame.Surface:
    """Draw an icon large and then reduce it, which smooths every edge."""
    half = size * (4 if size < 100 else 3 if size < 240 else 2) / 2
    large = pygame.Surface((2 * half, 2 * half), pygame.SRCALPHA)
    large.fill((*colour, 0))
    for shape in icon.shapes:
        ink = (*colour, 0 if shape.erases else 255)
        points = [((x + 1) * half, (y + 1) * half) for x, y in shape.points]
        if shape.filled:
            pygame.draw.polygon(large, ink, points)
            points.append(points[0])
        _draw_stroke(large, ink, points, shape.stroke * half / 2)
    return pygame.transform.smoothscale(large, (size, size))


def _draw_stroke(
    surface: pygame.Surface, ink: tuple[int, ...], points: list[Point], radius: float
) -> None:
    """A line with round ends and joints, not smoothed."""
    for (x1, y1), (x2, y2) in zip(points, [*points[1:], points[-1]], strict=True):
        pygame.draw.circle(surface, ink, (x1, y1), radius)
        if length := hypot(x2 - x1, y2 - y1):
            dx, dy = ((y2 - y1) * (radius - 0.5) / length, (x1 - x2) * (radius - 0.5) / length)
            left = [(x1 + dx, y1 + dy), (x2 + dx, y2 + dy)]
            right = [(x2 - dx, y2 - dy), (x1 - dx, y1 - dy)]
            pygame.draw.polygon(surface, ink, left + right)
