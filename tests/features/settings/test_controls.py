"""Remapping a key or a button, and what each setting is called."""

import pytest


@pytest.fixture
def p(play):
    return play().click("settings-button", "controls-button")


def test_waiting_six_seconds_changes_nothing(p):
    assert p.click("bind-keyboard-up").wait(5800)["bind-keyboard-up"]["state"] == "listening"
    assert p.wait(400).do("key w").value("bind-keyboard-up") == "up"


def test_a_key_is_no_pad_button_and_a_pad_button_no_key(p):
    assert p.click("bind-pad-confirm").do("key w").value("bind-pad-confirm") == "a"
    assert p.click("bind-keyboard-up").do("pad y").value("bind-keyboard-up") == "up"


@pytest.mark.parametrize("key", ["return", "escape", "tab", "f11", "f2", "f3"])
def test_a_pair_cannot_take_a_key_that_the_party_needs(p, key):
    p.choose("bind-pair-1-upper").do(f"key {key}")
    assert (p.value("bind-pair-1-upper"), p["notice"]["text"]) == (
        "q",
        "A party needs that key for something else.",
    )


def test_the_defaults_come_back_for_keys_buttons_and_pairs_alike(p):
    before = p.services.settings
    p.click("bind-keyboard-up").do("key w").click("bind-pad-up").do("pad y")
    p.choose("bind-pair-2-lower").do("key m")
    changed = [n for n, old in before._asdict().items() if getattr(p.services.settings, n) != old]
    assert sorted(changed) == ["buttons", "keys", "pairs"]
    assert p.click("defaults-button").services.settings == before


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("pace", ["More time ×1.5", "More time ×2", "More time ×3", "Standard"]),
        ("muted", ["On", "Off"]),
        ("high-contrast", ["On", "Off"]),
        ("text-size", ["125%", "150%", "175%", "200%"]),
        ("language", ["Deutsch", "English"]),
    ],
)
def test_a_setting_steps_through_its_values_and_stays_in_sight(play, name, shown):
    p = play().click("settings-button", *["more-button"] * (name == "pace"))
    assert [p.click(f"setting-{name}")[f"setting-{name}"]["text"] for _ in shown] == shown


def test_taking_the_offer_gives_more_time_and_the_easiest_options_from_then_on(play):
    p = play("higher-lower").click("difficulty-hard", "menu-button", "menu-reflex")
    for _ in range(3):
        p.click("start-button", "circle").wait(600)
    assert (
        p.click("easy-button")["notice"]["text"]
        == "You have more time now. Settings can change that."
    )
    assert p.click("start-button").model.setup.pace == 2
    assert play("higher-lower")["difficulty-very-easy"]["state"] == "selected"
