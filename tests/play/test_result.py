"""The finale of a round, and its comparison with the best."""

from types import SimpleNamespace

import pytest

from game.core.model import Score
from game.play.mascot.model import Mood
from game.play.result import comparison, play_finale
from tests.support.simulation import RULES, new_round
from tests.support.views import shown, view_of


def runner(best, earlier):
    """After a round that has left this best. It is a new one unless it is the earlier one."""
    records = [
        n and SimpleNamespace(result=SimpleNamespace(score=Score(n))) for n in (best, earlier)
    ]
    mode = RULES["match"].mode("classic")
    return SimpleNamespace(
        award=None, mode=mode, best=records[0], earlier_best=records[1], is_new_best=best != earlier
    )


@pytest.mark.parametrize(
    ("won", "is_perfect", "best", "earlier", "sound", "has_confetti"),
    [
        (True, True, 12, 20, "match-perfect", True),
        (True, True, 12, 12, "match-perfect", True),
        (True, False, 12, 20, "match-best", True),
        (False, False, 12, 20, "match-best", True),
        (True, False, 12, None, "match-win", True),
        (True, False, 12, 12, "match-win", True),
        (False, False, 12, None, "match-lose", False),
        (False, True, 12, 12, "match-lose", False),
    ],
)
def test_the_finale_is_the_greatest_that_the_round_has_earned(
    won, is_perfect, best, earlier, sound, has_confetti
):
    round = new_round("match", "versus", 1)
    round.model.matched = {} if is_perfect else {0: 1, 1: 1}
    view = view_of(round)
    play_finale(view, runner(best, earlier), won, Mood.HELLO)
    assert (view.services.audio.played, bool(view.services.effects.take())) == (
        [sound],
        has_confetti,
    )


@pytest.mark.parametrize(
    ("game", "sounds"),
    [
        ("reflex", ["reflex-lose", "reflex-win", "reflex-best"]),
        ("higher-lower", ["higher-lower-lose", "higher-lower-win", "higher-lower-best"]),
        ("match", ["match-lose", "match-win", "match-best"]),
    ],
)
@pytest.mark.parametrize("mode", ["classic", "duel"])
def test_each_game_has_its_own_closing_sounds(game, mode, sounds):
    ends = view_of(new_round(game, mode, 1)).end_sounds
    assert [ends.lose.id, ends.win.id, ends.best.id] == sounds


@pytest.mark.parametrize(
    ("earlier", "words"),
    [(None, "Your first score"), (20, "Your best was 20 moves"), (12, "Best: 12 moves")],
)
def test_the_comparison_names_the_best_that_the_round_was_up_against(earlier, words):
    t = view_of(new_round("match", "classic", 1)).t
    line = shown(comparison(t, runner(12, earlier)))["best-result"]
    assert (line.text, line.value) == (words, 12)
