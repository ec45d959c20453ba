"""The choice of flags for a board."""

import math
from itertools import combinations

import pytest
from PIL import Image

from game.countries.builtin import built_in
from game.engine.files import bundled
from game.games.match.decks import look_alike
from tests.support.simulation import new_round, play_match


@pytest.mark.parametrize("pairs", ["6", "10", "15", "18"])
@pytest.mark.parametrize("deck", ["colours", "flags", "names"])
def test_every_board_can_be_won_and_has_no_look_alikes(pairs, deck):
    for seed in range(15):
        round = play_match(new_round("match", "classic", seed, pairs=pairs, deck=deck), "perfect")
        faces = {card.face for card in round.model.cards}
        assert (len(faces), round.model.outcome.id) == (int(pairs), "won")
        assert not any(look_alike(a, b) for a, b in combinations(faces, 2))


def colour_grid(path):
    """The same 16 by 12 cells for any shape, so that a shape alone never tells two flags apart."""
    flag = Image.open(path).convert("RGBA").convert("RGB")
    return flag.resize((16, 12), Image.Resampling.BOX).tobytes()


def test_flags_that_are_alike_in_their_pixels_are_listed_as_look_alikes():
    paths = (bundled("assets") / "flags" / f"{c.code}.png" for c in built_in().countries)
    flags = {path.stem: colour_grid(path) for path in paths}
    alike = [
        (a, b)
        for a, b in combinations(sorted(flags), 2)
        if math.dist(flags[a], flags[b]) / len(flags[a]) ** 0.5 < 42
    ]
    assert {("ID", "MC"), ("RO", "TD")} <= set(alike)
    assert [pair for pair in alike if not look_alike(*pair)] == []
