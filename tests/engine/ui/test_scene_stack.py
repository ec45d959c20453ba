"""Changes of scene, gaps in time, and what works a control."""

import pytest

from game.engine.ui.intents import Intent
from game.engine.ui.layout import Node
from game.engine.ui.scene import Go, Open, Push, Replace, ReturnTo, Scene
from game.engine.ui.scene_stack import SceneStack
from game.engine.ui.widget import Control, Rect, Widget
from tests.support.views import WINDOW


class Noting(Scene):
    def __init__(self, name, notes):
        super().__init__()
        self.name, self.notes = name, notes

    def view(self):
        return Node()

    def update(self, ms):
        self.notes.append(ms)

    def on_stall(self):
        self.notes.append("stall")

    def on_away(self):
        self.notes.append("away")

    def on_enter(self):
        self.notes.append(f"enter {self.name}")

    def on_close(self):
        self.notes.append(f"close {self.name}")


@pytest.fixture
def notes():
    return []


@pytest.fixture
def stack(notes):
    stack = SceneStack([Noting("a", notes), Noting("b", notes), Noting("c", notes)], lambda: WINDOW)
    notes.clear()
    return stack


@pytest.mark.parametrize(
    ("change", "names", "told"),
    [
        (Push, "abcd", ["enter d"]),
        (Replace, "abd", ["close c", "enter d"]),
        (Open, "ad", ["close c", "close b", "enter d"]),
        (lambda _: Go.BACK, "ab", ["close c", "enter b"]),
        (lambda _: Go.MENU, "a", ["close c", "close b", "enter a"]),
        (lambda new: ReturnTo("b", lambda: Push(new)), "ab", ["close c", "enter b"]),
        (lambda new: ReturnTo("z", lambda: Push(new)), "abcd", ["enter d"]),
    ],
)
def test_a_change_closes_scenes_from_the_top_and_enters_the_one_that_is_left(
    stack, notes, change, names, told
):
    stack.change(change(Noting("d", notes)))
    assert ("".join(scene.name for scene in stack.open_scenes), notes) == (names, told)


def test_a_long_gap_is_a_stall_and_a_far_longer_one_an_absence(stack, notes):
    for ms in (0, 250, 251, 1500, 1501):
        stack.update(ms)
    assert notes == [250, "stall", "stall", "away", "stall"]


@pytest.mark.parametrize(("repeats", "steps"), [(True, [-1, 1, 1]), (False, [-1, 1])])
def test_a_held_arrow_goes_on_adjusting_only_what_repeats(stack, notes, repeats, steps):
    control = Control(lambda: None, adjust=notes.append, repeats=repeats)
    stack.widgets = [Widget("slider", "slider", enabled=True, control=control)]
    stack.handle_intent(Intent.LEFT)
    stack.handle_intent(Intent.RIGHT)
    stack.repeat(Intent.RIGHT)
    assert notes == steps


def test_a_click_on_a_bar_gives_its_share_and_a_drag_past_an_end_gives_that_end(stack, notes):
    control = Control(lambda: None, click_at=notes.append)
    bar = Widget("bar", "slider", enabled=True, control=control, rect=Rect(100, 0, 200, 50))
    for x in (150, 0, 900):
        stack.click(bar, (x, 10))
    stack.click(bar._replace(enabled=False), (200, 10))
    assert notes == [0.25, 0, 1]
