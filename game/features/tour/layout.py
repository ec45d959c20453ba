"""Where the tour's stops stand on the map, and the line between them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise
from math import inf

from pygame import FRect, Vector2

from game.countries.map import Camera, coarse_map
from game.engine.gfx import Canvas
from game.engine.ui.layout import Box, Heights, Node
from game.engine.ui.theme import Colour
from game.engine.ui.viewport import Viewport
from game.engine.ui.widget import Entrance, Point, Rect, Widget
from game.features.tour.stops import Stop

STOP_WIDTH, STOP_HEIGHT, _TRAVELLER, _DOT = 62, 78, 74, 26


# Makes the map from its camera and the places of the stops.
MakeMap = Callable[[Camera, tuple[Point, ...]], Widget]
# The least of the map that is shown, in the map's units.
_MIN_VIEW = 120


@dataclass
class RegionMap(Node):
    """A region's stops in the room that the node gets, with the map behind the whole window."""

    stops: dict[Stop, Widget]
    make_map: MakeMap
    traveller: Widget
    way: tuple[Stop, Stop]  # where the traveller comes from, and where it stands
    flexible = True

    def measure(self, viewport: Viewport, width: float) -> Heights:
        return Heights(4.8 * STOP_HEIGHT, inf)

    def place(self, viewport: Viewport, box: Box) -> Iterator[Widget]:
        inner = box.centred(box.w - STOP_WIDTH - 30, box.h - STOP_HEIGHT - 30)
        camera = camera_on(list(self.stops), inner)
        points = _spread([camera.to_window(middle_of(stop)) for stop in self.stops], inner)
        places = dict(zip(self.stops, points, strict=True))
        yield _as_backdrop(self.make_map(camera, points), viewport)
        for stop, (x, y) in places.items():
            own = Box(x - STOP_WIDTH / 2, y - STOP_WIDTH / 2, STOP_WIDTH, STOP_HEIGHT)
            yield self.stops[stop]._replace(rect=viewport.rect(own))
        (x, y), start = places[self.way[1]], places.get(self.way[0])
        offset = (start[0] - x, start[1] - y) if start else (0, -70)
        rect = viewport.rect(Box(x, y - 11, 0, 0).centred(_TRAVELLER, _TRAVELLER))
        entrance = Entrance(self.way[1].number, offset, length_ms=800)
        yield self.traveller._replace(rect=rect, entrance=entrance)


@dataclass
class WorldMap(Node):
    """The whole world with a star for each stop. They pop up in their order."""

    stops: dict[Stop, Widget]
    make_map: MakeMap
    flexible = True

    def measure(self, viewport: Viewport, width: float) -> Heights:
        return Heights(8 * _DOT, inf)

    def place(self, viewport: Viewport, box: Box) -> Iterator[Widget]:
        camera = camera_on(list(self.stops), box.centred(box.w - 2 * _DOT, box.h - 2 * _DOT))
        yield _as_backdrop(self.make_map(camera, ()), viewport)
        for stop, widget in self.stops.items():
            own = Box(*camera.to_window(middle_of(stop)), 0, 0).centred(_DOT, _DOT)
            landing = Entrance(offset=(0, -40), delay_ms=50 * stop.number, fades=True)
            yield widget._replace(rect=viewport.rect(own), entrance=landing)


def _as_backdrop(widget: Widget, viewport: Viewport) -> Widget:
    return widget._replace(rect=Rect(0, 0, *viewport.size), is_backdrop=True)


def _spread(points: Sequence[Point], box: Box) -> tuple[Point, ...]:
    """Push stops apart, within a box, until none lies on another."""
    places = [Vector2(point) for point in points]
    for _ in range(100):
        moved = False
        for a, b in combinations(places, 2):
            if abs(a.x - b.x) < STOP_WIDTH + 10 and abs(a.y - b.y) < STOP_HEIGHT + 10:
                push, moved = (a - b or Vector2(1, 0)).normalize() * 3, True
                a += push
                b -= push
        for place in places:
            place.update(min(max(place.x, box.x), box.right), min(max(place.y, box.y), box.bottom))
        if not moved:
            break
    return tuple((place.x, place.y) for place in places)


def middle_of(stop: Stop) -> Point:
    return coarse_map().middles[stop.country.code]


def camera_on(stops: Sequence[Stop], box: Box) -> Camera:
    """The view that has these stops in a box, in that box's units."""
    first, *others = (FRect(middle_of(stop), (0.1, 0.1)) for stop in stops)
    view = first.unionall(others)
    scale = min(box.w / max(view.w, _MIN_VIEW), box.h / max(view.h, _MIN_VIEW / 2))
    return Camera.centring(view.center, (box.x + box.w / 2, box.y + box.h / 2), scale)


def draw_route(canvas: Canvas, points: Sequence[Vector2], travelled: int, colour: Colour) -> None:
    """A line as far as the player has come, and dots from there on."""
    for leg, (start, end) in enumerate(pairwise(points)):
        dots = int(start.distance_to(end) / (1 if leg < travelled else canvas.px(14))) + 1
        for place in (start.lerp(end, n / dots) for n in range(dots)):
            canvas.disc((place.x, place.y), canvas.px(3), colour)
