"""What is on each card."""

from typing import NamedTuple

from game.core.text import N_


class Face(NamedTuple):
    name: str
    colour: str = ""
    symbol: str = ""
    flag: str = ""


# The first ten colours were chosen to stay apart for colour-blind players. No eighteen colours
# can, so it is the symbol and the name that tell any two cards apart.
FACES = {
    "red": Face(N_("Red"), "#dd1809", "heart"),
    "orange": Face(N_("Orange"), "#fd7504", "triangle"),
    "yellow": Face(N_("Yellow"), "#feee2e", "star"),
    "green": Face(N_("Green"), "#76c67d", "club"),
    "cyan": Face(N_("Cyan"), "#35ecfe", "drop"),
    "blue": Face(N_("Blue"), "#4e87ff", "diamond"),
    "purple": Face(N_("Purple"), "#7d4cc0", "moon"),
    "pink": Face(N_("Pink"), "#ec9ec6", "hexagon"),
    "brown": Face(N_("Brown"), "#8f6951", "square"),
    "white": Face(N_("White"), "#fcfffd", "ring"),
    "lime": Face(N_("Lime"), "#a3f020", "bolt"),
    "teal": Face(N_("Teal"), "#0b7a75", "waves"),
    "magenta": Face(N_("Magenta"), "#f542d4", "flower"),
    "grey": Face(N_("Grey"), "#a1a7b0", "plus"),
    "gold": Face(N_("Gold"), "#d4a017", "crown"),
    "navy": Face(N_("Navy"), "#2440a8", "hourglass"),
    "peach": Face(N_("Peach"), "#ffcba4", "sun"),
    "olive": Face(N_("Olive"), "#6b6e14", "house"),
}
