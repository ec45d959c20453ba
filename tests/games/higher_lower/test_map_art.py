"""Which part of the world is behind the cards."""

import pytest
from pygame import FRect

from game.countries.map import coarse_map
from game.engine.ui.theme import GOLD
from game.games.higher_lower.map_art import MapArt, Pin, between

FREE = FRect(100, 80, 900, 300)


def camera(*codes):
    return MapArt(tuple(Pin(code, GOLD) for code in codes), None).camera(FREE)


@pytest.mark.parametrize("codes", [("FR", "DE"), ("CL", "NO"), ("MC", "AU"), ("BR", "XX")])
def test_both_countries_are_in_the_room_that_the_cards_leave(codes):
    middles = [coarse_map().middles[code] for code in codes if code != "XX"]
    assert all(FREE.collidepoint(camera(*codes).to_window(middle)) for middle in middles)


def test_entries_without_a_place_are_shown_on_the_whole_world():
    assert camera() == camera("XX") != camera("FR")


def test_a_glide_starts_on_the_last_pair_and_ends_on_the_next():
    start, end = camera("FR", "DE"), camera("CL", "NO")
    assert between(start, end, FREE.center, 0) == pytest.approx(start)
    assert between(start, end, FREE.center, 1) == pytest.approx(end)
