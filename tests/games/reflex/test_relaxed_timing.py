"""Which times of Reflex Click's models relaxed timing stretches, and which it leaves."""

import pytest

from game.features.settings.model import EASY_PACE
from game.games.reflex.model import GREEN, NEUTRAL, RED
from tests.support.simulation import await_colour, new_duel, new_round, tap_until_warned, wait


def on(colour, mode, pace):
    round = new_round("reflex", mode, 1, pace)
    await_colour(round, colour)
    return round


def time_to_switch(round):
    return round.model.deadline() - round.model.now


@pytest.mark.parametrize(
    ("pace", "first", "second"), [(1, 780, 756), (1.5, 1170, 1134), (3, 2340, 2268)]
)
def test_survivals_greens_are_stretched(pace, first, second):
    round = on(GREEN, "survival", pace)
    assert time_to_switch(round) == first
    round.play("hit")
    await_colour(round, NEUTRAL)
    await_colour(round, GREEN)
    assert time_to_switch(round) == second


@pytest.mark.parametrize(("pace", "length"), [(1, 650), (2, 1300)])
def test_survivals_decoys_are_stretched(pace, length):
    round = new_round("reflex", "survival", 1, pace)
    round.model.coming = RED
    await_colour(round, RED)
    assert time_to_switch(round) == length


def test_survivals_gaps_are_stretched():
    usual, relaxed = (time_to_switch(new_round("reflex", "survival", 1, pace)) for pace in (1, 3))
    assert (500 <= usual <= 1100, relaxed) == (True, 3 * usual)


@pytest.mark.parametrize(
    ("mode", "pace", "half"),
    [("survival", 1, 390), ("survival", 2, 780), ("classic", 1, 310), ("classic", 3, 930)],
)
def test_the_inner_ring_drains_over_the_stretched_time(mode, pace, half):
    round = on(GREEN, mode, pace)
    assert round.model.safe_share == 1
    wait(round, half)
    assert round.model.safe_share == 0.5


def test_classic_lasts_twenty_seconds_at_twice_the_time():
    round = new_round("reflex", "classic", 1, 2)
    wait(round, 5000)
    assert (round.model.seconds_left, round.model.time_share) == (15, 0.75)
    wait(round, 60_000)
    assert round.model.now == 20_000


def test_quick_taps_are_counted_over_the_stretched_second():
    round = on(GREEN, "classic", 2)
    for ms in (500, 1000, 499, 1):
        wait(round, ms)
        round.play("hit")
    assert (round.model.points, round.model.first_second_taps()) == (4, [3])


@pytest.mark.parametrize(("pace", "patience", "rest"), [(1, 5000, 900), (2, 10_000, 1800)])
def test_a_trial_waits_longer_and_rests_longer_but_is_timed_as_ever(pace, patience, rest):
    round = on(GREEN, "reaction", pace)
    assert time_to_switch(round) == patience
    wait(round, 150)
    round.play("hit")
    assert (time_to_switch(round), round.model.reactions) == (rest, [150])


def test_the_wait_for_a_trial_is_not_stretched():
    assert on(GREEN, "reaction", 3).model.now == on(GREEN, "reaction", 1).model.now


@pytest.mark.parametrize(("pace", "patience", "stragglers"), [(1, 3000, 800), (2, 6000, 1600)])
def test_a_duels_green_waits_for_its_slowest_seat_and_the_rest_is_the_same(
    pace, patience, stragglers
):
    round = new_duel("reflex", pace, 1)
    await_colour(round, GREEN)
    assert time_to_switch(round) == patience
    wait(round, 200)
    round.play("hit 1")
    assert time_to_switch(round) == stragglers
    wait(round, stragglers)
    assert (round.model.is_resting, time_to_switch(round)) == (True, 1700)


def test_a_duels_decoy_is_not_stretched():
    round = new_duel("reflex", 3, 1)
    round.model.coming = RED
    await_colour(round, RED)
    assert time_to_switch(round) == 650


def test_a_slow_player_who_stops_when_warned_mostly_wins_when_taking_it_easy_and_else_never():
    def wins(pace):
        rounds = (new_round("reflex", "classic", seed, pace) for seed in range(200))
        return sum(tap_until_warned(round).model.result().won for round in rounds)

    assert (wins(EASY_PACE) > 160, wins(1)) == (True, 0)
