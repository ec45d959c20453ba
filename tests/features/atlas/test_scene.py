"""The atlas: what it makes of the stored rounds, and its screen."""

from collections import deque

import pytest

from game.countries.builtin import built_in
from game.countries.map import coarse_map
from game.engine.ui.theme import HIGH_CONTRAST, STANDARD, contrast
from game.features.atlas.art import territory_colour
from game.features.atlas.cursor import (
    camera_for,
    close_view,
    country_at,
    is_tiny,
    neighbour,
    view_of,
)
from game.features.atlas.model import Atlas
from game.games.higher_lower.model import StreakDetails
from tests.support.simulation import any_record

ROUND = any_record("higher-lower")
OPENING = ROUND.setup.items[0]["code"]
CODES = [country.code for country in built_in().countries]
ROMANIA = next(country for country in built_in().countries if country.code == "RO")


def add(p, right=(), missed=(), **setup):
    result = ROUND.result._replace(details=StreakDetails(list(right), list(missed)))
    p.services.store.add(ROUND._replace(result=result, setup=ROUND.setup._replace(**setup)))
    return Atlas.of(p.services.store).knowledge(ROMANIA)


def test_a_country_is_known_when_it_was_right_in_the_last_two_rounds(play):
    p = play()
    assert add(p, ["RO"], list_id="mine") == "not-met"
    steps = [(["RO", "RO"], []), (["RO"], []), (["RO"], ["RO"]), (["RO"], []), (["RO"], [])]
    assert [add(p, *step) for step in steps] == [
        "learning",
        "known",
        "learning",
        "learning",
        "known",
    ]
    assert play().click("records-button", "atlas-button").value("atlas-known") == 1
    assert play("--player", "Ada").click("records-button", "atlas-button").value("atlas-known") == 0


def test_the_atlas_follows_erase_undo_and_a_damaged_digest(play):
    p = play()
    add(p, ["RO"])
    p.click("records-button", "more-button", "erase-button", "confirm-button")
    assert (Atlas.of(p.services.store).answers, add(p, ["RO"])) == ({}, "learning")
    assert Atlas.of(p.click("undo-button").services.store).answers == {OPENING: "", "RO": "++"}
    with p.do("see").services.store.database.connection as connection:
        connection.execute("UPDATE digests SET value = '[1]'")
    assert Atlas.of(p.services.store).answers == {OPENING: "", "RO": "++"}


def test_a_result_says_what_the_atlas_has_gained(play):
    texts = [
        play("higher-lower").begin().play_higher_lower(2).details()["atlas-gain"]["text"]
        for _ in range(2)
    ]
    assert texts == ["4 new countries in your atlas", "You know 2 more countries now"]


def test_every_country_can_be_picked_by_pointing_in_its_region():
    size = 860, 460
    for country in built_in().countries:
        view = view_of(
            [c.code for c in built_in().pool(country.region) if c.code != "RU" or c is country], 400
        )
        pixel = camera_for(view, size).to_window(coarse_map().middles[country.code])
        close = close_view(country.code)
        picks = (
            country_at(pixel, view, size, CODES),
            country_at((430, 230), close, size, CODES),
        )
        assert picks[1] == country.code
        assert picks[0] == country.code or not is_tiny(country.code, camera_for(view, size), 860)


def test_the_arrows_reach_every_country():
    found, edge = {"BR"}, deque(["BR"])
    while edge:
        code = edge.pop()
        ahead = {neighbour(code, way, CODES) for way in ((0, 1), (0, -1), (1, 0), (-1, 0))}
        edge += ahead - found - {None}
        found |= ahead - {None}
    assert found == set(CODES)


@pytest.mark.parametrize("press", ["key", "pad"])
def test_a_country_is_chosen_with_the_arrows_and_spoken(play, press):
    p = play().set(speech=True).click("records-button", "atlas-button").do(f"{press} left")
    assert (p.value("country-name"), p.said[-1][:24]) == ("PE", "Peru. Americas · Not met")


def test_the_card_has_figures_ranks_and_answers_and_a_region_starts_its_practice(play):
    p = play()
    add(p, missed=["RO"])
    add(p, ["RO"])
    p.click("records-button", "atlas-button", "countries-button").do("key r", "key return")
    facts = ("country-name", "country-area", "rank-population", "country-answers")
    assert ([p.value(id) for id in facts], p["country-state"]["state"]) == (
        ["RO", 238391, 69, "-+"],
        "learning",
    )
    assert (
        p.click("atlas-oceania", "practice-button")["round-label"]["text"] == "Practice · Oceania"
    )
    assert p["higher-button"]["enabled"]


def test_the_opening_country_of_a_round_is_met(play):
    p = play("higher-lower").click("start-button")
    opening = p.model.countries[0]
    assert Atlas.of(p.play_higher_lower(0).services.store).knowledge(opening) == "learning"


def test_typing_two_letters_in_the_list_finds_the_country_that_begins_with_both(play):
    p = (
        play()
        .click("records-button", "atlas-button", "countries-button")
        .do("key p", "key o", "key return")
    )
    assert p.value("country-name") == "PL"


def test_the_german_list_has_egypt_second(play):
    p = play("--language", "de").click("records-button", "atlas-button", "countries-button")
    labels = [choice.label for choice in p.app.scenes.top.grid.choices]
    assert labels[:3] == ["Afghanistan", "Ägypten", "Albanien"]


@pytest.mark.parametrize("high_contrast", [False, True])
def test_land_that_is_in_no_game_stands_out_from_the_sea(high_contrast):
    theme = HIGH_CONTRAST if high_contrast else STANDARD
    assert contrast(territory_colour(theme), theme.panel) >= 3


def test_the_map_is_no_smaller_with_large_text(play):
    p = play().click("records-button", "atlas-button")
    usual, large = p["map"]["rect"], p.set(text_size=200)["map"]["rect"]
    assert large[2] >= usual[2]
    assert large[3] >= 0.85 * usual[3]


@pytest.mark.parametrize(
    ("language", "words"),
    [("fr", "0 connu sur 54"), ("es", "Conoces 0 de 54"), ("uk", "Знаєш 0 із 54")],
)
def test_a_regions_count_is_in_good_grammar(play, language, words):
    assert (
        words
        in play("--language", language).click("records-button", "atlas-button")["atlas-africa"][
            "text"
        ]
    )
