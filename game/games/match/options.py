"""What a player can choose before a round of Match Color, in any mode."""

from game.core.rules import Option, OptionGroup
from game.engine.text import N_

SIZES = {"6": N_("6 pairs"), "10": N_("10 pairs"), "15": N_("15 pairs"), "18": N_("18 pairs")}
DECKS = {"colours": N_("Colors"), "flags": N_("Flag to flag"), "names": N_("Flag to name")}
PAIRS = Option(
    "pairs", "10", (OptionGroup("pairs", N_("Board"), SIZES),), easiest="6", in_first_release=True
)
DECK = Option("deck", "colours", (OptionGroup("deck", N_("Deck"), DECKS),), in_first_release=True)
