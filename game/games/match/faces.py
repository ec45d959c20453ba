"""What is on each card."""

from typing import NamedTuple

from game.engine.gfx.icons import Icon
from game.engine.text import N_
from game.engine.ui.theme import Colour
from game.play.symbols import SYMBOL_FACES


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
    "red": ColourFace(N_("Red"), *SYMBOL_FACES["heart"]),
    "orange": ColourFace(N_("Orange"), *SYMBOL_FACES["triangle"]),
    "yellow": ColourFace(N_("Yellow"), *SYMBOL_FACES["star"]),
    "green": ColourFace(N_("Green"), *SYMBOL_FACES["club"]),
    "cyan": ColourFace(N_("Cyan"), *SYMBOL_FACES["drop"]),
    "blue": ColourFace(N_("Blue"), *SYMBOL_FACES["diamond"]),
    "purple": ColourFace(N_("Purple"), *SYMBOL_FACES["moon"]),
    "pink": ColourFace(N_("Pink"), *SYMBOL_FACES["hexagon"]),
    "brown": ColourFace(N_("Brown"), *SYMBOL_FACES["square"]),
    "white": ColourFace(N_("White"), *SYMBOL_FACES["ring"]),
    "lime": ColourFace(N_("Lime"), *SYMBOL_FACES["bolt"]),
    "teal": ColourFace(N_("Teal"), *SYMBOL_FACES["waves"]),
    "magenta": ColourFace(N_("Magenta"), *SYMBOL_FACES["flower"]),
    "grey": ColourFace(N_("Gray"), *SYMBOL_FACES["plus"]),
    "gold": ColourFace(N_("Gold"), *SYMBOL_FACES["crown"]),
    "navy": ColourFace(N_("Navy"), *SYMBOL_FACES["hourglass"]),
    "peach": ColourFace(N_("Peach"), *SYMBOL_FACES["sun"]),
    "olive": ColourFace(N_("Olive"), *SYMBOL_FACES["house"]),
}
