"""Problems, and players' texts made safe to show."""

import pytest

from game.engine.text import UserError, as_drawn, as_spoken, elided, excerpt, printable


def test_a_problem_reads_in_english_and_keeps_its_parts_for_translation():
    problem = UserError("Line {n} is empty.", n=3)
    assert str(problem) == "Line 3 is empty."
    assert (problem.template, problem.details) == ("Line {n} is empty.", {"n": 3})


@pytest.mark.parametrize(
    ("text", "shown"), [("  São   Tomé ", "São Tomé"), ("a\nb\x00c\x1b", "a b c"), ("\t", "")]
)
def test_a_printable_text_is_one_line_without_control_characters(text, shown):
    assert printable(text) == shown


@pytest.mark.parametrize(
    ("value", "quoted"),
    [("a" * 40, "a" * 40), ("a" * 41, "a" * 39 + "…"), (12, "12"), ("a\n", "a")],
)
def test_an_excerpt_has_forty_characters_at_most(value, quoted):
    assert excerpt(value) == quoted


def test_an_elided_text_is_drawn_short_and_spoken_whole_inside_any_other():
    text = f"{elided('Bartholomew', 5)} beats {elided('Grace', 5)}"
    assert (as_drawn(text), as_spoken(text)) == ("Bart… beats Grace", "Bartholomew beats Grace")
