"""Which widget a click or a key reaches, and what is said of it."""

from types import SimpleNamespace

import pytest

from game.engine.text import sentences
from game.engine.ui.bindings import rebound, with_saved_bindings
from game.engine.ui.intents import Intent
from game.engine.ui.layout import Node
from game.engine.ui.narrator import Narrator
from game.engine.ui.scene import Go, Scene
from game.engine.ui.scene_stack import SceneStack
from game.engine.ui.translation import translator
from game.engine.ui.widget import Control, Rect, Widget
from tests.support.views import WINDOW

T = translator("en")


class Blank(Scene):
    def view(self):
        return Node()


@pytest.fixture
def stack():
    return SceneStack([Blank()], lambda: WINDOW)


def control(id, x=0, y=0, enabled=True, **options):
    rect, control = Rect(x, y, 100, 50), Control(lambda: None, **options)
    return Widget(id, "button", id, enabled=enabled, control=control, rect=rect)


@pytest.mark.parametrize(
    ("point", "id"),
    [((0, 0), "under"), ((60, 49), "over"), ((149, 0), "over"), ((150, 0), None), ((9, 50), None)],
)
def test_a_click_reaches_the_topmost_control_through_any_label(stack, point, id):
    label = Widget("label", "text", rect=Rect(0, 0, 500, 500))
    stack.widgets = [control("under"), control("over", 50), label]
    found = stack.control_at(point)
    assert (found and found.id) == id


@pytest.mark.parametrize(("point", "hits"), [((50, 1), True), ((99, 50), True), ((88, 88), False)])
def test_a_round_control_is_hit_up_to_its_edge(point, hits):
    assert control("a", circular=True)._replace(rect=Rect(0, 0, 100, 100)).contains(point) is hits


@pytest.mark.parametrize(("enabled", "id"), [(True, "circle"), (False, None)])
def test_a_shortcut_works_its_own_control_or_nothing(stack, enabled, id):
    stack.widgets = [control("menu"), control("circle", 200, enabled=enabled, shortcut=Intent.HIT)]
    worked = stack.handle_intent(Intent.HIT)
    assert (worked and worked.id) == id


def test_tab_leaves_a_control_that_keeps_the_arrows(stack):
    stack.widgets = [control("circle", sticky=True), control("menu", 200)]
    stack.handle_intent(Intent.RIGHT)
    assert stack.focus.id == "circle"
    stack.handle_intent(Intent.NEXT)
    assert stack.focus.id == "menu"


def test_a_held_down_arrow_runs_on_through_steppers_without_changing_them(stack):
    steps = []
    stack.widgets = [control(str(n), y=60 * n, adjust=steps.append) for n in range(3)]
    for _ in range(2):
        stack.repeat(Intent.DOWN)
    assert (stack.focus.id, steps) == ("2", [])


@pytest.mark.parametrize(("takes_it", "focus"), [(True, "map"), (False, "button")])
def test_the_focus_leaves_a_picture_only_when_it_lets_the_arrow_go(stack, takes_it, focus):
    stack.widgets = [control("map", steer=lambda _: takes_it), control("button", 200)]
    stack.handle_intent(Intent.RIGHT)
    assert stack.focus.id == focus


def test_a_scene_that_is_returned_to_is_laid_out_anew(stack):
    stack.lay_out()
    assert not stack.lay_out()
    stack.open_scenes.append(Blank())
    stack.change(Go.BACK)
    assert stack.lay_out()


@pytest.mark.parametrize(
    "change",
    [
        {"text": "b"},
        {"value": 1},
        {"state": "up"},
        {"enabled": False},
        {"animation_key": 1},
        {"rect": Rect(1, 0, 100, 50)},
        {"art": object()},
    ],
)
def test_any_change_that_can_be_seen_has_a_widget_drawn_again(change):
    assert control("a").looks_like(control("a"))
    assert not control("a").looks_like(control("a")._replace(**change))


def test_binding_a_key_that_is_taken_swaps_the_two_and_leaves_the_old_bindings_alone():
    keys = {"hit": "space", "back": "escape"}
    assert rebound(keys, "hit", "escape") == {"hit": "escape", "back": "space"}
    assert keys == {"hit": "space", "back": "escape"}


def test_a_new_intention_gets_a_freed_key_if_the_player_uses_its_own():
    defaults, saved = {"hit": "space", "read": "f3"}, {"hit": "f3", "gone": "x"}
    assert with_saved_bindings(defaults, saved, bool) == {"hit": "f3", "read": "space"}


@pytest.fixture
def narrator():
    said, scene = [], Blank()
    narrator = Narrator(lambda *phrase: said.append(phrase))

    def hears(*widgets, focus=None, top=scene):
        narrator.read(SimpleNamespace(widgets=list(widgets), top=top, focus=focus), T)
        return said[-1]

    narrator.hears = hears
    return narrator


HELLO = Widget("a", "text", speech="Hello", detail="Hello there")


def test_only_the_words_after_a_press_cut_off_the_voice(narrator):
    narrator.interrupt()
    assert [narrator.hears(HELLO)[1] for _ in range(2)] == [True, False]


def test_words_are_said_again_when_they_come_back_or_on_another_screen(narrator):
    screens = [HELLO], [HELLO], [], [HELLO]
    assert [narrator.hears(*each)[0] for each in screens] == ["Hello.", "", "", "Hello."]
    assert narrator.hears(HELLO, top=Blank())[0] == "Hello."


def test_the_whole_screen_is_read_once_for_each_request(narrator):
    narrator.read_in_full()
    assert [narrator.hears(HELLO)[0] for _ in range(2)] == ["Hello there.", ""]


def test_the_focus_is_said_again_when_its_state_changes(narrator):
    states = None, None, "selected", None
    assert [narrator.hears(focus=control("Asia")._replace(state=s))[0] for s in states] == [
        "Asia.",
        "",
        "Asia, selected.",
        "Asia.",
    ]


def test_a_phrase_gets_a_full_stop_unless_it_has_an_ending():
    assert sentences(["A", "", "B!", "C?", "D…", "E."]) == "A. B! C? D… E."


@pytest.mark.parametrize(
    ("figure", "words"),
    [(1234567, "1,234,567"), (100, "100"), (12.5, "12.5"), (3.14159, "3.1416"), (0.002, "0.002")],
)
def test_a_figure_has_five_digits_and_no_idle_zeros(figure, words):
    assert T.figure(figure) == words


def test_a_factor_and_a_count_are_written_in_the_players_language():
    german = translator("de")
    assert [german.factor(value) for value in (2.0, 1.5, 123.4)] == ["×2", "×1,5", "×123"]
    assert german.plural("{n} move", "{n} moves", 1200).startswith("1.200 ")
