"""The eighteen symbols, each on its colour, that Match Color's cards and the players have."""

from dataclasses import dataclass
from typing import NamedTuple

from pygame import Rect

from game.engine.gfx import icons
from game.engine.gfx.art import Art, Look, focus_ring
from game.engine.gfx.canvas import Canvas
from game.engine.gfx.icons import Icon
from game.engine.ui.theme import Colour, rgb
from game.engine.ui.widget import Widget


class Symbol(NamedTuple):
    """A shape and the colour that it stands on."""

    colour: Colour
    icon: Icon


# The first ten colours were chosen to stay apart for colour-blind players. No eighteen colours
# can, so it is the shape that tells any two apart.
SYMBOL_FACES = {
    "heart": Symbol(rgb("#dd1809"), icons.HEART),
    "triangle": Symbol(rgb("#fd7504"), icons.TRIANGLE),
    "star": Symbol(rgb("#feee2e"), icons.STAR),
    "club": Symbol(rgb("#76c67d"), icons.CLUB),
    "drop": Symbol(rgb("#35ecfe"), icons.DROP),
    "diamond": Symbol(rgb("#4e87ff"), icons.DIAMOND),
    "moon": Symbol(rgb("#7d4cc0"), icons.MOON),
    "hexagon": Symbol(rgb("#ec9ec6"), icons.HEXAGON),
    "square": Symbol(rgb("#8f6951"), icons.SQUARE),
    "ring": Symbol(rgb("#fcfffd"), icons.RING),
    "bolt": Symbol(rgb("#a3f020"), icons.BOLT),
    "waves": Symbol(rgb("#0b7a75"), icons.WAVES),
    "flower": Symbol(rgb("#f542d4"), icons.FLOWER),
    "plus": Symbol(rgb("#a1a7b0"), icons.PLUS),
    "crown": Symbol(rgb("#d4a017"), icons.CROWN),
    "hourglass": Symbol(rgb("#2440a8"), icons.HOURGLASS),
    "sun": Symbol(rgb("#ffcba4"), icons.SUN),
    "house": Symbol(rgb("#6b6e14"), icons.HOUSE),
}


@dataclass
class SymbolArt(Art):
    """A symbol on a disc. As a control, it gets a ring while it is selected."""

    symbol: Symbol

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        rect, (colour, icon) = Rect(widget.rect), self.symbol
        rect.move_ip(0, round(canvas.px(3) * look.press))
        radius = rect.h / 2 - (canvas.px(6 - 2 * look.hover) if widget.control else 0)
        if widget.state == "selected":
            canvas.box(rect, rect.h // 2, None, canvas.theme.text, canvas.px(3))
        canvas.disc(rect.center, radius, colour)
        canvas.icon(icon, rect.center, radius * 1.15, canvas.theme.ink_on(colour))
        focus_ring(canvas, rect, rect.h // 2, look)
