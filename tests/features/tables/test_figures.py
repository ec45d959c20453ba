"""How a cell is read as a figure, given the rest of its column."""

from decimal import Decimal

import pytest

from game.engine.text import Problem
from game.features.tables.reader.figures import FigureReader, is_blank, looks_like_a_number


def read(cell, *others, delimiter=",", are_whole=False):
    return FigureReader([cell, *others], delimiter, are_whole=are_whole).read(cell)


@pytest.mark.parametrize(
    ("cell", "figure"),
    [
        ("−28", "-28"),
        ("-1,234,567", "-1234567"),
        ("+5", "5"),
        ("1’234’567", "1234567"),
        ("1\xa0234\xa0567,5", "1234567.5"),
        ("1.234.567,89", "1234567.89"),
        ("12,34,567", "1234567"),
        ("0,125", "0.125"),
        (".5", "0.5"),
        ("2.5E-2", "0.025"),
        ("12.5%", "12.5"),
        ("$40", "40"),
        ("€40*", "40"),
        ("£40[note 3]", "40"),
        (0.1, "0.1"),
    ],
)
def test_a_figure_is_read_with_its_sign_and_without_its_trimmings(cell, figure):
    assert (read(cell), looks_like_a_number(cell)) == (Decimal(figure), True)


@pytest.mark.parametrize(
    "cell", ["", "-", "–", "—", "..", "...", "…", ":", "?", "NA", "n/a", "#N/A", "NaN", "null"]
)
def test_a_sign_for_a_missing_figure_is_a_blank(cell):
    assert (read(cell), is_blank(cell), looks_like_a_number(cell)) == (None, True, False)


@pytest.mark.parametrize(
    ("cell", "other", "figure"),
    [
        ("1,500", "2,000,000", "1500"),
        ("1.500", "2,000,000", "1.5"),
        ("1,500", "2,5", "1.5"),
        ("1.500", "2,5", "1500"),
        ("1,500", "7", "1500"),
        ("1.500", "7", "1.5"),
    ],
)
def test_one_mark_before_three_digits_means_what_the_column_says(cell, other, figure):
    assert read(cell, other) == Decimal(figure)


@pytest.mark.parametrize(
    ("cell", "options", "cause"),
    [
        ("1,500", {"delimiter": ";"}, "thousands or a fraction"),
        ("1.500", {"are_whole": True}, "thousands or a fraction"),
        ("12 km", {}, "is not a number"),
        ("1,2,3", {}, "is not a number"),
    ],
)
def test_what_cannot_be_told_is_refused(cell, options, cause):
    with pytest.raises(Problem, match=cause):
        read(cell, **options)
