"""What the atlas's screen shows of the player's answers, and what its controls do."""

import pytest

from game.countries.builtin import built_in
from game.countries.map import coarse_map
from game.engine.gfx import icons
from game.features.atlas.cursor import CLOSE, FAR, REGION, camera_for
from game.games.higher_lower.model import StreakDetails
from tests.features.screens import values, widget
from tests.support import SAMPLES
from tests.support.simulation import any_record

ROUND = any_record("higher-lower")


def answered(p, right=(), missed=()):
    result = ROUND.result._replace(details=StreakDetails(list(right), list(missed)))
    p.services.store.add(ROUND._replace(result=result))


@pytest.fixture
def p(play):
    """Brazil, Fiji and Samoa are known. Peru and the opening country are being learned."""
    p = play()
    answered(p, ["FJ", "WS"], ["BR"])
    answered(p, ["BR", "FJ", "WS"], ["PE"])
    answered(p, ["BR"])
    return p.click("records-button", "atlas-button")


def test_the_key_and_the_regions_each_count_their_own_countries(p):
    assert values(p, "atlas-known", "count-known", "count-learning") == [3, 3, 2]
    assert values(p, "count-not-met", "atlas-americas", "atlas-oceania", "atlas-asia") == [
        192,
        1,
        2,
        0,
    ]
    assert (p["atlas-oceania-count"]["text"], p.value("atlas-oceania-bar")) == ("2/14", 14)
    for knowledge in ("known", "learning", "not-met"):
        assert widget(p, f"key-{knowledge}").art.knowledge == knowledge


def test_the_map_is_drawn_from_the_answers_the_choice_and_the_zoom(p):
    art = widget(p.do("key left").click("zoom-button", "zoom-button"), "map").art
    states, cursor = dict(art.states), p.app.scenes.top.cursor
    assert [states[code] for code in ("BR", "PE", "TV")] == ["known", "learning", "not-met"]
    assert (art.chosen, p.value("map"), art.view) == ("PE", "PE", cursor.view)
    assert dict(art.names)["EC"] == "Ecuador"


def test_the_zoom_button_goes_in_twice_and_then_out_and_lights_the_region(p):
    cursor = p.app.scenes.top.cursor
    steps = [(p.click("zoom-button")["atlas-americas"]["state"], cursor.zoom) for _ in range(3)]
    assert steps == [("selected", REGION), ("selected", CLOSE), (None, FAR)]


def test_confirm_on_the_map_zooms_in(p):
    assert p.do("key return")["atlas-americas"]["state"] == "selected"


@pytest.mark.parametrize("code", ["MN", "TD"])
def test_a_click_on_the_map_chooses_the_country_under_it_without_zooming(p, code):
    (left, top, *size), cursor = p["map"]["rect"], p.app.scenes.top.cursor
    x, y = camera_for(cursor.view, size).to_window(coarse_map().middles[code])
    assert (p.do(f"click {left + x} {top + y}").value("country-name"), cursor.zoom) == (code, FAR)


def test_the_card_has_the_chosen_countrys_own_answers_oldest_first(p):
    assert (p["country-state"]["state"], widget(p, "country-answers").art.answers) == (
        "known",
        "-++",
    )
    assert widget(p, "answers-caption").speech.endswith("Wrong Answer, Correct, Correct")
    p.click("atlas-africa")
    assert (p["country-state"]["state"], "country-answers" in p) == ("not-met", False)
    assert p["answers-caption"]["text"] == "Not asked yet"
    assert "Africa" in p["country-state"]["text"]
    assert "Africa" in p["practice-button"]["text"]


def test_each_fact_is_written_with_its_own_figure_and_rank(p):
    for measure in ("population", "area", "density"):
        countries = built_in(None, measure).countries
        figure = next(each.figure for each in countries if each.code == "BR")
        rank = 1 + sum(each.figure > figure for each in countries)
        assert p[f"country-{measure}"]["text"] == p.services.t.figure(figure)
        assert f"{rank} of {len(countries)}" in p[f"rank-{measure}"]["text"]


def test_the_list_marks_what_is_known_and_which_country_is_chosen(p):
    choices = {each.id: each for each in p.click("countries-button").app.scenes.top.grid.choices}
    assert [id for id, each in choices.items() if each.selected] == ["country-BR"]
    marks = [choices[f"country-{code}"].icon for code in ("BR", "PE", "TV")]
    assert marks == [icons.TICK, icons.RING, None]
    assert "Learning" in choices["country-PE"].spoken


def test_with_large_text_a_country_from_the_list_opens_its_card_at_the_top(p):
    p.set(text_size=200).click("card-tab", "card-next", "map-tab", "countries-button")
    assert p.do("key r", "key return").value("country-name") == "RO"


def test_the_atlas_has_what_was_practised_from_it(p):
    before = p.value("count-not-met")
    p.click("atlas-africa", "practice-button").answer().wait(1500).click("end-button").wait(600)
    assert p.do("key escape").value("count-not-met") < before


def test_a_country_that_is_no_longer_known_is_counted_but_not_rubbed_in(play):
    p = play()
    for _ in range(2):
        answered(p, [country.code for country in built_in().countries])
    p.click("menu-higher-lower", "start-button").play_higher_lower(0).details()
    assert (p.value("atlas-gain"), p["atlas-gain"]["text"]) == (-1, "No new country this time")


def test_a_finished_continent_is_celebrated_once(play):
    p = play().click("menu-higher-lower").start_with("region-oceania").click("menu-button")
    answered(p, [c.code for c in built_in().countries if c.region.lower() == "oceania"])
    p.click("menu-higher-lower")
    states = []
    for _ in range(3):
        p.do("key return").play_higher_lower().wait(2000)
        states += [p["continent-known"]["text"]] if "continent-known" in p else []
    assert states == ["You know the whole continent: Oceania!"]


def test_neither_another_game_nor_an_own_table_speaks_of_the_atlas(play):
    p = play("reflex", "--countries", SAMPLES / "lists" / "class.csv").click(
        "start-button", "circle"
    )
    assert (p.finished, "atlas-gain" in p) == (True, False)
    p.click("menu-button", "menu-higher-lower", "start-button", "end-button")
    assert (p.finished, "atlas-gain" in p) == (True, False)


def test_a_practice_from_the_atlas_leaves_an_own_table_aside(play):
    p = play("--countries", SAMPLES / "lists" / "class.csv").click(
        "records-button", "atlas-button", "practice-button"
    )
    assert p.model.setup.list_id == ""
    p.click("end-button").wait(600).click("change-button")
    assert "list-title" not in p
