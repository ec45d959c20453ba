"""Devices, pauses and settings, through the real loop."""

import ctypes
import sqlite3
from contextlib import closing

import pygame
import pytest

from game.shell import window
from game.shell.settings import Settings
from game.shell.window import first_size


def focus(p):
    return next(id for id, widget in p.widgets.items() if widget["focused"])


def running(play, game):
    p = play(game)
    return p.click("card-0", "card-1") if game == "match" else p.click("start-button")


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
    p = running(play, "match").post(
        pygame.KEYDOWN, key=ord("к"), scancode=pygame.KSCAN_R, mod=0, unicode="к"
    )
    assert p.cards("up") == []


def test_a_repeated_confirm_during_a_reveal_does_not_leave_the_game(play):
    assert running(play, "higher-lower").do("pad a", "pad a", "pad a").scene == "higher-lower"


def test_a_stray_push_of_the_stick_leaves_the_focus_on_the_circle(play):
    assert focus(running(play, "reflex").do("pad up", "pad left")) == "circle"


def test_escape_goes_back_where_no_round_runs_and_never_quits(play):
    p = play("higher-lower").do("key escape", "key escape")
    assert (p.scene, p.app.stage.running) == ("menu", True)


def test_a_touch_counts_once(play):
    p = running(play, "reflex").await_circle("green")
    p.post(pygame.FINGERDOWN, x=0.5, y=0.5, finger_id=1, touch_id=1).do("tap circle")
    assert p.value("score") == 1


def test_hints_follow_the_device_last_used(play):
    p = running(play, "reflex")
    hints = [p.do(use)["hint"]["text"] for use in ("move 5 5", "tap 5 5", "key left", "pad left")]
    assert hints == [
        "Click the circle on green",
        "Tap the circle on green",
        "Press Space on green",
        "Press X on green",
    ]


def test_clicks_land_where_things_are_drawn_after_a_resize_and_at_high_dpi(play, monkeypatch):
    p = play("match").do("resize 700 1100")
    assert (p["game-container"]["rect"], p.click("card-13").cards("up")) == (
        [0, 0, 700, 1100],
        ["card-13"],
    )
    doubled = pygame.Surface((1400, 2200))
    monkeypatch.setattr(type(p.app.window), "surface", doubled)
    x, y = pygame.Rect(p.do("key r")["card-19"]["rect"]).center
    assert p.post(pygame.MOUSEBUTTONDOWN, pos=(x // 2, y // 2), button=1).cards("up") == ["card-19"]


def test_input_queued_for_one_scene_does_not_land_on_the_next(play):
    p = play()
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN))
    assert "start-button" in p.do("key return")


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


@pytest.mark.parametrize("game", ["reflex", "higher-lower", "match"])
@pytest.mark.parametrize(
    "how", ["key escape", "pad start", "click pause-button", "blur", "minimise"]
)
def test_a_pause_hides_the_round_and_stops_its_time(play, game, how):
    p = running(play, game).wait(300)
    model = p.app.stage.scene.round.model
    p.post(pygame.WINDOWMINIMIZED).post(pygame.WINDOWRESTORED) if how == "minimise" else p.do(how)
    p.wait(20_000)
    assert {"resume-button", "settings-button", "menu-button"} <= p.widgets.keys()
    assert not {"circle", "country-next", "card-0", "map"} & p.widgets.keys()
    assert model.now == 300
    assert "resume-button" not in p.do("key escape")


def test_reflex_counts_the_player_in_and_an_interrupted_green_gives_no_time(play):
    p = running(play, "reflex").await_circle("green").do("blur").click("resume-button")
    seconds = p.value("timer")
    assert [p.wait(ms).click("circle")["circle"]["text"] for ms in (0, 800, 800)] == ["3", "2", "1"]
    p.wait(800).click("circle")
    assert (p.value("score"), p.value("timer"), "reaction" in p) == (1, seconds, False)


@pytest.mark.parametrize(("gap", "paused"), [(900, False), (3_600_000, True)])
def test_a_stalled_window_or_a_suspended_computer_costs_nothing(play, gap, paused):
    p = running(play, "higher-lower").wait(500)
    p.clock.time = p.clock.limit = p.clock.time + gap
    assert ("resume-button" in p.do("see"), p.app.stage.scene.round.model.now) == (paused, 500)


def test_keys_and_buttons_can_be_remapped_kept_and_reset(play):
    p = play().click("settings-button", "controls-button", "bind-keyboard-hit").do("key h")
    p.click("bind-pad-confirm").do("pad b")
    assert (p.value("bind-pad-confirm"), p.value("bind-pad-back")) == ("b", "a")
    p = running(play, "reflex").await_circle("green").do("key space", "key h")
    assert (p.value("score"), p["hint"]["text"]) == (1, "Press H on green")
    p.click("menu-button", "settings-button", "controls-button", "defaults-button")
    assert play().services.settings._replace(flags="auto") == Settings()


def test_settings_apply_at_once_and_are_kept(play):
    p = play().click("settings-button")
    height = p["title"]["rect"][3]
    p.click("setting-high-contrast", "setting-reduced-motion", "setting-muted", "setting-volume")
    p.click("setting-text-size").do("key right", "key right", "key right", "key f11")
    assert p["title"]["rect"][3] > 1.5 * height
    assert (p.app.window.surface.get_at((1, 1))[:3], p.services.audio.volume) == ((0, 0, 0), 0)
    assert p.app.window.fullscreen
    assert p.choose("setting-language")["title"]["text"] == "Einstellungen"
    kept = play().services.settings
    assert (kept.language, kept.text_size, kept.volume, kept.muted) == ("de", 200, 80, True)


def test_relaxed_timing_starts_with_the_next_round_and_keeps_its_own_bests(play):
    p = running(play, "higher-lower").answer().wait(1000).do("blur")
    p.click("settings-button", "setting-pace", "setting-pace", "back-button", "resume-button")
    assert p.value("timer") == 15
    p.click("end-button").wait(500).click("play-again-button")
    assert (p.value("timer"), p.value("high-score")) == (30, 0)
    assert "Relaxed ×2" in p["round-label"]["text"]


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("volume", "9000"),
        ("volume", "false"),
        ("pace", "{broken"),
        ("language", '"xx"'),
        ("window", "[3, 4]"),
        ("keys", '{"up": "w"}'),
        ("choices", "[]"),
        ("text_size", "[[]]"),
    ],
)
def test_an_impossible_setting_falls_back_alone(play, home, name, value):
    play().services.change(muted=True)
    with closing(sqlite3.connect(home / "save.sqlite3")) as db, db:
        db.execute("INSERT INTO settings VALUES (?, ?)", (name, value))
    assert play().services.settings == Settings(muted=True, flags="offline")


def test_the_window_size_is_remembered_unless_its_monitor_is_gone(play, monkeypatch):
    play().do("resize 2000 1100")
    remembered = play().services.settings.window
    for desktop, size in (
        ((2560, 1440), (2000, 1100)),
        ((1920, 1080), (1280, 720)),
        ((1024, 600), (942, 552)),
    ):
        monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda desktop=desktop: [desktop])
        assert first_size(remembered) == size
