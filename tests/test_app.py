"""The loop."""

import pygame
import pytest


def test_input_queued_for_one_scene_does_not_land_on_the_next(play):
    p = play()
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN))
    assert "start-button" in p.do("key return")


@pytest.mark.parametrize(("gap", "paused"), [(900, False), (3_600_000, True)])
def test_a_stalled_window_or_a_suspended_computer_costs_nothing(play, gap, paused):
    p = play("higher-lower").begin().wait(500)
    p.clock.time = p.clock.limit = p.clock.time + gap
    assert ("resume-button" in p.do("see"), p.model.now) == (paused, 500)


def test_presses_on_a_minimised_window_meet_the_scene_that_is_open(play):
    p = play().post(pygame.WINDOWMINIMIZED).do("pad a", "pad x")
    assert [scene.name for scene in p.app.scenes.open_scenes] == ["menu", "reflex"]


def test_the_window_follows_the_full_screen_setting_and_keeps_its_own_size(play):
    p = play("--size", "640x480")
    assert [p.set(fullscreen=on).app.window.fullscreen for on in (True, False)] == [True, False]
    p.app.window.resized_to, p.app.window.fullscreen = (700, 500), True
    p.app.window.note_size()
    assert p.app.window.resized_to == (700, 500)


def test_the_focus_ring_shows_for_keys_and_hides_for_the_mouse(play):
    p = play("--size", "640x480")
    rings = [bool(p.do(use).app.renderer.shown.focused) for use in ("key right", "move 1 1")]
    assert rings == [True, False]


def test_the_pointer_is_a_hand_only_over_what_can_be_pressed(play):
    p = play("match", "--size", "640x480").click("card-0")
    hands = [p.do(f"move {at}").app.window.shows_hand for at in ("card-1", "card-0", "1 1")]
    assert hands == [True, False, False]


def test_a_streaks_moves_reach_the_save_while_it_is_played(play, sql):
    play("higher-lower", "--size", "640x480").begin().click("higher-button")
    assert sql("SELECT name FROM unfinished_moves") == [("higher",)]
