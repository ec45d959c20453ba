"""Which deals a player has met, and on which days they played the daily run."""

from datetime import date

import pytest

from game.core.round import Occasion
from game.features.daily.model import read_days
from game.features.quiz.model import first_rounds
from game.storage.deals import DealStatus
from tests.support.simulation import any_record, daily_record

YESTERDAY, TODAY = date(2027, 1, 30), date(2027, 1, 31)
ROUND = daily_record("match", TODAY)


def test_an_attempt_is_spent_put_aside_and_finished(store, put_aside):
    states = [store.deals.status(ROUND.setup)]
    for step in (
        lambda: store.deals.meet(ROUND.setup),
        lambda: put_aside(TODAY),
        lambda: store.add(ROUND),
    ):
        step()
        states.append(store.deals.status(ROUND.setup))
    assert [state.name for state in states] == ["UNUSED", "GIVEN_UP", "PUT_ASIDE", "FINISHED"]
    others = daily_record("reflex", TODAY), daily_record("match", YESTERDAY)
    assert [store.deals.has_met(record.setup) for record in (ROUND, *others)] == [
        True,
        False,
        False,
    ]


def test_a_locked_file_grants_no_second_attempt(store, lock):
    store.deals.meet(ROUND.setup)
    assert store.deals.status(ROUND.setup) is DealStatus.GIVEN_UP
    store.add(ROUND)
    assert (store.deals.status(ROUND.setup), store.deals.first_round(ROUND.setup)) == (
        DealStatus.FINISHED,
        ROUND,
    )


def test_practice_is_never_the_round_that_counted(store):
    store.add(ROUND._replace(occasion=Occasion.DAILY_PRACTICE))
    assert (store.deals.first_round(ROUND.setup), read_days(store)) == (None, {})
    for occasion in (Occasion.CHALLENGE, Occasion.DAILY):  # as the first release allowed
        store.add(ROUND._replace(occasion=occasion))
    assert store.deals.first_round(ROUND.setup).id == 3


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
    store.add(ROUND._replace(played_at=ended_at, duration=30_000))
    assert read_days(store) == {TODAY: on_time}


def test_a_quiz_counts_once_for_each_player_at_whatever_timing(store):
    quiz = any_record("higher-lower", "quiz", occasion=Occasion.CHALLENGE)
    for record in (
        quiz._replace(player=2, occasion=Occasion.CHALLENGE_PRACTICE),
        quiz._replace(player=3, setup=quiz.setup._replace(list_id="another list")),
        any_record("higher-lower", "quiz", seed=2, player=4),
        quiz,
        quiz._replace(player=2),
        quiz._replace(setup=quiz.setup._replace(pace=2.0), leaderboard_key="relaxed"),
    ):
        store.add(record)
    counted = first_rounds(store, quiz.setup)
    assert [(record.player, record.id) for record in counted] == [(1, 4), (2, 5)]


def test_a_damaged_day_costs_only_itself(store, sql):
    for day in (YESTERDAY, TODAY):
        store.add(daily_record("match", day))
    sql("UPDATE rounds SET day = '2027-01-0', played_at = '2027-01-0' WHERE id = 1")
    assert read_days(store) == {TODAY: True}
