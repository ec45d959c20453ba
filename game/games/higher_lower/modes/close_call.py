"""How Close Call deals, its stars and its entry in the list of modes. Its model is `Streak`."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from game.core.model import Setup
from game.core.rng import Rng
from game.core.rules import PastRounds
from game.countries.country import Country, is_fair, ratio
from game.engine.text import N_
from game.games.higher_lower.dealing import PROBES, Dealer, deal_all
from game.games.higher_lower.model import CLASSIC, by_points

# Close Call aims at a ratio of 1 + FIRST_GAP, and narrows the gap with each question.
_FIRST_GAP, _NARROWING = 2.5, 0.75
_CLOSE_CALL_POINTS = {
    "very-easy": (6, 14, 29),
    "easy": (5, 11, 30),
    "medium": (5, 9, 20),
    "hard": (5, 9, 20),
    "all": (5, 9, 16),
    "africa": (5, 9, 20),
    "americas": (5, 11, 34),
    "asia": (5, 10, 28),
    "europe": (5, 11, 28),
    "oceania": (5, 10, 13),
}


def deal_close_call(setup: Setup, countries: Sequence[Country], _: PastRounds) -> list[Country]:
    return deal_all(setup, countries, _pick_close)


def _pick_close(rng: Rng, order: list[Country], left: list[Country], side: range) -> int | None:
    """The fair country nearest to this question's ratio. `side` runs from near to far."""
    last, gap = order[-1], _FIRST_GAP
    for _ in order[1:40]:
        gap *= _NARROWING
    aim = 1 + gap * (0.8 + 0.4 * rng.random())
    middle = bisect_left(side, aim, key=lambda place: ratio(last, left[place]))
    if not last.has_ratio:  # so it closes in by rank
        middle = int(len(side) * (aim - 1) / (2 * _FIRST_GAP))
    near = side[max(0, middle - 2) : middle + PROBES]
    fair = islice((place for place in near if is_fair(last, left[place])), 4)
    return min(fair, key=lambda place: abs(ratio(last, left[place]) - aim), default=None)


CLOSE_CALL = replace(
    CLASSIC,
    id="close-call",
    emoji="scales",
    name=N_("Close Call"),
    summary=N_("The figures get closer and closer!"),
    star_rules=by_points(_CLOSE_CALL_POINTS),
    dealer=Dealer(deal_close_call),
)
