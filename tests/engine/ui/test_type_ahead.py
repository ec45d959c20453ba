"""Finding a name in a list by typing."""

import pytest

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
    search, current = TypeAhead(), -1
    for letter in typed:
        search.update(gap)
        place = search.find(letter, NAMES, current)
        current = current if place is None else place
    assert NAMES[current] == found
