"""The finale of a round, and its comparison with the best."""

from types import SimpleNamespace

import pytest

from game.core.model import Score
from game.round.details import DetailsScene
from tests.support.simulation import play_any
from tests.support.views import finished_runner, result_of, shown, view_of


def runner(best, earlier, won=True):
    """After a round that has left this best. It is a new one unless it is the earlier one."""
    records = [
        n and SimpleNamespace(result=SimpleNamespace(score=Score(n))) for n in (best, earlier)
    ]
    return finished_runner(
        won, best=records[0], earlier_best=records[1], is_new_best=best != earlier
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
    services = result_of(runner(best, earlier, won), is_perfect)._context.services
    assert (services.audio.played, bool(services.effects.take())) == ([sound], has_confetti)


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
    ends = view_of(play_any(game, mode, 1)).summary().sounds
    assert [ends.lose.id, ends.win.id, ends.best.id] == sounds


@pytest.mark.parametrize(
    ("earlier", "words"),
    [(None, "Your first score"), (20, "Your best was 20 moves"), (12, "Best: 12 moves")],
)
def test_details_name_the_best_that_the_round_was_up_against(arcade, earlier, words):
    line = shown(DetailsScene(arcade, runner(12, earlier)).view())["best-result"]
    assert (line.text, line.value) == (words, 12)
