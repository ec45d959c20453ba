"""A country as it is written into replays, and read from anybody's."""

import pytest

from game.countries.country import Country, CountryList

PERU = Country("Peru", "PE", 34, "easy", 33, 35, "americas")
NILE = Country("Nile", "", 6650.5, "", 6650.5, 6650.5, measure="Length", year=2024)


def test_a_population_is_written_as_the_first_release_wrote_it():
    written = {"name": "Peru", "code": "PE", "population": 34, "difficulty": "easy"}
    assert PERU.to_json() == written | {"low": 33, "high": 35, "region": "americas"}


def test_any_other_figure_says_what_it_measures_and_when():
    assert NILE.to_json().items() >= {"figure": 6650.5, "measure": "Length", "year": 2024}.items()


@pytest.mark.parametrize("country", [PERU, NILE, NILE._replace(year=9999, low=1e-9, high=10**15)])
def test_it_is_read_back_whole(country):
    assert Country.from_json(country.to_json()) == country


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("name", "two\nlines"),
        ("code", "pe"),
        ("code", 7),
        ("year", "2024"),
        ("year", -1),
        ("year", 10_000),
        ("population", 1.5),
        ("low", 0),
        ("high", 10**15 + 1),
    ],
)
def test_an_impossible_entry_names_its_field(field, value):
    with pytest.raises(ValueError, match=f"^{field}$"):
        Country.from_json(PERU.to_json() | {field: value})


def test_a_list_has_a_pool_for_each_difficulty_and_region():
    built_in, own = CountryList((PERU, NILE)), CountryList((), "7", "Rivers")
    pools = [built_in.pool(name) for name in ("all", "easy", "americas", "hard")]
    assert pools == [[PERU, NILE], [PERU], [PERU], []]
    assert [(each.id, each.name) for each in (built_in, own)] == [("", ""), ("7", "Rivers")]
