"""Where the tour's stops stand on the map."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from math import inf

from pygame import Vector2

from game.countries.map import Camera
from game.engine.ui.layout import Heights, Node
from game.engine.ui.sizes import Box
from game.engine.ui.viewport import Viewport
from game.engine.ui.widget import Entrance, Point, Rect, Widget
from game.features.tour.route import camera_on, middle_of
from game.features.tour.stops import Stop

STOP_WIDTH, STOP_HEIGHT, _TRAVELLER, _DOT = 62, 78, 74, 26


# Makes the map from its camera and the places of the stops.
MakeMap = Callable[[Camera, tuple[Point, ...]], Widget]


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
        yield self.traveller._replace(
            rect=viewport.rect(Box(x, y - 11, 0, 0).centred(_TRAVELLER, _TRAVELLER)),
            entrance=Entrance(self.way[1].number, offset, length_ms=800),
        )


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
