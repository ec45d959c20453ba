"""What the atlas makes of a player's rounds, and the Practice that it starts."""

import pytest

from game.core.code_format import TableChoice
from game.core.rng import Seeds
from game.core.sources import FreePlay
from game.countries.builtin import built_in
from game.countries.country import CountryList
from game.features.atlas.model import Atlas, Knowledge, aim_at_region, note_answers, ranked
from game.games.higher_lower.model import StreakDetails
from game.games.higher_lower.own_countries import OwnCountries
from tests.support.simulation import RULES, any_record

STREAK = any_record("higher-lower")
OPENING = STREAK.setup.items[0]["code"]
COUNTRIES = {country.code: country for country in built_in().countries}


def streak(right=(), missed=(), **setup):
    result = STREAK.result._replace(details=StreakDetails(list(right), list(missed)))
    return STREAK._replace(result=result, setup=STREAK.setup._replace(**setup))


def answers_after(*records):
    answers = {}
    for record in records:
        note_answers(answers, record)
    return answers


def test_a_round_gives_each_country_one_mark_and_a_miss_outweighs_a_right_answer():
    answers = answers_after(streak(["PE", "PE", "TD"], ["TD"]), streak(["TD"], ["FR"]))
    assert answers == {OPENING: "", "PE": "+", "TD": "-+", "FR": "-"}


def test_only_the_last_six_answers_are_kept():
    rounds = [streak(["PE"]), streak(missed=["PE"]), *[streak(["PE"])] * 5]
    assert answers_after(*rounds) == {OPENING: "", "PE": "-+++++"}


def test_neither_an_own_table_nor_a_duel_fills_the_atlas():
    assert answers_after(streak(["PE"], list_id="own"), any_record("higher-lower", "duel")) == {}


@pytest.mark.parametrize(
    ("answers", "knowledge"),
    [
        ({}, Knowledge.NOT_MET),
        ({"PE": "+"}, Knowledge.LEARNING),
        ({"PE": "++-"}, Knowledge.LEARNING),
        ({"PE": "+-+"}, Knowledge.LEARNING),
        ({"PE": "++"}, Knowledge.KNOWN),
        ({"PE": "--++"}, Knowledge.KNOWN),
    ],
)
def test_a_country_is_known_if_its_last_two_answers_were_right(answers, knowledge):
    assert Atlas(answers).knowledge(COUNTRIES["PE"]) is knowledge


def test_countries_are_counted_in_the_world_or_in_a_region():
    atlas = Atlas({"PE": "++", "FR": "++", "DE": "-", "gone": "++"})
    assert [atlas.count(each) for each in Knowledge] == [len(COUNTRIES) - 3, 1, 2]
    assert atlas.count(Knowledge.KNOWN, built_in().pool("europe")) == 1


def test_a_round_can_meet_more_countries_and_leave_fewer_known():
    before = Atlas({"PE": "++", "FR": "++"})
    after = Atlas({"PE": "++-", "FR": "++", "DE": "+", "TD": "-"})
    assert after.gain_since(before) == (-1, 2)


def test_the_atlas_follows_the_rounds_of_whoever_is_playing(store):
    store.add(streak(["PE"]))
    store.add(streak(["FR"])._replace(player=2))
    assert Atlas.of(store).answers == {OPENING: "", "PE": "+"}
    store.add(streak(["PE"]))
    assert Atlas.of(store).answers == {OPENING: "", "PE": "++"}


def test_countries_are_ranked_from_the_largest_figure_of_a_measure():
    assert [ranked("population")[code][1] for code in ("IN", "CN", "US")] == [1, 2, 3]
    russia, rank = ranked("area")["RU"]
    assert (russia.name, russia.measure, rank) == ("Russia", "area", 1)


def test_equal_figures_share_a_rank():
    entries = list(ranked("density").values())
    assert len({rank for _, rank in entries}) < len(entries)
    for country, rank in entries:
        assert rank == 1 + sum(other.figure > country.figure for other, _ in entries)


def test_a_regions_practice_is_of_the_built_in_countries_even_after_an_own_table():
    free = FreePlay(RULES["higher-lower"], Seeds("a"), "classic", {"measure": "area"})
    own = CountryList(tuple(built_in().pool("europe")[:5]), "own", "Mine")
    free.items = OwnCountries(own, TableChoice(1, 0, 0))
    assert free.deal(1.0).list_id == "own"
    aim_at_region(free, "africa")
    setup = free.deal(1.0)
    assert (setup.mode, setup.options) == ("practice", {"pool": "africa", "measure": "area"})
    assert (setup.list_id, free.table()) == ("", None)
    assert {item["region"] for item in setup.items} == {"africa"}
