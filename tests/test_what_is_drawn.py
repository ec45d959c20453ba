"""Different figures look different, and a change of settings leaves no old picture behind."""

from dataclasses import replace

import pytest
from pygame import Rect

from game.core.stars import StarRating
from game.engine.gfx.effects import Confetti
from game.engine.ui.layout import Sized
from game.engine.ui.pictures import Fill
from game.engine.ui.scene import Push, Scene
from game.engine.ui.theme import Tone
from game.engine.widgets.bar import bar
from game.engine.widgets.buttons import switch
from game.ui.stars import stars
from tests.support.simulation import new_duel, new_round
from tests.support.views import board, view_of

SMALL = "--size", "640x480"


class Showing(Scene):
    def __init__(self, node):
        super().__init__()
        self.node = node

    def view(self):
        return self.node


def widget_of(id, round):
    return board(view_of(round))[id]._replace(live_art=None)


def with_values(widget, values):
    return [Fill(widget._replace(value=value), 44, 44) for value in values]


def with_art(widget, field, values):
    arts = (replace(widget.art, **{field: value}) for value in values)
    return [Sized(Fill(widget._replace(art=art), 200, 200), 200) for art in arts]


def reflex(id, mode="classic"):
    return widget_of(id, new_round("reflex", mode, 1))


def timer():
    return widget_of("timer", new_round("higher-lower", "classic", 1))


ROWS = {
    "points": lambda: with_values(reflex("pips"), (0, 1, 14, 15)),
    "lives": lambda: with_art(reflex("lives", "survival"), "lives", range(4)),
    "duel points": lambda: with_values(
        widget_of("seat-1-points", new_duel("reflex", 1, 1)), (0, 1, 4, 5)
    ),
    "bar": lambda: [bar("a", share, Tone.ACCENT) for share in (0, 0.01, 0.5, 1)],
    "switch": lambda: [switch("a", "", "", on, print) for on in (False, True)],
    "medal": lambda: [stars("a", rating, 90) for rating in (None, *StarRating)],
    "heat": lambda: with_values(reflex("heat", "survival"), range(4)),
    "ring": lambda: with_art(reflex("timer-ring"), "share", (0, 0.3, 0.7, 1)),
    "gauge": lambda: with_art(timer(), "share", (0, 0.3, 0.7, 1)),
    "hurry": lambda: with_art(timer(), "hurry", (False, True)),
}


def test_each_figure_of_a_gauge_is_drawn_unlike_the_others(play):
    p = play(*SMALL, pixels=True).set(reduced_motion=True)

    def picture(node):
        p.app.scenes.change(Push(Showing(node)))
        return p.do("see").pixels()

    pictures = {name: [picture(node) for node in nodes()] for name, nodes in ROWS.items()}
    assert [name for name, row in pictures.items() if len(set(row)) < len(row)] == []


@pytest.mark.parametrize(
    "change", [{"language": "de"}, {"high_contrast": True}, {"text_size": 150}]
)
def test_a_changed_setting_gives_the_picture_that_a_restart_would(play, change):
    p = play("match", *SMALL, pixels=True).set(reduced_motion=True).do("key return")
    before = p.pixels()
    after = p.set(**change).wait(200).pixels()
    fresh = play("match", *SMALL, pixels=True).do("key return").wait(200).pixels()
    assert (after == before, after == fresh) == (False, True)


def test_with_reduced_motion_a_screen_is_in_place_in_its_first_frame(play):
    p = play(*SMALL, every_frame=True).set(reduced_motion=True)
    first = p.click("menu-match").pixels()
    is_still = p.wait(700).pixels() == first
    assert is_still


def test_no_confetti_is_drawn_on_words(play):
    p = play(*SMALL, every_frame=True).wait(1500)
    title = p["menu-match-title"]["rect"]
    words, screen = p.pixels(Rect(title).inflate(-60, 0)), p.pixels()
    p.services.effects.start(Confetti("menu-match-title", 400))
    p.app.scenes.top.redraw()
    for _ in range(8):
        assert p.wait(60).pixels(Rect(title).inflate(-60, 0)) == words
    assert p.pixels() != screen
