"""A short run of the simulation of stars."""

import pytest

from game.core.stars import StarRating
from tests.support.simulation import await_colour, new_round, play_match, wait
from tests.support.skills import SKILLS
from tools.checks.stars import CONTESTS, shares

BY_KEY = {slot.key: slot for slot in CONTESTS}


@pytest.mark.parametrize(
    "key",
    [
        "reflex/classic",
        "reflex/reaction",
        "reflex/survival",
        "higher-lower/classic/easy",
        "match/classic/10",
    ],
)
def test_a_newcomer_soon_has_bronze_but_silver_takes_practice(key):
    newcomer, practised = (
        shares(BY_KEY[key], SKILLS[name], 60) for name in ("Newcomer", "Practised")
    )
    assert (newcomer[0] > 0.3, newcomer[1] < 0.15, practised[1] > 0.15, practised[2] < 0.2) == (
        True,
    ) * 4


@pytest.mark.parametrize(
    ("taps", "rating"), [(2, None), (4, StarRating.ONE), (5, StarRating.TWO), (8, StarRating.THREE)]
)
@pytest.mark.parametrize("pace", [1.0, 2.0])
def test_the_same_tapping_earns_the_same_star_on_every_deal(taps, rating, pace):
    slot, earned = BY_KEY["reflex/classic"], set()
    for seed in range(60):
        round = new_round("reflex", "classic", seed, pace)
        while not round.model.over:
            await_colour(round, "green")
            for _ in range(taps):
                wait(round, 110)
                round.play("hit")
            await_colour(round, "red")
        earned.add(slot.goals.rating(slot.mode.star_score(round.model)))
    assert earned == {rating}


@pytest.mark.parametrize("key", ["higher-lower/line-up", "match/shuffle/6", "match/shuffle/10"])
def test_most_newcomers_have_a_first_star_within_two_tries(key):
    assert 1 - (1 - shares(BY_KEY[key], SKILLS["Newcomer"], 100)[0]) ** 2 > 0.7


def test_tapping_on_into_the_red_earns_nothing():
    slot, round = BY_KEY["reflex/classic"], new_round("reflex", "classic", 1)
    await_colour(round, "green")
    while not round.model.over:
        wait(round, 130)
        round.play("hit")
    assert (round.model.points > 5, slot.goals.rating(slot.mode.star_score(round.model))) == (
        True,
        None,
    )


def test_versus_gives_no_star_against_a_friend_or_for_a_loss():
    mode = BY_KEY["match/versus/10"].mode
    won, lost = (("perfect", "forgetful"), ("forgetful", "perfect"))
    rounds = [
        play_match(new_round("match", "versus", 1, opponent=opponent), *levels)
        for opponent, levels in (("sharp", won), ("friend", won), ("sharp", lost))
    ]
    assert [mode.star_score(round.model) for round in rounds] == [0, None, None]
