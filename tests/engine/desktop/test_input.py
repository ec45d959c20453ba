"""Keys, pads and touch, through the real loop."""

import ctypes
import importlib
import pkgutil

import pygame

import game
from game.engine.desktop import window
from game.engine.ui.scene import Scene


def focus(p):
    return next(id for id, widget in p.widgets.items() if widget["focused"])


def test_the_keyboard_alone_plays_all_three_games(play):
    p = play().do("key return", "key space").await_circle("green").do("key space")
    assert p.value("score") == 1
    p.do("key escape")
    while focus(p) != "menu-button":
        p.do("key tab")
    p.do("key return", "key right", "key return", "key return")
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
    p = play("reflex", "--mode", "survival").begin()
    hints = [p.do(use)["hint"]["text"] for use in ("move 5 5", "tap 5 5", "key left", "pad left")]
    assert hints == [
        f"{action} on green"
        for action in ("Click the circle", "Tap the circle", "Press Space", "Press X")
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


def test_a_resting_thumb_blocks_no_tap_and_a_trackpad_makes_none(play):
    p = play("match")

    def finger(card, number, screen=1):
        x, y = pygame.Rect(p[card]["rect"]).center
        p.post(pygame.FINGERDOWN, x=x / 1280, y=y / 720, finger_id=number, touch_id=screen)

    finger("card-3", 1, screen=2)
    p.post(pygame.MOUSEBUTTONDOWN, pos=(2, 700), button=1, touch=True)
    p.post(pygame.FINGERDOWN, x=0, y=0.97, finger_id=1, touch_id=1)
    finger("card-4", 2, screen=2)
    finger("card-5", 2)
    assert p.cards("up") == ["card-5"]


def test_a_pad_is_told_its_own_speech_button_and_can_have_the_screen_read_again(play):
    p = play().do("pad right", "pad back")
    assert p["hint"]["text"].endswith("Back for speech")
    assert p.do("pad rs").said[-1].startswith("Wits Arcade.")


def test_azertys_digit_row_types_digits_with_or_without_shift(play):
    p = play().open_code_entry()
    row = ("&", 30, 0), ("é", 31, 0), ("-", 35, 0), ("0", 39, pygame.KMOD_LSHIFT), ("-", 35, 0)
    for typed, scancode, mod in row:
        p.post(pygame.KEYDOWN, key=ord(typed), scancode=scancode, mod=mod, unicode=typed)
    assert p.value("code-field") == "1260"


def test_the_keypads_arrows_move_the_focus(play):
    p = play().post(pygame.KEYDOWN, key=pygame.K_KP_6, scancode=0, mod=0, unicode="")
    assert focus(p) == "menu-higher-lower"


def test_a_held_arrow_repeats_until_it_is_let_go_but_is_one_answer(play):
    def hold(p, key, kind=pygame.KEYDOWN):
        return p.post(kind, key=key, scancode=0, mod=0, unicode="")

    p = hold(play("match"), pygame.K_RIGHT)
    assert [focus(p.wait(ms)) for ms in (350, 100, 100)] == ["card-1", "card-2", "card-3"]
    assert focus(hold(p, pygame.K_RIGHT, pygame.KEYUP).wait(1000)) == "card-3"
    p = play("higher-lower", "--mode", "practice").click("start-button")
    assert hold(p, pygame.K_UP).wait(5000).value("progress") == 2
    p = play().open_code_entry().do(*["key a"] * 9)
    assert hold(p, pygame.K_BACKSPACE).wait(1500).value("code-field") == ""


def test_a_pad_keeps_the_screensaver_away_for_five_minutes_or_until_the_window_is_left(play):
    p, may_sleep = play(), pygame.display.get_allow_screensaver
    pygame.display.set_allow_screensaver(True)
    for command, expected in [
        ("key right", True),
        ("pad left", False),
        ("wait 299000", False),
        ("wait 2000", True),
        ("pad right", False),
        ("blur", True),
    ]:
        p.do(command)
        assert may_sleep() == expected, command


def test_text_input_is_on_only_where_something_can_be_typed(play):
    p, is_on = play(), window.sdl().SDL_IsTextInputActive
    assert not is_on()
    p.click("player-button", "add-player-button")
    assert is_on()
    assert p.do("type Zo", "key e").value("name-field") == "Zoe"
    p.click("done-button", "menu-reflex").begin()
    assert not is_on()


def test_text_input_is_stopped_again_when_the_window_gets_the_focus(play):
    p = play("reflex")
    pygame.key.start_text_input()
    p.post(pygame.WINDOWFOCUSGAINED)
    assert not window.sdl().SDL_IsTextInputActive()


def test_every_scene_that_reads_text_asks_for_it():
    for module in pkgutil.walk_packages(game.__path__, "game."):
        if module.name != "game.__main__":
            importlib.import_module(module.name)
    scenes = [Scene]
    for scene in scenes:
        scenes += scene.__subclasses__()
        assert scene.takes_text or scene.on_text is Scene.on_text, scene
