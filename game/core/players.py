"""A player, and the rules for names."""

from collections.abc import Collection, Iterable, Iterator, Sequence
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


# The animals that a player can be, each with its name.
AVATARS = {
    "fox": N_("Fox"),
    "panda": N_("Panda"),
    "frog": N_("Frog"),
    "penguin": N_("Penguin"),
    "lion": N_("Lion"),
    "koala": N_("Koala"),
    "octopus": N_("Octopus"),
    "turtle": N_("Turtle"),
    "monkey": N_("Monkey"),
    "rabbit": N_("Rabbit"),
    "bear": N_("Bear"),
    "chicken": N_("Chicken"),
    # These are won on the world tour.
    "squirrel": N_("Squirrel"),
    "leopard": N_("Leopard"),
    "elephant": N_("Elephant"),
    "parrot": N_("Parrot"),
    "shark": N_("Shark"),
    "owl": N_("Owl"),
    "unicorn": N_("Unicorn"),
    "dragon": N_("Dragon"),
}
# The pictures that a player can win for the backs of their cards.
CARD_BACKS = {
    "castle": N_("Castle"),
    "palm": N_("Palm tree"),
    "mountain": N_("Mountain"),
    "cactus": N_("Cactus"),
    "shell": N_("Shell"),
    "rainbow": N_("Rainbow"),
    "rocket": N_("Rocket"),
}
FIRST_AVATARS = tuple(AVATARS)[:12]  # which animal goes with a symbol never changes


class Player(NamedTuple):
    """Somebody who plays here. A ready-made name ("Star") is kept in English, shown translated."""

    id: int
    name: str
    symbol: str  # it gives them their colour too
    chosen_avatar: str = ""  # empty until they choose one

    @property
    def avatar(self) -> str:
        return self.chosen_avatar if self.chosen_avatar in AVATARS else avatar_of(self.symbol)


def avatar_of(symbol: str) -> str:
    """The animal of a guest with this symbol, or of a player who has not chosen one."""
    return FIRST_AVATARS[list(SYMBOLS).index(symbol) % len(FIRST_AVATARS)]


def tidy_name(text: str) -> str:
    """The text as a name: on one line, and with accented letters in one Unicode form."""
    return printable(normalize("NFC", text))


def same_name(a: str, b: str) -> bool:
    return a.casefold() == b.casefold()


def _numbered(name: str) -> Iterator[str]:
    """The name, and then the name with 2, 3 and so on after it."""
    yield name
    yield from (f"{name[: MAX_NAME_LENGTH - 4]} {number}" for number in count(2))


def unused_name(wanted: str, others: Iterable[Player | str]) -> str:
    taken = {(each if isinstance(each, str) else each.name).casefold() for each in others}
    return next(name for name in _numbered(wanted) if name.casefold() not in taken)


def next_symbol(players: Collection[Player]) -> str:
    """The first of the symbols that the fewest players have."""
    return min(SYMBOLS, key=[player.symbol for player in players].count)


def in_turn_after(players: Sequence[Player], id: int) -> list[Player]:
    """The other players, starting with the one who comes after this one."""
    place = next((n for n, player in enumerate(players) if player.id == id), -1)
    return [player for player in (*players[place + 1 :], *players[: place + 1]) if player.id != id]
