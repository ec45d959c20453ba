"""The records screen, with Export and Erase."""

import csv
import sqlite3
from contextlib import closing

import pytest

from tests.support.simulation import any_record

GAMES = ("reflex", "higher-lower", "match")


@pytest.mark.parametrize("count", [1, 1500])
def test_the_records_screen(play, count):
    p = play()
    for game in GAMES:
        record = any_record(game, seed=3)
        for _ in range(count):
            p.services.store.add(record)
    p.click("records-button")
    for game in GAMES:
        p.click(f"records-{game}")
        assert p.value("chart") == min(count, 1000)
    assert p.click(f"round-{3 * count}").scene == "replay"


def test_history_is_erased_only_after_confirming_and_from_the_backup_too(play, home):
    play("reflex").click("start-button", "circle")
    p = play().click("records-button", "more-button", "erase-button").do("key return")
    assert len(p.history()) == 1
    assert "no-rounds" in p.click("erase-button", "confirm-button")
    assert all(b"hit-red" not in path.read_bytes() for path in home.glob("save.backup*"))


@pytest.mark.parametrize(
    "seed", ["=1+1", " +cmd|' /C calc'!A0", "@SUM(1)", "-2", "\t=A1", 'a";=1\n=2']
)
def test_a_players_text_never_becomes_a_formula(play, home, seed):
    p = play("reflex", f"--seed={seed}").click("start-button", "circle", "menu-button")
    p.click("records-button", "more-button", "export-button").services.exporter.wait()
    with next(home.glob("*.csv")).open(encoding="utf-8-sig", newline="") as file:
        (row,) = csv.DictReader(file)
    assert row["seed"] == (seed if seed[0] == "a" else f"'{seed}")
    assert "Saved as" in p.do("see")["notice"]["text"]


def test_the_trend_runs_from_the_first_round_to_the_latest_beside_the_best(play):
    p = play("higher-lower")
    for streak in (1, 4, 2):
        p.do("key return").play_higher_lower(streak).wait(500)
    p.click("menu-button", "records-button", "records-higher-lower")
    assert (p.value("chart"), p["trend"]["text"]) == (3, "Much better than when you began!")
    assert p["best-classic-result"]["text"] == "4 points"


def test_erasing_the_history_grants_no_second_daily_attempt(play):
    p = play("reflex", "--daily").click("start-button", "circle", "menu-button")
    p.click("records-button", "more-button", "erase-button", "confirm-button", "back-button")
    p.click("daily-button", "daily-reflex", "start-button", "circle")
    assert [record.play_context for record in p.history()] == ["daily-practice"]


def exported(p, home):
    p.services.exporter.wait()
    return next(home.glob("*.csv")).read_text("utf-8-sig").splitlines()


def test_an_export_is_whole_although_the_history_is_erased_at_once(play, home):
    p, record = play(), any_record("match")
    for _ in range(3000):
        p.services.store.add(record)
    p.click("records-button", "more-button", "export-button", "erase-button", "confirm-button")
    assert (len(exported(p, home)), p.history()) == (3001, [])


def test_an_export_has_the_rounds_that_are_waiting_to_be_written(play, home):
    p = play("reflex").click("start-button", "circle").wait(500)
    with closing(sqlite3.connect(home / "save.sqlite3")) as other:
        other.execute("BEGIN IMMEDIATE")
        p.click(
            "start-button",
            "circle",
            "menu-button",
            "records-button",
            "more-button",
            "export-button",
        )
        assert len(exported(p, home)) == 3


def test_an_export_has_semicolons_where_the_decimal_mark_is_a_comma(play, home):
    p = play("--language", "de").set(pace=1.5).click("menu-reflex", "start-button", "circle")
    p.click("menu-button", "records-button", "more-button", "export-button")
    (row,) = csv.DictReader(exported(p, home), delimiter=";")
    assert (row["game"], row["pace"]) == ("reflex", "1,5")


def test_erasing_leaves_no_round_in_any_file_and_todays_daily_stays_played(play, home):
    for _ in range(3):
        play("reflex", "--daily").click("start-button", "circle")
    play.close()
    save = home / "save.sqlite3"
    save.write_bytes(save.read_bytes()[:-3])
    p = play().click("records-button", "more-button", "erase-button", "confirm-button")
    p.wait(400).click("confirm-button")  # the damaged copy too
    assert p.click("back-button", "daily-button")["daily-reflex"]["state"] == "done"
    assert [path.name for path in home.iterdir() if b"hit-red" in path.read_bytes()] == []
