"""Opening, previewing and keeping a player's own table, through the real loop."""

import re
import shutil
from pathlib import Path
from threading import Event
from threading import enumerate as threads

import pytest

from game.features.tables.reader.reading import read_list
from tests.support import SAMPLES

LISTS = SAMPLES / "lists"


def test_a_dropped_table_is_kept_with_its_column_and_year(play):
    p = play().play_table(LISTS / "years.csv").start_with("year-button", "year-2021")
    assert 109_000_000 in [country.figure for country in p.model.countries]
    p.play_table(LISTS / "nested.json").start_with("column-button", "column-0")
    assert p["unit-known"]["text"] == "Area"
    p = play("higher-lower").options()
    assert (p["list-0"]["state"], p.click("list-1").value("year-button")) == ("selected", 2021)
    assert "list-1" in p.click("remove-list-button", "back-button")
    p.click("remove-list-button", "confirm-button")
    assert ("list-1" in p, p["list-0"]["text"], "grid-button" in p) == (False, "nested", False)


def test_a_table_is_opened_with_the_keyboard_alone(play):
    (folder := Path.home() / "Downloads" / "class").mkdir(parents=True)
    shutil.copy(LISTS / "class.csv", folder)
    (folder / "a picture.png").touch()
    p = play("higher-lower").options()
    while not p["open-list-button"]["focused"]:
        p.do("key tab")
    p.do("key return", "key return", "key return", "key return")
    assert (p.scene, len(p.model.countries), p["start-button"]["focused"]) == (
        "higher-lower",
        7,
        True,
    )


def test_the_window_goes_on_while_a_slow_table_is_read(play, monkeypatch):
    p, may_finish, read = play(), Event(), read_list
    monkeypatch.setattr(
        "game.features.tables.reader.reading.read_list",
        lambda *a, **k: may_finish.wait() and read(*a, **k),
    )
    p.clock.patience_s = 0
    assert p.do(f"drop {LISTS / 'class.csv'}").wait(500).scene == "waiting"
    may_finish.set()
    for thread in threads():
        if thread.name == "reading":
            thread.join()
    assert (p.wait(50).scene, len(p.app.scenes.open_scenes)) == ("table", 2)


def test_a_list_that_cannot_be_kept_is_played_all_the_same(play, home):
    p = play()
    (home / "lists").touch()
    p.play_table(LISTS / "class.csv")
    assert ("cannot be written" in p["notice"]["text"], len(p.model.countries)) == (True, 7)


def test_a_list_of_other_things_does_not_speak_of_countries_or_regions(play, tmp_path):
    (path := tmp_path / "peaks.csv").write_text("Peak,Metres\nEverest,8849\nOlympus,2917\n")
    p = play("higher-lower").play_table(path)
    assert not [id for id in p.options().widgets if id.startswith(("difficulty", "region"))]
    assert p.click("start-button")["round-label"]["text"] == "Classic · peaks · Metres"


def test_a_unit_in_the_cells_is_shown_with_the_figure(play, tmp_path):
    (path := tmp_path / "rivers.csv").write_text("Name,Length\nNile,6650 km\nVolga,3530 km\n")
    assert play().play_table(path).begin()["population-known"]["text"] in (
        "6,650\xa0km",
        "3,530\xa0km",
    )


@pytest.mark.parametrize(
    "damage",
    [lambda data: b"\0" * 50, lambda data: b"".join(data.splitlines(True)[:-2]), lambda data: b""],
    ids=["overwritten", "cut short", "empty"],
)
def test_a_damaged_kept_table_is_not_played_and_can_be_removed(play, home, damage):
    play().play_table(LISTS / "class.csv")
    (copy,) = (home / "lists").glob("*.csv")
    copy.write_bytes(damage(copy.read_bytes()))
    p = play("higher-lower").options("list-0")
    assert p["dialog-message"]["text"].endswith("Remove it, and add the table again.")
    p.click("confirm-button")
    assert (p.scene, "list-0" in p, list(copy.parent.iterdir())) == ("higher-lower", False, [])


def test_dropping_a_table_again_mends_its_damaged_copy(play, home):
    play().play_table(LISTS / "class.csv")
    next((home / "lists").glob("*.csv")).write_bytes(b"")
    play().play_table(LISTS / "class.csv")
    p = play("higher-lower").options("list-0")
    assert ("list-1" in p, len(p.click("start-button").model.countries)) == (False, 7)


@pytest.mark.parametrize(
    ("language", "country"),
    [("en", "countr"), ("de", "land|länder"), ("es", "país"), ("fr", "pays"), ("uk", "країн")],
)
def test_no_text_calls_a_river_a_country(play, tmp_path, language, country):
    (path := tmp_path / "rivers.csv").write_text("River,Km\nNile,6650\nVolga,3530\nRhine,1230\n")
    p, texts = play("higher-lower", "--language", language).play_table(path), set()
    for mode in ("classic", "close-call", "practice", "quiz"):
        for id in (f"mode-{mode}", "start-button", "higher-button", "end-button"):
            widgets = p.click(id).widgets.values()
            texts |= {widget["text"] for widget in widgets if widget["id"] != "built-in-button"}
        p.wait(600).click("change-button")
    assert [text for text in texts if re.search(country, text, re.IGNORECASE)] == []


def test_a_name_that_is_drawn_shortened_is_spoken_whole(play, tmp_path):
    name = "The longest rivers of the whole wide world"
    (path := tmp_path / f"{name}.csv").write_text("River,Km\nNile,6650\nVolga,3530\n")
    p = play("higher-lower").set(speech=True).play_table(path).options()
    while not p["list-0"]["focused"]:
        p.do("key tab")
    assert (p["list-0"]["text"][-1], p.said[-1]) == ("…", f"{name}, selected.")
