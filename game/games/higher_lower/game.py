"""Higher or Lower's entry in the catalogue."""

from collections import Counter
from collections.abc import Sequence

from game.core.countries import Country
from game.core.model import Mark, Setup
from game.core.rules import Choice, Group, Mode, Rules, Trouble
from game.core.text import N_
from game.games.higher_lower import dealing
from game.games.higher_lower.art import ART
from game.games.higher_lower.model import Practice, Streak
from game.games.higher_lower.table import PracticeTable, StreakTable
from game.screens.game import Game
from game.screens.services import Services
from game.shell.atlas import built_in
from game.shell.store import Standing
from game.ui.chart import Chart, Series
from game.ui.translation import Translator

DIFFICULTIES = {
    "very-easy": N_("Very Easy"),
    "easy": N_("Easy"),
    "medium": N_("Medium"),
    "hard": N_("Hard"),
    "all": N_("All Countries"),
}
REGIONS = {
    "africa": N_("Africa"),
    "americas": N_("Americas"),
    "asia": N_("Asia"),
    "europe": N_("Europe"),
    "oceania": N_("Oceania"),
}
GROUPS = (
    Group("difficulty", N_("Difficulty"), DIFFICULTIES),
    Group("region", N_("Or a region"), REGIONS),
)
CLASSIC = Mode(
    "classic",
    N_("Classic"),
    N_("Does the next country have more people, or fewer? One wrong or late answer ends the game."),
    Streak,
    (Choice("pool", "easy", GROUPS, remembered=True),),
    dealing.deal_classic,
    takes_own_list=True,
)
CLOSE_CALL = CLASSIC._replace(
    id="close-call",
    name=N_("Close Call"),
    how_to=N_("More people, or fewer? The longer your streak, the closer the two figures."),
    dealer=dealing.deal_close_call,
)
PRACTICE = CLASSIC._replace(
    id="practice",
    name=N_("Practice"),
    how_to=N_(
        "Twenty questions with no timer. Countries that you missed come back until you know them."
    ),
    model=Practice,
    dealer=dealing.deal_practice,
    personal=True,
)
RULES = Rules("higher-lower", (CLASSIC, CLOSE_CALL, PRACTICE), ("higher", "lower", "end"))
ROUNDS_REMEMBERED, MOST_MISSED = 1000, 6


def describe(t: Translator, mode: str, mark: Mark) -> str:
    return t.plural("{n} point", "{n} points", mark.value)


def playable(setup: Setup, countries: Sequence[Country]) -> bool:
    return len(dealing.pool(countries, setup.options["pool"])) >= 2


def trouble(services: Services) -> Trouble:
    standings = services.store.standings(ROUNDS_REMEMBERED, game=RULES.id)
    return dealing.trouble_from(standing.details for standing in standings)


def most_missed(services: Services, _: Sequence[Standing]) -> Chart | None:
    """Over every mode and difficulty, since a country is no easier in one than in another."""
    t, standings = services.t, services.store.standings(ROUNDS_REMEMBERED, game=RULES.id)
    worst = Counter(key for s in standings for key in s.details["missed"]).most_common(MOST_MISSED)
    if not worst:
        return None
    known = {c.key: c for c in (*services.countries.countries, *built_in().countries)}
    names = tuple(t.country(known[key]) if key in known else key for key, _count in worst)
    counts = tuple(count for _key, count in worst)
    summary = ", ".join(f"{name}: {count}" for name, count in zip(names, counts, strict=True))
    return Chart(
        "bars",
        t("Most often missed"),
        summary,
        t("Misses"),
        t("Country"),
        names,
        (Series("", counts),),
    )


GAME = Game(
    RULES,
    N_("Higher or Lower"),
    N_("Which country has more people?"),
    "#38bdf8",
    {"classic": StreakTable, "close-call": StreakTable, "practice": PracticeTable},
    ART,
    describe,
    lambda t, mode: t("Score"),
    most_missed,
    playable,
    trouble,
)
