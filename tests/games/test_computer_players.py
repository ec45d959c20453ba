"""Each level of a duel's computer player is as quick and as good as its name says."""

import pytest

from game.games.reflex.model import GREEN, RED
from tests.support.simulation import await_colour, new_duel, play_duel


def press_after(colour, level, seed):
    round = new_duel("reflex", 1, level, seed=seed)
    round.model.coming = colour
    await_colour(round, colour)
    at = round.computers[0].next_move_at()
    return at and at - round.model.now


@pytest.mark.parametrize(
    ("level", "quickest", "slowest"), [("easy", 380, 620), ("medium", 270, 400), ("hard", 200, 280)]
)
def test_in_reflex_click_each_level_has_its_span_of_reactions(level, quickest, slowest):
    times = [press_after(GREEN, level, seed) for seed in range(100)]
    assert quickest <= min(times) < quickest + 15
    assert slowest - 15 < max(times) <= slowest


def test_an_easier_level_falls_for_more_decoys():
    easy, medium, hard = (
        sum(bool(press_after(RED, level, seed)) for seed in range(200))
        for level in ("easy", "medium", "hard")
    )
    assert 0 < hard < medium < easy < 70


def test_in_higher_or_lower_a_harder_level_scores_more():
    rounds = [
        play_duel(new_duel("higher-lower", "easy", "medium", "hard", seed=seed))
        for seed in range(15)
    ]
    easy, medium, hard = map(sum, zip(*(round.model.scores for round in rounds), strict=True))
    assert easy < medium < hard


def test_in_match_color_each_level_remembers_more():
    round = new_duel("match", "easy", "medium", "hard")
    assert [(each.player, each.memory) for each in round.computers] == [(0, 0.3), (1, 0.65), (2, 1)]
