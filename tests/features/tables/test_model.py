"""Keeping a player's tables, choosing one, and finding the one that a code names."""

import pytest

from game.core.code_format import TableChoice
from game.core.rng import Seeds
from game.core.sources import FreePlay
from game.engine.text import UserError
from game.features.tables.library import Library
from game.features.tables.model import Tables, description_of, open_list
from game.features.tables.source import Source
from tests.support import SAMPLES
from tests.support.simulation import RULES

RIVERS = "River,Length,Flow\nNile,6650,2830\nAmazon,6400,209000\nRhine,1230,2900\n"
YEARS = SAMPLES / "lists" / "years.csv"


@pytest.fixture
def tables(tmp_path):
    return Tables(Library(tmp_path / "lists"))


@pytest.fixture
def dropped(tmp_path):
    """Reads a file as if it had been dropped on the window."""

    def drop(name="Rivers.csv", text=RIVERS, column=None):
        (path := tmp_path / name).write_text(text, "utf-8")
        return open_list(Source(path, column=column))

    return drop


def figures(own):
    return {country.name: country.figure for country in own.countries}


def test_free_play_deals_from_the_chosen_table_until_the_built_in_list_is_chosen(tables, dropped):
    free, rivers = FreePlay(RULES["higher-lower"], Seeds("a"), "quiz", {}), dropped()
    assert tables.chosen == {}
    tables.deal_from(rivers, free)
    assert (tables.list_of(free), free.table()) == (
        rivers,
        TableChoice(rivers.table_id, 0, 0),
    )
    assert {item["name"] for item in free.deal(1.0).items} <= {"Nile", "Amazon", "Rhine"}
    tables.deal_from(None, free)
    assert (tables.list_of(free), free.table(), free.deal(1.0).list_id) == (None, None, "")


def test_a_kept_table_is_read_again_after_its_file_is_gone(tables, dropped):
    rivers = dropped(column="Flow")
    tables.keep(rivers)
    (tables.library.folder.parent / "Rivers.csv").unlink()
    kept = tables.find(id := rivers.table_id)
    assert kept[:6] == (id, "Rivers", f"{id:05x}.csv", "", "Flow", 0)
    again = tables.read(kept)
    assert (again.name, again.id, figures(again)["Nile"]) == ("Rivers · Flow", rivers.id, 2830)
    assert tables.find(id + 1) is None


def test_a_table_that_is_added_again_replaces_its_earlier_copy(tables, dropped):
    tables.keep(other := open_list(Source(YEARS)))
    for name, suffix in (("Rivers.CSV", ".csv"), ("Again.csv", ".csv"), ("Streams.txt", ".table")):
        tables.keep(rivers := dropped(name))
        copies = {path.name for path in tables.library.folder.glob("*") if path.suffix != ".json"}
        assert copies == {f"{other.table_id:05x}.csv", f"{rivers.table_id:05x}{suffix}"}
    assert {kept.name for kept in tables.library.all()} == {"years", "Streams"}


def test_the_last_column_and_year_are_remembered_for_a_kept_table_only(tables, dropped):
    rivers, years = dropped(), open_list(Source(YEARS))
    tables.remember_choice(rivers)
    assert tables.library.all() == []
    for own, column, year in ((rivers, "Flow", 0), (years, years.column, 2021)):
        tables.keep(own)
        tables.remember_choice(own.with_choice(column, year))
        again = tables.read(tables.find(own.table_id))
        assert (again.column, again.year) == (column, year)


def test_a_code_finds_the_chosen_table_although_that_is_not_kept(tables, dropped):
    tables.chosen["higher-lower"] = rivers = dropped()
    assert tables.named_by(rivers.choice) is rivers
    assert figures(tables.named_by(rivers.choice._replace(column=1)))["Amazon"] == 209_000


def test_a_code_finds_a_kept_table_and_its_year_and_leaves_the_chosen_one(tables, dropped):
    tables.keep(years := open_list(Source(YEARS)))
    tables.chosen["higher-lower"] = rivers = dropped()
    named = tables.named_by(years.choice._replace(year=2021))
    assert (figures(named)["Greenland"], tables.chosen["higher-lower"]) == (56_100, rivers)


@pytest.mark.parametrize("change", [{"table_id": 1}, {"column": 3}])
def test_a_code_for_a_table_that_is_not_here_says_what_to_do(tables, dropped, change):
    tables.keep(rivers := dropped())
    with pytest.raises(UserError) as raised:
        tables.named_by(rivers.choice._replace(**change))
    assert str(raised.value) == (
        "This quiz needs a list that has not been added here. Drop its file on the window first."
    )


ALIKE = [SAMPLES / "small" / f"cities-{letter}.csv" for letter in "ab"]


def test_different_tables_that_come_to_the_same_id_are_both_kept(tables, dropped):
    first = dropped("a.csv", "Name,Km\nBär,1\nRhine,2\n")
    second = dropped("b.csv", "Name,Km\nBör,1\nRhine,2\n")
    assert first.table_id == second.table_id
    for own in (first, second, first):
        tables.keep(own)
    assert sorted(kept.name for kept in tables.library.all()) == ["a", "b"]
    assert [figures(tables.read(tables.find(own.table_id))) for own in (first, second)] == [
        {"Bär": 1, "Rhine": 2},
        {"Bör": 1, "Rhine": 2},
    ]


def test_a_table_that_release_2_kept_keeps_its_id_beside_one_that_shared_it(tables):
    first, second = (open_list(Source(path)) for path in ALIKE)
    (old_id,) = first.content_ids() & second.content_ids()
    first.table_id = old_id
    tables.library.keep(description_of(first), ALIKE[0].read_bytes())
    for path in reversed(ALIKE):
        tables.keep(open_list(Source(path)))
    assert len(tables.library.all()) == 2
    assert "Київ" in figures(tables.named_by(TableChoice(old_id, 0, 0)))


def test_a_code_of_release_2_finds_a_table_that_was_added_since(tables):
    first, second = (open_list(Source(path)) for path in ALIKE)
    (old_id,) = first.content_ids() & second.content_ids()
    tables.keep(first)
    assert "Київ" in figures(tables.named_by(TableChoice(old_id, 0, 0)))


@pytest.mark.parametrize(
    ("name", "text", "kept"),
    [
        ("Rivers.csv", RIVERS.replace("6650", "6853"), ["Rivers"]),
        ("rivers (1).csv", RIVERS + "Volga,3530,8060\n", ["rivers (1)"]),
        ("Rivers.csv", "Peak,Height\nK2,8611\nFuji,3776\n", ["Rivers", "Rivers"]),
        ("Others.csv", RIVERS.replace("6650", "6853"), ["Others", "Rivers"]),
    ],
)
def test_a_corrected_file_replaces_its_old_version_and_no_other(tables, dropped, name, text, kept):
    tables.keep(dropped())
    tables.keep(dropped(name, text))
    assert sorted(each.name for each in tables.library.all()) == kept
    assert len(list(tables.library.folder.iterdir())) == 2 * len(kept)
