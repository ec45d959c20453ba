from collections import Counter
from itertools import permutations
from random import Random
from statistics import mean

import pytest

from game.core.duel import winner
from game.games.reflex.model import GREEN, NEUTRAL, RED, Event
from game.games.reflex.modes.duel import Duel
from tests.support.simulation import await_colour, new_duel, wait


def press(round, *times):
    """Each seat presses so long after the next green. Then the turn is waited out."""
    await_colour(round, GREEN)
    start, turn = round.model.now, round.model.turn
    for ms, seat in sorted((ms, seat) for seat, ms in enumerate(times, 1) if ms is not None):
        wait(round, start + ms - round.model.now)
        round.play(f"hit {seat}")
    seen = dict(round.model.times)
    while round.model.turn == turn and not round.model.over:
        wait(round, round.model.deadline() - round.model.now)
    return seen


def test_the_first_press_on_green_scores_at_once_and_the_others_are_timed():
    round = new_duel("reflex", 1, 1, 1)
    await_colour(round, GREEN)
    wait(round, 203)
    round.play("hit 2")
    assert round.model.scores == [0, 1, 0]
    wait(round, 14)
    round.play("hit 1")
    assert not round.play("hit 2")
    assert (round.model.scores, round.model.times) == ([0, 1, 0], {1: 203, 0: 217})
    wait(round, 785)
    assert round.model.colour is GREEN
    wait(round, 1)
    assert round.model.colour is NEUTRAL
    assert not round.play("hit 3")


@pytest.mark.parametrize("order", list(permutations((1, 2, 3))))
def test_presses_in_one_millisecond_share_the_point_in_any_order(order):
    round = new_duel("reflex", 1, 1, 1, 1)
    await_colour(round, GREEN)
    wait(round, 200)
    for seat in order:
        round.play(f"hit {seat}")
    wait(round, 1)
    round.play("hit 4")
    assert round.model.scores == [1, 1, 1, 0]


def test_a_false_start_costs_one_point_and_this_green():
    round = new_duel("reflex", 1, 1)
    press(round, 200, 300)
    press(round, 200, 300)
    assert round.play("hit 1")
    assert not round.play("hit 1")
    assert press(round, 100, 300) == {1: 300}
    assert round.model.scores == [1, 1]


def test_a_press_on_a_decoy_is_a_false_start_and_points_stay_at_zero_or_more():
    round = new_duel("reflex", 1, 1)
    await_colour(round, RED)
    round.play("hit 2")
    assert (round.model.out, round.model.scores) == ({1}, [0, 0])
    round.play("hit 1")
    assert round.model.is_resting


def test_the_first_to_five_wins():
    round = new_duel("reflex", 1, 1)
    for _ in range(4):
        press(round, 250, 250)
    assert not round.model.over
    press(round, None, 250)
    assert round.model.result()[:2] == ("lost", False)
    assert round.model.details().to_json() == {"points": [4, 5]}


@pytest.mark.parametrize(
    ("child", "scores"), [(399, [0, 1]), (400, [1, 1]), (402, [1, 0]), (None, [1, 0])]
)
def test_relaxed_timing_divides_a_time(child, scores):
    round = new_duel("reflex", 1, 2)
    press(round, 200, child)
    assert round.model.scores == scores


def test_an_interruption_gives_up_an_undecided_green():
    round = new_duel("reflex", 1, 2)
    await_colour(round, GREEN)
    wait(round, 200)
    round.play("hit 1")
    round.play("interrupt")
    wait(round, 1000)
    assert round.model.scores == [0, 0]


def test_no_seat_has_an_advantage():
    """The same reactions, moved round the table, move the points with them."""
    wins = Counter()
    for seed in range(60):
        chance = Random(seed)
        greens = [[chance.randrange(200, 230) for _ in range(4)] for _ in range(17)]
        results = []
        for shift in range(4):
            round = new_duel("reflex", 1, 1, 1, 1, seed=seed)
            for times in greens:
                if not round.model.over:
                    press(round, *times[shift:], *times[:shift])
            scores = round.model.scores
            results.append(scores[4 - shift :] + scores[: 4 - shift])
            wins[winner(scores)] += 1
        assert results == [results[0]] * 4
    assert wins[0] == wins[1] == wins[2] == wins[3] > 50


@pytest.mark.parametrize("every_ms", [80, 700, 2300])
def test_hammering_loses_to_a_slow_honest_player(every_ms):
    for seed in range(20):
        round = new_duel("reflex", 1, 1, seed=seed)
        model = round.model
        while not model.over:
            wait(round, 20)
            if model.now % every_ms == 0:
                round.play("hit 1")
            if model.green_since is not None and model.now - model.green_since >= 400:
                round.play("hit 2")
        assert winner(model.scores) == 1


def test_the_first_green_is_soon_and_waiting_tells_nothing():
    waits = []
    for seed in range(300):
        round = new_duel("reflex", 1, 1, seed=seed)
        await_colour(round, GREEN)
        assert round.model.now <= Duel.WAIT_MS[2]
        waits += [ms for ms, _ in round.model.dealt_values()]
    soon = [mean(ms < gone + 300 for ms in waits if ms >= gone) for gone in (1000, 1600, 2200)]
    assert max(soon) - min(soon) < 0.06


def test_a_point_sounds_unlike_a_later_press():
    round = new_duel("reflex", 1, 1, 1)
    await_colour(round, GREEN)
    wait(round, 200)
    assert round.play("hit 2") == [Event.SCORED]
    wait(round, 1)
    assert round.play("hit 1") == [Event.PRESSED]
    assert (round.model.scores, round.model.score().value) == ([0, 1, 0], 0)


def test_a_green_that_nobody_presses_waits_for_the_slowest_seat():
    round = new_duel("reflex", 1, 2)
    await_colour(round, GREEN)
    assert round.model.deadline() - round.model.now == 6000


@pytest.mark.parametrize(
    ("rival_pace", "times", "scores"), [(1, {0: 200}, [1, 0]), (3, {}, [0, 0])]
)
def test_a_pause_keeps_a_time_only_if_it_has_won_its_point(rival_pace, times, scores):
    round = new_duel("reflex", 1, rival_pace)
    await_colour(round, GREEN)
    wait(round, 200)
    round.play("hit 1")
    round.play("interrupt")
    assert (round.model.times, round.model.scores) == (times, scores)
