"""When a widget moves, and when it stands still."""

from dataclasses import dataclass

import pytest

from game.engine.gfx.animation import Animation, FrameTime, Screen
from game.engine.gfx.art import Art
from game.engine.ui.widget import Entrance, Widget


@dataclass
class Slow(Art):
    share: float = 0
    animation_ms, delay_ms = 200, 100

    def draw(self, canvas, widget, look):
        pass


WIDGET = Widget("a", "stat", value=0, enabled=True, art=Slow())


def frames(*steps, reduced=False, hovered=""):
    """The animation after each pair of a time and a widget."""
    screen = Screen((), None, hovered, "", reduced)
    animation, last = Animation(steps[0][1], screen, 0), 0
    for now, widget in steps:
        animation.update(widget, screen, FrameTime(now, now - last, "", 0))
        last = now
        yield animation


@pytest.mark.parametrize(
    ("reduced", "progress"), [(False, [0.5, -1, 0.25, 1, -1, 0.5]), (True, [1] * 6)]
)
def test_each_change_waits_and_plays_from_its_start_unless_motion_is_reduced(reduced, progress):
    values = (100, 0), (1000, 1), (1150, 1), (1300, 1), (2000, 2), (2200, 2)
    steps = [(time, WIDGET._replace(value=value)) for time, value in values]
    assert [each.look.progress for each in frames(*steps, reduced=reduced)] == progress


@pytest.mark.parametrize(("reduced", "entered"), [(False, [0, 0.5, 1, 0, 0.5]), (True, [1] * 5)])
def test_an_entrance_plays_again_for_a_new_key_unless_motion_is_reduced(reduced, entered):
    keys = (20, 1), (100, 1), (900, 1), (1000, 2), (1100, 2)
    steps = [(time, WIDGET._replace(entrance=Entrance(key, (9, 0), 50, 100))) for time, key in keys]
    assert [each.entered for each in frames(*steps, reduced=reduced)] == entered


def test_a_timers_ring_goes_on_moving_under_reduced_motion():
    ring = WIDGET._replace(live_art=lambda: Slow(0.5))
    (animation,) = frames((5000, ring), reduced=True)
    assert (animation.is_moving, animation.widget.art.share) == (True, 0.5)


@pytest.mark.parametrize(("enabled", "hover"), [(True, 1), (False, 0)])
def test_only_an_enabled_control_answers_the_pointer(enabled, hover):
    (animation,) = frames((1000, WIDGET._replace(enabled=enabled)), hovered="a")
    assert (animation.look.hover, animation.is_moving) == (hover, False)
