"""Telling pads apart across being unplugged."""

import pytest

from game.engine.desktop.pad_numbers import PadNumbers


@pytest.mark.parametrize(("identities", "after"), [("ab", [1, 0]), ("aa", [2, 3])])
def test_pads_get_their_numbers_back_unless_they_look_the_same(identities, after):
    numbers = PadNumbers()
    for instance, identity in enumerate(identities):
        numbers.plug_in(instance, identity)
    for instance in (0, 1):
        numbers.unplug(instance)
    for instance, identity in enumerate(reversed(identities), 2):
        numbers.plug_in(instance, identity)
    assert [numbers.owner(instance).number for instance in (2, 3)] == after
