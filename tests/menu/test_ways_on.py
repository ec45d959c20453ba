"""Where the menu's controls lead, and the credits."""

import pytest

from game.engine.ui.intents import Intent
from tests.features.screens import widget
from tests.support.simulation import RULES


def test_back_stays_on_the_menu_and_only_quit_quits(play):
    p = play().do("key escape", "pad b")
    assert (p.scene, p.app.scenes.running) == ("menu", True)
    p.driver.click("quit-button")
    assert not p.app.scenes.running


def test_each_tile_has_its_own_games_words(play):
    p = play()
    for game, rules in RULES.items():
        assert p[f"menu-{game}-title"]["text"] == rules.title
        assert p[f"menu-{game}"]["text"].removesuffix(".") == f"{rules.title}. {rules.tagline}"


def test_the_hint_names_the_players_own_key_for_speech(play):
    p = play()
    assert (
        "F9 for speech"
        in p.set(keys=p.services.settings.keys | {Intent.SPEECH: "f9"})["hint"]["text"]
    )


@pytest.mark.parametrize("size", ["1280x720", "720x1280"])
def test_every_feature_is_on_the_menu_whatever_the_windows_shape(play, size):
    p = play("--size", size)
    names = (
        "daily",
        "atlas",
        "party",
        "player",
        "settings",
        "records",
        "credits",
        "quit",
    )
    assert [name for name in names if not widget(p, f"{name}-button").enabled] == []


def test_the_menu_says_that_another_copy_has_removed_the_player(play, open_store):
    p, other = play("--player", "Ada").click("credits-button"), open_store()
    other.eraser.remove(other.players.find("Ada"))
    assert "Ada" in p.click("back-button")["notice"]["text"]


def test_the_licences_are_in_order_and_each_button_opens_its_own_text(play):
    p = play().click("credits-button")
    licences = p.app.scenes.top.licences
    names = [path.stem for path in licences]
    assert (len(names) > 2, names) == (True, sorted(names, key=str.lower))
    for n in (0, len(names) - 1):
        assert p.find(f"licence-{n}")[f"licence-{n}"]["text"] == names[n]
        assert p.click(f"licence-{n}")["title"]["text"] == names[n]
        assert p["terms-0"]["text"].split()[0] == licences[n].read_text("utf-8").split()[0]
        p.click("back-button")
