"""The daily run's rounds, its points and its streak."""

from datetime import date, timedelta
from itertools import pairwise
from statistics import median

from game.core.daily import daily_setup
from game.countries.country import Country, is_fair, ratio
from game.features.daily.model import FULL_SCORE, LEGS, Leg, streak
from game.storage.deals import DealStatus
from tests.support.simulation import RULES, any_record

HIGHER_LOWER = RULES["higher-lower"]


def countries_on(day):
    setup = HIGHER_LOWER.modes[0].deal(daily_setup(HIGHER_LOWER, day))
    return [Country.from_json(item) for item in setup.items]


def test_the_legs_and_their_points_never_change():
    legs = [(rules.id, points) for rules, points in LEGS.items()]
    assert (legs, FULL_SCORE) == ([("reflex", 334), ("higher-lower", 333), ("match", 333)], 1000)


def test_gold_earns_a_whole_leg_and_bronze_half_of_it():
    records = (any_record("match", medal_score=score) for score in (0, -9, -99))
    legs = [Leg(RULES["match"], DealStatus.FINISHED, record) for record in records]
    assert [(leg.grade, leg.points) for leg in legs] == [(1, 333), (0.5, 166), (0, 0)]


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
