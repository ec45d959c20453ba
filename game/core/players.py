"""A player, and the rules for names."""

from collections.abc import Collection, Iterator
from itertools import count
from typing import NamedTuple
from unicodedata import normalize

from game.engine.text import N_, printable

MAX_NAME_LENGTH = 40
# The players' symbols, in the order that new players get them, each with its ready-made name.
SYMBOLS = {
    "star": N_("Star"),
    "drop": N_("Drop"),
    "heart": N_("Heart"),
    "club": N_("Clover"),
    "moon": N_("Moon"),
    "bolt": N_("Bolt"),
    "flower": N_("Flower"),
    "sun": N_("Sun"),
    "diamond": N_("Diamond"),
    "crown": N_("Crown"),
    "waves": N_("Wave"),
    "triangle": N_("Triangle"),
    "hexagon": N_("Hexagon"),
    "ring": N_("Ring"),
    "house": N_("House"),
    "hourglass": N_("Hourglass"),
    "plus": N_("Plus"),
    "square": N_("Square"),
}


class Player(NamedTuple):
    """Somebody who plays here. A ready-made name ("Star") is kept in English, shown translated."""

    id: int
    name: str
    symbol: str


def tidy_name(text: str) -> str:
    """The text as a name: on one line, and with accented letters in one Unicode form."""
    return printable(normalize("NFC", text))


def same_name(a: str, b: str) -> bool:
    return a.casefold() == b.casefold()


def numbered(name: str) -> Iterator[str]:
    """The name, and then the name with 2, 3 and so on after it."""
    yield name
    yield from (f"{name[: MAX_NAME_LENGTH - 4]} {number}" for number in count(2))


def unused_name(wanted: str, players: Collection[Player]) -> str:
    taken = {player.name.casefold() for player in players}
    return next(name for name in numbered(wanted) if name.casefold() not in taken)


def next_symbol(players: Collection[Player]) -> str:
    """The first of the symbols that the fewest players have."""
    return min(SYMBOLS, key=[player.symbol for player in players].count)
