from collections import Counter
from itertools import combinations, pairwise, permutations
from statistics import fmean, median

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core.countries import DIFFICULTIES, REGIONS, Country, is_fair, ratio
from game.core.model import Round, Setup
from game.games.higher_lower import dealing
from game.games.higher_lower.model import Streak
from game.shell.atlas import built_in, read_data
from game.shell.paths import bundled
from tools.simulation import new_round

COUNTRIES = built_in().countries


def places(*figures):
    return tuple(Country(f"Place {i}", "", n, "medium", n, n) for i, n in enumerate(figures))


def streak(*figures, pace=1):
    return Round(Streak(Setup("higher-lower", "classic", {}, 0, pace, places(*figures))))


def deal(dealer, seed, pool="all", countries=COUNTRIES, trouble=None):
    return dealer(Setup("higher-lower", "", {"pool": pool}, seed), countries, trouble or {})


def test_the_built_in_list():
    by_code = {country.code: country for country in COUNTRIES}
    assert len(by_code) == len(COUNTRIES) == 197
    assert {"VA", "PS", "XK", "TW", "NA"} <= by_code.keys()
    assert by_code["RO"].difficulty == "easy"
    assert list(Counter(sorted(c.difficulty for c in COUNTRIES)).values()) == [45, 62, 60, 30]
    assert all(c.low <= c.population <= c.high and c.region in REGIONS for c in COUNTRIES)
    assert sum(is_fair(a, b) for a, b in combinations(COUNTRIES, 2)) == 18_191
    assert {path.stem for path in (bundled("assets") / "flags").iterdir()} == by_code.keys()
    assert by_code.keys() <= read_data("map").keys()


def test_a_fair_pair_is_15_percent_apart():
    assert is_fair(*places(100, 115))
    assert not is_fair(*places(114, 100))
    small, large = places(100, 200)
    assert not is_fair(small._replace(high=180), large)


def test_a_right_answer_scores_and_after_a_second_moves_on_with_a_full_timer():
    round = streak(10, 20, 5)
    round.model.advance(4000)
    round.play("higher")
    round.model.advance(4999)
    assert (round.model.score, round.model.time_left, round.play("lower")) == (1, 11_000, [])
    round.model.advance(5000)
    assert (round.model.question.known.population, round.model.time_left) == (20, 15_000)


def test_a_wrong_answer_ends_the_game_after_one_and_a_half_seconds():
    round = streak(10, 20, 5)
    round.play("lower")
    round.model.advance(1499)
    assert not round.model.over
    round.model.advance(1500)
    assert round.model.result()[:2] == ("wrong-answer", 0)


@pytest.mark.parametrize(("pace", "limit"), [(1, 15_000), (1.5, 22_500)])
def test_the_timer_ends_the_game(pace, limit):
    model = streak(10, 20, pace=pace).model
    model.advance(99_000)
    assert (model.outcome, model.now) == ("times-up", limit)
    assert model.result().details["missed"] == ["Place 1"]


@pytest.mark.parametrize(
    ("figures", "answer", "ending"),
    [
        ((1, 2, 3), "higher", ("ended", 1)),
        ((1, 2, 3), "lower", ("wrong-answer", 0)),
        ((1, 2), "higher", ("perfect", 1)),
    ],
)
def test_end_game_keeps_the_score_and_changes_no_verdict(figures, answer, ending):
    round = streak(*figures)
    round.play(answer)
    round.play("end")
    assert round.model.result()[:2] == ending


@pytest.mark.parametrize("answer", ["higher", "lower"])
def test_on_equal_figures_either_answer_is_right(answer):
    round = streak(7, 7)
    round.play(answer)
    assert round.model.score == 1


@pytest.mark.parametrize("dealer", [dealing.deal_classic, dealing.deal_close_call])
@pytest.mark.parametrize("pool", [*DIFFICULTIES, *REGIONS, "all"])
def test_every_deal_is_the_whole_pool_once_and_fair_to_the_end(dealer, pool):
    for seed in range(40):
        order = deal(dealer, seed, pool)
        assert sorted(order) == sorted(dealing.pool(COUNTRIES, pool))
        assert all(is_fair(a, b) for a, b in pairwise(order))


@pytest.mark.parametrize("dealer", [dealing.deal_classic, dealing.deal_close_call])
def test_no_pattern_of_answers_does_much_better_than_a_coin(dealer):
    orders = [deal(dealer, seed, "easy")[:11] for seed in range(500)]
    answers = [[b.population > a.population for a, b in pairwise(order)] for order in orders]
    assert 0.45 < fmean(first for first, *_ in answers) < 0.55
    assert 0.47 < fmean(map(fmean, answers)) < 0.53
    assert 0.4 < fmean(a != b for game in answers for a, b in pairwise(game)) < 0.6


def test_close_call_narrows_down_to_the_closest_fair_pairs():
    orders = [deal(dealing.deal_close_call, seed) for seed in range(60)]
    ratios = [median(ratio(*order[i : i + 2]) for order in orders) for i in (0, 3, 7, 20)]
    assert ratios == sorted(ratios, reverse=True)
    assert ratios[0] > 2.5
    for order in orders:
        known, asked, *left = order[25:]
        higher = asked.population > known.population
        same_side = [c for c in left if (c.population > known.population) == higher]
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
    order = deal(dealing.deal_classic, seed, countries=countries)
    assert sorted(order) == sorted(countries)
    assert fair(order) == any(map(fair, permutations(countries)))


@pytest.mark.parametrize("pool", ["easy", "oceania"])
def test_practice_is_twenty_fair_questions_with_no_timer_and_no_game_over(pool):
    round = new_round("higher-lower", "practice", 1, pool=pool)
    while not round.model.over:
        round.model.advance(round.model.now + 10**6)
        round.play("higher")
    assert (len(round.model.questions), round.model.outcome) == (20, "finished")
    assert all(is_fair(*question[:2]) for question in round.model.questions)


def test_missed_countries_come_back_until_they_are_known():
    def asked(rounds):
        trouble = dealing.trouble_from(rounds)
        deals = (deal(dealing.deal_practice, seed, trouble=trouble) for seed in range(50))
        return sum(country.code == "PE" for order in deals for country in order[1:])

    miss, right = {"missed": ["PE"], "right": []}, {"missed": [], "right": ["PE"]}
    assert asked([miss]) == asked([miss, right]) == 50
    assert asked([miss, right, right]) == asked([]) < 12


def test_the_smallest_country_does_not_turn_up_early_in_most_games():
    openings = [deal(dealing.deal_classic, seed, "easy")[:11] for seed in range(300)]
    assert fmean("VA" in [country.code for country in opening] for opening in openings) < 0.33
