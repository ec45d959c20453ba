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
