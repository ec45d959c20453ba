"""What a player can mean by a key or a button, whatever the device."""

from enum import StrEnum


class Intent(StrEnum):
    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"
    CONFIRM = "confirm"
    HIT = "hit"  # confirms, where there is nothing to hit
    BACK = "back"
    PAUSE = "pause"
    RESET = "reset"
    NEXT = "next"
    PREVIOUS = "previous"
    FULLSCREEN = "fullscreen"
    SPEECH = "speech"
    READ = "read"


class Device(StrEnum):
    MOUSE = "mouse"
    TOUCH = "touch"
    KEYBOARD = "keyboard"
    PAD = "pad"

    @property
    def points(self) -> bool:
        return self in (Device.MOUSE, Device.TOUCH)


DIRECTIONS = {Intent.UP: (0, -1), Intent.DOWN: (0, 1), Intent.LEFT: (-1, 0), Intent.RIGHT: (1, 0)}

# By pygame's names for keys. Shift reverses NEXT.
DEFAULT_KEYS: dict[str, str] = {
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
DEFAULT_BUTTONS: dict[str, str] = {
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
}


def rebound(bindings: dict[str, str], intent: str, name: str) -> dict[str, str]:
    """Give an intention a key. The one that had it takes the old key, so none is left without."""
    swapped = {other: bindings[intent] for other, held in bindings.items() if held == name}
    return bindings | swapped | {intent: name}
