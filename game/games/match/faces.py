"""What is on each card."""

from typing import NamedTuple

from game.core.text import N_
from game.gfx.icons import Icon
from game.ui.theme import Colour
from game.widgets.symbols import SYMBOLS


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

FACES = {
    "red": ColourFace(N_("Red"), *SYMBOLS["heart"]),
    "orange": ColourFace(N_("Orange"), *SYMBOLS["triangle"]),
    "yellow": ColourFace(N_("Yellow"), *SYMBOLS["star"]),
    "green": ColourFace(N_("Green"), *SYMBOLS["club"]),
    "cyan": ColourFace(N_("Cyan"), *SYMBOLS["drop"]),
    "blue": ColourFace(N_("Blue"), *SYMBOLS["diamond"]),
    "purple": ColourFace(N_("Purple"), *SYMBOLS["moon"]),
    "pink": ColourFace(N_("Pink"), *SYMBOLS["hexagon"]),
    "brown": ColourFace(N_("Brown"), *SYMBOLS["square"]),
    "white": ColourFace(N_("White"), *SYMBOLS["ring"]),
    "lime": ColourFace(N_("Lime"), *SYMBOLS["bolt"]),
    "teal": ColourFace(N_("Teal"), *SYMBOLS["waves"]),
    "magenta": ColourFace(N_("Magenta"), *SYMBOLS["flower"]),
    "grey": ColourFace(N_("Gray"), *SYMBOLS["plus"]),
    "gold": ColourFace(N_("Gold"), *SYMBOLS["crown"]),
    "navy": ColourFace(N_("Navy"), *SYMBOLS["hourglass"]),
    "peach": ColourFace(N_("Peach"), *SYMBOLS["sun"]),
    "olive": ColourFace(N_("Olive"), *SYMBOLS["house"]),
}
