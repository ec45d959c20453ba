"""Held keys, and the ticks of the loop."""

from types import SimpleNamespace

import pygame
import pytest

from game.engine.desktop.clock import Arrival, Ticker
from game.engine.desktop.input import InputReader, Signal
from game.engine.desktop.input_queue import InputQueue
from game.engine.ui.bindings import DEFAULT_BUTTONS, DEFAULT_KEYS
from game.engine.ui.intents import Intent


def key(code, kind=pygame.KEYDOWN, **details):
    return pygame.Event(kind, key=code, **details)


def pad(button, kind=pygame.CONTROLLERBUTTONDOWN, number=1):
    return pygame.Event(kind, button=button, instance_id=number)


@pytest.fixture
def at():
    """The inputs that the loop gets at a time, after these events."""
    pygame.display.init()  # which names the keys
    clock, window = SimpleNamespace(), SimpleNamespace(to_pixels=tuple, keep_awake=bool)
    queue = InputQueue(window, clock, lambda: (DEFAULT_KEYS, DEFAULT_BUTTONS))

    def inputs(time, *events, exact=False):
        clock.now, clock.wait = lambda: time, lambda *_: [Arrival(time, list(events))]
        return [input for _, input in queue.wait(time, exact)]

    return inputs


def test_a_held_arrow_repeats_after_400_ms_and_then_every_90(at):
    at(1000, key(pygame.K_DOWN))
    assert [len(at(time)) for time in (1399, 1400, 1489, 1490)] == [0, 1, 0, 1]


def test_a_second_arrow_takes_over_with_its_own_delay_and_outlasts_the_first(at):
    at(0, key(pygame.K_DOWN))
    at(300, key(pygame.K_LEFT), key(pygame.K_DOWN, pygame.KEYUP))
    assert at(699) == []
    assert [(press.intent, press.is_repeat) for press in at(700)] == [(Intent.LEFT, True)]


@pytest.mark.parametrize(
    ("event", "goes_on"),
    [
        (pad(11, pygame.CONTROLLERBUTTONUP), False),
        (pad(11, pygame.CONTROLLERBUTTONUP, number=2), True),
        (pad(0), False),
        (pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(1, 1), button=1), False),
        (pygame.Event(pygame.MOUSEMOTION, pos=(1, 1), rel=(1, 1)), True),
        (pygame.Event(pygame.WINDOWFOCUSLOST), False),
        (pygame.Event(pygame.DROPFILE, file="a"), False),
        (pygame.Event(pygame.CONTROLLERDEVICEREMOVED, instance_id=1), False),
        (pygame.Event(pygame.CONTROLLERDEVICEREMOVED, instance_id=2), True),
    ],
)
def test_what_ends_the_repeats_of_a_held_direction(at, event, goes_on):
    at(0, pad(11))
    at(100, event)
    assert bool(at(1000)) is goes_on


def test_neither_confirm_nor_anything_in_a_timed_round_repeats(at):
    at(0, key(pygame.K_RETURN))
    assert at(1000) == []
    at(1000, key(pygame.K_UP))
    assert at(2000, exact=True) == []


@pytest.mark.parametrize("mod", [pygame.KMOD_LCTRL, pygame.KMOD_LGUI])
def test_control_or_command_with_v_pastes_and_types_nothing(at, mod):
    presses = at(0, *(key(ord(c), mod=mod, unicode=c) for c in "vc"))
    assert [(press.name, press.typed) for press in presses] == [("paste", ""), ("", "")]


def test_a_key_is_known_by_its_name_and_by_its_place(at):
    (press,) = at(0, key(pygame.K_a, scancode=pygame.KSCAN_Q, unicode="a"))
    assert (press.name, press.place, press.typed) == ("a", "q", "a")


def test_what_each_button_of_a_pad_means(at):
    meanings = {
        pygame.CONTROLLER_BUTTON_A: "confirm",
        pygame.CONTROLLER_BUTTON_B: "back",
        pygame.CONTROLLER_BUTTON_X: "hit",
        pygame.CONTROLLER_BUTTON_Y: "reset",
        pygame.CONTROLLER_BUTTON_BACK: "speech",
        pygame.CONTROLLER_BUTTON_START: "pause",
        pygame.CONTROLLER_BUTTON_RIGHTSTICK: "read",
        pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "previous",
        pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "next",
        pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
        pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
        pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
        pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
    }
    assert {button: at(0, pad(button))[0].intent for button in meanings} == meanings
    assert at(0, pad(15), pad(15, pygame.CONTROLLERBUTTONUP)) == []


@pytest.mark.parametrize("kind", [pygame.QUIT, pygame.WINDOWCLOSE])
def test_closing_the_window_quits(at, kind):
    assert at(0, pygame.Event(kind)) == [Signal.QUIT]


def test_a_key_of_the_keypad_that_the_player_has_bound_is_no_arrow(at):
    keys = DEFAULT_KEYS | {"hit": "[8]"}
    assert InputReader(None).read(key(pygame.K_KP_8), keys, {}).intent is Intent.HIT


def test_ticks_keep_their_beat_and_missed_ones_are_not_made_up_for():
    ticker = Ticker(0)
    times = 0, 9, 13, 20, 95, 96, 104, 105
    assert [time for time in times if ticker.tick(time, 10)] == [0, 13, 20, 95, 105]
