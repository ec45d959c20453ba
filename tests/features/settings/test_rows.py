"""That each row of the settings and the controls works its own setting."""

import pygame
import pytest

from game.engine.ui.intents import Intent
from tests.features.screens import widget


@pytest.fixture
def p(play):
    return play().click("settings-button")


def test_every_setting_has_a_row_under_its_own_name(p):
    names = {
        w.id[8:]: w.control.spoken.split(":")[0]
        for w in [*p.app.scenes.widgets, *p.click("more-button").app.scenes.widgets]
        if w.role == "stepper"
    }
    assert names == {
        "language": "Language",
        "volume": "Volume",
        "muted": "Mute",
        "speech": "Speech",
        "text-size": "Text size",
        "high-contrast": "High contrast",
        "reduced-motion": "Reduced motion",
        "fullscreen": "Full screen",
        "pace": "Timing",
        "flags": "Flags",
    }
    assert p.click("back-button")["setting-language"]["text"] == "System"


def test_only_the_volume_repeats_while_a_key_is_held(p):
    steppers = (w for w in p.app.scenes.widgets if w.role == "stepper")
    assert [w.id for w in steppers if w.control.repeats] == ["setting-volume"]


def test_left_steps_back_and_the_slider_follows(p):
    p.click("setting-volume").do("key left", "key left")
    assert (p.services.settings.volume, widget(p, "volume-slider").art.place) == (60, 0.6)


def test_the_slider_goes_to_the_nearest_ten(p):
    volumes = []
    for share in (0, 0.04, 0.36, 0.97):
        widget(p, "volume-slider").control.click_at(share)
        volumes.append(p.services.settings.volume)
    assert volumes == [0, 0, 40, 100]


@pytest.mark.parametrize(
    ("value", "words"),
    [("auto", "Built-in first"), ("online", "Online first"), ("offline", "Never online")],
)
def test_each_source_of_flags_has_its_name(p, value, words):
    assert p.app.scenes.top.shown("flags", value) == words


def test_a_missing_voice_is_told_only_while_speech_is_on(p, monkeypatch):
    monkeypatch.setattr(p.services.speech, "missing", True)
    assert p.set(muted=True)["setting-speech"]["text"] == "Off"
    assert p.click("setting-speech")["setting-speech"]["text"] == "No voice found"
    assert p["setting-muted"]["text"] == "On"


def test_the_offer_comes_once_with_the_third_loss_and_blocks_nothing(play):
    p = play("reflex")
    offered = ["easy-offer" in p.do("key return").click("circle").wait(600) for _ in range(4)]
    assert (offered, p.services.settings.pace) == ([False, False, True, False], 1)
    assert "easy-offer" not in play("reflex").click("start-button", "circle").wait(600)


def test_every_key_and_button_can_be_changed(p):
    settings, ids = p.services.settings, set(p.click("controls-button").widgets)
    for _ in range(4):
        ids |= p.click("controls-next").widgets.keys()
    kinds = {"keyboard": settings.keys, "pad": settings.buttons, "pair": settings.pairs}
    wanted = {f"bind-{kind}-{action}" for kind, bindings in kinds.items() for action in bindings}
    assert {id for id in ids if id.startswith("bind-")} == wanted


def test_only_the_pressed_cell_listens_and_only_for_one_key(p):
    p.click("controls-button", "bind-keyboard-down", "bind-keyboard-up")
    assert [id for id, w in p.widgets.items() if w["state"] == "listening"] == ["bind-keyboard-up"]
    assert p.do("key w", "key x").value("bind-keyboard-up") == "w"
    assert p["bind-keyboard-up"]["text"] == "Up, Keyboard: W"


def test_escape_can_be_the_new_key(p):
    p.click("controls-button", "bind-keyboard-up").do("key escape")
    assert (p.scene, p.services.settings.keys[Intent.UP]) == ("controls", "escape")


def test_each_wait_for_a_key_is_as_long_as_the_first_and_is_seen_to_end(p):
    p.click("controls-button", "bind-keyboard-up").wait(6200)
    assert p["bind-keyboard-up"]["state"] is None
    assert p.click("bind-keyboard-down").wait(5000).do("key s").value("bind-keyboard-down") == "s"


@pytest.mark.parametrize("between", ["click defaults-button", "pad y"])
def test_the_defaults_or_another_device_end_the_wait_for_a_key(p, between):
    p.click("controls-button", "bind-keyboard-up").do(between, "key w")
    assert p.value("bind-keyboard-up") == "up"


def test_paste_is_no_key_to_bind(p):
    p.click("controls-button", "bind-keyboard-up").do("key ctrl+v")
    assert p["bind-keyboard-up"]["state"] == "listening"


def test_restoring_the_controls_leaves_the_other_settings(p):
    assert (
        p.set(volume=20).click("controls-button", "defaults-button").services.settings.volume == 20
    )


@pytest.mark.parametrize(("id", "name"), [("bind-pair-2-lower", "w"), ("bind-keyboard-up", "z")])
def test_a_pair_goes_by_a_keys_place_and_a_control_by_its_letter(p, id, name):
    p.click("controls-button").choose(id)
    p.post(pygame.KEYDOWN, key=pygame.K_z, scancode=pygame.KSCAN_W, mod=0, unicode="z")
    assert p.value(id) == name
