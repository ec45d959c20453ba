"""What a player can mean by a key or a button, whatever the device."""

from enum import StrEnum
from typing import NamedTuple


class Intent(StrEnum):
    """An intention. Keys and pad buttons are bound to these, and scenes never see a raw key."""

    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"
    CONFIRM = "confirm"
    HIT = "hit"  # acts as CONFIRM on a screen with nothing to hit
    BACK = "back"
    PAUSE = "pause"
    RESET = "reset"
    NEXT = "next"
    PREVIOUS = "previous"
    FULLSCREEN = "fullscreen"
    SPEECH = "speech"
    READ = "read"


DIRECTIONS = {Intent.UP: (0, -1), Intent.DOWN: (0, 1), Intent.LEFT: (-1, 0), Intent.RIGHT: (1, 0)}


class Device(StrEnum):
    """A kind of input device. The one used last decides which hints are shown."""

    MOUSE = "mouse"
    TOUCH = "touch"
    KEYBOARD = "keyboard"
    PAD = "pad"
    PHONE = "phone"  # only ever a seat's, never the screen's

    @property
    def is_pointer(self) -> bool:
        return self in (Device.MOUSE, Device.TOUCH)


class Controller(NamedTuple):
    """The controller that a press came from: the keyboard, or one particular pad.

    Players who share a keyboard or a touch screen each have their own number on it.
    """

    device: Device
    number: int = 0


class Press(NamedTuple):
    """A key or a pad button has gone down."""

    owner: Controller
    name: str  # such as "space" or "a"
    intent: Intent | None  # what it is bound to
    typed: str = ""  # the character, for a scene that takes text
    place: str = ""  # the name of the key that a US keyboard has there, whatever the layout
    is_repeat: bool = False  # made by the loop, while the key is held


class Release(NamedTuple):
    """A key or a pad button has come up."""

    owner: Controller
    name: str
