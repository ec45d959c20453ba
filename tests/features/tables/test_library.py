"""The copies of the tables that players have added."""

import json
import os

import pytest

from game.features.tables.library import KeptList, Library, are_valid

RIVERS = KeptList(7, "Rivers", "7.csv", "en", "Length", 0)
CITIES = KeptList(8, "Städte", "8.xlsx", "de", "Einwohner", 2024)


@pytest.fixture
def library(tmp_path):
    return Library(tmp_path / "lists")


def test_the_list_that_was_used_last_comes_first(library):
    assert library.all() == []
    for second, kept in enumerate((CITIES, RIVERS)):
        library.keep(kept, b"")
        os.utime(library.about_path(kept), (second, second))
    assert library.all() == [RIVERS, CITIES]


def test_another_choice_of_column_keeps_the_copy(library):
    library.keep(RIVERS, b"Nile,6650")
    library.keep(RIVERS._replace(column="Flow"), None)
    assert [kept.column for kept in library.all()] == ["Flow"]
    assert library.path(RIVERS).read_bytes() == b"Nile,6650"


def test_removing_takes_both_files_of_one_list_even_if_one_is_gone(library):
    library.keep(RIVERS, b"")
    library.keep(CITIES, b"")
    library.about_path(RIVERS).unlink()
    library.remove(RIVERS)
    assert sorted(path.name for path in library.folder.iterdir()) == ["8.about.json", "8.xlsx"]


@pytest.mark.parametrize(
    "about",
    [
        "{",
        "[]",
        "[" * 100_000,
        json.dumps(RIVERS._replace(year="2024")._asdict()),
        json.dumps(RIVERS._replace(choices={"by_list": [1]})._asdict()),
        json.dumps(RIVERS._replace(file="gone.csv")._asdict()),
    ],
    ids=["cut short", "no object", "too deep", "a wrong type", "wrong choices", "no copy"],
)
def test_a_damaged_entry_costs_only_itself(library, about):
    library.keep(RIVERS, b"")
    library.keep(CITIES, b"")
    library.about_path(RIVERS).write_text(about)
    (library.folder / "folder.about.json").mkdir()
    assert library.all() == [CITIES]


def test_an_entry_cannot_name_a_file_outside_the_folder(library):
    assert library.path(RIVERS._replace(file="../save.sqlite3")).parent == library.folder


@pytest.mark.parametrize(
    "choices",
    [
        {"put_back": [-1]},
        {"left_out": ["2"]},
        {"heading_row": 1.5},
        {"sheet": 1},
        {"names": 1},
        {"encoding": "rot13"},
        {"kind": "colours"},
        {"path": "elsewhere"},
        {"texts": ["1"]},
        {"by_list": {"A/0": {"path": "elsewhere"}}},
        {"by_list": {"A/0": {"list_id": 1}}},
    ],
)
def test_a_damaged_choice_is_noticed(choices):
    sound = {"put_back": [0], "left_out": [2], "heading_row": 0, "sheet": "A", "names": "B"}
    assert are_valid(sound | {"encoding": "cp1252", "kind": "years"})
    assert not are_valid(sound | choices)
