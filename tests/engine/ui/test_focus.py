"""Where the focus starts and moves."""

import pytest

from game.engine.ui.focus import focused, moved
from game.engine.ui.intents import Intent
from game.engine.ui.widget import Control, Rect, Widget


def control(id, x, y, **options):
    return Widget(id, "button", control=Control(lambda: None, **options), rect=Rect(x, y, 50, 50))


WIDGETS = [
    control("pointer-only", 60, 0, focusable=False),
    control("top-left", 0, 0),
    control("top-right", 400, 0, default=True),
    control("middle", 100, 100, tab_stop=False),
    control("bottom", 0, 200),
]


@pytest.mark.parametrize(
    ("wanted", "found"),
    [("bottom", "bottom"), ("gone", "top-right"), ("pointer-only", "top-right")],
)
def test_the_focus_falls_back_on_the_default_control(wanted, found):
    assert focused(WIDGETS, wanted).id == found


@pytest.mark.parametrize(
    ("start", "intent", "end"),
    [
        ("top-left", Intent.RIGHT, "top-right"),
        ("top-right", Intent.LEFT, "top-left"),
        ("top-left", Intent.DOWN, "middle"),
        ("bottom", Intent.UP, "middle"),
        ("top-left", Intent.UP, "top-left"),
        ("top-right", Intent.NEXT, "bottom"),
        ("middle", Intent.PREVIOUS, "top-right"),
        ("bottom", Intent.NEXT, "top-left"),
        ("top-left", Intent.PREVIOUS, "bottom"),
    ],
)
def test_arrows_keep_to_the_line_or_the_next_row_and_only_tab_goes_round(start, intent, end):
    assert moved(WIDGETS, focused(WIDGETS, start), intent).id == end
