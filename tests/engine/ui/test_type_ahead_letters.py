"""Finding a name by its first letters."""

import pytest

from game.engine.ui.type_ahead import TypeAhead

NAMES = "Chad", "Chile", "Côte d'Ivoire", "Haiti", "Oman"


def visited(letters, pause=0):
    search, places = TypeAhead(), [-1]
    for letter in letters:
        search.update(pause)
        places.append(search.find(letter, NAMES, places[-1]))
    return places[1:]


@pytest.mark.parametrize(
    ("letters", "pause", "places"),
    [
        ("chi", 999, [0, 0, 1]),
        ("ch", 1000, [0, 3]),
        ("CO", 0, [0, 2]),
        ("cccc", 0, [0, 1, 2, 0]),
        ("ho", 0, [3, 4]),
        ("x", 0, [None]),
    ],
)
def test_letters_spell_a_name_until_a_pause_and_one_letter_goes_round_its_names(
    letters, pause, places
):
    assert visited(letters, pause) == places
