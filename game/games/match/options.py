"""What a player can choose before a round of Match Color, in any mode."""

from game.core.rules import Option, OptionGroup, simple_option
from game.countries.country import REGION_NAMES
from game.engine.text import N_
from game.games.match.decks import DECKS, EVERYWHERE, WORDS, supply_of

SIZES = {"6": N_("6 pairs"), "10": N_("10 pairs"), "15": N_("15 pairs"), "18": N_("18 pairs")}
PAIRS = simple_option("pairs", N_("Board"), SIZES, "10", easiest="6", in_first_release=True)
_DECK_NAMES = {id: deck.name for id, deck in DECKS.items() if id != WORDS}
DECK = Option(
    "deck",
    "colours",
    (
        OptionGroup("deck", N_("Deck"), _DECK_NAMES),
        OptionGroup("own-deck", N_("Deck"), {WORDS: DECKS[WORDS].name}, is_hidden=True),
    ),
    in_first_release=True,
)
_REGIONS = {EVERYWHERE: N_("The whole world"), **REGION_NAMES}
REGION = simple_option("region", N_("Region"), _REGIONS, EVERYWHERE)


def within_the_deck(options: dict[str, str]) -> dict[str, str]:
    """Drop a region that the deck cannot fill a board from, or shrink the board to the region."""
    if options[REGION.id] == EVERYWHERE:
        return options
    sizes = [size for size in SIZES if int(size) <= supply_of(options[DECK.id], options[REGION.id])]
    if not sizes:
        return options | {REGION.id: EVERYWHERE}
    return options if options.get(PAIRS.id, sizes[0]) in sizes else options | {PAIRS.id: sizes[-1]}
