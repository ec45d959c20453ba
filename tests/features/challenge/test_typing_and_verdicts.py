"""Entering a code, and what a friend's round says before and after it is played."""

from datetime import date

import pygame
import pytest

from game.core.challenge import Challenge, write_code
from game.core.daily import daily_setup
from game.core.model import Score
from game.engine.ui.intents import Intent
from tests.features.screens import widget
from tests.support.simulation import FIRST_GAMES, RULES


def code_for(points=1, pace=1.0, day=None):
    rules = RULES["higher-lower"]
    setup = daily_setup(rules, day) if day else rules.new_setup("classic", {}, 7)
    return write_code(Challenge(setup._replace(pace=pace), Score(points)), FIRST_GAMES)


@pytest.fixture
def p(play):
    return play().do("clock 2027-03-10T12:00:00").open_code_entry()


def entered(p, code):
    pygame.scrap.put_text(code)
    return p.click("paste-button", "play-button")


def test_the_keys_on_the_screen_type_and_delete(p):
    assert p.click("key-A", "key-7", "key-B", "delete-button").value("code-field") == "A7"
    assert p["code-field"]["text"].startswith("A7_")


def test_pasting_replaces_what_was_typed(p):
    pygame.scrap.put_text(code := code_for())
    assert p.do("key a").click("paste-button").value("code-field") == code.replace("-", "")


@pytest.mark.parametrize("change", ["key b", "key backspace", "click key-B", "click delete-button"])
def test_a_refused_code_is_heard_and_its_reason_goes_once_it_is_changed(p, change):
    p.do("key a").click("play-button")
    assert (p.scene, "code-problem" in p, p.sounds.count("miss")) == ("challenge", True, 1)
    assert "code-problem" not in p.do(change)


def test_enter_plays_a_typed_code_although_a_key_on_the_screen_had_the_focus(p):
    p.do("key up", *(f"key {c}" for c in code_for().lower()))
    assert p.do("key return").scene == "higher-lower"


@pytest.mark.parametrize("press", ["key space", "key return", "pad a"])
def test_confirming_a_focused_key_types_it(p, press):
    p.do("key tab").app.scenes.top.focus = "key-C"
    assert p.do(press).value("code-field") == "C"


def test_escape_leaves_although_back_is_bound_to_a_letter(p):
    p.set(keys=p.services.settings.keys | {Intent.BACK: "b"})
    assert (p.do("key b").value("code-field"), p.do("key escape").scene) == ("B", "reflex")


def test_the_field_speaks_what_was_typed_or_deleted(p):
    assert widget(p.do("key a", "key b"), "code-field").speech == "B"
    assert widget(p.do("key backspace"), "code-field").speech == "Deleted: B"
    assert widget(p.do("key c"), "code-field").speech == "C"


def test_back_from_a_friends_round_leads_to_the_menu(p):
    assert entered(p, code_for()).do("key escape").scene == "menu"


@pytest.mark.parametrize(
    ("points", "words"), [(0, "You beat your friend!"), (1, "A draw"), (2, "Your friend wins")]
)
def test_the_verdict_is_put_in_words(p, points, words):
    entered(p, code_for(points)).click("start-button").play_higher_lower(1)
    assert p["challenge-result"]["text"] == words
    assert {"challenge-timing", "leg-points", "challenge-repeat"} & p.widgets.keys() == set()


@pytest.mark.parametrize(
    ("own", "note"), [(1.0, "Your friend had more time than you."), (2.0, None)]
)
def test_a_friends_relaxed_timing_is_named_and_remarked_on_if_it_differs(p, own, note):
    entered(p.set(pace=own), code_for(pace=2.0))
    assert "1 point (More time ×2)" in p["round-label"]["text"]
    p.click("start-button").play_higher_lower(0)
    assert p.details().widgets.get("challenge-timing", {}).get("text") == note


def test_a_code_says_whether_it_is_met_for_the_first_time(p):
    entered(p, code_for())
    assert ("your friend" in p["occasion"]["text"], "(" in p["round-label"]["text"]) == (
        True,
        False,
    )
    p.click("start-button", "end-button").open_code_entry()
    assert "practice" in entered(p, code_for())["occasion"]["text"]
    assert "challenge-repeat" in p.click("start-button", "end-button")


def test_the_code_of_todays_leg_earns_its_points_for_the_run(p):
    entered(p, code_for(day=date(2027, 3, 10))).click("start-button").play_higher_lower(8)
    assert p.detail("leg-points") == 166


def test_the_code_of_tomorrows_leg_says_why_it_is_practice(p):
    entered(p, code_for(day=date(2027, 3, 11)))
    assert "not come yet" in p["occasion"]["text"]
    assert "not come yet" in p.click("start-button", "end-button")["challenge-repeat"]["text"]


def test_each_round_has_a_code_of_its_own_which_is_the_one_that_is_copied(play):
    p, codes = play("reflex"), set()
    for _ in range(2):
        p.click("start-button", "circle").details().click("copy-button")
        assert pygame.scrap.get_text() == p.value("challenge-code") == p["challenge-code"]["text"]
        codes.add(p.value("challenge-code"))
        p.click("back-button")
    assert len(codes) == 2
    assert p.set(text_size=200).detail("challenge-code") in codes
