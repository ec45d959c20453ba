"""Settings and controls, through the real loop."""

import sqlite3
from contextlib import closing

import pygame
import pytest

from game.storage.settings import Settings


def test_keys_and_buttons_can_be_remapped_kept_and_reset(play):
    p = play().click("settings-button", "controls-button", "bind-keyboard-hit").do("key h")
    p.click("bind-pad-confirm").do("pad b")
    assert (p.value("bind-pad-confirm"), p.value("bind-pad-back")) == ("b", "a")
    p = play("reflex").begin().await_circle("green").do("key space", "key h")
    assert (p.value("score"), p["hint"]["text"][:16]) == (1, "Press H fast on ")
    p.click("menu-button", "settings-button", "controls-button", "defaults-button")
    assert play().services.settings._replace(flags="auto") == Settings()


def test_settings_apply_at_once_and_are_kept(play):
    p = play(pixels=True).click("settings-button")
    height = p["title"]["rect"][3]
    p.click("setting-high-contrast", "setting-reduced-motion", "setting-muted", "setting-volume")
    p.click("setting-text-size").do("key right", "key right", "key right", "key f11")
    assert p["title"]["rect"][3] > 1.5 * height
    assert (p.app.window.surface.get_at((1, 1))[:3], p.services.audio.volume) == ((0, 0, 0), 0)
    assert p.app.window.fullscreen
    assert p.choose("setting-language")["title"]["text"] == "Einstellungen"
    kept = play(pixels=True).services.settings
    assert (kept.language, kept.text_size, kept.volume, kept.muted) == ("de", 200, 80, True)


def test_relaxed_timing_starts_with_the_next_round_and_keeps_its_own_bests(play):
    p = play("higher-lower").begin().answer().wait(1000).do("blur")
    p.click(
        "settings-button",
        "more-button",
        "setting-pace",
        "setting-pace",
        "back-button",
        "back-button",
        "resume-button",
    )
    assert p.value("timer") == 15
    p.click("end-button").wait(500).click("play-again-button")
    assert (p.value("timer"), p.value("high-score")) == (30, 0)
    assert "More time ×2" in p["round-label"]["text"]


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("volume", "9000"),
        ("volume", "false"),
        ("pace", "{broken"),
        ("language", '"xx"'),
        ("window", "[3, 4]"),
        ("keys", '{"up": "no such key"}'),
        ("choices", "[]"),
        ("text_size", "[[]]"),
    ],
)
def test_an_impossible_setting_falls_back_alone(play, home, name, value):
    play().set(muted=True)
    with closing(sqlite3.connect(home / "save.sqlite3")) as db, db:
        db.execute("INSERT INTO settings VALUES (?, ?)", (name, value))
    assert play().services.settings == Settings(muted=True, flags="offline")


def test_the_volume_slider_follows_the_pointer(play):
    p = play().click("settings-button")
    x, y, w, h = p["volume-slider"]["rect"]
    p.post(pygame.MOUSEBUTTONDOWN, pos=(x + w * 0.2, y + h / 2), button=1)
    assert p.value("setting-volume") == 20
    assert p.do(f"move {x + 2 * w} {y}").value("setting-volume") == 100
