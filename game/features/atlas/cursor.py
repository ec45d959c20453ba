"""Moving about the atlas's map: which country is chosen, and which part of the world is shown."""

from collections.abc import Iterable
from math import dist

from game.countries.builtin import built_in, countries_in_view
from game.countries.map import Camera, Outline, coarse_map
from game.engine.ui.widget import Point

# A part of the map, as x, y, width and height.
View = tuple[float, float, float, float]
WHOLE_WORLD: View = (270, 0, 1730, 880)
# A country under this many pixels of a 900-pixel map is drawn as a dot, and picked by that.
_TINY = 7
FAR, REGION, CLOSE = range(3)  # the steps of the zoom
_CLOSE_WIDTH = 170
_NEIGHBOURS_SHOWN, _NEIGHBOURS_NAMED = 3, 12  # at the closest zoom


class MapCursor:
    """The chosen country and the zoom. Clicks, arrows and buttons all move this."""

    def __init__(self) -> None:
        self.by_code = {country.code: country for country in built_in().countries}
        self.chosen = self.by_code["BR"]
        self.zoom, self.view = FAR, WHOLE_WORLD

    @property
    def region(self) -> str | None:
        """The region that is zoomed in on, if any is."""
        return self.chosen.region if self.zoom > FAR else None

    @property
    def names(self) -> dict[str, str]:
        """The countries that the map names close up: the chosen one and its neighbours."""
        near = _by_distance(self.chosen.code)[: _NEIGHBOURS_NAMED + 1] if self.zoom == CLOSE else []
        return {code: self.by_code[code].name for code in near}

    def zoom_to(self, zoom: int) -> None:
        self.zoom = min(CLOSE, max(FAR, zoom))
        region = {each.code for each in (self.chosen, *countries_in_view(self.chosen.region))}
        views = WHOLE_WORLD, view_of(sorted(region), 400), close_view(self.chosen.code)
        self.view = views[self.zoom]

    def next_zoom(self) -> None:
        self.zoom_to((self.zoom + 1) % (CLOSE + 1))

    def choose(self, code: str | None) -> bool:
        """Choose a country, and move the map if it is out of sight. False if `code` is None."""
        if code:
            self.chosen = self.by_code[code]
            (x, y), (left, top, width, height) = coarse_map().middles[code], self.view
            if not (left < x < left + width and top < y < top + height):
                self.zoom_to(self.zoom)
        return bool(code)

    def point_at(self, pixel: Point, size: tuple[int, int]) -> None:
        self.choose(country_at(pixel, self.view, size, self.by_code))

    def steer(self, direction: Point) -> bool:
        return self.choose(neighbour(self.chosen.code, direction, self.by_code))

    def toggle_region(self, region: str) -> None:
        """Zoom in on a region, or out again if it is the one that is shown."""
        is_shown = self.region == region
        if self.chosen.region != region:
            self.chosen = max(countries_in_view(region), key=lambda country: country.figure)
        self.zoom_to(FAR if is_shown else REGION)


def view_of(codes: Iterable[str], least: float) -> View:
    """The view that is centred on these countries' mainlands and holds them, at least so wide."""
    first, *rest = (coarse_map().mainlands[code] for code in codes)
    box = first.unionall(rest)
    x, y, w, h = box.inflate(max(box.w * 0.1, least - box.w), max(box.h * 0.1, least / 2 - box.h))
    return x, y, w, h


def _by_distance(code: str) -> list[str]:
    """Every country, starting with this one and those nearest to it."""
    middles = coarse_map().middles
    codes = (country.code for country in built_in().countries)
    return sorted(codes, key=lambda other: dist(middles[code], middles[other]))


def close_view(code: str) -> View:
    """A view that is centred on a country, and wide enough to place it by its neighbours."""
    middles = coarse_map().middles
    (x, y), near = middles[code], [middles[c] for c in _by_distance(code)[: _NEIGHBOURS_SHOWN + 1]]
    width = max(_CLOSE_WIDTH, *(2.5 * abs(other_x - x) for other_x, _ in near))
    height = max(_CLOSE_WIDTH / 2, *(2.5 * abs(other_y - y) for _, other_y in near))
    return x - width / 2, y - height / 2, width, height


def camera_for(view: View, size: tuple[int, int]) -> Camera:
    x, y, w, h = view
    scale = min(size[0] / w, size[1] / h)
    return Camera.centring((x + w / 2, y + h / 2), (size[0] / 2, size[1] / 2), scale)


def is_tiny(code: str, camera: Camera, width: int) -> bool:
    return max(coarse_map().mainlands[code].size) * camera.scale < _TINY * width / 900


def country_at(pixel: Point, view: View, size: tuple[int, int], codes: Iterable[str]) -> str | None:
    """The country at a click: a nearby dot, or the land under it, or else a nearby middle."""
    world, camera, reach = coarse_map(), camera_for(view, size), size[0] / 900
    away = {code: dist(pixel, camera.to_window(world.middles[code])) for code in codes}
    nearest = sorted(away, key=away.__getitem__)
    point = (pixel[0] - camera.x) / camera.scale, (pixel[1] - camera.y) / camera.scale
    dots = (code for code in nearest if away[code] < 8 * reach and is_tiny(code, camera, size[0]))
    lands = (o.code for o in reversed(world.outlines) if o.code in away and contains(o, point))
    near = nearest[0] if away[nearest[0]] < 40 * reach else None
    return next(dots, None) or next(lands, near)


def contains(outline: Outline, point: Point) -> bool:
    """Whether a point is in an outline: a line from it then crosses an odd number of edges."""
    if not outline.bounds.collidepoint(point):
        return False
    (x, y), corners = point, list(zip(outline.xs, outline.ys, strict=True))
    edges = zip(corners, corners[1:] + corners[:1], strict=True)
    level = ((a, b) for a, b in edges if (a[1] > y) != (b[1] > y))
    return sum(x < x1 + (y - y1) * (x2 - x1) / (y2 - y1) for (x1, y1), (x2, y2) in level) % 2 == 1


def neighbour(code: str, direction: Point, codes: Iterable[str]) -> str | None:
    """The nearest country that lies more in this direction than in any other."""
    middles = coarse_map().middles
    (x, y), ahead = middles[code], {}
    for other in codes:
        dx, dy = middles[other][0] - x, middles[other][1] - y
        along = dx * direction[0] + dy * direction[1]
        aside = abs(dx * direction[1] - dy * direction[0])
        if along > 0 and along >= aside:
            ahead[other] = along + aside
    return min(ahead, key=ahead.__getitem__, default=None)
