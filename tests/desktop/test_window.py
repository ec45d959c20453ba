"""The window's size and scale."""

import pygame

from game.desktop.window import first_size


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
        monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda desktop=desktop: [desktop])
        assert first_size(remembered) == size
