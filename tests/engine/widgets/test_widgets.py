"""What the common widgets show and do, laid out without a scene."""

import pygame
import pytest

from game.engine.gfx import fonts
from game.engine.ui.intents import Device
from game.engine.ui.layout import Column, Row, Sized, lay_out
from game.engine.ui.pictures import Fill
from game.engine.ui.theme import Tone
from game.engine.ui.translation import translator
from game.engine.ui.viewport import Viewport
from game.engine.ui.widget import Widget
from game.engine.widgets.bar import bar
from game.engine.widgets.buttons import MIN_TARGET, button, stepper, switch
from game.engine.widgets.chips import Tabs
from game.engine.widgets.header import Header
from game.engine.widgets.keyboard import echo, keyboard
from game.engine.widgets.paging import LongList, Pages
from game.engine.widgets.text import caption, fine_print, stat, text

ENGLISH = translator("en")


@pytest.fixture(autouse=True)
def font():
    pygame.font.init()


def shown(node, size=(1000, 720), text_size=1):
    viewport = Viewport(size, 1, text_size, text_size, fonts.measure, Device.MOUSE)
    return {widget.id: widget for widget in lay_out(node, viewport)[0]}


def line(n):
    return Fill(Widget(f"line-{n}", "bar"), 100, 100)


def lines_of(widgets):
    return [int(id.removeprefix("line-")) for id in widgets if id.startswith("line-")]


def test_text_wraps_at_spaces_and_grows_with_the_text_size():
    node = Sized(text("words", "one two three four five six"), 150)
    usual, large = shown(node)["words"].lines, shown(node, text_size=2)["words"].lines
    assert (" ".join(usual.rows), usual.size, large.size) == ("one two three four five six", 20, 40)
    assert 1 < len(usual.rows) < len(large.rows)


def test_text_that_cannot_fit_its_rows_is_cut_short():
    (row,) = shown(Sized(text("words", "word " * 40, rows=1), 150))["words"].lines.rows
    assert row.endswith("…")


def test_text_is_spoken_a_caption_is_not_and_fine_print_only_on_request():
    found = shown(Column(text("a", "A"), caption("b", "B", 20), fine_print("c", "C")))
    assert [(w.speech, w.detail) for w in found.values()] == [("A", ""), ("", ""), ("", "C")]


def test_a_growing_figure_keeps_its_room():
    widths = [shown(Row(stat("n", "", f"{n} / 1500", n)))["n"].rect.w for n in (1, 1500)]
    assert widths[0] == widths[1]


def test_a_button_is_never_smaller_than_a_finger():
    assert min(shown(Row(button("b", "i", lambda: None)))["b"].rect[2:]) == MIN_TARGET


def test_a_stepper_goes_back_only_from_its_left_quarter():
    steps = []
    control = shown(stepper("s", "Size", "2", 2, steps.append))["s"].control
    for at in (0.2, 0.3, 0.9):
        control.click_at(at)
    control.action()
    assert (steps, control.spoken) == ([-1, 1, 1, 1], "Size: 2")


@pytest.mark.parametrize(
    "make",
    [
        lambda pages: Pages("list", pages, ENGLISH, *map(line, range(14))),
        lambda pages: LongList("list", pages, ENGLISH, count=14, row=line),
    ],
    ids=["pages", "long list"],
)
def test_a_list_shows_every_row_once_and_turns_round(make):
    open_pages, seen = {}, []
    for _ in range(4):
        widgets = shown(make(open_pages))
        seen.append(lines_of(widgets))
        widgets["list-next"].control.action()
    assert seen == [[0, 1, 2, 3, 4, 5], [6, 7, 8, 9, 10, 11], [12, 13], [0, 1, 2, 3, 4, 5]]
    shown(make(open_pages))["list-previous"].control.action()
    assert shown(make(open_pages))["list-page"].text == "1 / 3"


def test_a_list_that_fits_has_no_pager_and_one_that_does_not_can_open_at_a_row():
    assert list(shown(Pages("list", {}, ENGLISH, line(0), line(1)))) == ["line-0", "line-1"]
    assert lines_of(shown(Pages("list", {"list": "line-12"}, ENGLISH, *map(line, range(14))))) == [
        12,
        13,
    ]


def test_a_header_moves_its_buttons_under_the_title_when_they_have_no_room():
    header = Header(None, text("title", "A fairly long title"), button("b", "A button", list))
    wide, narrow = shown(header), shown(header, (280, 720))
    assert wide["b"].rect.y < wide["title"].rect.centre[1] < wide["b"].rect.y + wide["b"].rect.h
    assert narrow["b"].rect.y > narrow["title"].rect.centre[1]


def test_tabs_show_one_part_at_a_time():
    tabs, parts = Tabs("a"), {"a": ("A", line(0)), "b": ("B", line(1))}
    shown(tabs.view(parts))["b"].control.action()
    widgets = shown(tabs.view(parts))
    assert (lines_of(widgets), widgets["a"].state, widgets["b"].state) == ([1], None, "selected")


def test_each_key_on_the_screen_types_its_own_character():
    typed = []
    keys = shown(keyboard("ABCDE", typed.append, across=3))
    for widget in keys.values():
        widget.control.action()
    assert (typed, len({widget.rect.y for widget in keys.values()})) == (list("ABCDE"), 2)


LISTS = pytest.mark.parametrize(
    "make",
    [
        lambda pages, count: Pages("list", pages, ENGLISH, *map(line, range(count))),
        lambda pages, count: LongList("list", pages, ENGLISH, count=count, row=line),
    ],
    ids=["pages", "long list"],
)


@LISTS
@pytest.mark.parametrize(("count", "page", "last"), [(12, 2, range(6, 12)), (13, 3, [12])])
def test_back_from_the_first_page_is_the_last_which_is_never_empty(make, count, page, last):
    open_pages = {}
    shown(make(open_pages, count))["list-previous"].control.action()
    widgets = shown(make(open_pages, count))
    assert (widgets["list-page"].value, lines_of(widgets)) == (page, list(last))


@LISTS
def test_a_list_that_has_shrunk_opens_on_its_last_page_and_a_short_one_has_no_pager(make):
    assert lines_of(shown(make({"list": 5}, 8))) == [6, 7]
    assert list(shown(make({"list": 5}, 2))) == ["line-0", "line-1"]


@pytest.mark.parametrize(("row", "page"), [(5, 1), (6, 2), (13, 3)])
def test_a_long_list_opens_on_the_page_of_a_named_row(row, page):
    rows = LongList("list", {"list": "x"}, ENGLISH, count=14, row=line, rows_by_id={"x": row})
    assert shown(rows)["list-page"].value == page


def test_turning_one_list_leaves_the_page_of_another():
    open_pages = {"other": 2}
    shown(Pages("list", open_pages, ENGLISH, *map(line, range(14))))["list-next"].control.action()
    assert open_pages == {"other": 2, "list": 1}


def test_a_bar_is_full_only_at_its_goal():
    values = [shown(bar("b", share, Tone.ACCENT))["b"].value for share in (0, 0.5, 0.999, 1)]
    assert values == [0, 50, 99, 100]


def test_a_switch_says_its_name_and_a_held_arrow_does_not_flicker_it():
    widget = shown(switch("s", "Mute", "On", True, print))["s"]
    assert (widget.value, widget.control.spoken, widget.control.repeats) == (
        True,
        "Mute: On",
        False,
    )


def test_tab_enters_the_keys_on_the_screen_once():
    keys = shown(keyboard("ABCDE", print, across=3))
    assert [id for id, key in keys.items() if key.control.tab_stop] == ["key-A"]


@pytest.mark.parametrize(
    ("added", "deleted", "words"),
    [("a", "", "a"), (" ", "", "Space"), ("", " ", "Deleted: Space"), ("", "", "")],
)
def test_a_field_names_a_space_that_comes_or_goes(added, deleted, words):
    assert echo(ENGLISH, added, deleted) == words
