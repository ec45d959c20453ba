"""What is on each card."""

from typing import NamedTuple

from game.core.text import N_
from game.gfx import icons
from game.gfx.icons import Icon
from game.ui.theme import Colour, rgb


class ColourFace(NamedTuple):
    """The front of a card in the deck of colours."""

    name: str
    colour: Colour
    symbol: Icon


class CountryFace(NamedTuple):
    """The front of a card in a deck of flags. It shows a flag, a name or both."""

    name: str = ""
    flag: str = ""  # the country's code


Face = ColourFace | CountryFace

# The first ten colours were chosen to stay apart for colour-blind players. No eighteen colours
# can, so it is the symbol and the name that tell any two cards apart.
FACES = {
    "red": ColourFace(N_("Red"), rgb("#dd1809"), icons.HEART),
    "orange": ColourFace(N_("Orange"), rgb("#fd7504"), icons.TRIANGLE),
    "yellow": ColourFace(N_("Yellow"), rgb("#feee2e"), icons.STAR),
    "green": ColourFace(N_("Green"), rgb("#76c67d"), icons.CLUB),
    "cyan": ColourFace(N_("Cyan"), rgb("#35ecfe"), icons.DROP),
    "blue": ColourFace(N_("Blue"), rgb("#4e87ff"), icons.DIAMOND),
    "purple": ColourFace(N_("Purple"), rgb("#7d4cc0"), icons.MOON),
    "pink": ColourFace(N_("Pink"), rgb("#ec9ec6"), icons.HEXAGON),
    "brown": ColourFace(N_("Brown"), rgb("#8f6951"), icons.SQUARE),
    "white": ColourFace(N_("White"), rgb("#fcfffd"), icons.RING),
    "lime": ColourFace(N_("Lime"), rgb("#a3f020"), icons.BOLT),
    "teal": ColourFace(N_("Teal"), rgb("#0b7a75"), icons.WAVES),
    "magenta": ColourFace(N_("Magenta"), rgb("#f542d4"), icons.FLOWER),
    "grey": ColourFace(N_("Gray"), rgb("#a1a7b0"), icons.PLUS),
    "gold": ColourFace(N_("Gold"), rgb("#d4a017"), icons.CROWN),
    "navy": ColourFace(N_("Navy"), rgb("#2440a8"), icons.HOURGLASS),
    "peach": ColourFace(N_("Peach"), rgb("#ffcba4"), icons.SUN),
    "olive": ColourFace(N_("Olive"), rgb("#6b6e14"), icons.HOUSE),
}
