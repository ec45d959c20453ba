"""Choosing a country on the atlas's map, and zooming."""

from array import array

import pytest
from pygame import FRect

from game.countries.builtin import built_in
from game.countries.map import Camera, Outline, coarse_map
from game.features.atlas.cursor import (
    CLOSE,
    FAR,
    REGION,
    WHOLE_WORLD,
    MapCursor,
    camera_for,
    contains,
    country_at,
    is_tiny,
    neighbour,
    view_of,
)

SIZE = (900, 450)
RIGHT, LEFT, DOWN, UP = (1, 0), (-1, 0), (0, 1), (0, -1)
MIDDLES = coarse_map().middles


@pytest.fixture
def cursor():
    return MapCursor()


def in_sight(cursor, *codes):
    return {code for code in codes if FRect(cursor.view).collidepoint(MIDDLES[code])}


def pixel_of(code, view, size=SIZE, right=0):
    x, y = camera_for(view, size).to_window(MIDDLES[code])
    return x + right, y


def test_the_atlas_opens_on_the_whole_world_with_brazil_chosen(cursor):
    assert (cursor.chosen.code, cursor.view, cursor.region) == ("BR", WHOLE_WORLD, None)


def test_the_zoom_goes_from_the_world_to_the_region_to_the_country_and_round(cursor):
    cursor.choose("DE")
    steps = []
    for _ in range(3):
        cursor.next_zoom()
        steps.append((cursor.region, round(cursor.view[2]), in_sight(cursor, "DE", "PT", "RU")))
    assert steps == [
        ("europe", 400, {"DE", "PT"}),
        ("europe", 170, {"DE"}),
        (None, 1730, {"DE", "PT", "RU"}),
    ]


def test_zooming_stops_at_either_end(cursor):
    cursor.zoom_to(CLOSE + 1)
    assert cursor.zoom == CLOSE
    cursor.zoom_to(FAR - 1)
    assert (cursor.zoom, cursor.view) == (FAR, WHOLE_WORLD)


def test_europe_takes_in_russia_once_that_is_chosen(cursor):
    cursor.toggle_region("europe")
    cursor.choose("RU")
    assert (cursor.zoom, in_sight(cursor, "PT", "RU")) == (REGION, {"PT", "RU"})


@pytest.mark.parametrize(
    ("code", "moves"),
    [("FR", False), ("PL", False), ("UA", True), ("IE", False), ("NO", True), ("IT", True)],
)
def test_the_map_moves_only_for_a_country_that_is_out_of_sight(cursor, code, moves):
    cursor.choose("DE")
    cursor.zoom_to(CLOSE)
    before = cursor.view
    assert cursor.choose(code)
    assert (cursor.view != before, cursor.zoom, in_sight(cursor, code)) == (moves, CLOSE, {code})


def test_a_regions_button_zooms_in_on_its_most_populous_country_and_out_again(cursor):
    cursor.toggle_region("africa")
    assert (cursor.chosen.code, cursor.region, cursor.zoom) == ("NG", "africa", REGION)
    cursor.toggle_region("europe")
    assert (cursor.chosen.code, cursor.region) == ("DE", "europe")
    cursor.toggle_region("europe")
    assert (cursor.chosen.code, cursor.region, cursor.view) == ("DE", None, WHOLE_WORLD)


def test_a_regions_button_keeps_a_chosen_country_of_that_region(cursor):
    cursor.toggle_region("americas")
    assert (cursor.chosen.code, cursor.region) == ("BR", "americas")


@pytest.mark.parametrize(
    ("direction", "code"), [(RIGHT, "CZ"), (LEFT, "LU"), (DOWN, "LI"), (UP, "DK")]
)
def test_an_arrow_goes_to_the_nearest_country_in_its_direction(cursor, direction, code):
    cursor.choose("DE")
    assert (cursor.steer(direction), cursor.chosen.code) == (True, code)


def test_an_arrow_at_the_edge_of_the_world_goes_nowhere(cursor):
    cursor.choose("NZ")
    assert (cursor.steer(DOWN), cursor.chosen.code) == (False, "NZ")


def test_a_country_that_is_more_to_the_side_than_ahead_is_no_neighbour():
    found = [neighbour("DE", direction, ["DE", "IT"]) for direction in (DOWN, RIGHT, UP, LEFT)]
    assert found == ["IT", None, None, None]


def test_a_country_on_the_diagonal_is_reached_by_both_arrows_however_near(monkeypatch):
    x, y = MIDDLES["DE"]
    monkeypatch.setitem(MIDDLES, "XX", (x + 1, y + 1))
    found = [neighbour("DE", direction, ["XX"]) for direction in (DOWN, RIGHT, UP, LEFT)]
    assert found == ["XX", "XX", None, None]


def test_the_arrows_reach_every_country(cursor):
    reached, waiting = {"BR"}, ["BR"]
    while waiting:
        code = waiting.pop()
        found = {neighbour(code, way, cursor.by_code) for way in (RIGHT, LEFT, DOWN, UP)}
        waiting += found - reached - {None}
        reached |= found - {None}
    assert reached == set(cursor.by_code)


def test_a_view_is_centred_on_its_countries_with_a_margin_or_at_its_least_width():
    lands = coarse_map().mainlands
    left, top, wide, high = lands["CA"].union(lands["AU"])
    around_both = (left - wide / 20, top - high / 20, 1.1 * wide, 1.1 * high)
    assert view_of(["AU", "CA"], 100) == pytest.approx(around_both, abs=0.2)
    x, y = lands["RO"].center
    assert view_of(["RO"], 100) == pytest.approx((x - 50, y - 25, 100, 50), abs=0.2)


def test_a_view_is_fitted_into_the_middle_of_a_window_of_any_shape():
    assert camera_for((10, 20, 100, 50), (200, 400)) == Camera(2, -20, 110)
    assert camera_for((10, 20, 100, 50), (900, 150)) == Camera(3, 270, -60)


def test_a_country_is_a_dot_until_it_is_seven_pixels_of_nine_hundred():
    fitting = 7 / max(coarse_map().mainlands["LS"].size)
    assert [is_tiny("LS", Camera(n * fitting, 0, 0), 900) for n in (0.99, 1)] == [True, False]
    assert is_tiny("LS", Camera(1.99 * fitting, 0, 0), 1800)


@pytest.mark.parametrize("zoom", [FAR, REGION, CLOSE])
@pytest.mark.parametrize("code", ["AU", "ZA", "LS", "VA", "MU"])
def test_a_click_on_a_country_chooses_it_even_inside_another(cursor, code, zoom):
    cursor.choose(code)
    cursor.zoom_to(zoom)
    cursor.chosen = cursor.by_code["BR"]
    cursor.point_at(pixel_of(code, cursor.view), SIZE)
    assert cursor.chosen.code == code


def test_a_click_on_land_is_for_that_country_although_another_middle_is_nearer(cursor):
    view = view_of(["MN"], 400)
    x, y = MIDDLES["MN"]
    siberia = camera_for(view, SIZE).to_window((x - 20, y - 45))
    assert country_at(siberia, view, SIZE, cursor.by_code) == "RU"


@pytest.mark.parametrize("width", [900, 1800])
def test_a_dot_is_picked_from_a_few_pixels_away_before_the_land_under_it(width):
    view, size = view_of(["SM"], 60), (width, width // 2)
    pixels = (pixel_of("SM", view, size, -away * width / 900) for away in (7.99, 8.01))
    assert [country_at(pixel, view, size, ["IT", "SM"]) for pixel in pixels] == ["SM", "IT"]


def test_a_country_is_picked_as_a_dot_only_while_it_is_drawn_as_one():
    views = view_of(["LS"], 1850), view_of(["LS"], 1750)
    beside = [country_at(pixel_of("LS", v, right=-7), v, SIZE, ["LS", "ZA"]) for v in views]
    assert beside == ["LS", "ZA"]


@pytest.mark.parametrize("width", [900, 1800])
def test_a_click_on_the_sea_is_for_a_country_only_if_that_is_near(width):
    view, size = view_of(["MU"], 170), (width, width // 2)
    pixels = (pixel_of("MU", view, size, away * width / 900) for away in (39.99, 40.01))
    assert [country_at(pixel, view, size, ["MG", "MU"]) for pixel in pixels] == ["MU", None]


def test_an_outline_holds_the_points_inside_it_and_none_in_its_bay():
    # A square with a wedge cut from the middle of its top down to its centre.
    xs, ys = array("f", [10, 16, 20, 24, 30, 30, 10]), array("f", [10, 10, 20, 10, 10, 30, 30])
    outline = Outline("XX", FRect(10, 10, 20, 20), xs, ys)
    inside = [(11, 11), (17.9, 15), (22.1, 15), (15, 20), (20, 21), (29, 29)]
    outside = [(18.1, 15), (21.9, 15), (20, 19), (9, 20), (31, 20), (20, 31)]
    assert [point for point in inside + outside if contains(outline, point)] == inside


def test_a_territory_that_cannot_be_played_has_no_label(cursor):
    assert not {"GL", "EH"} & cursor.names.keys()


def test_the_closest_zoom_shows_and_names_three_neighbours_of_any_country(cursor):
    for country in built_in().countries:
        cursor.chosen = country
        cursor.zoom_to(CLOSE)
        seen = [c for c in cursor.names if FRect(cursor.view).collidepoint(coarse_map().middles[c])]
        assert (seen[0], len(seen) >= 4) == (country.code, True)


def test_the_americas_are_whole_and_in_the_middle_of_their_view(cursor):
    cursor.toggle_region("americas")
    first, *rest = (coarse_map().mainlands[country.code] for country in built_in().pool("americas"))
    land, view = first.unionall(rest), FRect(cursor.view)
    assert (view.contains(land), view.center) == (True, pytest.approx(land.center, abs=1))
