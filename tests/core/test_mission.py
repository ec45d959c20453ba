"""Missions as data/ describes them, and their goals in words."""

import pytest

from game.core.mission import read_mission
from game.core.stars import Goals, StarRating
from game.engine.ui.translation import translator
from tests.support.simulation import FIRST_GAMES


def mission(mode, **entry):
    return read_mission("tour/test", {"mode": mode, **entry}, FIRST_GAMES)


def test_goals_are_given_from_below_or_from_above_or_else_are_the_modes_own():
    assert mission("reflex/targets", at_least=[2, 7, 10]).tag == ("tour/test", Goals(0, 2, 7, 10))
    assert mission("reflex/beat", at_most=[90, 50, 30]).tag.goals == Goals(-180, -90, -50, -30)
    assert mission("reflex/survival").tag == ("tour/test", Goals(0, 23, 33, 41))


def test_a_mission_deals_only_what_it_allows_and_no_more_questions_than_it_has():
    options = {"pool": "europe"}
    europe = mission("higher-lower/classic", options=options, only="RU DE PL NL IE IS", questions=3)
    codes = [item["code"] for item in europe.deal(europe.setup(5)).items]
    assert len(codes) == 4
    assert set(codes) <= {"RU", "DE", "PL", "NL", "IE", "IS"}


@pytest.mark.parametrize(
    ("mode", "entry", "cause"),
    [
        ("reflex/chess", {}, "there is no mode reflex/chess"),
        ("reflex/targets", {"options": {"speed": "warp"}}, "its mode has no option .*warp"),
        ("reflex/targets", {"at_least": [1, 2]}, "it needs three goals"),
        ("reflex/targets", {"at_least": [1, 2, 2]}, "it needs three goals"),
        ("reflex/beat", {"at_most": [30, 50, 90]}, "it needs three goals"),
        ("reflex/duel", {}, "its mode has no goals"),
    ],
)
def test_an_entry_that_cannot_be_played_is_named_with_its_fault(mode, entry, cause):
    with pytest.raises(ValueError, match=f"^tour/test: {cause}"):
        mission(mode, **entry)


@pytest.mark.parametrize(
    ("mode", "entry", "words"),
    [
        ("match/duel", {"at_least": [1, 2, 4]}, "Win the duel|Win by 2 points|Win by 4 points"),
        (
            "match/classic",
            {"at_most": [999, 2, 0]},
            "Find all the pairs|Remember all but 2 cards|Remember every card",
        ),
        (
            "reflex/beat",
            {"at_most": [130, 55, 28]},
            "Playful as a monkey|In step like a penguin|Exact as a robot",
        ),
        ("reflex/targets", {"at_least": [1, 7, 10]}, "1 point|7 points|10 points"),
    ],
)
def test_each_goal_in_words(mode, entry, words):
    slot = mission(mode, **entry).slot
    goals = (
        slot.star_rules.describe(translator("en"), slot.goals[rating]) for rating in StarRating
    )
    assert "|".join(goals) == words
