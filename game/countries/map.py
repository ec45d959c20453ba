"""The outlines of the countries, on a map that is 2000 units wide."""

from array import array
from functools import cache
from typing import NamedTuple

from pygame import FRect

from game.countries.builtin import read_json

WORLD = FRect(0, 0, 2000, 900)
# The fine map's numbers are this many to a unit.
FINE_SCALE = 4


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
        self.middles = {
            code: (place["at"][0] / scale, place["at"][1] / scale) for code, place in places.items()
        }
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
    return WorldMap("map-fine", FINE_SCALE)
