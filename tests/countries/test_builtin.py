"""The built-in countries."""

from collections import Counter
from itertools import combinations

from game.countries.builtin import built_in, read_data
from game.countries.country import REGIONS, Country, is_fair
from game.engine.files import bundled
from tests.support import ROOT

COUNTRIES = built_in().countries


def places(*figures):
    return tuple(Country(f"Place {i}", "", n, "medium", n, n) for i, n in enumerate(figures))


def test_the_populations_are_the_uns_and_no_fair_pair_is_the_other_way_round_at_the_world_bank():
    lines = (ROOT / "tools/assets/populations.csv").read_text("utf-8").split()[1:]
    figures = {code: (int(un), int(bank or un)) for code, un, bank in (n.split(",") for n in lines)}
    assert {(c.figure == figures[c.code][0], c.year) for c in COUNTRIES} == {(True, 2025)}
    assert all(c.low <= figures[c.code][1] <= c.high for c in COUNTRIES)
    assert {c.year for c in (*built_in(1).countries, *built_in(None, "area").countries)} == {0}


def test_the_built_in_list():
    by_code = {country.code: country for country in COUNTRIES}
    assert len(by_code) == len(COUNTRIES) == 197
    assert {"VA", "PS", "XK", "TW", "NA"} <= by_code.keys()
    assert by_code["RO"].difficulty == "easy"
    assert list(Counter(sorted(c.difficulty for c in COUNTRIES)).values()) == [45, 62, 60, 30]
    assert all(c.low <= c.figure <= c.high and c.region in REGIONS for c in COUNTRIES)
    assert sum(is_fair(a, b) for a, b in combinations(COUNTRIES, 2)) == 18_077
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
