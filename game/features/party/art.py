"""The party's colour, and its picture on the menu."""

from pygame import Rect

from game.engine.gfx.art import Art, Look
from game.engine.gfx.canvas import Canvas
from game.engine.ui.theme import rgb
from game.engine.ui.widget import Rect as WidgetRect
from game.engine.ui.widget import Widget
from game.play.symbols import SYMBOL_FACES, SymbolArt

PINK = rgb("#ec9ec6")


class PartyIconArt(Art):
    """The party's picture: four players' symbols in a huddle, or in a row if there is room."""

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        rect = Rect(widget.rect)
        is_row, side = rect.w > 1.5 * rect.h, rect.h * (0.78 if rect.w > 1.5 * rect.h else 0.56)
        for n, name in enumerate(("star", "drop", "hexagon", "club")):
            across, down = (n / 3, 0.5 + (n % 2 - 0.5) * look.lit) if is_row else (n % 2, n // 2)
            place = Rect(
                rect.x + (rect.w - side) * across, rect.y + (rect.h - side) * down, side, side
            )
            canvas.disc(place.center, side / 2 + canvas.px(2), canvas.theme.panel)
            SymbolArt(SYMBOL_FACES[name]).draw(
                canvas, widget._replace(rect=WidgetRect(*place)), look
            )
