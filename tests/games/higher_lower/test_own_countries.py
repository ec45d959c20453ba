"""Dealing Higher or Lower from a table of the player's own."""

import pytest

from game.countries.country import Country, CountryList
from game.games.higher_lower.model import StreakDetails
from game.games.higher_lower.own_countries import OwnCountries
from tests.support.simulation import RULES

HIGHER_LOWER = RULES["higher-lower"]
DIFFICULTIES = {"A": "easy", "B": "easy", "C": "hard", "D": "medium", "E": "medium", "F": "medium"}
COUNTRIES = tuple(
    Country(name, "", 2**n, difficulty, 2**n, 2**n)
    for n, (name, difficulty) in enumerate(DIFFICULTIES.items())
)
OWN = OwnCountries(CountryList(COUNTRIES, "own", "Mine"))


def dealt(mode, pool, past=()):
    return OWN.deal(HIGHER_LOWER.mode(mode), HIGHER_LOWER.new_setup(mode, {"pool": pool}, 1), past)


def test_a_table_offers_the_pools_that_have_two_entries_and_no_measure():
    pools = ("easy", "hard", "asia", "all")
    assert [pool for pool in pools if OWN.offers("pool", pool)] == ["easy", "all"]
    assert not OWN.offers("measure", "all")


@pytest.mark.parametrize(("wanted", "pool"), [("easy", "easy"), ("hard", "all"), ("asia", "all")])
def test_a_pool_that_the_table_lacks_gives_way_to_the_whole_of_it(wanted, pool):
    setup = OWN.adapt(HIGHER_LOWER.new_setup("classic", {"pool": wanted, "measure": "area"}))
    assert setup.options == {"pool": pool, "measure": "population"}
    assert (setup.list_id, setup.list_name) == ("own", "Mine")


def test_a_round_is_dealt_from_the_tables_pool_and_bears_its_name():
    setup = dealt("classic", "medium")
    assert sorted(item["name"] for item in setup.items) == ["D", "E", "F"]
    assert (setup.list_id, setup.list_name) == ("own", "Mine")


def test_practice_on_a_table_brings_its_misses_back():
    def times_asked(past):
        return [item["name"] for item in dealt("practice", "all", past).items].count("C")

    assert times_asked([StreakDetails([], ["C"])] * 2) > times_asked([])


def test_a_table_deals_neither_a_pool_that_it_lacks_nor_another_game():
    with pytest.raises(LookupError):
        dealt("quiz", "hard")
    with pytest.raises(LookupError):
        OWN.deal(RULES["match"].mode("classic"), HIGHER_LOWER.new_setup("classic", {}), ())
