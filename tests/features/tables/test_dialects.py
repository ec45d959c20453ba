"""What the csv module writes is read back as it was written."""

import csv
import io
from pathlib import Path

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from game.features.tables.reader.reading import OwnList, read_playable
from game.features.tables.reader.sheet import read_csv
from game.features.tables.source import Source
from tests.support import SAMPLES

WORDS = st.sampled_from(["Oak", "elm", "Київ", "São", "O'Hara", '"Rex"', 'Disc 12"', "Apollo 11"])
GAPS = st.sampled_from([" ", ", ", ",", "; ", ";", " | ", "\t", "\n", " - "])
NAMES = WORDS | st.tuples(WORDS, GAPS, WORDS).map("".join)
# How a column is formatted, and its marks for thousands and for the fraction.
STYLES = [("d", ",."), (",d", ",."), (",d", " ,"), (".2f", ",."), (",.2f", ",."), (",.1f", ".,")]
FIGURES = st.integers(1, 3000) | st.integers(1, 10**10)


def written(figure, style):
    form, marks = style
    number = figure if form.endswith("d") else figure + 0.5
    text = format(number, form).translate(str.maketrans(",.", marks))
    return number, number if form == "d" else text  # a bare number, for QUOTE_NONNUMERIC


def read(text, **choices):
    return OwnList(Source(Path("a.csv"), **choices), read_csv(text.encode(), "utf-8"))


def one_line(name):
    return " ".join(name.split())


@given(
    rows=st.lists(
        st.tuples(NAMES, FIGURES, FIGURES),
        min_size=2,
        max_size=8,  # among more, a figure that equals all the others together is a sum
        unique_by=lambda row: one_line(row[0]),
    ),
    name=st.sampled_from(["Name", "Tree", "Name, in full", 'The "name"']),
    figure=st.sampled_from(["Height", "Height (m)", "Height, m", "Height; m"]),
    style=st.sampled_from(STYLES),
    order=st.permutations([0, 1]) | st.permutations([0, 1, 2]),
    delimiter=st.sampled_from(",;\t|"),
    quoting=st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL, csv.QUOTE_NONNUMERIC]),
    end=st.sampled_from(["\r\n", "\n", "\r"]),
)
@settings(max_examples=400)
def test_a_clean_table_reads_back_in_any_dialect_and_order(
    rows, name, figure, style, order, delimiter, quoting, end
):
    # Python 3.11's writer leaves such a line break unquoted.
    assume(end != "\r" or not any("\n" in row[0] for row in rows))
    lines = [(name, figure, "Weight")]
    lines += [(name, *(written(each, style)[1] for each in both)) for name, *both in rows]
    saved = io.StringIO()
    writer = csv.writer(saved, delimiter=delimiter, quoting=quoting, lineterminator=end)
    writer.writerows([cells[place] for place in order] for cells in lines)
    own = read(saved.getvalue(), column=figure)
    if own.unclear:  # 1,369 between semicolons may be a fraction, so the player is asked
        assert (delimiter, style) == (";", (",d", ",."))
        own = own.read_as(own.source._replace(decimal_mark="."))
    assert [(each.name, each.figure) for each in own.countries] == [
        (one_line(name), written(first, style)[0]) for name, first, _ in rows
    ]
    assert (own.left_out, own.table.titles) == ({}, [])


@pytest.mark.parametrize("end", ["", ",", ",,Asia"])
def test_quoted_figures_may_be_the_last_column(end):
    own = read(f'Country,Population\nIndia,"1,428,627,663"{end}\nMalta,"535,064"{end}\n')
    assert [(c.code, c.figure) for c in own.countries] == [("IN", 1428627663), ("MT", 535064)]


def test_a_table_whose_figures_are_all_quoted_is_read():
    own = read_playable(Source(SAMPLES / "small" / "quoted-last.csv"))
    assert [c.figure for c in own.countries] == [8849, 5895, 4806]


@pytest.mark.parametrize(
    ("text", "figures"),
    [
        ('Record,Height; m\n"Disc 12""",116\n"""Rex""",645\n', {'Disc 12"': 116, '"Rex"': 645}),
        ("Film,Minutes\nUp|Oben,96\nCars|Autos,117\n", {"Up|Oben": 96, "Cars|Autos": 117}),
        ("Lakes, 2024\nLake;Area, km\nOne;1,5\nTwo;2,5\n", {"One": 1.5, "Two": 2.5}),
        ("Hill,Height,Drop\nOne,2049,1794\nTwo,2823,719\n", {"One": 2049, "Two": 2823}),
    ],
    ids=["quotation marks", "bars in names", "commas in every line", "figures like years"],
)
def test_what_a_cell_holds_changes_neither_the_delimiter_nor_the_headings(text, figures):
    assert {each.name: each.figure for each in read(text).countries} == figures
