"""The tour's map, its stops and its prizes as pictures."""

from dataclasses import dataclass
from math import dist, pi, sin
from typing import NamedTuple

from pygame import Rect, Vector2

from game.countries.builtin import built_in
from game.countries.map import Camera, coarse_map, map_for
from game.engine.gfx import Art, Canvas, Look, SpriteCanvas, focus_ring, icons, inside
from game.engine.ui.theme import MINT, VIOLET, WHITE, lip_of, mix
from game.engine.ui.widget import Point, Widget
from game.features.tour.layout import draw_route, middle_of
from game.features.tour.model import Journey, StopState
from game.features.tour.stops import Prize
from game.games.higher_lower.map_art import Pin, draw_land, shade_edges
from game.games.match.art import CardArt
from game.ui.avatars import AvatarArt
from game.ui.stars import STARS, draw_hollow, draw_star


def filled_countries(journey: Journey) -> tuple[str, ...]:
    """The countries behind the player. Each goes with the nearest stop of its region."""
    middles, filled = coarse_map().middles, set()
    for region in {stop.region for stop in journey.stops if journey.rating(stop)}:
        stops = journey.stops_in(region)
        for country in built_in().pool(region):
            far = [dist(middle_of(stop), middles[country.code]) for stop in stops]
            if journey.rating(stops[far.index(min(far))]):
                filled.add(country.code)
    return tuple(sorted(filled))


class Route(NamedTuple):
    """The line through some stops, in layout units. So many of its legs have been travelled."""

    points: tuple[Point, ...]
    travelled: int


@dataclass
class TourMapArt(Art):
    """The map, with the countries behind the player in colour, and the route on it."""

    camera: Camera  # in layout units
    filled: tuple[str, ...]
    route: Route

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        size = widget.rect.w, widget.rect.h
        picture = canvas.large_sprite(size, _draw_tour_map, self.camera, self.filled, self.route)
        canvas.blit(picture, widget.rect.centre)


def _draw_tour_map(
    canvas: SpriteCanvas, camera: Camera, filled: tuple[str, ...], route: Route
) -> None:
    unit = canvas.style.unit
    camera, green = Camera(*(part * unit for part in camera)), mix(lip_of(MINT), MINT, 0.2)
    draw_land(canvas, map_for(camera), camera, tuple(Pin(code, green) for code in filled))
    shade_edges(canvas)
    draw_route(canvas, [Vector2(point) * unit for point in route.points], route.travelled, WHITE)


@dataclass
class StopArt(Art):
    """A stop as a round piece with its picture, over its stars. A locked one is dark and small."""

    picture: str
    is_rival: bool

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        rect, theme, is_locked = Rect(widget.rect), canvas.theme, widget.state == StopState.LOCKED
        radius = rect.w * (0.36 if is_locked and not self.is_rival else 0.45)
        x, y = rect.centerx, rect.y + rect.w * 0.46 - canvas.px(4) * (look.hover - look.press)
        colour = VIOLET if self.is_rival else theme.panel if is_locked else theme.paper
        canvas.disc((x, y + rect.w * 0.06), radius, theme.outline or lip_of(colour))
        canvas.disc((x, y), radius, colour)
        canvas.emoji(self.picture, (x, y), 1.35 * radius, 0.65 if colour == theme.panel else 1)
        if self.is_rival:
            canvas.emoji("crown", (x, y - 1.15 * radius), 0.9 * radius)
        if not is_locked:
            foot = Rect(0, 0, rect.w, rect.w * 0.34).move_to(midbottom=rect.midbottom)
            canvas.box(foot, foot.h, theme.background)
            for star in range(STARS):
                centre = foot.centerx + (star - 1) * foot.w * 0.29, foot.centery
                (draw_star if star < widget.number else draw_hollow)(canvas, centre, foot.h * 0.78)
        focus_ring(canvas, rect, rect.w // 3, look)


class TravellerArt(AvatarArt):
    """The player's animal, which hops along while it moves to another stop."""

    animation_ms = 800

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        hop = abs(sin(3 * pi * look.progress)) * canvas.px(22) * (1 - look.progress)
        rect = Rect(widget.rect).move(0, -hop)
        canvas.disc(rect.center, rect.w * 0.53, canvas.theme.text)
        super().draw(canvas, inside(widget, rect), look)


@dataclass
class PrizeArt(Art):
    """An avatar on its disc, or a card from behind. One that is still to be won is a shadow."""

    prize: Prize

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        rect, theme, picture = Rect(widget.rect), canvas.theme, self.prize.picture
        rect.move_ip(0, canvas.px(4) * (look.press - look.hover))
        card = rect.scale_by(0.76, 1)
        if not widget.enabled:
            shape, roundness = (rect, 2) if self.prize.is_avatar else (card, 8)
            canvas.box(shape, rect.h // roundness, theme.panel, theme.outline)
            canvas.emoji(picture, rect.center, rect.h * 0.56, 0.45)
        elif self.prize.is_avatar:
            canvas.disc(rect.center, rect.h / 2, theme.paper)
            canvas.emoji(picture, rect.center, rect.h * 0.74)
        else:
            canvas.blit(CardArt(None, back=picture).sprite(canvas, card.size), rect.center)
        if widget.state == "selected":
            badge = rect.right - rect.h * 0.14, rect.top + rect.h * 0.14
            canvas.badge(icons.TICK, badge, rect.h * 0.19, theme.success)
        focus_ring(canvas, Rect(widget.rect), rect.h // 4, look)
