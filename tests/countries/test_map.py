"""The map's borders and points."""

import pytest

from game.countries.builtin import read_data
from game.countries.map import WORLD, coarse_map, fine_map
from tools.assets.make_map import KEEP_POINT, area, contains, distance_to_edge, edges, project


@pytest.fixture(params=[coarse_map, fine_map])
def world(request):
    return request.param()


def points(outline):
    return list(zip(outline.xs, outline.ys, strict=True))


def shapes(world, code):
    return [points(outline) for outline in world.outlines if outline.code == code]


def owners(world, point):
    return {outline.code for outline in world.outlines if contains(points(outline), point)}


@pytest.mark.parametrize(
    ("longitude", "latitude", "expected"),
    [
        pytest.param(34.10, 44.95, "UA", id="Simferopol"),
        pytest.param(37.80, 48.00, "UA", id="Donetsk"),
        pytest.param(38.98, 45.04, "RU", id="Krasnodar"),
        pytest.param(44.06, 9.56, "SO", id="Hargeisa"),
        pytest.param(33.50, 35.22, "CY", id="Northern Cyprus"),
        pytest.param(21.00, 42.60, "XK", id="Kosovo"),
        pytest.param(-13.20, 26.00, "EH", id="Western Sahara"),
        pytest.param(74.80, 34.08, "IN", id="Srinagar"),
        pytest.param(74.30, 35.90, "PK", id="Gilgit"),
        pytest.param(79.30, 35.10, "CN", id="Aksai Chin"),
    ],
)
def test_disputed_land_lies_in_one_country_only(world, longitude, latitude, expected):
    assert owners(world, project(longitude, latitude)) == {expected}


def test_no_border_runs_through_somalia_or_cyprus(world):
    assert len(shapes(world, "SO")) == len(shapes(world, "CY")) == 1


def test_each_point_is_in_or_next_to_its_countrys_largest_shape(world):
    def misses(code):
        largest, point = max(shapes(world, code), key=area), world.middles[code]
        gap = min(distance_to_edge(point, *edge) for edge in edges(largest))
        return not contains(largest, point) and gap > 2

    drawn = {outline.code for outline in world.outlines} - {"other", *KEEP_POINT}
    assert [code for code in sorted(drawn) if misses(code)] == []


def test_every_country_is_on_the_map_and_nothing_runs_off_it(world):
    assert all(
        WORLD.collidepoint(world.middles[country["code"]]) for country in read_data("countries")
    )
    assert all(WORLD.contains(outline.bounds) for outline in world.outlines)
