"""Choosing among kept tables, their columns and their years on the start screen."""

import pytest

from game.features.tables.reader.reading import read_list
from game.features.tables.source import Source
from tests.features.screens import selected, values
from tests.support import SAMPLES

YEARS, CLASS = SAMPLES / "lists" / "years.csv", SAMPLES / "lists" / "class.csv"


@pytest.fixture
def p(play):
    return play("higher-lower")


def test_the_way_to_a_table_is_in_options_alone(p):
    assert ("open-list-button" in p, "open-list-button" in p.options()) == (False, True)
    assert "open-list-button" not in p.to_menu().click("menu-match").options()


def test_a_dropped_table_is_counted_lit_and_stays_chosen_until_the_countries_are(p):
    assert p.do(f"drop {CLASS}").value("table-count") == 7
    p.click("table-play-button")
    assert "year-button" not in p.options()
    p.to_menu().click("menu-reflex", "menu-button", "menu-higher-lower").options()
    assert (selected(p, "list-"), selected(p, "built-in")) == (["list-0"], [])
    p.click("built-in-button", "start-button", "menu-button", "menu-higher-lower")
    assert (p.model.setup.list_id, selected(p.options(), "list-")) == ("", [])


def test_a_kept_table_is_dealt_from_as_soon_as_it_is_chosen(p):
    p.play_table(CLASS).start_with("built-in-button", "list-0")
    assert p.model.setup.list_id == read_list(Source(CLASS)).id


def test_the_years_run_from_the_latest_and_the_chosen_one_is_dealt(p):
    p.play_table(YEARS).options("year-button")
    assert [id for id, w in p.widgets.items() if id[:-4] == "year-"] == [
        f"year-{y}" for y in (2024, 2023, 2022, 2021)
    ]
    assert selected(p, "year-") == ["year-2023"]
    assert p.click("year-2022", "start-button").model.setup.list_name == "years · 2022"


def test_a_year_keeps_the_column_and_another_column_takes_its_own_latest_year(p, tmp_path):
    (path := tmp_path / "a.csv").write_text("Name,Age 2019,Km 2020,Km 2021\nA,1,3,5\nB,2,4,6\n")
    p.play_table(path).options("column-button", "column-1", "year-button", "year-2020")
    assert values(p, "column-button", "year-button") == ["Km", 2020]
    assert selected(p.click("column-button"), "column-") == ["column-1"]
    assert values(p.click("column-0"), "column-button", "year-button") == ["Age", 2019]


def test_each_row_that_is_left_out_is_listed_with_its_cause(p):
    assert p.play_table(YEARS).options("grid-button").value("table-left-out") == 3
    lines = [w["text"] for id, w in p.click("table-left-out").widgets.items() if id[:5] == "line-"]
    assert sorted(line.partition(": ")[2] for line in lines) == [
        "Channel Islands",
        "Middle income · It is a sum or a group.",
        "Not classified · It has no figure.",
        "World · It is a sum or a group.",
    ]


def test_removing_the_chosen_table_deals_from_the_countries_again(p):
    p.play_table(CLASS).options("remove-list-button", "confirm-button")
    assert ("list-0" in p, p.click("back-button").model.setup.list_id) == (False, "")


def test_removing_a_damaged_table_leaves_the_chosen_one(p, home):
    p.play_table(YEARS)
    (copy,) = (home / "lists").glob("*.csv")
    p.play_table(CLASS)
    copy.write_bytes(b"")
    p.options()
    p.click(next(id for id in ("list-0", "list-1") if p[id]["text"] == "years"), "confirm-button")
    assert ("list-1" in p, p.click("back-button").model.setup.list_name) == (False, "class")


def test_a_table_from_the_command_line_has_its_column_and_is_not_kept(play):
    p = play(
        "higher-lower", "--countries", SAMPLES / "lists" / "nested.json", "--column", "area"
    ).options()
    assert (p.value("column-button"), "remove-list-button" in p) == (
        "area",
        False,
    )


@pytest.mark.parametrize("way", ["dropped", "named"])
def test_an_old_encoding_is_recognised(play, tmp_path, way):
    (path := tmp_path / "a.csv").write_text("Name,Km\nDunărea,2850\nOlt,615\n", "cp1250")
    p = play("higher-lower", "--language", "ro", *(("--countries", path) if way == "named" else ()))
    assert "Dunărea" in {
        c.name for c in (p.play_table(path) if way == "dropped" else p).model.countries
    }


def test_the_picker_offers_every_kind_of_table_and_starts_in_documents_without_downloads(
    p, tmp_path, monkeypatch
):
    files = ["a.csv", "b.tsv", "c.txt", "d.json", "e.xlsx", "f.xls", "g.ods"]
    (folder := tmp_path / "papers").mkdir()
    for name in files:
        (folder / name).touch()
    monkeypatch.setattr("platformdirs.user_documents_path", lambda: folder)
    assert [
        choice.label for choice in p.options("open-list-button").app.scenes.top.grid.choices
    ] == files
