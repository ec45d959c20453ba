"""The tour's route on the map: where a stop is, the view of some stops, and the line between."""

from collections.abc import Sequence
from itertools import pairwise

from pygame import FRect, Vector2

from game.countries.map import Camera, coarse_map
from game.engine.gfx.canvas import Canvas
from game.engine.ui.sizes import Box
from game.engine.ui.theme import Colour
from game.engine.ui.widget import Point
from game.features.tour.stops import Stop

# The least of the map that is shown, in the map's units.
_MIN_VIEW = 120


def middle_of(stop: Stop) -> Point:
    return coarse_map().middles[stop.country.code]


def camera_on(stops: Sequence[Stop], box: Box) -> Camera:
    """The view that has these stops in a box, in that box's units."""
    first, *others = (FRect(middle_of(stop), (0.1, 0.1)) for stop in stops)
    view = first.unionall(others)
    scale = min(box.w / max(view.w, _MIN_VIEW), box.h / max(view.h, _MIN_VIEW / 2))
    return Camera(
        scale, box.x + box.w / 2 - view.centerx * scale, box.y + box.h / 2 - view.centery * scale
    )


def draw_route(canvas: Canvas, points: Sequence[Vector2], travelled: int, colour: Colour) -> None:
    """A line as far as the player has come, and dots from there on."""
    for leg, (start, end) in enumerate(pairwise(points)):
        dots = int(start.distance_to(end) / (1 if leg < travelled else canvas.px(14))) + 1
        for place in (start.lerp(end, n / dots) for n in range(dots)):
            canvas.disc((place.x, place.y), canvas.px(3), colour)
