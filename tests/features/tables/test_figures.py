"""How a cell is read as a figure, given the rest of its column."""

from decimal import Decimal

import pytest

from game.engine.text import UserError
from game.features.tables.reader.figures import (
    FigureReader,
    is_blank,
    looks_like_a_number,
    with_era,
)


def read(cell, *others, delimiter=",", are_whole=False):
    ends = FigureReader([cell, *others], delimiter, are_whole=are_whole).read(cell)
    return ends and (ends if ends[0] < ends[1] else ends[0])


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
    ("cell", "other", "figure"),
    [
        ("40-65", "7", (40, 65)),
        ("-5 – -2", "7", (-5, -2)),
        ("1,000 to 2,500", "7", (1000, 2500)),
        ("2-4 (usually)", "7", (2, 4)),
        ("78115 b", "7", 78115),
        ("120†", "7", 120),
        ("12 km", "7 km", 12),
        ("1.5 million", "7", 1_500_000),
        (": c", "7", None),
    ],
)
def test_ranges_marks_and_units(cell, other, figure):
    assert read(cell, other, other) == figure


@pytest.mark.parametrize(
    ("cell", "other", "cause"),
    [
        ("12 m", "7 km", "another unit"),
        ("5K", "7", "another unit"),
        ("1,2,3", "7", "not a number"),
        ("2025-07-01", "7", "not a number"),
        ("65-40", "7", "not a number"),
        ("Up to 30", "7", "not a number"),
    ],
)
def test_what_would_be_misread_is_a_fault(cell, other, cause):
    with pytest.raises(UserError, match=cause):
        read(cell, other, other)


@pytest.mark.parametrize(
    ("cells", "delimiter"), [(["1,500"], ";"), (["6.651"], "\t"), (["6.650", "3.531"], ",")]
)
def test_a_mark_that_nothing_explains_is_in_doubt(cells, delimiter):
    assert FigureReader(cells, delimiter).unclear == cells[0]
    assert FigureReader([*cells, "2.5"], delimiter).unclear == ""


@pytest.mark.parametrize(
    "era", ["BC", "B.C.E.", "v. Chr.", "av. J.-C.", "a. C.", "a.C.", "î.Hr.", "î.e.n.", "до н. е."]
)
def test_a_year_before_christ_in_each_language(era):
    assert with_era(f"900 {era}") == -900
