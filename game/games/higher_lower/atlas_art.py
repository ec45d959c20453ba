"""The atlas's map, and which country lies under a point or in a direction."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import dist

import pygame
from pygame import FRect, Rect, Surface

from game.countries.map import Outline, coarse_map, fine_map
from game.games.higher_lower.atlas import RIGHT, Knowledge
from game.games.higher_lower.map_art import FINE_FROM, Camera, polygons
from game.gfx import icons
from game.gfx.art import Art, Look, focus_ring
from game.gfx.canvas import Canvas, SpriteCanvas
from game.ui.theme import Colour, Tone, mix
from game.ui.widget import Point, Widget

# A part of the map, as x, y, width and height.
View = tuple[float, float, float, float]
WHOLE_WORLD: View = (130, 20, 1870, 870)
# A country under this many pixels of a 900-pixel map is drawn as a dot, and picked by that.
TINY = 7


def view_of(codes: Iterable[str], least: float) -> View:
    """The view around these countries' middles, at least so wide."""
    first, *rest = (FRect(coarse_map().middles[code], (0.1, 0.1)) for code in codes)
    box = first.unionall(rest)
    x, y, w, h = box.inflate(max(box.w * 0.25, least - box.w), max(box.h * 0.25, least / 2 - box.h))
    return x, y, w, h


def camera_for(view: View, size: tuple[int, int]) -> Camera:
    x, y, w, h = view
    scale = min(size[0] / w, size[1] / h)
    return Camera(scale, size[0] / 2 - (x + w / 2) * scale, size[1] / 2 - (y + h / 2) * scale)


def is_tiny(code: str, camera: Camera, width: int) -> bool:
    return max(coarse_map().mainlands[code].size) * camera.scale < TINY * width / 900


def country_at(pixel: Point, view: View, size: tuple[int, int], codes: Iterable[str]) -> str | None:
    """A dot that is near, or else the land under the point, or else whichever middle is near."""
    world, camera, reach = coarse_map(), camera_for(view, size), size[0] / 900
    away = {code: dist(pixel, camera.to_window(world.middles[code])) for code in codes}
    nearest = sorted(away, key=away.__getitem__)
    point = (pixel[0] - camera.x) / camera.scale, (pixel[1] - camera.y) / camera.scale
    dots = (code for code in nearest if away[code] < 8 * reach and is_tiny(code, camera, size[0]))
    lands = (o.code for o in reversed(world.outlines) if o.code in away and contains(o, point))
    near = nearest[0] if away[nearest[0]] < 40 * reach else None
    return next(dots, None) or next(lands, near)


def contains(outline: Outline, point: Point) -> bool:
    """A line from a point inside a polygon crosses its edge an odd number of times."""
    if not outline.bounds.collidepoint(point):
        return False
    (x, y), corners = point, list(zip(outline.xs, outline.ys, strict=True))
    edges = zip(corners, corners[1:] + corners[:1], strict=True)
    return (
        sum(
            (y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1)
            for (x1, y1), (x2, y2) in edges
        )
        % 2
        == 1
    )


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


@dataclass
class AtlasArt(Art):
    """Known countries are solid, those being learned are striped, and the rest are dark."""

    states: tuple[tuple[str, Knowledge], ...]
    chosen: str
    view: View

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        rect = Rect(widget.rect)
        canvas.blit(
            canvas.scenery(rect.size, draw_atlas, self.states, self.chosen, self.view), rect.center
        )
        focus_ring(canvas, rect, canvas.px(10), look)


def land_colours(canvas: Canvas) -> dict[Knowledge, Colour]:
    theme, accent = canvas.theme, canvas.colour(Tone.ACCENT)
    return {
        Knowledge.KNOWN: accent,
        Knowledge.LEARNING: mix(theme.panel, accent, 0.42),
        Knowledge.NOT_MET: mix(theme.panel, theme.quiet, 0.2),
    }


def draw_stripes(canvas: SpriteCanvas) -> None:
    """One band is drawn, and repeated down the picture."""
    colours, step = land_colours(canvas), canvas.px(6)
    band = Surface((canvas.rect.w, 4 * step), 0, 32)
    band.fill(mix(colours[Knowledge.NOT_MET], colours[Knowledge.LEARNING], 0.4))
    for x in range(0, band.width + band.height + step, step):
        start, end = (x, 0), (x - band.height, band.height)
        pygame.draw.line(band, colours[Knowledge.KNOWN], start, end, canvas.px(2))
    for y in range(0, canvas.rect.h, band.height):
        canvas.surface.blit(band, (0, y))


def draw_atlas(
    canvas: SpriteCanvas, states: tuple[tuple[str, Knowledge], ...], chosen: str, view: View
) -> None:
    theme, size, colours, known = canvas.theme, canvas.rect.size, land_colours(canvas), dict(states)
    camera = camera_for(view, size)
    world, scale = fine_map() if camera.scale > FINE_FROM else coarse_map(), camera.scale
    # The land goes over the stripes, with holes where its colour is that of learning.
    land, outlined = Surface(size, 0, 32), []
    land.fill(theme.panel)
    for (code, *_), points in polygons(world, camera, size, smallest=4):
        canvas.breathe()
        pygame.draw.polygon(land, colours[known[code]] if code in known else theme.raised, points)
        pygame.draw.aalines(land, theme.outline or theme.panel, True, points)
        if code == chosen:
            outlined.append(points)
    land.set_colorkey(colours[Knowledge.LEARNING])
    draw_stripes(canvas)
    canvas.surface.blit(land)
    for points in outlined:
        pygame.draw.lines(canvas.surface, theme.highlight, True, points, canvas.px(2))
    for code, knowledge in states:
        if is_tiny(code, camera, size[0]):
            draw_dot(
                canvas, camera.to_window(world.middles[code]), knowledge, 2.5 + min(2.5, scale)
            )
    if max(world.mainlands[chosen].size) * scale < canvas.px(30):
        ring = Rect(0, 0, 2 * canvas.px(19), 2 * canvas.px(19))
        ring.center = camera.to_window(world.middles[chosen])
        canvas.box(ring, ring.w, None, theme.highlight, canvas.px(3))


def draw_dot(canvas: Canvas, place: Point, knowledge: Knowledge, radius: float) -> None:
    """It is solid, a ring, or small and grey."""
    if knowledge is Knowledge.NOT_MET:
        canvas.disc(
            place, canvas.px(radius * 0.7), mix(canvas.theme.panel, canvas.theme.quiet, 0.55)
        )
    else:
        canvas.disc(place, canvas.px(radius + 1), canvas.theme.panel)
        icon = icons.DISC if knowledge is Knowledge.KNOWN else icons.RING
        canvas.icon(icon, place, 2.3 * canvas.px(radius), canvas.colour(Tone.ACCENT))


@dataclass
class SwatchArt(Art):
    """A sample of land, for the key under the map."""

    knowledge: Knowledge

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        rect = Rect(widget.rect)
        if self.knowledge is Knowledge.LEARNING:
            canvas.blit(canvas.sprite(rect.size, draw_stripes), rect.center)
        else:
            canvas.fill(land_colours(canvas)[self.knowledge], rect)


@dataclass
class AnswersArt(Art):
    """A tick or a cross for each of the latest answers, which end on the right."""

    answers: str

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        rect = Rect(widget.rect)
        for back, mark in enumerate(reversed(self.answers)):
            icon, tone = (icons.TICK, Tone.SUCCESS) if mark == RIGHT else (icons.CROSS, Tone.ERROR)
            place = rect.right - (back + 0.5) * min(rect.h, rect.w / 6), rect.centery
            canvas.icon(icon, place, min(rect.h, rect.w / 6) * 0.75, canvas.colour(tone))
