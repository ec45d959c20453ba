"""Turns pygame's events into the few kinds of input that the rest of the game knows."""

from contextlib import suppress
from enum import Enum, auto
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame._sdl2 import controller
from pygame.event import Event

from game.desktop.window import Window
from game.storage.settings import Settings
from game.ui.bindings import Bindings, intent_of
from game.ui.intents import Device, Intent, Owner, Press
from game.ui.widget import Point

# In the order of SDL's button numbers.
BUTTONS = (
    *("a", "b", "x", "y", "back", "guide", "start", "ls", "rs", "lb", "rb"),
    *("up", "down", "left", "right"),
)
# What each axis presses at its two ends. The right stick presses nothing.
AXES = {0: ("left", "right"), 1: ("up", "down"), 4: ("", "lt"), 5: ("", "rt")}
# A stick has to come most of the way back before it counts again.
PUSHED, RELEASED = 20_000, 10_000
# The keys of a US keyboard, by SDL's scancodes.
BY_POSITION = dict(enumerate("abcdefghijklmnopqrstuvwxyz1234567890", 4))
BY_POSITION |= dict(enumerate("-=[]\\#;'`,./", 45))
KEYBOARD = Owner(Device.KEYBOARD)


class Click(NamedTuple):
    """The primary mouse button has gone down, or a finger has touched the screen."""

    device: Device
    point: Point


class Motion(NamedTuple):
    """The mouse, or a finger on the screen, has moved."""

    device: Device
    point: Point


class DroppedFile(NamedTuple):
    """A file was dropped on the window."""

    path: Path


class Signal(Enum):
    """Input that has nothing more to it than its kind."""

    QUIT = auto()
    RELEASED = auto()  # the end of a click
    POINTER_LEFT = auto()
    AWAY = auto()  # the window is out of use, or the pad in use has gone
    PIXELS_LOST = auto()  # the window was uncovered or resized


Input = Press | Click | Motion | DroppedFile | Signal


class InputReader:
    """Reads events from the keyboard, the mouse, a touch screen, any pads, and the window."""

    def __init__(self, window: Window) -> None:
        self.window = window
        self.last_used = KEYBOARD
        self.pads: dict[int, controller.Controller] = {}
        self.pushed: set[tuple[int, int, bool]] = set()  # pad, axis, direction

    def start_pads(self) -> None:
        """Pads that are already there announce themselves as newly plugged in."""
        with suppress(pygame.error):
            pygame.joystick.init()
            controller.init()

    def read(self, event: Event, settings: Settings) -> Input | None:
        match event.type:
            case pygame.MOUSEMOTION | pygame.MOUSEBUTTONDOWN | pygame.MOUSEBUTTONUP:
                return self.read_pointer(event)
            case pygame.KEYDOWN:
                self.last_used = KEYBOARD
                return read_key(event, settings.keys)
            case pygame.CONTROLLERBUTTONDOWN if event.button < len(BUTTONS):
                return self.pad_press(event, BUTTONS[event.button], settings.buttons)
            case pygame.CONTROLLERAXISMOTION if name := self.read_axis(event):
                return self.pad_press(event, name, settings.buttons)
            case pygame.CONTROLLERDEVICEADDED:
                self.plug_in(event.device_index)
            case pygame.CONTROLLERDEVICEREMOVED:
                self.unplug(event.instance_id)
                if self.last_used == Owner(Device.PAD, event.instance_id):
                    return Signal.AWAY
            case pygame.DROPFILE:
                return DroppedFile(Path(event.file))
        return self.read_window(event)

    def read_window(self, event: Event) -> Signal | None:
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                return Signal.QUIT
            case pygame.WINDOWLEAVE:
                return Signal.POINTER_LEFT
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

    def read_pointer(self, event: Event) -> Input | None:
        """SDL makes mouse events of touches. By reading only those, a touch counts once."""
        device = Device.TOUCH if getattr(event, "touch", False) else Device.MOUSE
        point = self.window.to_pixels(event.pos)
        if event.type == pygame.MOUSEMOTION:
            if any(event.rel):
                self.last_used = Owner(device)
            return Motion(device, point)
        if event.button != pygame.BUTTON_LEFT:
            return None
        if event.type == pygame.MOUSEBUTTONUP:
            return Signal.RELEASED
        self.last_used = Owner(device)
        return Click(device, point)

    def pad_press(self, event: Event, name: str, buttons: Bindings) -> Press:
        self.last_used = Owner(Device.PAD, event.instance_id)
        return Press(self.last_used, name, intent_of(buttons, name))

    def read_axis(self, event: Event) -> str:
        """The name of the button that a stick or a trigger has just pressed, if any."""
        push = (event.instance_id, event.axis, event.value > 0)
        self.pushed.discard((event.instance_id, event.axis, event.value <= 0))
        if abs(event.value) < RELEASED:
            self.pushed.discard(push)
        elif event.axis in AXES and abs(event.value) > PUSHED and push not in self.pushed:
            self.pushed.add(push)
            return AXES[event.axis][event.value > 0]
        return ""

    def plug_in(self, index: int) -> None:
        with suppress(pygame.error, IndexError):
            pad = controller.Controller(index)
            self.pads[pad.as_joystick().get_instance_id()] = pad

    def unplug(self, instance: int) -> None:
        if pad := self.pads.pop(instance, None):
            pad.quit()
        self.pushed = {push for push in self.pushed if push[0] != instance}


def read_key(event: Event, keys: Bindings) -> Press:
    """pygame leaves out a held key's repeats, so each of these is a press of its own."""
    name, held = key_name(event), getattr(event, "mod", 0)
    intent, typed = intent_of(keys, name), getattr(event, "unicode", "")
    # Left Alt only: the right one is AltGr on many layouts.
    if held & (pygame.KMOD_CTRL | pygame.KMOD_GUI | pygame.KMOD_LALT):
        return Press(KEYBOARD, "paste" if name == "v" else "", None)
    if intent is Intent.NEXT and held & pygame.KMOD_SHIFT:
        intent = Intent.PREVIOUS
    if len(name) == 1 and not (typed and typed.isascii()):
        typed = name
    return Press(KEYBOARD, name, intent, typed if typed.isprintable() else "")


def key_name(event: Event) -> str:
    """A letter that is not Latin goes by its place on the keyboard."""
    if 127 < event.key < 0x110000:
        return BY_POSITION.get(getattr(event, "scancode", 0), "")
    return "return" if event.key == pygame.K_KP_ENTER else pygame.key.name(event.key)


@cache
def key_names() -> frozenset[str]:
    codes = (code for name, code in vars(pygame.constants).items() if name.startswith("K_"))
    return frozenset(map(pygame.key.name, codes)) - {""}


def is_key(name: str) -> bool:
    return name in key_names()


def is_button(name: str) -> bool:
    return name in (*BUTTONS, "lt", "rt")
