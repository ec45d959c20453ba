"""Up to forty seats as small tiles. Each is one widget, so that a crowd is quick to lay out."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil, inf

from pygame import Rect

from game.core.model import Seat
from game.engine.gfx import Art, Canvas, Look, icons, inside, rect_at
from game.engine.text import as_drawn, shortened
from game.engine.ui.layout import Box, Heights, Node
from game.engine.ui.theme import BLUE, CREAM, GOLD, MINT, PINK
from game.engine.ui.viewport import Viewport
from game.engine.ui.widget import Weight, Widget
from game.services import Services
from game.ui.avatars import AvatarArt
from game.ui.seats import seat_art

_TILE_ASPECT, _LARGEST_TILE = 0.9, 150
# The mark in a tile's corner, for the states that have one.
_MARKS = {
    "ready": (icons.TICK, MINT),
    "answered": (icons.TICK, BLUE),
    "scored": (icons.STAR, GOLD),
    "out": (icons.CROSS, PINK),
    "away": (icons.CLOCK, CREAM),
}


@dataclass
class CrowdTileArt(Art):
    """A seat's animal over its name, with a figure and a mark in its corners."""

    avatar: AvatarArt
    figure: str
    draws_words = True

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        rect, theme = Rect(widget.rect), canvas.theme
        side = int(min(rect.w * 0.8, rect.h * 0.72))
        face = Rect(0, 0, side, side).move_to(midtop=rect.midtop)
        self.avatar.draw(canvas, inside(widget, face), look)
        under = Rect(rect.x, face.bottom, rect.w, rect.bottom - face.bottom)
        size = min(under.h * 0.7, canvas.text_px(18))
        name = shortened(as_drawn(widget.text), int(rect.w / size * 2.3))
        canvas.label(name, under, size, theme.text)
        if self.figure:
            centre = (face.x + side * 0.14, face.bottom - side * 0.16)
            plate = rect_at(centre, side * (0.24 + 0.13 * len(self.figure)), side * 0.36)
            canvas.box(plate, plate.h, theme.background)
            canvas.label(self.figure, plate, plate.h * 0.74, theme.highlight, weight=Weight.BLACK)
        if widget.state in _MARKS:
            icon, colour = _MARKS[widget.state]
            corner = face.right - side * 0.1, face.y + side * 0.16
            canvas.badge(icon, corner, side * 0.2, colour)


def crowd_tile(
    services: Services,
    n: int,
    seat: Seat,
    name: str,
    points: int | None,
    *,
    state: str | None = None,
    figure: int | None = None,
) -> Widget:
    """One seat's small tile, with its points, or `figure` in their place."""
    shown = points if figure is None else figure
    art = CrowdTileArt(seat_art(services, seat), "" if shown is None else str(shown))
    detail = name if shown is None else f"{name}: {shown}"
    return Widget(f"seat-{n + 1}", "panel", name, points or 0, state, art=art, detail=detail)


class Crowd(Node):
    """A layout node for up to forty tiles, in as many rows as lets them be largest."""

    flexible = True

    def __init__(self, tiles: Sequence[Widget]) -> None:
        self._tiles = tiles

    def measure(self, viewport: Viewport, width: float) -> Heights:
        return Heights(60, inf)

    def place(self, viewport: Viewport, box: Box) -> Iterator[Widget]:
        count = len(self._tiles)

        def height(columns: int) -> float:
            return min(_LARGEST_TILE, box.w / columns / _TILE_ASPECT, box.h / ceil(count / columns))

        columns = max(range(count, 0, -1), key=height, default=1)
        for n, tile in enumerate(self._tiles):
            h = height(columns)
            w = min(box.w / columns, h * 1.2)
            grid = box.centred(w * columns, h * ceil(count / columns))
            row, column = divmod(n, columns)
            cell = Box(grid.x + column * w, grid.y + row * h, w, h)
            yield tile._replace(rect=viewport.rect(cell.centred(w - 4, h - 4)))
