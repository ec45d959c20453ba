"""Which key and which pad button stands for each intention."""

from collections.abc import Callable

from game.engine.ui.intents import Intent

# The name of a key or a button, by the value of its Intent.
Bindings = dict[str, str]

# By pygame's names for keys. Shift reverses NEXT.
DEFAULT_KEYS: Bindings = {
    Intent.UP: "up",
    Intent.DOWN: "down",
    Intent.LEFT: "left",
    Intent.RIGHT: "right",
    Intent.CONFIRM: "return",
    Intent.HIT: "space",
    Intent.BACK: "escape",
    Intent.RESET: "r",
    Intent.NEXT: "tab",
    Intent.FULLSCREEN: "f11",
    Intent.SPEECH: "f2",
    Intent.READ: "f3",
}
DEFAULT_BUTTONS: Bindings = {
    Intent.UP: "up",
    Intent.DOWN: "down",
    Intent.LEFT: "left",
    Intent.RIGHT: "right",
    Intent.CONFIRM: "a",
    Intent.HIT: "x",
    Intent.BACK: "b",
    Intent.PAUSE: "start",
    Intent.RESET: "y",
    Intent.NEXT: "rb",
    Intent.PREVIOUS: "lb",
    Intent.SPEECH: "back",
    Intent.READ: "rs",
}


def intent_of(bindings: Bindings, name: str) -> Intent | None:
    return next((Intent(intent) for intent, bound in bindings.items() if bound == name), None)


def rebound(bindings: Bindings, intent: str, name: str) -> Bindings:
    """Bind an intention to a key. Whichever had that key gets the old one, so none lacks a key."""
    swapped = {other: bindings[intent] for other, held in bindings.items() if held == name}
    return bindings | swapped | {intent: name}


def with_saved_bindings(
    defaults: Bindings, saved: Bindings, exists: Callable[[str], bool]
) -> Bindings:
    """The defaults with a player's saved bindings on top.

    An intention that is newer than the saved bindings keeps its default key, unless the player
    uses that for something else. It then gets a key that they have freed.
    """
    bindings = defaults
    for intent, name in saved.items():
        if intent in defaults and name != bindings[intent] and exists(name):
            bindings = rebound(bindings, intent, name)
    return bindings
