"""Where the parts of the tour's map go: the regions, the card of a stop, and the stops."""

from collections.abc import Callable, Sequence
from itertools import combinations
from typing import NamedTuple

from pygame import Vector2

from game.countries.map import Camera
from game.engine.ui.layout import Node, Row, TopColumn, entering
from game.engine.ui.pictures import Fill
from game.engine.ui.sizes import Box
from game.engine.ui.widget import Entrance, Point, Widget
from game.features.tour.route import camera_on, middle_of
from game.features.tour.stops import Stop
from game.play.layout import GAP, Area, Regions

STOP_WIDTH, STOP_HEIGHT, TRAVELLER, DOT = 62, 78, 74, 26


class MapLayout(NamedTuple):
    """The map in the whole window, with the stops in the room that the other parts leave."""

    stops: dict[Stop, Widget]
    map: Callable[[Camera, tuple[Point, ...]], Node]  # from the view and the stops' places
    card: Node
    regions: Node  # with their names
    region_chips: Sequence[Node]  # where there is no room for those
    traveller: Widget
    way: tuple[Stop, Stop]  # where the traveller comes from, and where it stands

    def areas(self, regions: Regions) -> Sequence[Area]:
        body = regions.whole_body
        choice: Node
        if regions.tall:
            side, rest = body.split_down(56, GAP)
            free, card = rest.split_down(rest.h - 490 - 100 * regions.larger, GAP)
            card = card.centred(min(card.w, 460 + 200 * regions.larger), card.h)
            choice = Row(*self.region_chips)
        else:
            is_roomy = body.w >= 1150 and not regions.has_large_text
            side, rest = body.split_across(200 if is_roomy else 56, GAP)
            free, card = rest.split_across(rest.w - 330 - 130 * regions.larger, GAP)
            choice = TopColumn(self.regions) if is_roomy else TopColumn(*self.region_chips)
        inner = free.centred(free.w - STOP_WIDTH - 30, free.h - STOP_HEIGHT - 30)
        camera = camera_on(list(self.stops), inner)
        points = spread([camera.to_window(middle_of(stop)) for stop in self.stops], inner)
        places = dict(zip(self.stops, points, strict=True))
        (x, y), start = places[self.way[1]], places.get(self.way[0])
        trip = Entrance(
            self.way[1].number, (start[0] - x, start[1] - y) if start else (0, -70), length_ms=800
        )
        traveller = entering(Fill(self.traveller, 0), trip)
        return [
            (regions.window, self.map(camera, points)),
            (card, self.card),
            (side, choice),
            *(
                (
                    Box(at[0] - STOP_WIDTH / 2, at[1] - STOP_WIDTH / 2, STOP_WIDTH, STOP_HEIGHT),
                    Fill(self.stops[stop], 0),
                )
                for stop, at in places.items()
            ),
            (Box(x, y - 11, 0, 0).centred(TRAVELLER, TRAVELLER), traveller),
        ]


class FinaleLayout(NamedTuple):
    """The whole world with a star for each stop, which pop up in their order, over a banner."""

    stops: dict[Stop, Widget]
    map: Callable[[Camera, tuple[Point, ...]], Node]
    banner: Node

    def areas(self, regions: Regions) -> Sequence[Area]:
        body = regions.whole_body
        free, banner = body.split_down(
            body.h - 170 - 130 * regions.tall - 110 * regions.larger, GAP
        )
        camera = camera_on(list(self.stops), free.centred(free.w - 2 * DOT, free.h - 2 * DOT))
        areas: list[Area] = [(regions.window, self.map(camera, ()))]
        for stop, widget in self.stops.items():
            landing = Entrance(offset=(0, -40), delay_ms=50 * stop.number, fades=True)
            box = Box(*camera.to_window(middle_of(stop)), 0, 0).centred(DOT, DOT)
            areas.append((box, entering(Fill(widget, 0), landing)))
        return [*areas, (banner, self.banner)]


def spread(points: Sequence[Point], box: Box) -> tuple[Point, ...]:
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
