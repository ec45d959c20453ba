"""The outlines of the countries, on a map that is 2000 units wide."""

from array import array
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from pygame import FRect

from game.countries.builtin import read_json
from game.engine.ui.widget import Point

WORLD = FRect(0, 0, 2000, 900)
# The fine map's coordinates are stored multiplied by this.
_FINE_SCALE = 4
# From this many pixels to a unit, the coarse map's corners would show.
_FINE_FROM = 1.1
# Below this many pixels to a unit, every other point of a long outline is enough.
_ROUGH_UNTIL = 0.5


class Outline(NamedTuple):
    """One piece of a country: its mainland, or an island."""

    code: str
    bounds: FRect
    xs: "array[float]"
    ys: "array[float]"


class WorldMap:
    """The outlines at one level of detail, and the middle of each country."""

    def __init__(self, file: str, scale: int) -> None:
        places = read_json(file)
        middles = ((code, place["at"]) for code, place in places.items())
        self.middles = {code: (x / scale, y / scale) for code, (x, y) in middles}
        self.outlines: list[Outline] = []
        # The bounds of the piece that each country's middle is on, or else only that point.
        self.mainlands = {code: FRect(middle, (0.1, 0.1)) for code, middle in self.middles.items()}
        for code, place in places.items():
            for numbers in place["outlines"]:
                xs, ys = (array("f", [n / scale for n in numbers[axis::2]]) for axis in (0, 1))
                bounds = FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
                self.outlines.append(Outline(code, bounds, xs, ys))
                if bounds.collidepoint(self.middles[code]) and bounds.w > self.mainlands[code].w:
                    self.mainlands[code] = bounds
        # The widest first, so that an enclave is drawn over the country around it.
        self.outlines.sort(key=lambda outline: -outline.bounds.w)


@cache
def coarse_map() -> WorldMap:
    return WorldMap("map", 1)


@cache
def fine_map() -> WorldMap:
    return WorldMap("map-fine", _FINE_SCALE)


class Camera(NamedTuple):
    """Which part of the map is shown: a map point is at `point * scale + (x, y)` in the window."""

    scale: float
    x: float
    y: float

    @classmethod
    def centring(cls, place: Point, at: Point, scale: float) -> "Camera":
        """The camera that shows a place of the map at a point of the window."""
        return cls(scale, at[0] - place[0] * scale, at[1] - place[1] * scale)

    def to_window(self, point: Point) -> Point:
        return point[0] * self.scale + self.x, point[1] * self.scale + self.y


def polygons(
    world: WorldMap, camera: Camera, size: tuple[int, int], smallest: int
) -> Iterator[tuple[Outline, list[Point]]]:
    """Each outline in sight, with its corners in pixels. Those under `smallest` are left out."""
    scale, left, top = camera
    seen = FRect(-left / scale, -top / scale, size[0] / scale, size[1] / scale)
    for outline in world.outlines:
        _, bounds, xs, ys = outline
        if bounds.colliderect(seen) and (bounds.w + bounds.h) * scale > smallest:
            step = 2 if scale < _ROUGH_UNTIL and len(xs) > 30 else 1
            corners = zip(xs[::step], ys[::step], strict=True)
            yield outline, [(x * scale + left, y * scale + top) for x, y in corners]


def map_for(camera: Camera) -> WorldMap:
    return fine_map() if camera.scale > _FINE_FROM else coarse_map()
