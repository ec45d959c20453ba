"""The decks of Match Color: what can be on the cards, and which of that a board is dealt."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import islice

from game.core.model import JsonObject, Setup
from game.core.rng import Rng
from game.core.rules import PastRounds
from game.countries.builtin import built_in, read_data
from game.countries.country import Country, is_a_line
from game.engine.text import N_

EVERYWHERE, WORDS = "all", "words"
# A board takes its colours from the start of this list. Classic has the first ten.
COLOURS = (
    *("red", "orange", "yellow", "green", "cyan", "blue", "purple", "pink", "brown", "white"),
    *("lime", "teal", "magenta", "grey", "gold", "navy", "peach", "olive"),
)
# Flags that are easily taken for one another. Model-labelled; a test checks them by their pixels.
_LOOK_ALIKES = [
    set(group.split())
    for group in (
        "ID MC PL SG",
        "RO TD AD MD BE",
        "NL LU HR PY",
        "IE CI IT MX",
        "ML GN SN CM",
        "AU NZ TV FJ",
        "CO EC VE LT",
        "RU SI SK RS BG",
        "EG IQ YE SY SD",
        "JO PS SD KW AE",
        "SV NI HN AR GT",
        "QA BH",
        "US LR MY",
        "NO IS",
        "IN NE",
        "AT LV LB",
        "BO GH LT MM ET",
        "HU TJ IR BG",
        "TR TN",
        "CN VN MA KG AL ME",
        "HT LI",
        "TW WS TO",
        "CR TH KP",
        "CU CZ PH",
        "SO FM",
        "CA PE",
        "DK CH",
        "KE SS MW",
        "JP KR CY",
        "BD PW",
        "PK DZ MR SA TM ZM",
    )
]


def look_alike(a: str, b: str) -> bool:
    return any(a in group and b in group for group in _LOOK_ALIKES)


class Deck:
    """The base of the decks. A face is a colour, an animal or a country's code."""

    fewest = 0  # if a board may have fewer pairs than were asked for, the least that it needs

    def __init__(self, name: str) -> None:
        self.name = name

    def deal(self, setup: Setup, count: int) -> list[JsonObject]:
        """The items of so many faces, or of as many as there are."""
        return []

    def faces(self, setup: Setup, count: int) -> list[str]:
        """The faces of a setup's items. Raises ValueError if they are not of this deck."""
        return list(COLOURS[:count])


class _AnimalDeck(Deck):
    """Animals with their names, from data/animals.json."""

    def deal(self, setup: Setup, count: int) -> list[JsonObject]:
        animals = Rng("animals", setup.seed).shuffled(setup.only or read_data("animals"))
        return [{"animal": animal} for animal in animals[:count]]

    def faces(self, setup: Setup, count: int) -> list[str]:
        animals = [str(item.get("animal")) for item in setup.items]
        if not set(animals) <= read_data("animals").keys():
            raise ValueError("an unknown animal")
        return animals


class _CountryDeck(Deck):
    """Countries, of a region if one is chosen. No two on a board have flags that look alike."""

    def __init__(self, name: str, data: str = "", *, shows_flags: bool = True) -> None:
        """`data` names a file in data/ that has an entry for each country of the deck."""
        super().__init__(name)
        self.data, self._shows_flags = data, shows_flags

    def _has(self, code: str) -> bool:
        return code in read_data(self.data) if self.data else bool(code)

    def countries(self, region: str, data_version: int | None = None) -> list[Country]:
        return [each for each in built_in(data_version).pool(region) if self._has(each.code)]

    def told_apart(self, countries: Iterable[Country]) -> Iterator[Country]:
        """The countries, without any that looks like an earlier one."""
        taken: list[Country] = []
        for country in countries:
            if not (self._shows_flags and any(look_alike(country.code, c.code) for c in taken)):
                taken.append(country)
                yield country

    def supply(self, region: str) -> int:
        """How many faces a board of a region is sure to find."""
        return len(list(self.told_apart(self.countries(region))))

    def deal(self, setup: Setup, count: int) -> list[JsonObject]:
        rng = Rng("flags", setup.seed)
        countries = self.countries(setup.options.get("region", EVERYWHERE), setup.data_version)
        countries = [each for each in countries if not setup.only or each.code in setup.only]
        dealt = list(islice(self.told_apart(reversed(rng.shuffled(countries))), count))
        if len(dealt) < count:  # an unlucky order has ruled out more than `supply` does
            dealt = rng.shuffled(self.told_apart(countries))[:count]
        return [country.to_json() for country in dealt]

    def faces(self, setup: Setup, count: int) -> list[str]:
        codes = [Country.from_json(item).code for item in setup.items]
        if not all(map(self._has, codes)):
            raise ValueError("a country that is not in the deck")
        return codes


class WordDeck(Deck):
    """A player's own pairs of words, which `OwnWords` deals. A face is a pair's first word."""

    fewest = 4

    def faces(self, setup: Setup, count: int) -> list[str]:
        if not all(is_a_line(item.get(side)) for item in setup.items for side in ("word", "other")):
            raise ValueError("a pair needs two words")
        return [item["word"] for item in setup.items]


# Challenge codes number the decks by this order: only append.
DECKS = {
    "colours": Deck(N_("Colors")),
    "flags": _CountryDeck(N_("Flag to flag")),
    "names": _CountryDeck(N_("Flag to name")),
    "animals": _AnimalDeck(N_("Animals")),
    "capitals": _CountryDeck(N_("Flag and capital"), "capitals"),
    "outlines": _CountryDeck(N_("Outline and name"), "outlines", shows_flags=False),
    WORDS: WordDeck(N_("Words")),
}


@cache
def supply_of(deck_id: str, region: str) -> int:
    """How many faces a deck has in a region. A deck that has no regions has none."""
    deck = DECKS[deck_id]
    return deck.supply(region) if isinstance(deck, _CountryDeck) else 0


def deck_of(setup: Setup) -> Deck:
    return DECKS[setup.options["deck"]]


def deal_board(setup: Setup, _: PastRounds) -> list[JsonObject]:
    return deck_of(setup).deal(setup, int(setup.options["pairs"]))
