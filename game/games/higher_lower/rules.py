"""Higher or Lower's modes, their options and their scoring."""

from collections.abc import Callable, Sequence
from datetime import date

from game.core.duel import DUEL, MAX_SEATS, seat_move
from game.core.model import JsonObject, Setup
from game.core.rules import POINTS, Mode, Option, OptionGroup, Rules, in_computer_seats
from game.core.text import N_
from game.countries.builtin import built_in, data_changes
from game.countries.country import MAX_DEALT, POPULATION, Country, CountryList
from game.games.higher_lower import dealing, medals
from game.games.higher_lower.dealing import MissWeights
from game.games.higher_lower.duel import Duel, Guesser
from game.games.higher_lower.measures import WORDINGS
from game.games.higher_lower.model import END, HIGHER, LOWER, Practice, Quiz, Streak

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
POOL = Option(
    id="pool",
    default="easy",
    groups=(
        OptionGroup("difficulty", N_("Difficulty"), DIFFICULTIES),
        OptionGroup("region", N_("Or a region"), REGIONS),
        OptionGroup("daily", N_("Daily run"), {dealing.DAILY: N_("Daily run")}, daily_only=True),
    ),
    remembered=True,
    in_first_release=True,
    whole_list="all",
)
MEASURE = Option(
    id="measure",
    default=POPULATION,
    groups=(
        OptionGroup("measure", N_("Compare"), {id: each.name for id, each in WORDINGS.items()}),
    ),
    remembered=True,
)
# Before this day, the daily run's leg was a round of Easy.
DAILY_POOL_SINCE = date(2026, 12, 26)


class Dealer:
    """Puts countries in the order of a mode. Called as it is, it deals the built-in ones."""

    def __init__(
        self, order: Callable[[Setup, Sequence[Country], MissWeights], list[Country]]
    ) -> None:
        self.order = order

    def __call__(self, setup: Setup) -> list[JsonObject]:
        return self.deal(setup, built_in(setup.data_version, MEASURE.value_in(setup.options)), {})

    def deal(self, setup: Setup, countries: CountryList, weights: MissWeights) -> list[JsonObject]:
        pool = dealing.drawn_from(countries, setup)
        dealt = self.order(setup, dealing.at_most(MAX_DEALT, pool, setup.seed), weights)
        return [country.to_json() for country in dealt]


CLASSIC: Mode[Streak] = Mode(
    id="classic",
    name=N_("Classic"),
    summary=N_("How long can your streak get?"),
    model=Streak,
    scoring=POINTS,
    medals=medals.by_points(medals.CLASSIC_POINTS),
    options=(POOL, MEASURE),
    details={"right": [str], "missed": [str]},
    dealer=Dealer(dealing.deal_classic),
    end_move=END,
)
CLOSE_CALL = CLASSIC._replace(
    id="close-call",
    name=N_("Close Call"),
    summary=N_("The figures get closer and closer"),
    dealer=Dealer(dealing.deal_close_call),
    medals=medals.by_points(medals.CLOSE_CALL_POINTS),
)
PRACTICE = CLASSIC._replace(
    id="practice",
    name=N_("Practice"),
    summary=N_("No timer, and your misses come back"),
    model=Practice,
    dealer=Dealer(dealing.deal_practice),
    medals=medals.by_points(medals.PRACTICE_POINTS),
    personal=True,
)
QUIZ = CLASSIC._replace(
    id="quiz",
    name=N_("Quiz"),
    summary=N_("Ten questions for a whole class"),
    model=Quiz,
    dealer=Dealer(dealing.deal_quiz),
    medals=medals.by_points(medals.QUIZ_POINTS),
    details={**CLASSIC.details, "marks": [int]},
    is_quiz=True,
)
QUESTION_DUEL: Mode[Streak] = Mode(
    id=DUEL,
    name=N_("Duel"),
    summary=N_("Ten questions, and all answer at once"),
    model=Duel,
    scoring=POINTS,
    options=(POOL, MEASURE),
    details={"points": [int]},
    dealer=Dealer(dealing.deal_quiz),
    computers=in_computer_seats(Guesser),
    real_time=True,
)

RULES = Rules(
    id="higher-lower",
    title=N_("Higher or Lower"),
    tagline=N_("Which country has more people?"),
    modes=(CLASSIC, CLOSE_CALL, PRACTICE, QUIZ, QUESTION_DUEL),
    moves=(
        HIGHER,
        LOWER,
        END,
        *(seat_move(m, n) for m in (HIGHER, LOWER) for n in range(MAX_SEATS)),
    ),
    data_changes=data_changes(),
    daily_options=lambda day: {POOL.id: dealing.DAILY} if day >= DAILY_POOL_SINCE else {},
)
