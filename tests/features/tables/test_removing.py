"""A kept table holds columns that are never played. Remove leaves nothing of them."""

import errno
import json
from pathlib import Path

import pytest

from game.features.tables.library import Library
from game.features.tables.model import Tables, description_of, open_list
from game.features.tables.source import Source
from tests.support.workbooks import xlsx_parts, zipped

CLASS = (
    "Name,Height,Allergy,Debt\n"
    "Ana,120,peanuts,7654321\nBen,150,shellfish,8765432\nCleo,190,penicillin,9876543\n"
)
PRIVATE = ["Allergy", "peanuts", "shellfish", "penicillin", "Debt", "7654321", "8765432", "9876543"]
RIVERS = "River,Length\nNile,6650\nRhine,1230\n"


@pytest.fixture
def library(home):
    return Library(home / "lists")


@pytest.fixture
def put(library, tmp_path):
    """Keeps a table beside its earlier versions, as version 2.0 did."""

    def put(name, content, **choices):
        data = content if isinstance(content, bytes) else content.encode()
        (path := tmp_path / name).write_bytes(data)
        library.keep(kept := description_of(open_list(Source(path, **choices))), data)
        return kept

    return put


def traces(home):
    files = {path.name: path.read_bytes().lower() for path in home.rglob("*") if path.is_file()}
    return {name for name in files for word in PRIVATE if word.lower().encode() in files[name]}


def names(library):
    return sorted(kept.name for kept in library.all())


def test_no_byte_of_an_unplayed_column_outlasts_remove(play, home, library, put, tmp_path):
    put("class (1).csv", CLASS.replace("120", "119"))
    put("renamed.csv", CLASS, heading_row=0)
    (path := tmp_path / "class.csv").write_text(CLASS)
    p = play("higher-lower").play_table(path)
    p.options("column-button", "column-1", "column-button", "column-0")  # looked at, but not played
    for mode in ("quiz", "classic"):
        p.click(f"mode-{mode}", "start-button", "higher-button", "end-button")
        p.wait(600).click("change-button")
    play.close()  # which backs the save up
    put("class.csv", CLASS.replace("150", "149"))
    library.path(put("class.csv", CLASS.replace("190", "189"))).write_text(CLASS[:50])
    (library.folder / ".77-0abcd.csv.part").write_text(CLASS)
    (library.folder / ".77-0abcd.about.json.part").write_text('{"column": "Debt"')
    (library.folder / "0abce.csv").write_text(CLASS)  # killed before its description was written
    (library.folder / "0abcf.table").write_text(CLASS)
    (library.folder / "0abcf.about.json").write_text('{"column": "Debt", "fi')
    assert len(traces(home)) == 9
    p = play("higher-lower").options("remove-list-button", "confirm-button")
    assert (traces(home), list(library.folder.iterdir()), "list-0" in p) == (set(), [], False)
    play.close()
    assert (traces(home), b"Cleo" in (home / "save.sqlite3").read_bytes()) == (set(), True)


def test_only_a_kept_table_says_that_the_whole_file_is_kept(play, tmp_path):
    (path := tmp_path / "class.csv").write_text(CLASS)
    p = play("higher-lower", "--countries", path, "--column", "Height")
    assert "kept-note" not in p.options()
    assert p.play_table(path).wait(600).options().find("kept-note")["kept-note"]["text"] == (
        "The game keeps the whole file, even columns that are not played."
    )
    assert "kept-note" in p.click("grid-button")  # whose Play keeps a table


def test_other_tables_stay_even_under_the_same_name(library, put):
    put("class.csv", RIVERS)
    put("other class.csv", CLASS.replace("120", "119"))
    later = put("later.csv", RIVERS + "Volga,3530\n")
    library.about_path(later).write_text(json.dumps(later._asdict() | {"of a later version": 1}))
    (library.folder / "notes.csv").touch()
    before = set(library.folder.iterdir())
    Tables(library).remove(put("class.csv", CLASS))
    assert (names(library), set(library.folder.iterdir())) == (["class", "other class"], before)


def test_a_workbook_goes_with_every_sheet_that_was_kept_of_it(library, put):
    words = [["Word", "Wort"], *([word, word.upper()] for word in ("dog", "cat", "cow", "hen"))]
    book = zipped(xlsx_parts([["Name", "Height"], ["Ana", 120], ["Ben", 150]], words))
    heights, deck = put("class.xlsx", book), put("class.xlsx", book, sheet="S2")
    tables = Tables(library)
    tables.chosen["match"] = tables.read(deck)
    tables.remove(heights)
    assert (list(library.folder.iterdir()), tables.chosen) == ([], {"match": None})


def test_a_copy_that_cannot_be_deleted_is_told_of_and_stays_listed(play, tmp_path, monkeypatch):
    def refuse(*_, **__):
        raise OSError(errno.EROFS, "read-only")

    (path := tmp_path / "class.csv").write_text(CLASS)
    p = play("higher-lower").play_table(path).wait(8000)
    with monkeypatch.context() as patch:
        patch.setattr(Path, "unlink", refuse)
        p.options("remove-list-button", "confirm-button")
    assert p["notice"]["text"].endswith("The file cannot be deleted (it is read-only).")
    assert (p["list-0"]["state"], "remove-list-button" in p) == ("selected", True)
