"""The daily run's rounds, its points, its streak and its calendar."""

from dataclasses import replace
from datetime import date, timedelta
from itertools import pairwise
from statistics import median

import pytest

from game.core.daily import daily_setup
from game.core.round import PlayContext
from game.countries.country import Country, is_fair, ratio
from game.features.daily.model import (
    FULL_SCORE,
    LEGS,
    WIN_SHARE,
    DailyRound,
    DailyRun,
    Leg,
    PlayedDays,
    month_after,
    nearby_day_of,
    streak,
    weeks_of,
)
from game.storage.deals import DealStatus
from game.storage.queries import played_days
from tests.support.simulation import RULES, any_record, daily_record

HIGHER_LOWER, MATCH = RULES["higher-lower"], RULES["match"]
DAY, NEXT_DAY = date(2027, 1, 31), date(2027, 2, 1)
ROUNDS = {rules.id: daily_record(rules.id, DAY) for rules in LEGS}


def countries_on(day):
    setup = HIGHER_LOWER.modes[0].deal(daily_setup(HIGHER_LOWER, day))
    return [Country.from_json(item) for item in setup.items]


def test_the_legs_and_their_points_never_change():
    legs = [(rules.id, points) for rules, points in LEGS.items()]
    assert (legs, FULL_SCORE) == ([("reflex", 334), ("higher-lower", 333), ("match", 333)], 1000)


def test_gold_earns_a_whole_leg_and_bronze_half_of_it():
    records = (any_record("match", star_score=score) for score in (0, -9, -99))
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


def test_days_after_today_count_for_the_streak():
    assert streak({days_ago(1), DAY, NEXT_DAY}, DAY) == 3


# A leg as a source of rounds


def daily(rules=MATCH, day=DAY, deals=None, is_today=True):
    return DailyRound(rules, day, deals, is_today=is_today)


def test_the_daily_round_is_classic_and_follows_from_the_date():
    assert daily().setup() == MATCH.new_setup("classic", {}, 65277744)
    assert daily(day=NEXT_DAY).setup().seed != 65277744


def test_an_earlier_days_round_is_dealt_from_that_days_data():
    rules = replace(MATCH, data_changes=(NEXT_DAY,))
    assert [daily(rules, day).setup().data_version for day in (DAY, NEXT_DAY)] == [1, 2]


def test_starting_spends_the_daily_attempt(store):
    source = daily(deals=store.deals)
    assert source.play_context() is PlayContext.DAILY
    source.round_started()
    assert source.play_context() is PlayContext.DAILY_PRACTICE
    assert daily(day=NEXT_DAY, deals=store.deals).play_context() is PlayContext.DAILY


def test_todays_round_moves_on_at_midnight_until_it_has_begun(store):
    waiting, begun, earlier = daily(), daily(deals=store.deals), daily(is_today=False)
    begun.round_started()
    moved = [source.new_day(NEXT_DAY) for source in (waiting, begun, earlier)]
    assert moved == [True, False, False]
    assert (waiting.day, waiting.day_text) == (NEXT_DAY, "2027-02-01")
    assert begun.day_text == earlier.day_text == "2027-01-31"


def test_only_a_leg_of_the_run_has_a_day():
    setup = daily_setup(MATCH, DAY)
    assert nearby_day_of(MATCH, setup._replace(pace=2.0), NEXT_DAY) == DAY
    assert nearby_day_of(MATCH, setup._replace(mode="versus"), DAY) is None
    assert nearby_day_of(replace(MATCH), setup, DAY) is None  # a game that has no leg


# A run, and the days that have one


def days_ago(days):
    return DAY - timedelta(days)


def add_leg(store, game, day, star_score=0, **changes):
    record = ROUNDS[game]._replace(
        setup=daily_setup(RULES[game], day),
        day=day.isoformat(),
        played_at=f"{day}T12:00:00+00:00",
        star_score=star_score,
    )
    store.add(record._replace(**changes))


def test_a_run_goes_from_leg_to_leg_and_adds_up_their_points(store):
    runs = [DailyRun(store, DAY)]
    for game, star_score in (("reflex", 30), ("higher-lower", 15), ("match", 0)):
        add_leg(store, game, DAY, star_score)
        runs.append(DailyRun(store, DAY))
    next_games = [run.next_leg and run.next_leg.rules.id for run in runs]
    assert next_games == ["reflex", "higher-lower", "match", None]
    assert [run.total for run in runs] == [0, 167, 417, 750]
    assert [len(run.legs_over) for run in runs] == [0, 1, 2, 3]
    assert [runs[-1].points_in(game) for game in (*ROUNDS, "chess")] == [167, 250, 333, 0]
    assert {leg.status for leg in runs[-1].legs} == {DealStatus.FINISHED}


def test_a_leg_that_was_given_up_is_over_and_one_that_was_put_aside_is_not(store, suspend):
    store.deals.meet(daily_setup(RULES["reflex"], DAY))
    suspend(DAY)
    run = DailyRun(store, DAY)
    legs = [(leg.status.name, leg.is_over, leg.points) for leg in run.legs]
    assert legs == [("GIVEN_UP", True, 0), ("UNUSED", False, 0), ("SUSPENDED", False, 0)]
    assert (run.legs_over, run.next_leg) == (run.legs[:1], run.legs[1])


@pytest.mark.parametrize(
    ("earlier", "is_best"),
    [
        ({1: -9, 6: -9}, True),
        ({1: 0, 2: -9}, False),
        ({1: -9, 6: 0}, False),
        ({3: -3}, False),
        ({3: -9, 7: 0, -1: 0}, True),
        ({7: -9}, False),
    ],
    ids=["better", "worse", "six days ago", "equal", "outside the week", "no rival"],
)
def test_the_best_of_the_week_beats_every_run_of_the_six_days_before(store, earlier, is_best):
    for age, star_score in earlier.items():
        add_leg(store, "match", days_ago(age), star_score)
    for game, star_score in (("reflex", 0), ("higher-lower", 0), ("match", -3)):
        add_leg(store, game, DAY, star_score)
    assert PlayedDays(store).is_best_of_week(DailyRun(store, DAY)) is is_best


def test_a_run_with_a_leg_to_go_is_not_the_best_of_the_week(store):
    add_leg(store, "match", days_ago(1), -9)
    add_leg(store, "match", DAY, 0)
    assert not PlayedDays(store).is_best_of_week(DailyRun(store, DAY))


def test_a_day_that_was_caught_up_on_counts_for_neither_the_streak_nor_the_week(store):
    for age in (0, 1, 3, 7):
        add_leg(store, "match", days_ago(age))
    add_leg(store, "match", days_ago(2), played_at=f"{DAY}T12:00:00+00:00")
    days = PlayedDays(store)
    week = days.last_week(DAY)
    assert days.streak(DAY) == 2
    assert list(week) == [date(2027, 1, day) for day in range(25, 32)]
    assert list(week.values()) == [False, False, False, True, False, True, True]


@pytest.mark.parametrize(
    ("ended_at", "on_time"),
    [
        ("2027-01-31T00:00:40+14:00", True),
        ("2027-01-31T23:59:59-11:00", True),
        ("2027-02-01T00:00:29+01:00", True),
        ("2027-02-01T00:00:31+01:00", False),
        ("2027-01-30T23:59:59+01:00", False),
    ],
)
def test_a_day_is_on_time_if_its_round_began_or_ended_on_it(store, ended_at, on_time):
    add_leg(store, "match", DAY, played_at=ended_at, duration=30_000)
    assert played_days(store) == {DAY: on_time}


def test_neither_practice_nor_another_players_round_makes_a_played_day(store):
    add_leg(store, "match", DAY, play_context=PlayContext.DAILY_PRACTICE)
    add_leg(store, "match", DAY, player=2)
    assert played_days(store) == {}


def test_a_damaged_day_costs_only_itself(store, sql):
    for day in (days_ago(1), DAY):
        add_leg(store, "match", day)
    sql("UPDATE rounds SET day = '2027-01-0', played_at = '2027-01-0' WHERE id = 1")
    assert played_days(store) == {DAY: True}


# The calendar


@pytest.mark.parametrize(
    ("month", "step", "reached"),
    [
        (date(2026, 12, 1), 1, date(2027, 1, 1)),
        (date(2027, 1, 1), -1, date(2026, 12, 1)),
        (date(2026, 5, 1), -12, date(2025, 5, 1)),
        (date(2027, 1, 1), 1, date(2027, 1, 1)),
        (date(1, 2, 1), -1, date.min),
        (date.min, -1, date.min),
    ],
)
def test_the_calendar_turns_by_months_up_to_the_latest(month, step, reached):
    assert month_after(month, step, latest=DAY) == reached


def test_the_calendar_stops_at_the_last_month_that_there_is():
    november, december = date(9999, 11, 1), date(9999, 12, 1)
    assert [month_after(month, 1, date.max) for month in (november, december)] == [december] * 2
    assert [day.day for week in weeks_of(december, 0) for day in week if day] == [*range(1, 32)]


def test_a_month_is_laid_out_in_whole_weeks_from_the_first_weekday():
    def numbers(month, first_weekday):
        return [[day.day if day else 0 for day in week] for week in weeks_of(month, first_weekday)]

    assert numbers(date(2027, 2, 1), 0) == [[*range(day, day + 7)] for day in (1, 8, 15, 22)]
    from_sunday = numbers(date(2027, 1, 1), 6)
    assert from_sunday[:2] == [[0, 0, 0, 0, 0, 1, 2], [3, 4, 5, 6, 7, 8, 9]]
    assert from_sunday[5:] == [[31, 0, 0, 0, 0, 0, 0]]


def reflex_leg(won, star_score, started_at="2027-01-31T12:00:00+00:00"):
    result = ROUNDS["reflex"].result._replace(won=won)
    record = ROUNDS["reflex"]._replace(result=result, star_score=star_score, started_at=started_at)
    return Leg(RULES["reflex"], DealStatus.FINISHED, record)


def test_a_won_reflex_leg_never_gets_less_than_a_lost_one():
    wins, losses = ([reflex_leg(won, n).points for n in range(2000)] for won in (True, False))
    assert min(wins) == max(losses) == round(334 * WIN_SHARE) == 250
    assert (min(losses), max(wins)) == (0, 334)


def test_a_lost_reflex_leg_that_an_older_version_stored_keeps_its_points():
    assert reflex_leg(False, 2000, started_at="").points == 334


@pytest.mark.parametrize(("started_on", "on_time"), [(DAY, True), (NEXT_DAY, False)])
def test_a_day_goes_by_when_its_round_began_however_long_it_was_paused(store, started_on, on_time):
    times = {"started_at": f"{started_on}T23:58:00+02:00", "played_at": "2027-02-03T09:00:00+02:00"}
    store.add(ROUNDS["match"]._replace(**times))
    assert played_days(store) == {DAY: on_time}


def test_an_early_round_becomes_the_first_attempt_when_its_day_comes(store):
    early = DailyRound(MATCH, NEXT_DAY, store.deals, is_today=False, is_early=True)
    early.round_started()
    assert (early.play_context(), early.new_day(DAY)) == (PlayContext.DAILY_PRACTICE, False)
    assert (early.new_day(NEXT_DAY), early.play_context()) == (True, PlayContext.DAILY)
