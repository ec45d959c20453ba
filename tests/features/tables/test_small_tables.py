"""Made-up tables, each in the shape of an awkward real one, and tables made by chance."""

import csv
import io
from itertools import pairwise, permutations
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.core.rng import Seeds
from game.core.sources import FreePlay
from game.countries.country import Country
from game.engine.text import UserError
from game.engine.ui.translation import translator
from game.features.tables.reader.reading import OwnList, read_list
from game.features.tables.reader.rows import NO_FIGURE
from game.features.tables.reader.sheet import cell_text, read_csv
from game.features.tables.source import Source
from game.games.higher_lower.measures import question_of, written
from game.games.higher_lower.own_countries import OwnCountries
from game.games.match.own_words import OwnWords
from tests.support import SAMPLES
from tests.support.simulation import RULES
from tests.support.tables import causes
from tests.support.workbooks import xlsx_parts, zipped

SMALL = SAMPLES / "small"
# Each with its number of entries, its first, and the names that are left out.
RIGHT = {
    "accidental-sum.csv": (6, "Bird 2", []),
    "below-zero.csv": (6, "Yakutsk -37 °C", []),
    "code-first.csv": (5, "Aisne 525,000", []),
    "computed.xlsx": (3, "Switzerland 8,200,000", []),
    "dots.tsv": (4, "Nil 6,650 km", []),
    "extra-cell.csv": (5, "Mini 1,200", []),
    "groups.csv": (4, "Kenya 55,300,000", ["Small island developing states (SIDS)"]),
    "hidden-sheet.xlsx": (3, "Nile 6,650", []),
    "high-low.csv": (4, "Oslo 22", []),
    "level.csv": (4, "Red team 120", []),
    "merged-heading.xlsx": (4, "Alpha 1,500", []),
    "no-headings.csv": (5, "Telephone 1876", []),
    "dates.csv": (4, "Fair opens 28 June 1914", []),
    "masses.csv": (4, "Mercury 3.3 × 10²³ kg", []),
    "moons.md": (4, "Io 3,643 km", []),
    "orbits.csv": (4, "Mercury 88 days", []),
    "prices.csv": (4, "Milk £1.20", ["Olives"]),
    "reigns.csv": (5, "Henry VII 1485–1509", []),
    "roughly.csv": (4, "Alpha 100+", []),
    "scales.csv": (4, "Alpha $900 million", []),
    "times.csv": (5, "100 m 9.58", []),
    "ranges.csv": (5, "Cheetah 100–120 km/h", []),
    "sideways.csv": (4, "Mercury 4,879 km", []),
    "unknown-cell.csv": (5, "Alpha 120 m", ["Delta"]),
    "year-column.csv": (4, "Kenya 56,400,000", ["Eritrea"]),
    "years-bc.csv": (5, "First harbour 900 BC", []),
    "years.csv": (5, "Printing press 1440", []),
}


def summary(own):
    first, left_out = next(iter(own.by_row.values())), [each.name for each in own.left_out.values()]
    words = " ".join([first.name, *written(translator("en"), first, exact=True).split()])
    return own.count, words, left_out


@pytest.mark.parametrize("name", RIGHT)
def test_each_gives_its_right_result_by_the_first_guess(name):
    assert summary(read_list(Source(SMALL / name))) == RIGHT[name]


@pytest.mark.parametrize(
    "name", [name for name in RIGHT if name.endswith(".csv") and name != "masses.csv"]
)
@pytest.mark.parametrize(
    ("delimiter", "encoding", "end", "title"),
    [
        (";", "cp1252", "\r\n", ""),
        ("\t", "utf-16", "\r", "Class 5b\r\r"),
        (",", "utf-8-sig", "\n\n", "Our table,,\n"),
    ],
)
def test_saved_another_way_it_reads_the_same(tmp_path, name, delimiter, encoding, end, title):
    text = (SMALL / name).read_text("utf-8")
    rows = csv.reader(text.splitlines(), delimiter=";" if ";" in text else ",")
    csv.writer(saved := io.StringIO(), delimiter=delimiter, lineterminator=end).writerows(rows)
    (path := tmp_path / name).write_bytes((title + saved.getvalue()).encode(encoding))
    assert summary(read_list(Source(path))) == RIGHT[name]


def test_codes_in_a_packed_cell_and_a_merged_heading_over_years_in_thousands(tmp_path):
    (path := tmp_path / "a.tsv").write_text(
        "unit,geo\\time\t2018 \t2019 \nJAN,EL\t1\t10724599 \n"
        "JAN,FR\t: \t67012883 p\nJAN,EU28\t9\t513471676 \n"
    )
    own = read_list(Source(path))
    assert [(c.name, c.figure, c.measure) for c in own.countries] == [
        ("Greece", 10724599, "population"),
        ("France", 67012883, "population"),
    ]
    rows = [
        [None, None, "Total population, both sexes (thousands)"],
        ["Area", "Type", 2019, 2020],
        ["Melanesia", "Subregion", 1, 11122.9],
        ["Fiji", "Country", 1, 896.444],
        ["Peru", "Country", 1, 32971.846],
    ]
    path.write_bytes(zipped(xlsx_parts(rows)))
    assert summary(read_list(Source(path))) == (2, "Fiji 896,444", ["Melanesia"])


NAMES = st.sampled_from(
    ["Oak", "Elm", "Peru", "Chad", "Total", "Somme", "", "Київ", 'a "b', "x, y", "Source: us"]
)
CELLS = st.one_of(
    st.integers(-50, 3000).map(str),
    st.sampled_from(
        ["", "..", "n/a", "unknown", "4-9", "1,5", "1.500", "7 b", "900 BC", "12%", "1e99"]
    ),
)


@given(
    titles=st.lists(st.sampled_from([["A title"], ["Made", "2024"], []]), max_size=2),
    headings=st.sampled_from(
        [[], ["Name", "Height"], ["Country", "Population", "Note"], ["", "2020", "2021"]]
    ),
    rows=st.lists(
        st.tuples(NAMES, st.lists(CELLS, min_size=1, max_size=3)), min_size=2, max_size=12
    ),
    delimiter=st.sampled_from(",;\t"),
)
@settings(max_examples=300)
def test_every_row_is_played_or_named_with_its_cause_or_shown_as_a_title(
    titles, headings, rows, delimiter
):
    lines = [*titles, headings, *([name, *cells] for name, cells in rows)]
    csv.writer(saved := io.StringIO(), delimiter=delimiter).writerows(lines)
    try:
        own = OwnList(Source(Path("a.csv")), read_csv(saved.getvalue().encode(), "utf-8"))
    except UserError as problem:
        assert "two columns" in str(problem)
        return
    filled = [number for number, cells in enumerate(lines, 1) if any(cells)]
    above = [number for number in filled if not own.table.rows or number < own.table.rows[0][0]]
    assert len(above) - len(own.table.titles) in ((1, 2) if own.table.heading_row else (0,))
    assert len(above) + own.count + len(own.left_out) == len(filled)
    for number, (_, cause) in own.left_out.items():
        if cause is NO_FIGURE and own.table.sheet.delimiter == delimiter:
            assert cell_text(lines[number - 1], own.places[1]) in ("", "..", "n/a", "0")
    for country in own.countries:
        assert Country.from_json(country.to_json()) == country


def dealt(name, mode, seed):
    free = FreePlay(RULES["higher-lower"], Seeds(str(seed)), mode, {"pool": "all"})
    free.items = OwnCountries(read_list(Source(SMALL / name)))
    return RULES["higher-lower"].mode_of(setup := free.deal(1.0)).new_model(setup).countries


@pytest.mark.parametrize("mode", ["classic", "close-call", "practice", "quiz"])
def test_only_ranges_that_lie_apart_are_asked(tmp_path, mode):
    (path := tmp_path / "a.csv").write_text(
        "Animal,Speed\nA,10-60\nB,20-30\nC,50-70\nD,55-80\nE,1-99\nF,25-28\n"
    )
    for seed in range(20):
        assert all(a.high < b.low or b.high < a.low for a, b in pairwise(dealt(path, mode, seed)))


@pytest.mark.parametrize("mode", ["practice", "quiz"])
@pytest.mark.parametrize(
    ("name", "count"), [("cities-a.csv", 6), ("years.csv", 10), ("below-zero.csv", 15)]
)
def test_no_pair_is_asked_twice_while_others_are_left(name, count, mode):
    for seed in range(20):
        pairs = [frozenset(pair) for pair in pairwise(dealt(name, mode, seed))][:count]
        assert len(set(pairs)) == len(pairs) >= min(10, count - 1)


def test_a_word_that_comes_twice_makes_no_unfair_board():
    table = [
        ("Bank", "bank"),
        ("Bank", "bench"),
        ("Ufer", "Bank"),
        ("a", "x"),
        ("b", "x"),
        ("b", "y"),
        ("c", "z"),
        ("d", "w"),
    ]
    for seed in range(30):
        free = FreePlay(RULES["match"], Seeds(str(seed)), "classic", {})
        free.items = OwnWords(table, "id", "name")
        board = [(item["word"], item["other"]) for item in free.deal(1.0).items]
        assert len(board) >= 4
        for one, other in permutations(board, 2):
            assert (one[0], other[1]) not in table and not {*map(str.lower, one)} & {
                *map(str.lower, other)
            }


@pytest.mark.parametrize(
    ("unit", "cell", "cause"),
    [
        (" km", "6,400 km", "A figure with commas in it needs quotation marks around it."),
        ("%", "0.24", "“0.24” has no % sign, so it could be a share of one."),
        ("", "7O.2", "“7O.2” is not a number."),
    ],
)
def test_a_cell_that_would_be_misread_leaves_its_row_out(tmp_path, unit, cell, cause):
    good = "".join(f"{name},{n}{unit}\n" for name, n in (("Ash", 61), ("Elm", 35), ("Oak", 81)))
    (path := tmp_path / "trees.csv").write_text(f"Tree,Size\n{good}Yew,{cell}\n")
    assert causes(read_list(Source(path))) == {5: cause}


@pytest.mark.parametrize(
    ("heading", "cells", "figures"),
    [
        ("Weight", ("40-60", "100-300"), [50, 200]),
        ("Sales", ("2 bn", "3 mn"), [2 * 10**9, 3 * 10**6]),
        ("Population (bn)", ("2", "3"), [2 * 10**9, 3 * 10**9]),
    ],
)
def test_a_range_is_played_by_its_middle_and_bn_is_a_billion(tmp_path, heading, cells, figures):
    (tmp_path / "t.csv").write_text(f"Name,{heading}\nAlpha,{cells[0]}\nBeta,{cells[1]}\n")
    assert [each.figure for each in read_list(Source(tmp_path / "t.csv")).countries] == figures


@pytest.mark.parametrize(
    ("file", "name", "figure", "shown", "question"),
    [
        ("prices.csv", "Bread", 0.85, "£0.85", "Which costs more?"),
        ("times.csv", "800 m", 100.91, "1:40.91", "Which takes longer?"),
        ("masses.csv", "Earth", 5.97e24, "5.97 × 10²⁴ kg", "Mass: Which is higher?"),
        ("orbits.csv", "Jupiter", 11.86 * 365.25 * 86_400, "11.86 years", "Which takes longer?"),
        ("scales.csv", "Gamma", 3e12, "$3 trillion", "Value: Which is higher?"),
        ("reigns.csv", "Mary I", 1555.5, "1553–1558", "Which came later?"),
        ("dates.csv", "First snow", 1914 + 358 / 365, "25 December 1914", "Which came later?"),
    ],
)
def test_each_kind_has_its_figure_its_words_and_its_question(file, name, figure, shown, question):
    t, (entry,) = (
        translator("en"),
        (e for e in read_list(Source(SMALL / file)).countries if e.name == name),
    )
    assert (entry.figure, written(t, entry).replace("\xa0", " ")) == (pytest.approx(figure), shown)
    assert (question_of(t, entry), Country.from_json(entry.to_json())) == (question, entry)


def pasted(text, name="a.csv", **choices):
    return read_list(Source(Path(name), pasted=text.encode(), **choices))


@pytest.mark.parametrize(
    ("text", "column"),
    [
        ("Name,Sparse,Full\nA,5,10\nB,,30\nC,,20\nD,,40", "Full"),
        ("Name,World rank,Opened,Length\nA,7,1903,50\nB,3,1932,80", "Length"),
        ("Name,Place,Goals\nA,2,50\nB,1,80\nC,4,10\nD,3,20", "Goals"),
    ],
)
def test_the_first_guess_is_a_full_column_of_a_real_quantity(text, column):
    assert pasted(text).column == column


def test_ankis_export_has_plain_words_and_no_headings():
    pairs = read_list(Source(SMALL / "anki.txt")).pairs
    assert [other for _, other in pairs] == ["dog", "cat", "house, home", "bread", "apple"]
    own = pasted("#separator:Semicolon\n#deck column:1\nFrench;un;1\nFrench;deux;2")
    assert own.pairs == [("un", "1"), ("deux", "2")]


@pytest.mark.parametrize(
    ("between", "end"), [("\t", "\n"), ("/////", "\n"), (" - ", "\n"), (",", ";")]
)
def test_quizlets_export_is_read_with_any_separators(between, end):
    pairs = [("Hund", "Dog"), ("Katze", "Cat"), ("Haus", "House"), ("Brot", "Bread")]
    assert pasted(end.join(map(between.join, pairs)), "a.txt").pairs == pairs
    assert pasted("\n".join(map("_x_".join, pairs)), "a.txt", separator="_x_").pairs == pairs


def test_markup_goes_and_a_joiner_stays_and_a_long_card_is_named():
    rows = "**a** | [b](https://x.example)", "می\u200cرود | `c`", "d | " + "e " * 40
    own = pasted("".join(f"| {row} |\n" for row in ("Word | Other", "---|---", *rows)))
    assert (own.pairs, causes(own)) == (
        [("a", "b"), ("می\u200cرود", "c")],
        {5: "It is too long for a card."},
    )


@pytest.mark.parametrize(
    ("language", "encoding", "name"),
    [("fr", "cp1252", "Norvège"), ("ro", "cp1250", "Ţara Românească"), ("uk", "cp1251", "Київ")],
)
def test_an_old_encoding_is_one_of_the_games_language(language, encoding, name):
    data = f"Name,Size\n{name},5\nB,7\n".encode(encoding)
    assert (
        read_list(Source(Path("a.csv"), pasted=data, language=language)).countries[0].name == name
    )
