"""The outlines of the countries, in the units of data/map.json."""

from functools import cache
from typing import NamedTuple

from pygame import Rect

from game.countries.builtin import read_data

WORLD = Rect(0, 0, 2000, 900)


class Outline(NamedTuple):
    """One piece of a country: its mainland, or an island."""

    code: str
    bounds: Rect
    points: list[tuple[int, int]]


@cache
def outlines() -> list[Outline]:
    """The widest first, so that an enclave is drawn over the country around it."""
    found = []
    for code, place in read_data("map").items():
        for numbers in place["outlines"]:
            xs, ys = numbers[0::2], numbers[1::2]
            bounds = Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
            found.append(Outline(code, bounds, list(zip(xs, ys, strict=True))))
    return sorted(found, key=lambda outline: -outline.bounds.w)


def location(code: str) -> tuple[int, int] | None:
    """The middle of a country, if the map has it."""
    place = read_data("map").get(code)
    return (place["at"][0], place["at"][1]) if place else None
