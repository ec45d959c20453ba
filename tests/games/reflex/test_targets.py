from itertools import pairwise

import pytest

from game.games.reflex.modes.targets import HOLES
from tests.support.simulation import ending, new_round, wait


def at_first(light, seed=1, **options):
    """A round of Targets as it shows its first circle of a colour, and that hole."""
    round = new_round("reflex", "targets", seed, **options)
    pop = next(pop for pop in round.model.pops if pop.light == light)
    wait(round, pop.at)
    return round, pop.hole


def test_a_green_scores_once_and_is_timed_from_its_frame():
    round, hole = at_first("green")
    wait(round, 321)
    round.play(f"hit {hole}")
    round.play(f"hit {hole}")
    assert (round.model.points, round.model.reactions) == (1, [321])


def test_a_sleeper_takes_a_point_away_but_never_the_last():
    round, hole = at_first("green")
    round.play(f"hit {hole}")
    sleeper = next(other for other in HOLES if other != hole)
    round.play(f"hit {sleeper}")
    assert round.model.points == 0
    round.play(f"hit {sleeper}")
    assert (round.model.points, round.model.lives) == (0, 3)


def test_the_third_red_ends_the_round():
    round = new_round("reflex", "targets", 1)
    for lives, pop in zip(
        (2, 1, 0), (p for p in round.model.pops if p.light == "red"), strict=False
    ):
        wait(round, pop.at - round.model.now)
        round.play(f"hit {pop.hole}")
        assert round.model.lives == lives
    assert ending(round.model) == ("hit-red", 0)


def test_a_hit_is_judged_by_what_was_on_the_screen():
    round, hole = at_first("green")
    round.model.advance(round.model.pops[0].until + 5)
    assert round.model.light_of(hole) == "neutral"
    round.play(f"hit {hole}")
    assert round.model.points == 1


@pytest.mark.parametrize("speed", ["gentle", "normal", "quick"])
def test_it_speeds_up_and_only_later_brings_two_at_a_time(speed):
    for seed in range(30):
        pops = new_round("reflex", "targets", seed, speed=speed).model.pops
        doubles = [(a, b) for a, b in pairwise(pops) if a.at == b.at]
        assert doubles and all(a.at > 15_000 and a.hole != b.hole for a, b in doubles)
        last = [pop for pop in pops if all(pop not in pair for pair in doubles)][-1]
        assert last.until - last.at < pops[0].until - pops[0].at


def test_a_round_without_a_point_is_not_won():
    round = new_round("reflex", "targets", 1)
    wait(round, 30_000)
    assert (round.model.over, round.model.result().won) == (True, False)


@pytest.mark.parametrize("device", ["key", "pad"])
def test_each_hole_has_its_arrow_and_its_own_sound(play, device):
    p = play("reflex", "--mode", "targets").click("start-button")
    heard = set()
    while len(heard) < 4:
        for hole in [h for h in HOLES if p.wait(30)[f"target-{h}"]["state"] == "green"]:
            before = p.value("score")
            assert p.do(f"{device} {hole}").value("score") == before + 1
            assert f"pop-{hole}" in p.wait(150).sounds[-4:]
            heard.add(hole)


@pytest.mark.parametrize(("late", "points"), [(250, 1), (350, 0)])
def test_a_hit_just_after_a_green_has_gone_down_costs_nothing(late, points):
    round, hole = at_first("green", speed="gentle")
    round.play(f"hit {hole}")
    missed = round.model.pops[1]
    wait(round, missed.until + late - round.model.now)
    round.play(f"hit {missed.hole}")
    assert round.model.points == points
