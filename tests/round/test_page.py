"""The line of hints."""

import pytest

from game.engine.ui.bindings import DEFAULT_KEYS
from game.engine.ui.intents import Device
from game.ui.dialog import DialogScene
from game.ui.page import Hint
from tests.support.views import plain_services

WASD = {"up": "w", "left": "a", "down": "s", "right": "d", "confirm": "backspace"}


@pytest.mark.parametrize(
    ("device", "keys", "words"),
    [
        (Device.MOUSE, {}, "Click"),
        (Device.TOUCH, {}, "Tap"),
        (Device.KEYBOARD, {}, "Arrows to choose · Enter to confirm · Esc to go back"),
        (Device.KEYBOARD, WASD, "W S A D to choose · Backspace to confirm · Esc to go back"),
        (Device.PAD, WASD, "D-pad to choose · A to confirm · B to go back"),
    ],
)
def test_a_hint_names_the_players_own_keys_on_the_device_in_use(device, keys, words):
    services = plain_services()
    services.settings = services.settings._replace(keys=DEFAULT_KEYS | keys)
    assert DialogScene(services, "", "").hint_text(device, Hint("Click", "Tap")) == words
