from itertools import groupby, islice
from statistics import fmean, median

import pytest

from game.core.duel import RIVALS
from game.countries.builtin import built_in, read_data
from game.engine.ui.translation import translator
from game.features.tour.facts import facts_about
from game.features.tour.stops import read_stops
from tests.support.simulation import FIRST_GAMES
from tests.support.travelling import STOPS, stars_on_the_way, tries_at, tries_for_three_stars

ENTRY = {"id": "a", "country": "PT", "title": "A", "mode": "reflex/targets", "at_least": [1, 2, 3]}


def test_there_are_five_regions_of_ten_that_each_end_with_their_rival():
    regions = [list(stops) for _, stops in groupby(STOPS, lambda stop: stop.region)]
    assert [len(stops) for stops in regions] == [10] * 5
    assert [stops[-1].rival for stops in regions] == list(RIVALS)
    assert sum(bool(stop.rival) for stop in STOPS) == 5


def test_no_two_stops_are_alike_and_no_game_comes_three_times_in_a_row():
    kinds = {
        (s.mission.mode, *s.mission.setup(0).options.items(), s.mission.only, s.rival)
        for s in STOPS
    }
    assert len(kinds) == len({stop.title for stop in STOPS}) == len(STOPS)
    assert max(len(list(run)) for _, run in groupby(stop.mission.rules.id for stop in STOPS)) <= 2


def test_a_mode_comes_first_at_its_easiest():
    for stop in {stop.mission.mode: stop for stop in reversed(STOPS) if not stop.rival}.values():
        options = stop.mission.setup(0).options
        easiest = {
            o.id: o.easiest for o in stop.mission.mode.options if o.easiest and o.id != "pool"
        }
        assert easiest.items() <= options.items(), stop.id


@pytest.mark.parametrize("stop", STOPS, ids=lambda stop: stop.id)
def test_a_stop_deals_what_it_says_and_lasts_about_a_minute(stop):
    mission = stop.mission
    setup = mission.deal(mission.setup(1))
    assert mission.options.items() <= setup.options.items()
    keys = {item.get("code") or item["animal"] for item in setup.items}
    assert not mission.only or keys <= set(mission.only) <= {
        *read_data("animals"),
        *(c.code for c in built_in().pool(stop.region)),
    }
    seconds = median(each.seconds for each in islice(tries_at(stop, "Ordinary", "time"), 25))
    assert 20 <= seconds <= 90


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"mode": "reflex/darts"}, "no mode"),
        ({"options": {"speed": "mad"}}, "no option"),
        ({"at_least": [3, 3, 4]}, "three goals"),
        ({"at_least": [], "at_most": [1, 2, 3]}, "three goals"),
        ({"at_least": [1, 2]}, "three goals"),
        ({"country": "XX"}, "built-in country"),
        ({"rival": "shark"}, "only a duel"),
    ],
)
def test_a_faulty_stop_is_refused_by_name(change, cause):
    with pytest.raises(ValueError, match=f"tour/a: .*{cause}"):
        _ = read_stops([ENTRY | change], FIRST_GAMES)[0].mission


def test_an_id_comes_once():
    with pytest.raises(ValueError, match="id of its own"):
        read_stops([ENTRY, ENTRY], FIRST_GAMES)


@pytest.mark.parametrize("seed", "abc")
def test_a_child_who_takes_it_easy_gets_round_and_an_ordinary_player_earns_two_stars(seed):
    assert stars_on_the_way("Child", seed).count(0) <= 5
    assert 1.8 <= fmean(stars_on_the_way("Ordinary", seed)) <= 2.3


def test_an_expert_can_earn_every_star():
    assert all(tries_for_three_stars(stop, "Expert", "a", most=30) for stop in STOPS)


def test_nearly_everyone_passes_the_first_stop():
    assert all(each.stars for each in islice(tries_at(STOPS[0], "Child", "a"), 50))


def test_a_fact_claims_a_record_only_where_the_sources_agree():
    t, countries = translator("en"), {each.code: each for each in built_in().countries}
    assert facts_about(t, countries["NG"], countries["SN"])[:3] == [
        "We are here: Nigeria. No country in this part of the world has more people.",
        "We are here: Nigeria. About 5 times as large as our last stop!",
        "We are here: Nigeria. Its capital is Abuja.",
    ]
    assert (
        facts_about(t, countries["IE"], countries["FR"])[0]
        == "We are here: Ireland. It would fit about 8 times into our last stop!"
    )
    assert not any("capital" in fact for fact in facts_about(t, countries["ZA"], None))
    assert not any("No country" in fact for fact in facts_about(t, countries["DE"], None))


def test_an_ordinary_player_can_beat_the_last_rival():
    tries = list(islice(tries_at(STOPS[-1], "Ordinary", "last"), 30))
    assert 6 <= sum(each.stars > 0 for each in tries) < 30
