"""The eighteen symbols, each on its colour, that Match Color's cards and the players have."""

from typing import NamedTuple

from game.engine.gfx import Icon, icons
from game.engine.ui.theme import Colour, rgb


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
