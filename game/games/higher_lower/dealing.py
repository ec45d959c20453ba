"""Puts a pool of countries in an order in which every question is fair.

The whole order is dealt before the round starts, so a dead end can be mended out of sight.
Stored challenge codes depend on every random draw here.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import chain, combinations, pairwise
from operator import attrgetter
from typing import Protocol

from game.core.model import JsonObject, Setup
from game.core.rng import Rng
from game.core.rules import PastRounds
from game.countries.builtin import built_in
from game.countries.country import (
    DIFFICULTIES,
    MAX_DEALT,
    POPULATION,
    Country,
    CountryList,
    is_fair,
    ratio,
)
from game.games.higher_lower.options import DAILY, MEASURE

# The daily run's pairs start at least FAR_APART times apart, and close in.
_DAILY_QUESTIONS, _FAR_APART, _CLOSING_IN = 20, 4, 0.87

# These bound every search, so that the time grows in step with a long list.
_ATTEMPTS, PROBES = 8, 200
# The version of the rules under which a player's own table is dealt a set number of questions.
EACH_PAIR_ONCE = 2


figure = attrgetter("figure")


class Item(Protocol):
    """Something that is dealt, which is usually a Country."""

    def to_json(self) -> JsonObject: ...


# Puts a pool of countries in the order of one mode.
Order = Callable[[Setup, Sequence[Country], PastRounds], Sequence[Item]]
# Picks the next country's index among those left, from the indexes on the higher or lower side.
Picker = Callable[[Rng, list[Country], list[Country], range], int | None]


class Dealer:
    """A mode's `dealer`: calling it deals the built-in countries, and `deal` any given list."""

    def __init__(self, order: Order) -> None:
        self.order = order

    def __call__(self, setup: Setup, past: PastRounds) -> list[JsonObject]:
        return self.deal(setup, built_in(setup.data_version, MEASURE.value_in(setup.options)), past)

    def deal(self, setup: Setup, countries: CountryList, past: PastRounds) -> list[JsonObject]:
        pool = sample(MAX_DEALT, _drawn_from(countries, setup), setup.seed)
        return [item.to_json() for item in self.order(setup, pool, past)]


def _drawn_from(countries: CountryList, setup: Setup) -> list[Country]:
    """The countries that a round can ask about. The daily run has them all."""
    everyone = countries.pool(setup.options["pool"].replace(DAILY, "all"))
    if setup.only:
        return [country for country in everyone if country.key in setup.only]
    return everyone


def pool(countries: Sequence[Country], name: str) -> list[Country]:
    return [c for c in countries if name in ("all", DAILY, c.difficulty, c.region)]


def sample(count: int, countries: Sequence[Country], seed: int) -> Sequence[Country]:
    """So many of a long list, picked by chance, and all of a short one."""
    rng, places = Rng("sample", seed), set[int]()
    while len(countries) > count > len(places):
        places.add(rng.below(len(countries)))
    return [countries[place] for place in sorted(places)] or countries


def deal_all(setup: Setup, countries: Sequence[Country], pick: Picker) -> list[Country]:
    rng = Rng("higher-lower", setup.seed)
    ranked = sorted(pool(countries, setup.options["pool"]), key=lambda c: (c.figure, c.key))
    for _ in range(_ATTEMPTS):
        order, left = walk(rng, ranked, pick)
        if all(insert_fairly(rng, order, country) for country in rng.shuffled(left)):
            return order
    if setup.options.get("measure", POPULATION) == POPULATION and ranked[0].has_ratio:
        return fairest_order(rng, ranked)
    # Most of Europe is about as rich, so a round leaves some countries out rather than be unfair.
    order, left = walk(rng, ranked, pick)
    for _ in range(3):
        left = [country for country in rng.shuffled(left) if not insert_fairly(rng, order, country)]
    if len(order) > 1:
        return order
    return [min(ranked, key=attrgetter("high")), max(reversed(ranked), key=attrgetter("low"))]


def walk(rng: Rng, ranked: list[Country], pick: Picker) -> tuple[list[Country], list[Country]]:
    """Follow fair pairs as far as they go. A coin chooses the answer, and then the country."""
    left = list(ranked)
    order = [left.pop(rng.below(len(left)))]
    while left:
        last = order[-1]
        lowest_above = last.high * last.fair_percent / 100
        if last.measure == POPULATION:  # as the first release rounded it
            lowest_above = last.high * last.fair_percent // 100
        below = bisect_right(left, last.low * 100 / last.fair_percent, key=figure)
        above = bisect_left(left, lowest_above, key=figure)
        sides = [range(below - 1, -1, -1), range(above, len(left))]
        # A side with few countries is chosen less often, or the smallest would be in every game.
        lower, higher = (min(len(side), len(left) / 5) for side in sides)
        if rng.random() * (lower + higher) < higher:
            sides.reverse()
        picks = (pick(rng, order, left, side) for side in sides if side)
        place = next((place for place in picks if place is not None), None)
        if place is None:
            break
        order.append(left.pop(place))
    return order, left


def _pick_any(rng: Rng, order: list[Country], left: list[Country], side: range) -> int | None:
    """Pick a fair country, but not from the far end, after which the answer would be too easy."""
    near = side[: len(left) // 3 + 4]
    tries = (rng.choice(near) for _ in range(min(PROBES, 4 * len(near))))
    return next((place for place in tries if is_fair(order[-1], left[place])), None)


def insert_fairly(rng: Rng, order: list[Country], country: Country) -> bool:
    """Put a country that the walk left over between two fair neighbours, late if possible."""
    latest = range(len(order), -1, -1)[:PROBES]
    for place in chain(latest, (rng.below(len(order)) for _ in range(PROBES))):
        if all(is_fair(country, other) for other in order[max(0, place - 1) : place + 1]):
            order.insert(place, country)
            return True
    return False


def fairest_order(rng: Rng, ranked: list[Country]) -> list[Country]:
    """For lists with hardly any fair pairs: alternate the two halves, then mix what can be."""
    order, half = list(ranked), len(ranked) // 2
    if len(ranked) % 2:
        order[0], order[1::2], order[2::2] = ranked[half], ranked[:half], ranked[half + 1 :]
    else:
        order[0::2], order[1::2] = ranked[half:], ranked[:half]

    def unfair_around(*places: int) -> int:
        starts = {p + step for p in places for step in (-1, 0)}
        return sum(not is_fair(order[s], order[s + 1]) for s in starts if 0 <= s < len(order) - 1)

    for _ in range(3 * len(order)):
        a, b = rng.below(len(order)), rng.below(len(order))
        before = unfair_around(a, b)
        order[a], order[b] = order[b], order[a]
        if unfair_around(a, b) > before:
            order[a], order[b] = order[b], order[a]
    return order if rng.chance(0.5) else order[::-1]


def deal_questions(
    setup: Setup,
    countries: Sequence[Country],
    weights: Mapping[str, int],
    questions: int,
    *,
    repeats_pairs: bool = True,
) -> list[Country]:
    """So many questions, of which about half ask about a country that has a weight.

    A small pool goes round again.
    """
    rng = Rng("higher-lower", setup.seed)
    everyone = pool(countries, setup.options["pool"])
    if setup.rules_version == EACH_PAIR_ONCE:
        # The missed ones and a few dozen others are enough, and keep the pairs few.
        everyone = sorted(rng.shuffled(everyone), key=lambda c: c.key not in weights)[:60]
        pairs = {frozenset(pair) for pair in combinations(range(len(everyone)), 2)}
        pairs = {pair for pair in pairs if is_fair(*(everyone[n] for n in pair))} or pairs
        deal = partial(_each_pair_once, rng, everyone, pairs, weights, questions)
        return max((deal() for _ in range(_ATTEMPTS)), key=len)
    order = [rng.choice(everyone)]
    while len(order) <= questions:
        last = order[-1]
        others = [country for country in everyone if country is not last]
        fair = [country for country in others if is_fair(last, country)] or others
        if not repeats_pairs:
            partners = {c.key for pair in pairwise(order) if last in pair for c in pair}
            fair = [country for country in fair if country.key not in partners] or fair
        order.append(_pick_question(rng, order, fair, weights))
    return order


def _pick_question(
    rng: Rng, order: list[Country], fair: list[Country], weights: Mapping[str, int]
) -> Country:
    asked = {country.key for country in order[1:]}
    fresh = [country for country in fair if country.key not in asked] or fair
    missed = [country for country in fresh for _ in range(weights.get(country.key, 0))]
    higher = rng.chance(0.5)
    side = [country for country in fresh if (country.figure > order[-1].figure) == higher]
    return rng.choice(missed if missed and rng.chance(0.5) else side or fresh)


def _each_pair_once(
    rng: Rng,
    everyone: list[Country],
    pairs: set[frozenset[int]],
    weights: Mapping[str, int],
    questions: int,
) -> list[Country]:
    """No pair comes again until all have come. A chain that cannot reach the rest ends."""
    last = rng.choice(sorted(set().union(*pairs)))
    order, unasked = [everyone[last]], set(pairs)
    while len(order) <= questions:
        unasked = unasked or set(pairs)
        if not (partners := [n for n in range(len(everyone)) if frozenset((last, n)) in unasked]):
            break
        order.append(_pick_question(rng, order, [everyone[n] for n in partners], weights))
        following = next(n for n in partners if everyone[n] is order[-1])
        unasked.remove(frozenset((last, following)))
        last = following
    return order


def deal_classic(setup: Setup, countries: Sequence[Country], _: PastRounds) -> list[Country]:
    if setup.options["pool"] == DAILY:
        return _deal_daily(setup, countries)
    return deal_all(setup, countries, _pick_any)


def _deal_daily(setup: Setup, countries: Sequence[Country]) -> list[Country]:
    """Deal the daily run: from famous countries far apart to little-known ones that are close."""
    rng, left = Rng("higher-lower", setup.seed), sorted(countries, key=attrgetter("key"))
    order = [rng.choice(pool(left, DIFFICULTIES[0]))]
    gap = _FAR_APART - 1.0
    for question in range(_DAILY_QUESTIONS):
        last, level = order[-1], question * len(DIFFICULTIES) // _DAILY_QUESTIONS
        left.remove(last)
        fair = [country for country in left if is_fair(last, country)]
        apart = [country for country in fair if ratio(last, country) >= 1 + gap] or fair
        known = [c for c in apart if c.difficulty in DIFFICULTIES[: level + 1]] or apart
        higher = rng.chance(0.5)
        side = [c for c in known if (c.figure > last.figure) == higher] or known
        at_level = [country for country in side if country.difficulty == DIFFICULTIES[level]]
        nearest = sorted(at_level or side, key=partial(ratio, last))
        order.append(rng.choice(nearest[: 8 - 2 * level]))
        gap *= _CLOSING_IN
    return order
