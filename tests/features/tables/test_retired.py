"""Tables that version 2.0 has kept are converted once, and keep their records and their codes."""

import errno
import json
import os
import shutil
from pathlib import Path

import pytest

from game.core.code_format import TableChoice
from game.engine.text import UserError
from game.features.tables.grid_model import TableGrid
from game.features.tables.library import Library
from game.features.tables.model import Tables, open_list
from game.features.tables.reader.identity import NOT_ASCII, table_id
from game.features.tables.source import Source
from tests.support.tables import causes
from tests.support.workbooks import xlsx_parts, zipped

# What version 2.0 made of each: the table's id, and for each list its column's heading and number,
# its year, the id of its records and its entries.
THEN = {
    "zero and below": (
        "Team,Gold,Goals\nAsh,3,-2\nElm,0,5\nOak,1,7\nYew,0,0\n",
        230198,
        [
            ("Gold", 0, 0, "8e1835a447ed", {"Ash": 3, "Oak": 1}),
            ("Goals", 1, 0, "9ef440fea46f", {"Elm": 5, "Oak": 7}),
        ],
    ),
    "years as numbers": (
        "Club,Founded,Won\nAsh,1880,5%\nElm,1905,9%\n",
        382570,
        [
            ("Founded", 0, 0, "cf9c874098ec", {"Ash": 1880, "Elm": 1905}),
            ("Won", 1, 0, "8be94a685d67", {"Ash": 5, "Elm": 9}),
        ],
    ),
    "lone dots": (
        "River\tLength\tFlow\nNile\t6.650\t2.830\nRhine\t1.233\t2.900\n",
        529937,
        [
            ("Length", 0, 0, "78ce1eb9f445", {"Nile": 6.65, "Rhine": 1.233}),
            ("Flow", 1, 0, "f4b57a6d1c52", {"Nile": 2.83, "Rhine": 2.9}),
        ],
    ),
    "sums": (
        "Place,Farms,Mills\nAin,50,1\nSomme,7,2\nAube,10,3\nCher,10,4\nGard,10,5\nJura,20,6\n",
        88255,
        [
            ("Farms", 0, 0, "6029e8eac45f", {"Aube": 10, "Cher": 10, "Gard": 10, "Jura": 20}),
            ("Mills", 1, 0, "9de7bfb3526e", {"Ain": 1, "Aube": 3, "Cher": 4, "Gard": 5, "Jura": 6}),
        ],
    ),
    "groups": (
        "Country,Population\nPeru,34\nFiji,2\nDeveloping states,9\nChad,20\nWorld,80\n",
        686985,
        [
            (
                "Population",
                0,
                0,
                "2d72dc82be78",
                {"Peru": 34, "Fiji": 2, "Developing states": 9, "Chad": 20},
            ),
        ],
    ),
    "codes as names": (
        "Model,Maker,Seats\nA320,Airbus,180\nB747,Boeing,416\n",
        39816,
        [
            ("Seats", 0, 0, "91df8056fadd", {"A320": 180, "B747": 416}),
        ],
    ),
    "ranks by year": (
        "Name,Year,Rank\nAsh,2019,4\nElm,2019,9\nAsh,2020,7\nElm,2020,2\n",
        510008,
        [
            ("Rank", 0, 2019, "205acb291b16", {"Ash": 4, "Elm": 9}),
            ("Rank", 0, 2020, "8bd61538c968", {"Ash": 7, "Elm": 2}),
        ],
    ),
    "namesakes": (
        "Name,Span,Age\nOak,3-4,80\nOak,5-6,95\nElm,1-2,40\n",
        796705,
        [
            ("Age", 0, 0, "7ae417ea84ec", {"Oak (3-4)": 80, "Oak (5-6)": 95, "Elm": 40}),
        ],
    ),
}


@pytest.fixture
def tables(home):
    return Tables(Library(home / "lists"))


@pytest.fixture
def keep_then(home, tables):
    """Writes the two files that version 2.0 wrote."""

    def keep(data, id, column, year=0, language="en", **more):
        about = {"table_id": id, "name": "Old", "file": f"{id:05x}.table", "language": language}
        about |= {"column": column, "year": year, **more}
        (folder := home / "lists").mkdir(parents=True, exist_ok=True)
        (folder / about["file"]).write_bytes(data)
        (folder / f"{id:05x}.about.json").write_text(json.dumps(about))
        return tables.find(id)

    return keep


@pytest.fixture
def teams(keep_then):
    text, id, _ = THEN["zero and below"]
    return keep_then(text.encode(), id, "Gold")


def figures(own):
    return {country.name: country.figure for country in own.countries}


def id_then(*rows):
    return table_id(enumerate(rows), NOT_ASCII)


@pytest.mark.parametrize("case", THEN)
def test_every_column_and_year_stays_as_it_was_with_no_second_conversion(
    tables, keep_then, monkeypatch, case
):
    text, id, lists = THEN[case]
    own = tables.read(keep_then(text.encode(), id, lists[0][0], lists[0][2]))
    assert (own.id, figures(own)) == lists[0][3:]
    monkeypatch.setattr("game.features.tables.reader.retired.converted", None)
    for column, number, year, list_id, entries in lists:
        own = tables.named_by(TableChoice(id, number, year))
        assert (own.column, own.id, figures(own)) == (column, list_id, entries)
        assert (own.unclear, {country.style for country in own.countries}) == ("", {""})
        tables.remember_choice(own)


def test_one_that_version_3_has_stored_again_is_converted_too(tables, keep_then):
    text, id, (_, goals) = THEN["zero and below"]
    choices = {"encoding": "ascii", "heading_row": 1, "turned": False, "names": "Team"}
    own = tables.read(keep_then(text.encode(), id, "Goals", choices=choices))
    assert (own.id, figures(own), tables.find(id).language) == (*goals[3:], "")


@pytest.mark.parametrize(
    ("language", "encoding", "name"),
    [("uk", "cp1251", "Київ"), ("ro", "cp1250", "Braşov"), ("fr", "cp1252", "Nîmes")],
)
def test_an_old_encoding_is_that_of_the_language_it_was_added_in(
    tables, keep_then, language, encoding, name
):
    data, id = f"Name,Km\n{name},9\nB,2\n".encode(encoding), id_then([name, 9], ["B", 2])
    keep_then(data, id, "Km", language=language)
    for _ in ("converted", "stored"):
        assert figures(tables.read(tables.find(id))) == {name: 9, "B": 2}


def test_a_hidden_sheet_that_was_played_stays_so(tables, keep_then):
    hidden = [["Country", "Population"], ["Peru", 34], ["Fiji", 2]]
    parts = xlsx_parts([["Tree", "Age"], ["Oak", 5], ["Elm", 9]], hidden)
    parts["xl/workbook.xml"] = parts["xl/workbook.xml"].replace('"S2"', '"S2" state="hidden"')
    keep_then(zipped(parts), id := id_then(["Peru", 34.0], ["Fiji", 2.0]), "Population")
    for _ in ("converted", "stored"):
        assert figures(tables.read(tables.find(id))) == {"Peru": 34, "Fiji": 2}


def test_in_a_read_only_folder_it_opens_every_time(tables, teams, monkeypatch):
    def refuse(*_):
        raise OSError(errno.EROFS, "read-only")

    before = {path: path.read_bytes() for path in tables.library.folder.iterdir()}
    monkeypatch.setattr(Path, "replace", refuse)  # since permissions do not bind root
    for _ in range(2):
        assert [figures(own) for own in tables.readable()] == [{"Ash": 3, "Oak": 1}]
    assert {path: path.read_bytes() for path in tables.library.folder.iterdir()} == before


def test_converting_does_not_count_as_using(tables, teams, tmp_path):
    os.utime(tables.library.about_path(teams), (1, 1))
    (path := tmp_path / "New.csv").write_text("Tree,Age\nOak,5\nElm,9\n")
    tables.keep(open_list(Source(path)))
    tables.read(teams)
    assert [(kept.name, kept.language) for kept in tables.library.all()] == [
        ("New", ""),
        ("Old", ""),
    ]


@pytest.mark.parametrize("left", [b"", b"Team\n", b"Team,Gold,Goals\nAsh,3,-2\nOak,1,7\n"])
def test_a_damaged_copy_is_refused_and_not_converted(tables, teams, left):
    tables.library.path(teams).write_bytes(left)
    with pytest.raises(UserError, match="Old"):
        tables.read(teams)
    assert tables.library.all() == [teams]


def test_a_press_on_a_row_that_was_left_out_then_reads_the_table_afresh(tables, teams):
    own = tables.read(teams)
    assert causes(own) == dict.fromkeys((3, 5), "It was left out when the table was added.")
    afresh = own.read_as(TableGrid(own).after_row(2))
    assert figures(afresh) == {"Ash": 3, "Elm": 0, "Oak": 1, "Yew": 0}
    assert afresh.id == open_list(Source(own.source.path, column="Gold")).id


def test_tables_that_the_third_release_kept_have_their_entries_records_and_codes(tmp_path):
    shutil.copytree(Path(__file__).parents[2] / "samples/third-release/lists", tmp_path / "lists")
    for _launch in range(2):  # the first converts them
        tables = Tables(Library(tmp_path / "lists"))
        read = {own.table_id: own for own in map(tables.read, tables.library.all())}
        found = {
            id: (own.count, own.id, sum(each.figure for each in own.countries))
            for id, own in read.items()
        }
        assert found[376012] == (3, "69d26dd1b717", 5803)
        assert found[813125] == (3, "249090b6b194", 88)
        assert found[468466] == (3, "5aaf28108cab", 16)
        assert found[398396] == (4, "a1385a68fc93", 29)
        assert found[733976][:2] == (4, "8909645147dc")
        assert found[77373][:2] == (3, "e899105adbb5")
        assert len(read) == 8 and not any(own.obstacle for own in read.values())
