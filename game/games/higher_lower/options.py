"""What a player can choose before a round of Higher or Lower, in any mode."""

from game.core.rules import Option, OptionGroup, simple_option
from game.countries.country import POPULATION, REGION_NAMES
from game.engine.text import N_
from game.games.higher_lower.measures import WORDINGS

# The pool that only the daily run deals from.
DAILY = "daily"
DIFFICULTY_NAMES = {
    "very-easy": N_("Very Easy"),
    "easy": N_("Easy"),
    "medium": N_("Medium"),
    "hard": N_("Hard"),
    "all": N_("All Countries"),
}

POOL = Option(
    id="pool",
    default="easy",
    easiest="very-easy",
    groups=(
        OptionGroup("difficulty", N_("Difficulty"), DIFFICULTY_NAMES, is_on_start=True),
        OptionGroup("region", N_("Region"), REGION_NAMES),
        OptionGroup("daily", N_("Daily run"), {DAILY: N_("Daily run")}, is_hidden=True),
    ),
    remembered=True,
    in_first_release=True,
    everything_value="all",
)

MEASURE = simple_option(
    "measure",
    N_("Compare"),
    {id: each.name for id, each in WORDINGS.items()},
    POPULATION,
    remembered=True,
)
