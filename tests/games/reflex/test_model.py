"""The rules of Reflex Click."""

from itertools import pairwise
from statistics import fmean

import pytest

from game.core.model import Score
from game.core.rng import Rng
from game.games.reflex.model import CLASSIC, GREEN, NEUTRAL, RED, TAP_GOALS, Ending, median
from tests.support.simulation import (
    RULES,
    await_colour,
    ending,
    new_round,
    play_reflex,
    tap_reflex,
    wait,
)


def on_green(mode="classic", seed=1, **options):
    round = new_round("reflex", mode, seed, **options)
    await_colour(round, GREEN)
    return round


def switch_times(round):
    wait(round, 100_000)
    return [0, *(move.time for move in round.moves if move.name == "shown")]


def test_a_round_starts_red_with_no_score_and_ten_seconds():
    model = new_round("reflex", "classic", 1).model
    assert (model.colour, model.points, model.time_left) == (RED, 0, 10_000)


@pytest.mark.parametrize("pace", [1, 1.5, 3])
def test_stretches_are_fresh_and_last_one_to_two_seconds(pace):
    rounds = (new_round("reflex", "classic", seed, pace) for seed in range(40))
    lengths = [b - a for round in rounds for a, b in pairwise(switch_times(round))]
    assert 1000 * pace <= min(lengths) < 1050 * pace
    assert 1950 * pace < max(lengths) <= 2000 * pace


def test_hits_do_not_move_the_switches():
    clicked = play_reflex(new_round("reflex", "classic", 5), 200)
    assert switch_times(clicked) == switch_times(new_round("reflex", "classic", 5))


def test_the_time_runs_out_at_ten_seconds_exactly():
    round = new_round("reflex", "classic", 1)
    wait(round, 9999)
    assert not round.model.over
    wait(round, 1)
    assert round.model.outcome.id == "times-up"


def test_every_hit_on_green_scores_and_only_the_first_is_a_reaction():
    round = on_green()
    for _ in range(3):
        wait(round, 240)
        round.play("hit")
    assert (round.model.points, round.model.colour, round.model.reactions) == (3, GREEN, [240])


def test_a_hit_on_red_ends_the_round():
    round = new_round("reflex", "classic", 1)
    round.play("hit")
    assert round.model.outcome.id == "hit-red"


def test_fifteen_hits_win_and_a_sixteenth_is_ignored():
    round = on_green()
    assert [bool(round.play("hit")) for _ in range(16)] == [True] * 15 + [False]
    assert (round.model.outcome.id, round.model.points) == ("won", 15)


def test_a_hit_is_judged_by_the_colour_that_was_shown():
    round = on_green()
    round.model.advance(round.model.switch_at)
    round.play("hit")
    assert (round.model.colour, round.model.points, round.model.over) == (RED, 1, False)

    round = new_round("reflex", "classic", 1)
    round.model.advance(round.model.switch_at)
    round.play("hit")
    assert (round.model.colour, round.model.outcome.id) == (GREEN, "hit-red")


def test_a_reaction_runs_from_the_moment_green_was_shown():
    round = new_round("reflex", "classic", 1)
    round.model.advance(round.model.deadline() + 12)
    wait(round, 200)
    round.play("hit")
    assert round.model.reactions == [200]


def test_an_interrupted_green_scores_but_gives_no_reaction():
    round = on_green()
    round.play("interrupt")
    round.play("hit")
    assert (round.model.points, round.model.reactions) == (1, [])


def test_the_best_round_is_the_highest_score_then_the_fastest_win():
    scores = [Score(3), Score(14), Score(15, 900), Score(15, 650)]
    ranks = map(RULES["reflex"].mode("classic").scoring.rank, scores)
    assert all(worse < better for worse, better in pairwise(ranks))


@pytest.mark.parametrize(("after", "false_starts", "reactions"), [(99, 1, []), (100, 0, [100])])
def test_a_press_within_100_ms_of_green_is_a_false_start(after, false_starts, reactions):
    round = on_green("reaction")
    wait(round, after)
    round.play("hit")
    assert (round.model.false_starts, round.model.reactions) == (false_starts, reactions)


def test_five_trials_give_a_median_with_false_starts_repeated_and_lapses_counted():
    round = new_round("reflex", "reaction", 1)
    round.play("hit")
    for reaction in (300, 499, 500, 210, 250):
        await_colour(round, GREEN)
        wait(round, reaction)
        round.play("hit")
        round.play("hit")  # a double click is not a second press
    result = round.model.result()
    assert (result.outcome, result.score.value) == ("finished", 300)
    assert (result.details.false_starts, result.details.lapses) == (1, 1)


def test_a_reaction_test_that_nobody_answers_still_ends():
    round = new_round("reflex", "reaction", 1)
    wait(round, 100_000)
    assert round.model.result().details.lapses == 5


def test_the_wait_cannot_be_learned():
    model, rng = new_round("reflex", "reaction", 1).model, Rng("waits")
    waits = [model.draw_wait(rng) for _ in range(20_000)]
    assert 1500 <= min(waits) < 1510
    assert 6800 < max(waits) <= 7000
    chances = [fmean(w < start + 500 for w in waits if w >= start) for start in (1500, 2500, 3500)]
    assert max(chances) - min(chances) < 0.04


def test_survival_takes_one_hit_for_each_green_and_greens_get_shorter():
    round, lengths = on_green("survival"), []
    for _ in range(5):
        lengths.append(round.model.deadline() - round.model.now)
        round.play("hit")
        round.play("hit")
        await_colour(round, NEUTRAL)
        await_colour(round, GREEN)
    assert (round.model.points, round.model.lives) == (5, 3)
    assert all(a > b for a, b in pairwise(lengths))


def test_survival_costs_a_life_for_a_missed_green_or_a_hit_on_red():
    round = on_green("survival")
    await_colour(round, NEUTRAL)
    assert round.model.lives == 2
    while round.model.seen != RED:
        wait(round, 20)
        if round.model.seen == GREEN:
            round.play("hit")
    round.play("hit")
    assert round.model.lives == 1
    wait(round, 60_000)
    assert (round.model.lives, round.model.outcome.id) == (0, "missed-green")


def test_an_interrupted_green_costs_no_life():
    round = on_green("survival")
    round.play("interrupt")
    await_colour(round, NEUTRAL)
    assert round.model.lives == 3


def test_survival_flashes_less_than_three_times_a_second():
    times = switch_times(play_reflex(new_round("reflex", "survival", 3), 100))
    assert len(times) > 100
    assert min(late - early for early, late in zip(times, times[6:], strict=False)) > 1000


def test_an_interrupted_trial_is_taken_again_and_counts_as_nothing():
    round = on_green("reaction")
    round.play("interrupt")
    round.play("hit")
    assert (round.model.colour, round.model.points, round.model.false_starts) == (NEUTRAL, 0, 0)


def test_a_fourth_false_start_makes_the_test_void():
    round = new_round("reflex", "reaction", 1)
    for _ in range(4):
        assert not round.model.over
        await_colour(round, RED)
        round.play("hit")
        wait(round, 1)
    assert ending(round.model) == ("void", 0)


@pytest.mark.parametrize("delay", [1600, 1700, 1800, 2000])
def test_tapping_blindly_earns_a_good_time_in_under_one_test_of_a_hundred(delay):
    medians = []
    for seed in range(500):
        round = new_round("reflex", "reaction", seed)
        while not round.model.over:
            await_colour(round, RED)
            wait(round, delay)
            round.play("hit")
            wait(round, 1)
        medians.append(round.model.score().value)
    assert sum(0 < median < 200 for median in medians) < 0.01 * len(medians)


@pytest.mark.parametrize("mode", ["classic", "survival"])
@pytest.mark.parametrize(("after", "reactions"), [(0, []), (99, []), (100, [100])])
def test_a_hit_within_100_ms_scores_but_is_no_reaction(mode, after, reactions):
    round = on_green(mode)
    wait(round, after)
    round.play("hit")
    assert (round.model.points, round.model.reactions) == (1, reactions)


def test_only_a_win_is_timed_and_to_the_hundredth_of_a_second():
    won, lost = on_green(), on_green()
    wait(won, 2007 - won.model.now)
    for _ in range(15):
        won.play("hit")
    lost.play("hit")
    wait(lost, 10_000)
    assert (won.model.score(), lost.model.score()) == (Score(15, 200), Score(1, 0))


@pytest.mark.parametrize(("times", "middle"), [([], 0), ([9, 1, 4], 4), ([1, 2, 5, 9], 4)])
def test_a_median_is_rounded_up_to_a_whole_millisecond(times, middle):
    assert median(times) == middle


def test_a_green_that_was_interrupted_before_it_was_shown_gives_no_reaction():
    round = new_round("reflex", "classic", 1)
    round.model.advance(round.model.deadline())
    round.play("interrupt")
    wait(round, 200)
    round.play("hit")
    assert (round.model.points, round.model.reactions) == (1, [])


def test_the_last_reaction_is_kept_until_the_next_green():
    round = on_green()
    wait(round, 200)
    round.play("hit")
    await_colour(round, RED)
    assert round.model.last_reaction == 200
    await_colour(round, GREEN)
    assert round.model.last_reaction is None


def test_a_false_start_is_shown_until_the_next_trial():
    round = new_round("reflex", "reaction", 1)
    model = round.model
    assert (model.seen, model.jumped_early, model.last_reaction) == (RED, False, None)
    round.play("hit")
    wait(round, 899)
    assert (model.seen, model.jumped_early) == (NEUTRAL, True)
    wait(round, 1)
    assert (model.seen, model.jumped_early) == (RED, False)


def test_in_survival_a_hit_between_colours_is_ignored():
    round = new_round("reflex", "survival", 1)
    assert (round.model.seen, round.play("hit"), round.model.last_fault) == (NEUTRAL, [], None)
    await_colour(round, GREEN)
    await_colour(round, NEUTRAL)
    assert (round.play("hit"), round.model.last_fault) == ([], Ending.MISSED_GREEN)
    await_colour(round, GREEN)
    assert round.model.last_fault is None


def test_in_survival_a_hit_ends_the_green_and_the_next_is_three_percent_shorter():
    round, lengths = on_green("survival"), {RED: [], GREEN: [], NEUTRAL: []}
    while len(lengths[GREEN]) < 3 or not lengths[RED]:
        lengths[round.model.seen].append(round.model.deadline() - round.model.now)
        if round.model.seen == GREEN:
            round.play("hit")
            assert round.model.colour == NEUTRAL
        wait(round, round.model.deadline() - round.model.now)
    assert (lengths[GREEN][:3], lengths[RED][0]) == ([780, 756, 733], 650)


def test_taps_are_counted_for_each_whole_first_second():
    round = on_green()
    for gap in (0, 500, 499, 1):  # the last comes just after the second
        wait(round, gap)
        round.play("hit")
    await_colour(round, RED)
    await_colour(round, GREEN)
    wait(round, 200)
    round.play("hit")
    wait(round, 799)
    assert round.model.first_second_taps() == [3]
    wait(round, 1)
    assert round.model.first_second_taps() == [3, 1]


def test_a_hit_after_the_first_second_scores_but_is_late_for_the_stars():
    round = new_round("reflex", "classic", 1)
    round.model.stretches[1] = 2000
    await_colour(round, GREEN)
    for ms in (999, 1):
        wait(round, ms)
        round.play("hit")
    model = round.model
    assert (model.points, model.first_second_taps()) == (2, [1])


def test_a_player_who_obeys_the_warning_wins_nine_rounds_in_ten_and_earns_stars():
    rounds = [tap_reflex(new_round("reflex", "classic", seed), 300, 5) for seed in range(400)]
    won = [round.model for round in rounds if round.model.result().won]
    assert len(won) >= 360
    assert all(TAP_GOALS.rating(CLASSIC.star_score(model)) for model in won)
