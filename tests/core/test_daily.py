"""The daily run's rounds, its points and its streak."""

from datetime import date, timedelta
from itertools import pairwise
from statistics import median

from game.core.daily import daily_setup, leg_grade, leg_limits, streak
from game.countries.country import Country, is_fair, ratio
from tests.support.simulation import RULES, any_record

HIGHER_LOWER = RULES["higher-lower"]


def countries_on(day):
    setup = HIGHER_LOWER.modes[0].deal(daily_setup(HIGHER_LOWER, day))
    return [Country.from_json(item) for item in setup.items]


def test_the_legs_share_a_thousand_points():
    assert (leg_limits(3), leg_limits(4)) == ([334, 333, 333], [250] * 4)


def test_gold_earns_a_whole_leg_and_a_game_without_medals_goes_by_its_outcome():
    rules, record = RULES["match"], any_record("match")
    assert [leg_grade(rules, record._replace(merit=merit)) for merit in (0, -9, -99)] == [1, 0.5, 0]
    plain = rules._replace(modes=(rules.modes[0]._replace(medals=None),))
    assert leg_grade(plain, record) == 1


def test_days_before_the_change_deal_what_the_first_release_dealt():
    assert [country.code for country in countries_on(date(2026, 12, 25))[:2]] == ["NG", "ET"]


def test_later_days_go_from_famous_and_far_apart_to_little_known_and_close():
    days = [countries_on(date(2026, 12, 26) + timedelta(n)) for n in range(200)]
    assert [country.code for country in days[0][:4]] == ["AU", "IE", "SA", "CN"]
    for countries in days:
        assert len(set(countries)) == 21
        assert all(is_fair(*pair) for pair in pairwise(countries))
        assert {country.difficulty for country in countries[:4]} == {"very-easy"}
        assert min(ratio(*pair) for pair in pairwise(countries[:4])) > 3
    ratios = [median(ratio(*day[n : n + 2]) for day in days) for n in (0, 6, 12, 19)]
    assert (ratios == sorted(ratios, reverse=True), ratios[-1] < 1.6) == (True, True)
    met = {country.code for day in days for country in day}
    assert ({"CN", "US"} <= met, len(met) > 185) == (True, True)
    higher = [b.figure > a.figure for day in days for a, b in pairwise(day)]
    assert 0.45 < sum(higher) / len(higher) < 0.55


def test_a_streak_is_an_unbroken_run():
    days = {date(2027, 1, day) for day in (1, 2, 4, 5, 6)}
    assert [streak(days, date(2027, 1, day)) for day in (3, 6, 7, 8)] == [2, 3, 3, 0]
