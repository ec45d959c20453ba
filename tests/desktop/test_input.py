"""Keys, pads and touch, through the real loop."""

import ctypes

import pygame

from game.desktop import window


def focus(p):
    return next(id for id, widget in p.widgets.items() if widget["focused"])


def test_the_keyboard_alone_plays_all_three_games(play):
    p = play().do("key return", "key space").await_circle("green").do("key space")
    assert p.value("score") == 1
    p.do(
        "key escape", "key down", "key right", "key return", "key right", "key return", "key return"
    )
    assert p.do("key up")["higher-button"]["role"] == "answer"
    p.wait(1500).do("key escape")
    p = play("match").do("key right", "key down", "key space", "key shift+tab", "key return")
    assert p.cards("up") + p.cards("matched") == ["card-5", "card-6"]
    assert p.do("key r").value("turns-display") == 0


def test_keys_work_on_a_layout_that_is_not_latin(play):
    p = (
        play("match")
        .begin()
        .post(pygame.KEYDOWN, key=ord("к"), scancode=pygame.KSCAN_R, mod=0, unicode="к")
    )
    assert p.cards("up") == []


def test_a_repeated_confirm_during_a_reveal_does_not_leave_the_game(play):
    assert play("higher-lower").begin().do("pad a", "pad a", "pad a").scene == "higher-lower"


def test_a_stray_push_of_the_stick_leaves_the_focus_on_the_circle(play):
    assert focus(play("reflex").begin().do("pad up", "pad left")) == "circle"


def test_a_touch_counts_once(play):
    p = play("reflex").begin().await_circle("green")
    p.post(pygame.FINGERDOWN, x=0.5, y=0.5, finger_id=1, touch_id=1).do("tap circle")
    assert p.value("score") == 1


def test_hints_follow_the_device_last_used(play):
    p = play("reflex").begin()
    hints = [p.do(use)["hint"]["text"] for use in ("move 5 5", "tap 5 5", "key left", "pad left")]
    assert hints == [
        "Click the circle on green",
        "Tap the circle on green",
        "Press Space on green",
        "Press X on green",
    ]


def test_a_gamepad_plugged_in_late_plays_and_losing_it_pauses(play):
    p, sdl = play(), window.sdl()
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
    index = sdl.SDL_JoystickAttachVirtual(1, 6, 15, 0)
    pad = ctypes.c_void_p(sdl.SDL_JoystickOpen(index))
    p.do("see")

    def press(button):
        for down in (1, 0):
            sdl.SDL_JoystickSetVirtualButton(pad, button, down)
            p.do("see")

    for lean in (30_000, 32_000, 25_000, 0):  # one push, however it wobbles
        sdl.SDL_JoystickSetVirtualAxis(pad, 0, ctypes.c_int16(lean))
        p.do("see")
    assert focus(p) == "menu-higher-lower"
    for button in (
        pygame.CONTROLLER_BUTTON_DPAD_RIGHT,
        pygame.CONTROLLER_BUTTON_A,
        pygame.CONTROLLER_BUTTON_A,
    ):
        press(button)
    assert p.cards("up") == ["card-0"]
    for paused in (True, False):
        press(pygame.CONTROLLER_BUTTON_START)
        assert ("resume-button" in p) is paused
    sdl.SDL_JoystickDetachVirtual(index)
    assert "resume-button" in p.do("see")
