"""The built-in countries."""

from collections import Counter
from itertools import combinations

from game.countries.builtin import built_in, read_data
from game.countries.country import REGIONS, Country, is_fair
from game.engine.files import bundled

COUNTRIES = built_in().countries


def places(*figures):
    return tuple(Country(f"Place {i}", "", n, "medium", n, n) for i, n in enumerate(figures))


def test_the_built_in_list():
    by_code = {country.code: country for country in COUNTRIES}
    assert len(by_code) == len(COUNTRIES) == 197
    assert {"VA", "PS", "XK", "TW", "NA"} <= by_code.keys()
    assert by_code["RO"].difficulty == "easy"
    assert list(Counter(sorted(c.difficulty for c in COUNTRIES)).values()) == [45, 62, 60, 30]
    assert all(c.low <= c.figure <= c.high and c.region in REGIONS for c in COUNTRIES)
    assert sum(is_fair(a, b) for a, b in combinations(COUNTRIES, 2)) == 18_191
    assert (
        {path.stem for path in (bundled("assets") / "flags").iterdir()}
        == set(read_data("names")["codes"].values())
        > by_code.keys()
    )
    assert by_code.keys() <= read_data("map").keys()


def test_a_fair_pair_is_15_percent_apart():
    assert is_fair(*places(100, 115))
    assert not is_fair(*places(114, 100))
    small, large = places(100, 200)
    assert not is_fair(small._replace(high=180), large)
