"""What is on each card."""

from typing import NamedTuple

from game.core.model import Setup
from game.countries.builtin import read_data
from game.engine.gfx import Icon
from game.engine.text import N_
from game.engine.ui.theme import Colour
from game.engine.ui.translation import Translator
from game.games.match.decks import WORDS
from game.ui.symbols import SYMBOL_FACES


class ColourFace(NamedTuple):
    """The front of a card in the deck of colours."""

    name: str
    colour: Colour
    symbol: Icon


class PictureFace(NamedTuple):
    """The front of a card in any other deck. It shows one picture, a name or both."""

    name: str = ""
    flag: str = ""  # a country's code
    outline: str = ""  # a country's code
    animal: str = ""
    is_tinted: bool = False  # so that words of two languages can be told apart

    @property
    def has_picture(self) -> bool:
        return bool(self.flag or self.outline or self.animal)


Face = ColourFace | PictureFace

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


class Side(NamedTuple):
    """What a turned card shows, and that in words."""

    face: Face
    words: str


class Sides:
    """Finds the sides of a round's cards. In some decks, the two cards of a pair differ."""

    def __init__(self, t: Translator, setup: Setup) -> None:
        self.t, self.deck = t, setup.options["deck"]
        self.names = {item["code"]: item["name"] for item in setup.items if "code" in item}
        self._others = {item["word"]: item["other"] for item in setup.items if "word" in item}

    def of(self, key: str, *, is_second: bool, is_matched: bool) -> Side:
        """A matched card shows all that there is to learn from it."""
        t = self.t
        if self.deck == "colours":
            return Side(FACES[key], t(FACES[key].name))
        if self.deck == "animals":
            name = self.translated("animals", key)
            return Side(PictureFace(name, animal=key), name)
        if self.deck == WORDS:
            word = self._others[key] if is_second else key
            both = f"{key} = {self._others[key]}"
            return Side(PictureFace(both if is_matched else word, is_tinted=is_second), word)
        name = t.country(self.names[key])
        whole, words = PictureFace(name, flag=key), t("Flag: {name}", name=name)
        if self.deck == "outlines":
            whole, words = PictureFace(name, outline=key), t("Outline: {name}", name=name)
        if self.deck == "capitals" and is_second:
            capital = self.translated("capitals", key)
            return Side(PictureFace(capital, flag=key if is_matched else ""), capital)
        if is_matched or self.deck in ("flags", "capitals"):
            return Side(whole, words)
        return Side(PictureFace(name), name) if is_second else Side(whole._replace(name=""), words)

    def translated(self, data: str, key: str) -> str:
        names = read_data(data)[key]
        return str(names.get(self.t.language, names["en"]))
