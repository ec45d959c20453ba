"""Seeds and random numbers."""

from game.core.rng import Rng, Seeds, round_seed


def test_seeds_give_the_same_numbers_everywhere_and_for_ever():
    assert Rng("wits").shuffled(range(8)) == [4, 0, 2, 5, 3, 6, 7, 1]
    assert round_seed("daily", "match", "2027-01-31") == 65277744


def test_a_range_includes_both_its_ends():
    rng = Rng("dice")
    assert {rng.between(3, 6) for _ in range(100)} == {3, 4, 5, 6}


def test_each_game_has_its_own_sequence_of_seeds():
    seeds, fresh = Seeds("a"), Seeds("a")
    reflex = set()
    for _ in range(3):
        reflex.add(seeds.peek("reflex"))
        seeds.use_up("reflex")
    assert (len(reflex), seeds.peek("match")) == (3, fresh.peek("match"))
    assert seeds.peek("match") not in reflex


def test_without_a_seed_each_launch_differs():
    launches = [Seeds(None) for _ in range(3)]
    assert len({seeds.peek("match") for seeds in launches}) > 1
    assert launches[0].text == ""


def test_a_seed_that_is_not_text_deals_and_can_be_stored():
    seeds = Seeds("a\udcff")
    assert (seeds.text, seeds.peek("match") == Seeds("a?").peek("match")) == ("a?", False)
