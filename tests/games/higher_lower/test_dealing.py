"""The order in which countries are asked."""

from itertools import pairwise, permutations
from statistics import fmean, median

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.model import Setup
from game.core.rng import Rng
from game.countries.builtin import built_in
from game.countries.country import DIFFICULTIES, REGIONS, Country, is_fair, ratio
from game.games.higher_lower import dealing
from game.games.higher_lower.dealing import deal_classic
from game.games.higher_lower.model import StreakDetails
from game.games.higher_lower.modes.close_call import deal_close_call
from game.games.higher_lower.modes.practice import deal_practice, deal_quiz, miss_weights

COUNTRIES = built_in().countries


def places(*figures):
    return tuple(Country(f"Place {i}", "", n, "medium", n, n) for i, n in enumerate(figures))


def deal(dealer, seed, pool="all", countries=COUNTRIES, past=()):
    return dealer(Setup("higher-lower", "", {"pool": pool}, seed), countries, past)


@pytest.mark.parametrize("dealer", [deal_classic, deal_close_call])
@pytest.mark.parametrize("pool", [*DIFFICULTIES, *REGIONS, "all"])
def test_every_deal_is_the_whole_pool_once_and_fair_to_the_end(dealer, pool):
    for seed in range(40):
        order = deal(dealer, seed, pool)
        assert sorted(order) == sorted(dealing.pool(COUNTRIES, pool))
        assert all(is_fair(a, b) for a, b in pairwise(order))


@pytest.mark.parametrize("dealer", [deal_classic, deal_close_call])
def test_no_pattern_of_answers_does_much_better_than_a_coin(dealer):
    orders = [deal(dealer, seed, "easy")[:11] for seed in range(500)]
    answers = [[b.figure > a.figure for a, b in pairwise(order)] for order in orders]
    assert 0.45 < fmean(first for first, *_ in answers) < 0.55
    assert 0.47 < fmean(map(fmean, answers)) < 0.53
    assert 0.4 < fmean(a != b for game in answers for a, b in pairwise(game)) < 0.6


def test_close_call_narrows_down_to_the_closest_fair_pairs():
    orders = [deal(deal_close_call, seed) for seed in range(60)]
    ratios = [median(ratio(*order[i : i + 2]) for order in orders) for i in (0, 3, 7, 20)]
    assert ratios == sorted(ratios, reverse=True)
    assert ratios[0] > 2.5
    for order in orders:
        known, asked, *left = order[25:]
        higher = asked.figure > known.figure
        same_side = [c for c in left if (c.figure > known.figure) == higher]
        assert not [
            c
            for c in same_side
            if is_fair(known, c) and ratio(known, c) < ratio(known, asked) - 0.01
        ]


@given(st.lists(st.integers(100, 160), min_size=2, max_size=6), st.integers(0, 99))
def test_a_players_list_is_dealt_fairly_whenever_it_can_be(figures, seed):
    def fair(order):
        return all(is_fair(a, b) for a, b in pairwise(order))

    countries = places(*figures)
    order = deal(deal_classic, seed, countries=countries)
    assert sorted(order) == sorted(countries)
    assert fair(order) == any(map(fair, permutations(countries)))


def test_missed_countries_come_back_until_they_are_known():
    def asked(rounds):
        deals = (deal(deal_practice, seed, past=rounds) for seed in range(50))
        return sum(country.code == "PE" for order in deals for country in order[1:])

    miss, right = StreakDetails(right=[], missed=["PE"]), StreakDetails(right=["PE"], missed=[])
    assert asked([miss]) == asked([miss, right]) == 50
    assert asked([miss, right, right]) == asked([]) < 12


def test_the_smallest_country_does_not_turn_up_early_in_most_games():
    openings = [deal(deal_classic, seed, "easy")[:11] for seed in range(300)]
    assert fmean("VA" in [country.code for country in opening] for opening in openings) < 0.33


def test_a_pair_is_fair_from_fifteen_percent_between_the_nearest_figures():
    small = Country("Small", "", 90, "", 80, 100)
    for low, fair in ((114, False), (115, True)):
        large = Country("Large", "", 180, "", low, 200)
        assert (is_fair(small, large), is_fair(large, small)) == (fair, fair)


@pytest.mark.parametrize("size", [4, 5, 6, 7])
def test_the_fallback_order_is_fair_if_the_two_halves_are_and_varies(size):
    ranked = list(places(*range(100, 100 + size // 2), *range(200, 200 + size - size // 2)))
    orders = [dealing.fairest_order(Rng(seed), ranked) for seed in range(60)]
    for order in orders:
        assert sorted(order) == ranked
        assert all(is_fair(a, b) for a, b in pairwise(order))
    assert len({order[0] for order in orders}) > size // 2


def test_a_country_that_fits_only_at_the_start_is_put_there():
    first, *rest, left_over = places(500, 100, 101, 102, 103)
    order = [first, *rest]
    assert dealing.insert_fairly(Rng(1), order, left_over)
    assert order == [left_over, first, *rest]


def test_a_miss_takes_two_right_answers_to_undo_and_four_at_most():
    miss, right = StreakDetails(right=[], missed=["PE"]), StreakDetails(right=["PE"], missed=[])
    histories = [right], [right, miss], [miss, right], [miss, miss], [miss, miss, miss]
    weights = [miss_weights(rounds).get("PE") for rounds in histories]
    assert weights == [None, 2, 1, 4, 4]


def test_a_country_that_fits_only_early_in_a_long_list_still_finds_a_place():
    *order, left_over = places(*[500, 900] * 100, *[100] * 250, 101)
    assert dealing.insert_fairly(Rng(1), order, left_over)
    assert order.index(left_over) < 200


def test_about_every_other_practice_question_asks_for_a_missed_country():
    weights = {country.key: 2 for country in COUNTRIES[::6]}
    orders = [
        deal(deal_practice, seed, past=[StreakDetails([], list(weights))]) for seed in range(10)
    ]
    assert 0.45 < fmean(country.key in weights for order in orders for country in order[1:]) < 0.7


def test_a_long_list_is_sampled_in_its_own_order_and_a_short_one_is_kept():
    countries = places(*range(1, 21))
    assert dealing.sample(20, countries, 1) == countries
    samples = [dealing.sample(5, countries, seed) for seed in range(40)]
    assert {len(set(sample)) for sample in samples} == {5}
    assert all(sample == sorted(sample, key=dealing.figure) for sample in samples)
    assert {country for sample in samples for country in sample} == set(countries)


def deal_incomes(seed, countries):
    setup = Setup("higher-lower", "", {"pool": "all", "measure": "income"}, seed)
    return deal_classic(setup, countries, {})


def test_another_measure_leaves_countries_out_rather_than_be_unfair():
    crowded = places(*range(100, 110), 30, 50, 300, 500)
    for seed in range(20):
        order = deal_incomes(seed, crowded)
        assert all(is_fair(a, b) for a, b in pairwise(order))
        assert 5 <= len(set(order)) == len(order) < len(crowded)


def test_a_quiz_is_the_same_in_any_order_of_the_file_and_asks_no_pair_twice():
    countries = places(1, 2, 4, 8, 16, 32, 64, 64)
    for seed in range(20):
        order = deal(deal_quiz, seed, countries=countries)
        assert order == deal(deal_quiz, seed, countries=countries[::-1])
        assert len({frozenset(pair) for pair in pairwise(order)}) == len(order) - 1 == 10


def test_the_draws_that_codes_of_own_lists_depend_on_never_change():
    def figures(order):
        return [country.figure for country in order]

    crowded = places(*range(100, 110), 30, 50, 300, 500)
    assert figures(dealing.sample(4, places(*range(1, 21)), 5)) == [2, 4, 10, 13]
    assert figures(deal_incomes(5, crowded)) == [103, 50, 101, 500, 107, 30, 100, 300, 104]
    assert figures(deal(deal_classic, 5, countries=crowded)) == [
        101,
        108,
        300,
        100,
        500,
        107,
        103,
        105,
        109,
        50,
        106,
        102,
        30,
        104,
    ]
    assert figures(deal(deal_quiz, 5, countries=crowded)) == [
        50,
        30,
        103,
        50,
        102,
        500,
        107,
        300,
        105,
        50,
        101,
    ]
