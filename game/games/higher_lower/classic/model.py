"""How Classic deals, its medals and its entry in the list of modes. Its model is `Streak`."""

from collections.abc import Sequence
from functools import partial
from operator import attrgetter

from game.core.model import Setup
from game.core.rng import Rng
from game.core.rules import POINTS, Counts, Mode, PastRounds
from game.countries.country import DIFFICULTIES, Country, is_fair, ratio
from game.engine.text import N_
from game.games.higher_lower.dealing import Dealer, deal_all, pick_any, pool
from game.games.higher_lower.medals import by_points
from game.games.higher_lower.model import END, Streak, StreakDetails
from game.games.higher_lower.options import DAILY, MEASURE, POOL

# The daily run's pairs start at least FAR_APART times apart, and close in.
DAILY_QUESTIONS, FAR_APART, CLOSING_IN = 20, 4, 0.87
CLASSIC_POINTS = {
    "very-easy": (6, 18, 29),
    "easy": (5, 18, 44),
    "medium": (5, 12, 45),
    "hard": (5, 15, 50),
    "all": (5, 18, 80),
    "africa": (5, 12, 45),
    "americas": (5, 18, 34),
    "asia": (5, 18, 47),
    "europe": (5, 20, 45),
    "oceania": (5, 10, 13),
    "daily": (8, 15, 20),
}


def deal_classic(setup: Setup, countries: Sequence[Country], _: PastRounds) -> list[Country]:
    if setup.options["pool"] == DAILY:
        return deal_daily(setup, countries)
    return deal_all(setup, countries, pick_any)


def deal_daily(setup: Setup, countries: Sequence[Country]) -> list[Country]:
    """Deal the daily run: from famous countries far apart to little-known ones that are close."""
    rng, left = Rng("higher-lower", setup.seed), sorted(countries, key=attrgetter("key"))
    order = [rng.choice(pool(left, DIFFICULTIES[0]))]
    gap = FAR_APART - 1.0
    for question in range(DAILY_QUESTIONS):
        last, level = order[-1], question * len(DIFFICULTIES) // DAILY_QUESTIONS
        left.remove(last)
        fair = [country for country in left if is_fair(last, country)]
        apart = [country for country in fair if ratio(last, country) >= 1 + gap] or fair
        known = [c for c in apart if c.difficulty in DIFFICULTIES[: level + 1]] or apart
        higher = rng.chance(0.5)
        side = [c for c in known if (c.figure > last.figure) == higher] or known
        at_level = [country for country in side if country.difficulty == DIFFICULTIES[level]]
        nearest = sorted(at_level or side, key=partial(ratio, last))
        order.append(rng.choice(nearest[: 8 - 2 * level]))
        gap *= CLOSING_IN
    return order


CLASSIC = Mode(
    id="classic",
    name=N_("Classic"),
    summary=N_("How many can you get in a row?"),
    model=Streak,
    details=StreakDetails,
    scoring=POINTS,
    counts=Counts.EVERY_ROUND,
    medals=by_points(CLASSIC_POINTS),
    options=(POOL, MEASURE),
    dealer=Dealer(deal_classic),
    end_move=END,
)
