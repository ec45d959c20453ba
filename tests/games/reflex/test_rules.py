"""Reflex Click's modes, old and new, and their scores in words."""

import pytest

from game.core.model import Score, Setup
from game.core.round import Round
from game.engine.ui.translation import translator
from game.games.reflex.model import GREEN, RED, Ending
from game.games.reflex.rules import RULES
from tests.support.simulation import await_colour, wait


def under_version_1(mode):
    setup = Setup("reflex", mode, {}, rules_version=1)
    return Round(RULES.mode_of(setup).new_model(setup))


@pytest.mark.parametrize(
    ("mode", "score", "words"),
    [
        ("classic", Score(7), "7 points"),
        ("classic", Score(15, 873), "15 in 8.73 s"),
        ("reaction", Score(1250), "1,250 ms"),
        ("reaction", Score(0), "No result"),
        ("survival", Score(1), "1 point"),
    ],
)
def test_a_score_in_words(mode, score, words):
    assert RULES.mode(mode).scoring.describe(translator("en"), score) == words


def test_the_modes_keep_their_order_and_only_in_reaction_is_lower_better():
    assert [(mode.id, mode.scoring.lower_wins, mode.real_time) for mode in RULES.modes[:3]] == [
        ("classic", False, True),
        ("reaction", True, True),
        ("survival", False, True),
    ]


def test_the_stored_outcomes_and_which_are_wins():
    assert {ending.id for ending in Ending if ending.won} == {"won", "finished"}
    lost = {ending.id for ending in Ending if not ending.won}
    assert lost == {"void", "hit-red", "times-up", "missed-green"}


@pytest.mark.parametrize("mode", ["classic", "survival"])
def test_under_version_1_an_instant_hit_was_a_reaction(mode):
    await_colour(round := under_version_1(mode), GREEN)
    round.play("hit")
    assert round.model.reactions == [0]


def test_under_version_1_no_test_was_void():
    round = under_version_1("reaction")
    for _ in range(10):
        await_colour(round, RED)
        round.play("hit")
        wait(round, 1)
    assert (round.model.false_starts, round.model.over) == (10, False)
