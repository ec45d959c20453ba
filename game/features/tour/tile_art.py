"""The picture on the tour's tile: the next few stops, on the map."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import Rect, Vector2

from game.countries.map import Camera, coarse_map, polygons
from game.engine.gfx import icons
from game.engine.gfx.art import Art, Look
from game.engine.gfx.canvas import Canvas, SpriteCanvas
from game.engine.ui.sizes import Box
from game.engine.ui.theme import BLUE, CREAM, GOLD, MINT, VIOLET, WHITE, lip_of, mix
from game.engine.ui.widget import Widget
from game.features.tour.route import camera_on, draw_route, middle_of
from game.features.tour.stops import Stop


@dataclass
class TourTileArt(Art):
    """A window on the map, with the player's animal between the stops behind it and ahead."""

    stops: tuple[Stop, ...]
    here: Stop
    avatar: str

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        rect = Rect(widget.rect)
        canvas.blit(canvas.sprite(rect.size, draw_window, self.stops, self.here), rect.center)
        x, y = place_in(rect, self.stops, self.here)
        y -= canvas.px(6) * look.lit
        canvas.disc((x, y), canvas.px(30), canvas.theme.text)
        canvas.disc((x, y), canvas.px(27), GOLD)
        canvas.emoji(self.avatar, (x, y), canvas.px(42))


def view_of(rect: Rect, stops: Sequence[Stop]) -> Camera:
    return camera_on(stops, Box(*rect).centred(rect.w * 0.72, rect.h * 0.62))


def place_in(rect: Rect, stops: Sequence[Stop], stop: Stop) -> Vector2:
    return Vector2(view_of(rect, stops).to_window(middle_of(stop)))


def draw_window(canvas: SpriteCanvas, stops: tuple[Stop, ...], here: Stop) -> None:
    rect, theme = canvas.rect, canvas.theme
    canvas.surface.fill(mix(BLUE, WHITE, 0.3))
    for _, points in polygons(coarse_map(), view_of(rect, stops), rect.size, smallest=8):
        canvas.polygon(points, CREAM, lip_of(CREAM))
    places = [place_in(rect, stops, stop) for stop in stops]
    draw_route(canvas, places, 0, theme.background)
    for stop, (x, y) in zip(stops, places, strict=True):
        is_behind = stop.number < here.number
        canvas.disc(
            (x, y),
            canvas.px(20 if stop.rival else 13),
            VIOLET if stop.rival else MINT if is_behind else theme.quiet,
        )
        if stop.rival:
            canvas.emoji(stop.rival, (x, y), canvas.px(30))
        elif is_behind:
            canvas.icon(icons.TICK, (x, y), canvas.px(14), theme.background)
    canvas.round_off(rect, canvas.px(20))
