"""The layout nodes, on a window of a known size and with no drawing."""

from collections import Counter

import pytest

from game.engine.ui.adaptive import (
    FitColumns,
    Flow,
    by_width,
    hidden_with_large_text,
    row_or_column,
)
from game.engine.ui.intents import Device
from game.engine.ui.layout import Column, Panel, Row, SameSize, Sized, TopColumn, lay_out
from game.engine.ui.pictures import Fill, Grid, Picture
from game.engine.ui.sizes import Scaled, with_text
from game.engine.ui.viewport import Viewport
from game.engine.ui.widget import Widget


def window(width=1000, height=720, text=1):
    return Viewport((width, height), 1, text, text, lambda *_: 0, Device.MOUSE)


def block(id, width=100, height=50):
    return Picture(Widget(id, "picture"), width / height, height, height)


def placed(node, viewport=None):
    return {widget.id: tuple(widget.rect) for widget in lay_out(node, viewport or window())[0]}


def test_a_row_and_a_column_centre_their_children_with_gaps_between():
    both = block("a"), None, block("b")
    assert placed(Row(*both, gap=20)) == {"a": (390, 335, 100, 50), "b": (510, 335, 100, 50)}
    assert placed(Column(*both, gap=20)) == {"a": (450, 300, 100, 50), "b": (450, 370, 100, 50)}


def test_growing_children_share_the_width_that_the_others_leave():
    one, three = (Fill(Widget(id, "bar"), 10, 10) for id in ("one", "three"))
    found = placed(Row(block("fixed", 200), one.grow(), three.grow(3), gap=0))
    assert [(x, w) for x, _, w, _ in found.values()] == [(0, 200), (200, 200), (400, 600)]
    assert one.share == 0


def test_a_column_shares_spare_height_up_to_what_each_child_can_use():
    small, large = Fill(Widget("small", "bar"), 10, 100), Fill(Widget("large", "bar"), 10)
    assert [rect[3] for rect in placed(Column(small, large, gap=0)).values()] == [100, 620]


def test_a_top_column_starts_at_the_top():
    assert placed(TopColumn(block("a")))["a"][1] == 0


def test_a_panel_pads_its_child_and_sized_limits_both():
    panel = Panel(Widget("panel", "panel"), Fill(Widget("inner", "bar"), 40, 40), (30, 10))
    assert placed(Sized(panel, 400)) == {"panel": (300, 330, 400, 60), "inner": (330, 340, 340, 40)}


def test_same_size_shows_its_first_child_in_the_room_of_the_largest():
    found = placed(Column(SameSize(block("a"), block("big", height=200)), block("b"), gap=0))
    assert (list(found), found["b"][1]) == (["a", "b"], 435)


def test_a_flow_wraps_into_even_lines():
    rows = Counter(
        y for _, y, _, _ in placed(Flow(*(block(str(n), 220) for n in range(6)))).values()
    )
    assert list(rows.values()) == [3, 3]


def test_a_row_stacks_in_a_tall_window():
    node = row_or_column(block("a"), block("b"))
    wide, tall = placed(node), placed(node, window(720, 1000))
    assert (wide["a"][1] == wide["b"][1], tall["a"][0] == tall["b"][0]) == (True, True)


def test_a_part_that_is_dropped_leaves_no_gap():
    node = Column(block("a"), hidden_with_large_text(block("extra")), block("b"), gap=20)
    assert list(placed(node)) == ["a", "extra", "b"]
    assert placed(node, window(text=1.25)) == placed(Column(block("a"), block("b"), gap=20))


@pytest.mark.parametrize(
    ("width", "text", "shown"), [(1000, 1, "roomy"), (999, 1, "narrow"), (1400, 1.5, "narrow")]
)
def test_a_width_that_follows_the_text_chooses_between_two_nodes(width, text, shown):
    node = by_width(with_text(1000), block("roomy"), block("narrow"))
    assert list(placed(node, window(width, text=text))) == [shown]


@pytest.mark.parametrize(("text", "columns"), [(1, 4), (1.5, 3), (2, 2)])
def test_fewer_columns_fit_as_the_text_grows(text, columns):
    node = FitColumns(with_text(200), lambda across: block(str(across)), gap=10)
    assert list(placed(node, window(text=text))) == [str(columns)]


def test_a_scaled_length_goes_straight_from_its_usual_value_to_its_largest():
    assert [window(text=text).length(Scaled(20, 4)) for text in (1, 1.5, 2)] == [20, 12, 4]


def test_a_screen_that_cannot_fit_gives_up_large_text_first_and_then_shrinks():
    def used(height):
        viewport = lay_out(Fill(Widget("a", "bar"), height), window(text=2))[1]
        return viewport.text_scale, viewport.unit

    assert used(with_text(480)) == (1.5, 1)
    assert used(760) == (1, 0.94)


def test_a_grid_fills_row_by_row():
    cells = [Widget(str(n), "card") for n in range(6)]
    found = placed(Grid(Widget("board", "container"), cells, columns=3))
    assert (found["0"][1], found["0"][0]) == (found["2"][1], found["3"][0])
    assert found["0"][0] < found["1"][0] and found["0"][1] < found["3"][1]
