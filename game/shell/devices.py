"""Reduces the keyboard and any number of gamepads to named presses."""

from contextlib import suppress
from functools import cache
from typing import NamedTuple

import pygame
from pygame._sdl2 import controller
from pygame.event import Event

from game.shell.settings import Settings
from game.ui.intents import Device, Intent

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


class Press(NamedTuple):
    device: Device
    name: str
    intent: Intent | None
    typed: str = ""


@cache
def key_names() -> frozenset[str]:
    codes = (code for name, code in vars(pygame.constants).items() if name.startswith("K_"))
    return frozenset(map(pygame.key.name, codes)) - {""}


def button_names() -> frozenset[str]:
    return frozenset((*BUTTONS, "lt", "rt"))


def key_name(event: Event) -> str:
    """A letter that is not Latin goes by its place on the keyboard."""
    if 127 < event.key < 0x110000:
        return BY_POSITION.get(getattr(event, "scancode", 0), "")
    return "return" if event.key == pygame.K_KP_ENTER else pygame.key.name(event.key)


def meaning(bindings: dict[str, str], name: str) -> Intent | None:
    return next((Intent(intent) for intent, bound in bindings.items() if bound == name), None)


class Devices:
    def __init__(self) -> None:
        self.last = Device.KEYBOARD
        self.pads: dict[int, controller.Controller] = {}
        self.pad_in_use: int | None = None
        self.pushed: set[tuple[int, int, bool]] = set()

    def start(self) -> None:
        """Pads that are already there announce themselves as newly plugged in."""
        with suppress(pygame.error):
            pygame.joystick.init()
            controller.init()

    def plug_in(self, index: int) -> None:
        with suppress(pygame.error, IndexError):
            pad = controller.Controller(index)
            self.pads[pad.as_joystick().get_instance_id()] = pad

    def unplug(self, instance: int) -> bool:
        """Returns whether that was the pad being played with."""
        if pad := self.pads.pop(instance, None):
            pad.quit()
        self.pushed = {push for push in self.pushed if push[0] != instance}
        return self.last is Device.PAD and instance == self.pad_in_use

    def press(self, event: Event, settings: Settings) -> Press | None:
        """pygame leaves out a held key's repeats, so each of these is a press of its own."""
        if event.type == pygame.KEYDOWN:
            self.last = Device.KEYBOARD
            return self.key(event, settings.keys)
        name = ""
        if event.type == pygame.CONTROLLERBUTTONDOWN and event.button < len(BUTTONS):
            name = BUTTONS[event.button]
        elif event.type == pygame.CONTROLLERAXISMOTION and event.axis in AXES:
            name = self.axis(event)
        if not name:
            return None
        self.last, self.pad_in_use = Device.PAD, event.instance_id
        return Press(Device.PAD, name, meaning(settings.buttons, name))

    def key(self, event: Event, keys: dict[str, str]) -> Press:
        name, held = key_name(event), getattr(event, "mod", 0)
        intent, typed = meaning(keys, name), getattr(event, "unicode", "")
        # Left Alt only: the right one is AltGr on many layouts.
        if held & (pygame.KMOD_CTRL | pygame.KMOD_GUI | pygame.KMOD_LALT):
            return Press(Device.KEYBOARD, "paste" if name == "v" else "", None)
        if intent is Intent.NEXT and held & pygame.KMOD_SHIFT:
            intent = Intent.PREVIOUS
        if len(name) == 1 and not (typed and typed.isascii()):
            typed = name
        return Press(Device.KEYBOARD, name, intent, typed if typed.isprintable() else "")

    def axis(self, event: Event) -> str:
        push = (event.instance_id, event.axis, event.value > 0)
        self.pushed.discard((*push[:2], not push[2]))
        if abs(event.value) < RELEASED:
            self.pushed.discard(push)
        elif abs(event.value) > PUSHED and push not in self.pushed:
            self.pushed.add(push)
            return AXES[event.axis][event.value > 0]
        return ""
