import json
import re
from itertools import combinations

import pytest
from pygame import Rect

from game.core.players import CARD_BACKS
from game.countries.country import REGIONS
from tests.support.travelling import STOPS, earn


def at_stop(p, number, stars=1):
    for stop in STOPS[: number - 1]:
        earn(p.services.store, stop, stars)
    return p.click("tour-button")


def test_a_stop_with_a_star_is_never_headed_as_a_loss(play):
    p = at_stop(play(), next(s.number for s in STOPS if s.mission.mode.id == "survival"))
    p.click("tour-play-button", "start-button").play_reflex(hits=1, greens=14).wait(30_000)
    assert (p.model.result().won, p["message"]["text"]) == (False, "You did it!")


def test_the_first_stop_from_the_menu_and_back_to_the_map(play, run):
    p = play()
    assert p["tour-button-line"]["text"] == "Europe, stop 1"
    p.click("tour-button")
    assert (p.scene, p["stop-1"]["state"], p["stop-2"]["state"]) == ("tour", "open", "locked")
    assert "stop-11" not in p and "skip-button" not in p
    p.click("tour-play-button", "start-button").play_targets(8).wait(20_000)
    assert (p.value("stop-stars"), p["mascot-line"]["text"]) == (
        2,
        "We are here: Portugal. Its capital is Lisbon.",
    )
    assert "challenge-code" not in p and "best-result" not in p
    p.click("next-button")
    assert (p.value("stop-1"), p["stop-1"]["state"], p["stop-2"]["state"]) == (2, "done", "open")
    assert (p.value("tour-stars"), p.value("traveller")) == (2, 2)
    assert p.click("back-button")["tour-button-line"]["text"] == "Europe, stop 2"
    assert json.loads(run("history", "--json").stdout)[0]["occasion"] == "tour"
    assert json.loads(run("players", "--json").stdout)[0]["tour_stars"] == 2
    assert json.loads(run("replay", "1", "--check").stdout)["score"] == 8


def test_skipping_is_offered_after_three_tries_and_outlasts_the_launch(play):
    p = play().click("tour-button", "tour-play-button")
    for _ in range(3):
        p.click("start-button").wait(21_000)
        assert p.value("stop-stars") == 0
    p.click("next-button", "skip-button")
    assert p.value("traveller") == 2
    p = play().click("tour-button")
    assert [p[f"stop-{n}"]["state"] for n in (1, 2, 3)] == ["open", "open", "locked"]


def test_the_map_is_a_list_for_keys_and_speech(play):
    p = at_stop(play().set(speech=True), 11)
    assert "Stop 11: Egypt. Animals of Africa." in p.said[-1]
    assert "Stop 10: Romania." in p.do("pad left").said[-1]
    assert "stop-1" in p
    assert p.do("pad right", "pad right").value("traveller") == 11
    while not p["stop-11"]["focused"]:
        p.do("key tab")
    assert p.do("key down").said[-1].endswith("Pop-up in the dunes. Not open yet.")
    assert p.do("key up", "key return").scene == "match"


@pytest.mark.parametrize("number", [10, 20, 30])
def test_beating_a_rival_wins_its_animal_and_a_card_back(play, number):
    p = (
        at_stop(play(), number, stars=3)
        .click("tour-play-button", "start-button")
        .wait(400)
        .play_rival()
    )
    rival, back = STOPS[number - 1].rival, list(CARD_BACKS)[number // 10 - 1]
    assert p.value("stop-stars") >= 1
    assert p[f"prize-{rival}"]["text"] in p["prize-names"]["text"]
    p.click(f"prize-{rival}", f"prize-{back}")
    assert (p.services.player.avatar, p.services.settings.card_back) == (rival, back)
    assert p.details().click("replay-button").scene == "replay"
    assert f"stop-{number + 1}" in p.click("back-button", "back-button", "next-button")


def test_the_last_star_of_a_region_is_cheered_once_and_leads_on_to_the_next(play):
    p = at_stop(play(), 10).click("tour-play-button", "start-button").wait(400).play_rival()
    assert p["region-done"]["text"] == "Europe complete!"
    assert p["next-button"]["text"] == "Next up: Africa"
    p.click("play-again-button").wait(400).play_rival()
    assert p.value("stop-stars") >= 1
    assert "region-done" not in p


def test_a_stop_about_areas_names_their_unit_on_its_result(play):
    p = at_stop(play(), 9).click("tour-play-button", "start-button").play_higher_lower().wait(600)
    assert p["unit"]["text"] == "km²"


def test_a_quiz_on_the_tour_teaches_the_atlas_and_is_no_class_quiz(play):
    p = at_stop(play(), 3).click("tour-play-button", "start-button").play_higher_lower().wait(600)
    assert (p.value("stop-stars"), p.model.total) == (3, 7)
    assert "new countries" in p.details()["atlas-gain"]["text"]
    assert "quiz-1" not in p.to_menu().open_class()


def test_the_last_stop_leads_to_the_finale_and_the_whole_journey(play):
    p = at_stop(play(), 50).click("tour-play-button", "start-button").wait(400).play_rival()
    assert "finale" in p.click("next-button")
    p.click("journey-button")
    assert (p.scene, p["round-label"]["text"]) == ("journey", "98 stars still to be had")
    p.click("stop-23")
    assert (p.scene, p.value("traveller"), "finale" in p) == ("tour", 23, False)


@pytest.mark.parametrize("size", ["640 480", "720 1280", "1280 720"])
def test_no_stop_lies_on_another_or_under_the_card(play, size):
    p = at_stop(play().do(f"resize {size}").set(text_size=200), 50)
    for region in REGIONS:
        p.click(f"tour-{region}")
        rects = [
            Rect(w["rect"]) for id, w in p.widgets.items() if re.fullmatch(r"stop-(\d+|card)", id)
        ]
        assert len(rects) == 11 and not any(a.colliderect(b) for a, b in combinations(rects, 2))
