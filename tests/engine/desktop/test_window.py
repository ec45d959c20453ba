"""The window's size and scale."""

import os
import subprocess
import sys

import pygame
import pytest

from game.engine.desktop import window
from game.engine.desktop.window import first_position, first_size


def plug_in(monkeypatch, *areas):
    monkeypatch.setattr(window, "usable_areas", lambda: [pygame.Rect(area) for area in areas])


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


def test_the_window_size_is_remembered_unless_its_monitor_is_gone(play, monkeypatch):
    play().do("resize 2000 1100")
    remembered = play().services.settings.window
    for desktop, size in (
        ((2560, 1440), (2000, 1100)),
        ((1920, 1080), (1280, 720)),
        ((1024, 600), (942, 552)),
    ):
        plug_in(monkeypatch, (0, 0, *desktop))
        assert first_size(remembered) == size


def test_the_room_for_a_window_is_not_measured_in_pixels(play, monkeypatch):
    play(pixels=True)
    points = pygame.display.get_desktop_sizes()[0]
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(3840, 2160)])
    assert window.usable_areas() == [pygame.Rect((0, 0), points)]


@pytest.mark.parametrize("remembered", [(), (1280, 649), (1900, 1000)])
@pytest.mark.parametrize(
    "area",
    [
        pytest.param((0, 0, 1280, 672), id="1920x1080 at 150%"),
        pytest.param((0, 48, 1280, 672), id="the taskbar at the top"),
        pytest.param((0, 0, 910, 464), id="lower than the smallest window"),
    ],
)
def test_the_title_bar_is_on_the_screen(monkeypatch, area, remembered):
    monkeypatch.setattr(window, "TITLE_BAR", 32)
    plug_in(monkeypatch, area)
    size = first_size(remembered)
    x, y = first_position(size)
    assert pygame.Rect(area).contains((x, y - 32, size[0], 32))


def test_a_large_window_opens_on_the_monitor_that_has_room_for_it(monkeypatch):
    plug_in(monkeypatch, (0, 0, 1280, 672), (1280, 0, 2560, 1400))
    assert first_position(first_size((2000, 1100))) == (1560, 150)


def test_part_of_the_window_can_be_sent_to_the_screen(play):
    assert window.update_areas(play().app.window.native.id, [pygame.Rect(0, 0, 9, 9)])


def test_the_display_may_sleep(play):
    play()
    assert pygame.display.get_allow_screensaver()


def test_the_window_class_is_set_before_pygame_can_choose_one():
    script = "import os, game.cli as c; c.main(['history']); print(os.environ[{!r}])"
    name = "SDL_VIDEO_X11_WMCLASS"
    # pygame only chooses one where DISPLAY is set. Nothing here opens a window.
    environment = {key: value for key, value in os.environ.items() if key != name} | {"DISPLAY": ""}
    command = [sys.executable, "-c", script.format(name)]
    assert subprocess.check_output(command, env=environment).split()[-1] == b"wits-arcade"
