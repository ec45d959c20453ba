"""What a result says of medals."""

import pytest

from game.core.cabinet import Award, slot_of
from game.play.awards import award_rows, play_ceremony
from tests.support.simulation import RULES, new_round
from tests.support.views import shown, texts, view_of


def awarded(score, earlier, is_practice=False, game="reflex", mode="survival"):
    view = view_of(new_round(game, mode, 1))
    award = Award(slot_of(RULES[game], view.model.setup), score, earlier, is_practice)
    play_ceremony(view, award)
    return shown(*award_rows(view.t, award)), view.services.audio


@pytest.mark.parametrize(
    ("score", "earlier", "medal", "goal", "sounds"),
    [
        (22, None, None, "Bronze: 23 points", []),
        (23, None, "New: Bronze", "Silver: 33 points", ["medal-1"]),
        (32, 23, "Bronze", "Silver: 33 points", []),
        (33, 32, "New: Silver", "Gold: 41 points", ["medal-2"]),
        (23, 33, "Bronze", "Gold: 41 points", []),
        (41, 0, "New: Gold", None, ["medal-3"]),
    ],
)
def test_only_a_better_medal_is_new_and_the_goal_is_the_first_not_held(
    score, earlier, medal, goal, sounds
):
    widgets, audio = awarded(score, earlier)
    assert (texts(widgets, "medal-name", "next-goal"), audio.played) == ([medal, goal], [])
    audio.update(10_000)
    assert audio.played == sounds


@pytest.mark.parametrize(("earlier", "speech"), [(0, "New medal: Bronze"), (23, "Medal: Bronze")])
def test_a_medal_is_spoken_as_new_only_once(earlier, speech):
    assert awarded(23, earlier)[0]["medal"].speech == speech


@pytest.mark.parametrize(("is_practice", "percent"), [(False, 47), (True, 21)])
def test_the_bar_is_this_rounds_and_in_practice_the_bests(is_practice, percent):
    assert awarded(11, 5, is_practice)[0]["next-goal-bar"].value == percent


@pytest.mark.parametrize(
    ("game", "mode", "speech"),
    [
        ("reflex", "classic", "Next medal. Bronze: 3 taps per ring. And no tap on red."),
        ("reflex", "reaction", "Next medal. Bronze: 380 ms."),
        ("match", "classic", "Next medal. Bronze: At most 9 slips."),
        ("match", "versus", "Next medal. Bronze: At most 6 slips. And beat the computer."),
    ],
)
def test_the_first_goal_of_each_mode_is_spoken_with_its_condition(game, mode, speech):
    assert awarded(None, None, game=game, mode=mode)[0]["next-goal"].speech == speech
