"""Finding a name in a list by typing."""

import pytest

from game.engine.desktop.clock import VirtualClock
from game.engine.ui.type_ahead import PAUSE_MS, TypeAhead

NAMES = ["Oman", "Österreich", "Pakistan", "Peru", "Poland", "Portugal"]


@pytest.mark.parametrize(
    ("typed", "gap", "found"),
    [
        ("po", 0, "Poland"),
        ("POR", PAUSE_MS - 1, "Portugal"),
        ("po", PAUSE_MS, "Oman"),
        ("pp", 0, "Peru"),
        ("os", 0, "Österreich"),
        ("px", 0, "Pakistan"),
    ],
)
def test_letters_in_quick_succession_are_one_search(typed, gap, found):
    clock = VirtualClock()
    search, current = TypeAhead(clock.now), -1
    for letter in typed:
        clock.time += gap
        place = search.find(letter, NAMES, current)
        current = current if place is None else place
    assert NAMES[current] == found


COUNTRIES = "Chad", "Chile", "Côte d'Ivoire", "Haiti", "Oman"


def visited(letters, pause=0):
    clock = VirtualClock()
    search, places = TypeAhead(clock.now), [-1]
    for letter in letters:
        clock.time += pause
        places.append(search.find(letter, COUNTRIES, places[-1]))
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
