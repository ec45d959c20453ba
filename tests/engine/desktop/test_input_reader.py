"""Single events, as the rest of the game gets them."""

from types import SimpleNamespace

import pygame
import pytest

from game.engine.desktop.input import InputReader, Signal
from game.engine.ui.bindings import DEFAULT_BUTTONS, DEFAULT_KEYS
from game.engine.ui.intents import Device, Intent


@pytest.fixture
def reader():
    pygame.display.init()  # which names the keys
    return InputReader(SimpleNamespace(to_pixels=tuple, minimised=False))


def read(reader, kind, **details):
    return reader.read(pygame.Event(kind, details), DEFAULT_KEYS, DEFAULT_BUTTONS)


def push(reader, value, axis=0, pad=1):
    input = read(reader, pygame.CONTROLLERAXISMOTION, instance_id=pad, axis=axis, value=value)
    return input and f"{type(input).__name__} {input.name}"


def test_a_stick_presses_once_until_it_has_come_most_of_the_way_back(reader):
    values = 20_000, 20_001, 30_000, 10_000, 25_000, 9999, 25_000, -25_000
    assert [push(reader, value) for value in values] == [
        None,
        "Press right",
        None,
        None,
        None,
        "Release right",
        "Press right",
        "Press left",
    ]


@pytest.mark.parametrize(
    ("axis", "value", "input"),
    [
        (1, -30_000, "Press up"),
        (1, 30_000, "Press down"),
        (2, 30_000, None),
        (4, 30_000, "Press lt"),
        (5, 30_000, "Press rt"),
    ],
)
def test_what_each_axis_presses(reader, axis, value, input):
    assert push(reader, value, axis) == input


def test_each_pads_stick_is_its_own_and_is_let_go_when_the_pad_is_lost(reader):
    assert [push(reader, 30_000, pad=pad) for pad in (1, 2)] == ["Press right"] * 2
    assert not read(reader, pygame.CONTROLLERDEVICEREMOVED, instance_id=1).was_in_use
    assert [push(reader, 30_000, pad=pad) for pad in (1, 2)] == ["Press right", None]


@pytest.mark.parametrize(
    ("key", "mod", "intent"),
    [
        (pygame.K_TAB, 0, Intent.NEXT),
        (pygame.K_TAB, pygame.KMOD_RSHIFT, Intent.PREVIOUS),
        (pygame.K_TAB, pygame.KMOD_LALT, None),
        (pygame.K_r, pygame.KMOD_LCTRL, None),
        (pygame.K_r, pygame.KMOD_LGUI, None),
        (pygame.K_r, pygame.KMOD_RALT, Intent.RESET),
        (pygame.K_KP_ENTER, 0, Intent.CONFIRM),
        (pygame.K_KP_8, 0, Intent.UP),
        (pygame.K_KP_2, 0, Intent.DOWN),
        (pygame.K_KP_4, 0, Intent.LEFT),
        (pygame.K_KP_6, 0, Intent.RIGHT),
    ],
)
def test_what_a_key_means_with_the_keys_that_are_held(reader, key, mod, intent):
    assert read(reader, pygame.KEYDOWN, key=key, mod=mod).intent is intent


@pytest.mark.parametrize(("rel", "device"), [((0, 0), Device.KEYBOARD), ((0, 1), Device.MOUSE)])
def test_only_a_mouse_that_has_moved_becomes_the_device_in_use(reader, rel, device):
    read(reader, pygame.MOUSEMOTION, pos=(5, 5), rel=rel)
    assert reader.last_used.device is device


@pytest.mark.parametrize(
    "back",
    [pygame.WINDOWRESTORED, pygame.WINDOWSHOWN, pygame.WINDOWMAXIMIZED, pygame.WINDOWEXPOSED],
)
def test_a_hidden_window_is_painted_anew_however_it_comes_back(reader, back):
    assert (read(reader, pygame.WINDOWHIDDEN), reader.window.minimised) == (Signal.AWAY, True)
    assert (read(reader, back), reader.window.minimised) == (Signal.PIXELS_LOST, False)
