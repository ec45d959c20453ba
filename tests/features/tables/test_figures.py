"""How a cell is read as a figure, given the rest of its column."""

from decimal import Decimal
from pathlib import Path

import pytest

from game.engine.text import UserError
from game.features.tables.reader.dates import with_era
from game.features.tables.reader.figures import FigureReader
from game.features.tables.reader.headings import read_heading
from game.features.tables.reader.values import is_blank, looks_like_a_number
from game.features.tables.source import Kind, Source


def reader(cells, delimiter=",", heading="", **choices):
    return FigureReader(cells, delimiter, read_heading(heading), Source(Path(), **choices))


def read(cell, *others, **options):
    figure = reader([cell, *others], **options).read(cell)
    return figure and (figure[1:3] if figure.low < figure.high else figure.figure)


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
        ("１２０", "7", 120),
        ("85p", "£1.20", Decimal("0.85")),
        ("50¢", "$2", Decimal("0.5")),
        ("500 g", "2 kg", Decimal("0.5")),
        ("3 (km)", "7 m", 3000),
        ("2 km²", "7 m2", 2_000_000),
        ("$1–2 million", "$7", (10**6, 2 * 10**6)),
        ("2 billions", "3 milliards", 2 * 10**12),
        ("1 h 30 min", "5 s", 5400),
        ("1 day, 2:00:00", "0:01:40.910000", 93_600),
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
        ("12 ft", "7 km", "another unit"),
        ("€3", "£1", "another unit"),
        ("85 b", "1.20", "another unit"),
        ("900", "1.2m", "has no unit"),
        ("2:30", "90 min", "another unit"),
        ("95", "1:45:00", "has no unit"),
        ("5%", "0.2", "another unit"),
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
    assert reader(cells, delimiter).unclear == cells[0]
    assert reader([*cells, "2.5"], delimiter).unclear == ""


@pytest.mark.parametrize(
    "era", ["BC", "B.C.E.", "v. Chr.", "av. J.-C.", "a. C.", "a.C.", "î.Hr.", "î.e.n.", "до н. е."]
)
def test_a_year_before_christ_in_each_language(era):
    assert with_era(f"900 {era}") == -900


def test_a_statisticians_letter_is_passed_over_only_beside_a_population():
    assert read("78115 p", "7", heading="Population") == 78115


def test_a_scale_word_under_a_scaled_heading_is_not_guessed_at():
    with pytest.raises(UserError, match="another unit"):
        read("2 bn", "900", heading="Sales (millions)")


@pytest.mark.parametrize(
    "text",
    [
        *(
            "1916-07-01",
            "1916-07-01 00:00:00",
            "01.07.1916",
            "1 July 1916",
            "Saturday, July 1st, 1916",
        ),
        *(
            "1. Juli 1916",
            "1 de julio de 1916",
            "1er juillet 1916",
            "1º luglio 1916",
            "1 de jul. de 1916",
        ),
        *("1 iulie 1916", "1 липня 1916 р.", "1-Jul-1916"),
    ],
)
def test_a_date_is_its_year_and_the_part_that_is_gone(text):
    assert read(text, kind=Kind.DATES) == 1916 + Decimal(182) / 366


@pytest.mark.parametrize(("other", "day"), [("25/12/1916", 182), ("12/25/1916", 6)])
def test_the_rest_of_a_column_says_whether_the_day_comes_first(other, day):
    assert read("01/07/1916", other, kind=Kind.DATES) == 1916 + Decimal(day) / 366
    assert reader(["01/07/1916", "02/02/1917"], kind=Kind.DATES).open_date == "01/07/1916"
