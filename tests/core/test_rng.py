"""Seeds and random numbers."""

from game.core.rng import Rng, round_seed


def test_seeds_give_the_same_numbers_everywhere_and_for_ever():
    assert Rng("wits").shuffled(range(8)) == [4, 0, 2, 5, 3, 6, 7, 1]
    assert round_seed("daily", "match", "2027-01-31") == 65277744
