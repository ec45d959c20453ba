"""Turns pygame's events into the few kinds of input that the rest of the game knows."""

from collections.abc import Sequence
from contextlib import suppress
from enum import Enum, auto
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame._sdl2 import controller
from pygame.event import Event

from game.engine.desktop.pad_numbers import PadNumbers
from game.engine.desktop.window import Window, key_code_at, pad_serial
from game.engine.ui.bindings import Bindings, intent_of
from game.engine.ui.intents import Controller, Device, Intent, Press, Release
from game.engine.ui.scene import Scene
from game.engine.ui.widget import Point, Widget

# In the order of SDL's button numbers.
BUTTONS = (
    *("a", "b", "x", "y", "back", "guide", "start", "ls", "rs", "lb", "rb"),
    *("up", "down", "left", "right"),
)
# What each axis presses at its two ends. The right stick presses nothing.
_AXES = {0: ("left", "right"), 1: ("up", "down"), 4: ("", "lt"), 5: ("", "rt")}
# A stick has to come most of the way back before it counts again.
_PUSHED, _RELEASED = 20_000, 10_000
# The keys of a US keyboard, by SDL's scancodes.
_BY_POSITION = dict(enumerate("abcdefghijklmnopqrstuvwxyz1234567890", 4))
_BY_POSITION |= dict(enumerate("-=[]\\#;'`,./", 45))
_DIGIT_ROW = range(pygame.KSCAN_1, pygame.KSCAN_0 + 1)
# What the keypad's keys stand for, where the player has not bound them to something else.
_KEYPAD = {"[8]": "up", "[2]": "down", "[4]": "left", "[6]": "right"}
KEYBOARD = Controller(Device.KEYBOARD)


class Click(NamedTuple):
    """The primary mouse button has gone down, or a finger has touched the screen."""

    device: Device
    point: Point
    is_second: bool = False  # of what the system takes for a double click


class Motion(NamedTuple):
    """The mouse, or a finger on the screen, has moved."""

    device: Device
    point: Point


class Typed(NamedTuple):
    """Text from the keyboard, in any script, after dead keys have had their effect."""

    text: str


class DroppedFile(NamedTuple):
    """A file was dropped on the window."""

    path: Path


class PadLost(NamedTuple):
    """A pad was unplugged, or its battery has run out."""

    pad: Controller
    was_in_use: bool


class Signal(Enum):
    """An input that carries no data, such as a request to quit."""

    QUIT = auto()
    CLICK_ENDED = auto()
    POINTER_LEFT = auto()
    AWAY = auto()  # the window is out of use
    PIXELS_LOST = auto()  # the window was uncovered or resized
    SPEAKER_ADDED = auto()
    SPEAKER_LOST = auto()  # the one that was playing


class FrameShown(NamedTuple):
    """Queued once these widgets are on the screen, so that later input is known to follow them."""

    scene: Scene
    widgets: Sequence[Widget]


Input = Press | Release | Typed | Click | Motion | DroppedFile | PadLost | Signal | FrameShown


class InputReader:
    """Reads events from the keyboard, the mouse, a touch screen, any pads, and the window."""

    def __init__(self, window: Window) -> None:
        self.window = window
        self.last_used = KEYBOARD
        self._pads: dict[int, controller.Controller] = {}
        self._numbers = PadNumbers()
        self._pushed: set[tuple[int, int, bool]] = set()  # pad, axis, direction
        self._shifts_for_digits = False
        self._first_finger_down = False
        self._first_finger: tuple[int, int] | None = None  # its screen and its own number

    def start_pads(self) -> None:
        """Pads that are already there announce themselves as newly plugged in."""
        with suppress(pygame.error):
            pygame.joystick.init()
            controller.init()

    def read(self, event: Event, keys: Bindings, buttons: Bindings) -> Input | None:
        match event.type:
            case pygame.MOUSEMOTION | pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP:
                return self._read_pointer(event)
            case pygame.KEYDOWN:
                self.last_used = KEYBOARD
                return self._read_key(event, keys)
            case pygame.KEYUP:
                return Release(KEYBOARD, _key_name(event))
            case pygame.TEXTINPUT:
                return Typed(event.text)
            case pygame.FINGERDOWN:
                return self._read_finger(event)
            case pygame.CONTROLLERBUTTONUP if event.button < len(BUTTONS):
                return Release(self._numbers.owner(event.instance_id), BUTTONS[event.button])
            case pygame.CONTROLLERBUTTONDOWN if event.button < len(BUTTONS):
                return self._pad_press(event, BUTTONS[event.button], buttons)
            case pygame.CONTROLLERAXISMOTION if event.axis in _AXES:
                return self._read_axis(event, buttons)
            case pygame.CONTROLLERDEVICEADDED:
                self.plug_in(event.device_index)
            case pygame.CONTROLLERDEVICEREMOVED:
                pad = self._numbers.owner(event.instance_id)
                self.unplug(event.instance_id)
                return PadLost(pad, was_in_use=self.last_used == pad)
            case pygame.DROPFILE:
                return DroppedFile(Path(event.file))
            case pygame.AUDIODEVICEADDED if not event.iscapture:
                return Signal.SPEAKER_ADDED
            case pygame.AUDIODEVICEREMOVED if not event.iscapture:
                return Signal.SPEAKER_LOST
        return self._read_window(event)

    def _read_window(self, event: Event) -> Signal | None:
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                return Signal.QUIT
            case pygame.WINDOWLEAVE:
                return Signal.POINTER_LEFT
            case pygame.WINDOWFOCUSGAINED:
                self.window.takes_text = None  # SDL can stop an input method only with the focus
            case pygame.WINDOWFOCUSLOST:
                return Signal.AWAY
            case pygame.WINDOWMINIMIZED | pygame.WINDOWHIDDEN:
                self.window.minimised = True
                return Signal.AWAY
            case (
                pygame.WINDOWRESTORED
                | pygame.WINDOWSHOWN
                | pygame.WINDOWMAXIMIZED
                | pygame.WINDOWEXPOSED
            ):
                self.window.minimised = False
                return Signal.PIXELS_LOST
            case pygame.WINDOWSIZECHANGED:
                self.window.note_size()
                return Signal.PIXELS_LOST
        return None

    def _read_pointer(self, event: Event) -> Input | None:
        """The mouse, and the first finger on a touch screen, which SDL reports as a mouse."""
        device = Device.TOUCH if getattr(event, "touch", False) else Device.MOUSE
        point = self.window.to_pixels(event.pos)
        if event.type == pygame.MOUSEMOTION:
            if any(event.rel):
                self.last_used = Controller(device)
            return Motion(device, point)
        if event.button != pygame.BUTTON_LEFT:
            return None
        if device is Device.TOUCH:
            self._first_finger_down, self._first_finger = event.type == pygame.MOUSEBUTTONDOWN, None
        if event.type == pygame.MOUSEBUTTONUP:
            return Signal.CLICK_ENDED
        self.last_used = Controller(device)
        return Click(device, point, getattr(event, "clicks", 1) == 2)

    def _read_finger(self, event: Event) -> Click | None:
        """A further finger, while the first one rests on the screen.

        SDL reports the first as a mouse and then as a finger, which must not count twice. A
        trackpad's fingers are never reported as a mouse, so none of them count.
        """
        if self._first_finger_down and self._first_finger is None:
            self._first_finger = event.touch_id, event.finger_id
        elif self._first_finger and event.touch_id == self._first_finger[0]:
            width, height = self.window.surface.size
            return Click(Device.TOUCH, (event.x * width, event.y * height))
        return None

    def _pad_press(self, event: Event, name: str, buttons: Bindings) -> Press:
        self.last_used = self._numbers.owner(event.instance_id)
        return Press(self.last_used, name, intent_of(buttons, name))

    def _read_axis(self, event: Event, buttons: Bindings) -> Press | Release | None:
        """A stick or a trigger presses a button when it is pushed far, until it comes back."""
        pad, axis, direction = event.instance_id, event.axis, event.value > 0
        held = {push for push in self._pushed if push[:2] == (pad, axis)}
        if abs(event.value) > _PUSHED and (pad, axis, direction) not in held:
            self._pushed = self._pushed - held | {(pad, axis, direction)}
            name = _AXES[axis][direction]
            return self._pad_press(event, name, buttons) if name else None
        for push in held:
            if abs(event.value) < _RELEASED or push[2] != direction:
                self._pushed.remove(push)
                return Release(self._numbers.owner(pad), _AXES[axis][push[2]])
        return None

    def _read_key(self, event: Event, keys: Bindings) -> Press:
        """A key as a Press. pygame leaves out a held key's repeats, so each is a real press."""
        name, held = _key_name(event), getattr(event, "mod", 0)
        # Left Alt only: the right one is AltGr on many layouts.
        if held & (pygame.KMOD_CTRL | pygame.KMOD_GUI | pygame.KMOD_LALT):
            return Press(KEYBOARD, "paste" if name == "v" else "", None)
        intent = intent_of(keys, name) or intent_of(keys, _KEYPAD.get(name, ""))
        if intent is Intent.NEXT and held & pygame.KMOD_SHIFT:
            intent = Intent.PREVIOUS
        place = _BY_POSITION.get(getattr(event, "scancode", 0), name)
        return Press(KEYBOARD, name, intent, typed=self._character(event, name), place=place)

    def _character(self, event: Event, name: str) -> str:
        """What a key types into a code, which has only Latin letters and digits."""
        typed, scancode = getattr(event, "unicode", ""), getattr(event, "scancode", 0)
        if scancode in _DIGIT_ROW:
            # AZERTY has its digits under Shift. Whoever uses Shift for them means "-" as a dash.
            self._shifts_for_digits |= typed.isdigit() and bool(event.mod & pygame.KMOD_SHIFT)
            return typed if self._shifts_for_digits and typed == "-" else _BY_POSITION[scancode]
        if len(name) == 1 and not (typed and typed.isascii()):
            return name
        return typed if typed.isprintable() else ""

    def plug_in(self, index: int) -> None:
        with suppress(pygame.error, IndexError):
            pad = controller.Controller(index)
            stick = pad.as_joystick()
            self._pads[instance := stick.get_instance_id()] = pad
            self._numbers.plug_in(instance, f"{stick.get_guid()} {pad_serial(instance)}")

    def unplug(self, instance: int) -> None:
        if pad := self._pads.pop(instance, None):
            pad.quit()
        self._numbers.unplug(instance)
        self._pushed = {push for push in self._pushed if push[0] != instance}


def _key_name(event: Event) -> str:
    """pygame's name for a key. A key outside ASCII gets that of the US key in its position."""
    if 127 < event.key < 0x110000:
        return _BY_POSITION.get(getattr(event, "scancode", 0), "")
    return "return" if event.key == pygame.K_KP_ENTER else pygame.key.name(event.key)


def key_at(place: str) -> str:
    """What is printed on the key at a place, in the player's own layout."""
    codes = (key_code_at(scancode) for scancode, name in _BY_POSITION.items() if name == place)
    return next((chr(code) for code in codes if 32 < code < 0x500), place)


@cache
def _key_names() -> frozenset[str]:
    codes = (code for name, code in vars(pygame.constants).items() if name.startswith("K_"))
    return frozenset(map(pygame.key.name, codes)) - {""}


def is_key(name: str) -> bool:
    return name in _key_names()


def is_button(name: str) -> bool:
    return name in (*BUTTONS, "lt", "rt")
