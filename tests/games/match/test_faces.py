"""The colours and symbols on the cards."""

from itertools import combinations

import pytest
from coloraide import Color

from game.games.match.decks import COLOURS
from game.games.match.faces import FACES


def test_every_colour_card_has_a_symbol_and_a_name_of_its_own():
    assert tuple(FACES) == COLOURS
    assert len({f.symbol for f in FACES.values()}) == len({f.name for f in FACES.values()}) == 18


@pytest.mark.parametrize("blindness", ["protan", "deutan", "tritan"])
def test_the_classic_colours_stay_apart_for_colour_blind_players(blindness):
    seen = [
        Color("srgb", [part / 255 for part in FACES[name].colour]).filter(blindness)
        for name in COLOURS[:10]
    ]
    assert min(a.delta_e(b, method="2000") for a, b in combinations(seen, 2)) > 13
