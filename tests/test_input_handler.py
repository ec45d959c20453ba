"""What an input does besides working its control."""

import pygame
import pytest
from pygame import Rect

from tests.support import SAMPLES

SMALL = "--size", "640x480"


def test_the_focus_is_heard_only_when_it_moves_and_a_button_when_it_is_pressed(play):
    p = play(*SMALL).do("key right")
    assert p.sounds == ["move"]
    assert p.do("key left", "key left", "click 1 1").sounds == ["move"] * 2
    assert p.click("records-button").sounds == ["move", "move", "press"]


def test_a_card_makes_its_own_sound_and_no_buttons(play):
    assert play("match", *SMALL).click("card-0", "card-0").sounds == ["deal", "turn"]


def test_turning_speech_off_is_the_last_thing_said(play):
    p = play(*SMALL).do("key f2")
    assert not any("Speech is off" in words for words in p.said)
    assert p.do("key f2", "key right").said[-1] == "Speech is off"


def test_f11_turns_full_screen_on_and_off(play):
    p = play(*SMALL)
    assert [p.do("key f11").services.settings.fullscreen for _ in range(2)] == [True, False]


@pytest.mark.parametrize(("pixels", "is_double"), [(8, True), (9, False)])
def test_a_second_click_on_start_is_dropped_only_if_it_is_in_the_same_place(
    play, monkeypatch, pixels, is_double
):
    p, presses = play("reflex", *SMALL), []
    x, y = pygame.Rect(p["start-button"]["rect"]).center
    p.do(f"click {x} {y}")
    monkeypatch.setattr(p.app.scenes.top, "on_press", lambda: presses.append(1))
    p.do(f"click {x + pixels} {y}")
    assert presses == ([] if is_double else [1])


def test_a_bar_follows_the_pointer_only_while_the_button_is_down(play):
    p = play("replay", SAMPLES / "first-release" / "replays" / "match-classic.json", *SMALL)
    bar = pygame.Rect(p.click("play-button")["replay-bar"]["rect"])
    assert p.post(pygame.MOUSEBUTTONDOWN, pos=bar.center, button=1).value("replay-bar") > 0
    assert p.do("move 0 0").value("replay-bar") == 0
    assert (
        p.post(pygame.MOUSEBUTTONUP, pos=(0, 0), button=1).do("move replay-bar").value("replay-bar")
        == 0
    )


def test_nothing_is_hovered_after_a_key_a_tap_or_the_pointer_leaving(play):
    p = play(*SMALL)
    for away in (
        lambda: p.do("key right"),
        lambda: p.do("tap 1 1"),
        lambda: p.post(pygame.WINDOWLEAVE),
    ):
        assert p.do("move quit-button").app.scenes.hovered.id == "quit-button"
        assert away().app.scenes.mouse is None


def test_a_dropped_file_pauses_the_round_under_it(play):
    p = play("higher-lower", *SMALL).begin()
    runner = p.app.scenes.top.runner
    p.do(f"drop {SAMPLES / 'first-release' / 'replays' / 'match-classic.json'}")
    assert (p.scene, runner.state.name) == ("replay", "PAUSED")


def test_only_losing_the_pad_in_use_pauses(play):
    p = play("higher-lower", *SMALL).do("pad a 1", "unplug 2")
    assert "resume-button" not in p
    assert "resume-button" in p.do("unplug 1")


def test_two_presses_in_one_frame_each_see_what_the_last_one_changed(play):
    p = play("higher-lower", *SMALL).begin()
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_ESCAPE))
    p.do("key return")
    assert ("resume-button" in p, p.model.question.answer) == (False, "")


def test_speech_reads_the_screen_each_time_that_it_is_turned_on_but_the_key_hint_only_once(play):
    p = play(*SMALL).do("key f2", "key f2", "key f2")
    assert p.said[2] == p.said[0].replace(p["hint"]["text"] + ". ", "") != p.said[0]


def test_a_key_that_was_bound_anew_works_at_once_and_the_old_one_no_longer(play):
    p = play("match", *SMALL)
    p.set(keys=p.services.settings.keys | {"confirm": "k"})
    assert [p.do(key).cards("up") for key in ("key return", "key k")] == [[], ["card-0"]]


def test_the_second_click_of_a_double_click_does_nothing_on_the_next_screen(play):
    p = play().click("menu-reflex")
    place = Rect(p["start-button"]["rect"]).center
    p.post(pygame.MOUSEBUTTONDOWN, pos=place, button=1, clicks=2)
    assert "start-button" in p.post(pygame.MOUSEBUTTONUP, pos=place, button=1, clicks=2)
    assert "start-button" not in p.click("start-button")
