"""No mode gives a star for hammering or guessing, and each gives most newcomers one."""

import statistics
from random import Random

import pytest

from game.core.star_collection import slot_of
from tests.support.simulation import RULES, new_round
from tests.support.skills import SKILLS, play_as

NEWER = [
    ("reflex", "targets"),
    ("reflex", "beat"),
    ("higher-lower", "line-up"),
    ("match", "peek"),
    ("match", "shuffle"),
]
each_mode = pytest.mark.parametrize(("game", "mode"), NEWER)


def stars_of(round):
    setup = round.model.setup
    mode = RULES[setup.game].mode(setup.mode)
    return slot_of(RULES[setup.game], setup).goals.rating(mode.star_score(round.model)) or 0


def hammer(round, gap_ms):
    """Makes any move but the end, as fast as a hand can."""
    chance = Random(round.model.setup.seed)
    moves = [
        move for move in round.model.possible_moves() if move not in ("end", "interrupt", "shown")
    ]
    while not round.model.over:
        round.advance(round.model.now + chance.randrange(gap_ms // 2, gap_ms * 3 // 2))
        round.play("shown")
        round.play(chance.choice(moves))
    return round


@each_mode
@pytest.mark.parametrize("gap_ms", [120, 600])
def test_hammering_and_guessing_earn_no_star(game, mode, gap_ms):
    assert [stars_of(hammer(new_round(game, mode, seed), gap_ms)) for seed in range(20)] == [0] * 20


@each_mode
def test_a_first_round_takes_30_to_90_seconds_and_mostly_earns_one_star(game, mode):
    rounds = [play_as(new_round(game, mode, seed), SKILLS["Newcomer"]) for seed in range(60)]
    stars = [*map(stars_of, rounds)]
    assert 30_000 <= statistics.median(round.model.now for round in rounds) <= 90_000
    assert statistics.median_low(stars) == 1
    assert 3 not in stars
