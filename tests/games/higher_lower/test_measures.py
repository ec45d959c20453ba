"""Area, density and income."""

from itertools import combinations, pairwise

import pytest

from game.countries.builtin import built_in
from game.countries.country import DIFFICULTIES, REGIONS, is_fair
from tests.support.simulation import new_round

MARGINS = {"area": 1.15, "density": 1.25, "income": 1.5}


@pytest.mark.parametrize(
    ("measure", "fair"), [("area", 18_642), ("density", 16_563), ("income", 15_667)]
)
def test_the_figures_shown_keep_the_order_of_every_fair_pair(measure, fair):
    pairs = [pair for pair in combinations(built_in(None, measure).countries, 2) if is_fair(*pair)]
    assert len(pairs) == fair
    assert all((a.figure > b.figure) == (a.low > b.low) for a, b in pairs)


@pytest.mark.parametrize("measure", MARGINS)
@pytest.mark.parametrize("mode", ["classic", "close-call", "practice", "quiz"])
def test_only_fair_pairs_are_asked(measure, mode):
    for seed, pool in enumerate([*DIFFICULTIES, *REGIONS]):
        countries = new_round(
            "higher-lower", mode, seed, pool=pool, measure=measure
        ).model.countries
        assert len(countries) > 10
        for a, b in pairwise(countries):
            assert max(a.low / b.high, b.low / a.high) >= MARGINS[measure] - 1e-9


def test_a_measure_has_its_unit_year_source_and_a_best_of_its_own(play):
    p = play("higher-lower").start_with("measure-income")
    assert p["unit-known"]["text"] == "dollars per person, 2023"
    incomes = {c.code: c.figure for c in built_in(None, "income").countries}
    p.answer(figures=incomes).wait(1000).click("end-button").wait(600)
    assert p.detail("best-result") == 1
    assert "GDP" in p.details()["source"]["text"]
    assert p.click("back-button").start_with("measure-population").value("high-score") == 0
    p.click("end-button")
    assert [r.setup.options for r in p.history()] == [
        {"pool": "easy", "measure": "income"},
        {"pool": "easy"},
    ]
    assert p.services.store.record(1).setup.items[0]["year"] == 2023
