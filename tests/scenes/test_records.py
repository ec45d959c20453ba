"""The records screen, with Export and Erase."""

import csv

import pytest

from tests.support.simulation import (
    any_record,
)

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
        assert p["chart-0"]["text"].startswith("1 round." if count == 1 else "1,000 rounds.")
        assert p["chart-1"]["text"]
    assert p.click(f"round-{3 * count}").scene == "replay"
    if count > 1:
        assert f"round-{3 * count - 30}" in p.click("back-button").choose("older-button")


def test_history_is_erased_only_after_confirming_and_from_the_backup_too(play, home):
    play("reflex").click("start-button", "circle")
    p = play().click("records-button", "erase-button").do("key return")
    assert len(p.history()) == 1
    assert "no-rounds" in p.click("erase-button", "confirm-button")
    assert all(b"hit-red" not in path.read_bytes() for path in home.glob("save.backup*"))


@pytest.mark.parametrize(
    "seed", ["=1+1", " +cmd|' /C calc'!A0", "@SUM(1)", "-2", "\t=A1", 'a";=1\n=2']
)
def test_a_players_text_never_becomes_a_formula(play, home, seed):
    p = play("reflex", f"--seed={seed}").click("start-button", "circle", "menu-button")
    p.click("records-button", "export-button").services.exporter.thread.join()
    with next(home.glob("*.csv")).open(encoding="utf-8-sig", newline="") as file:
        (row,) = csv.DictReader(file)
    assert row["seed"] == (seed if seed[0] == "a" else f"'{seed}")
    assert "Saved as" in p.do("see")["notice"]["text"]


def test_the_trend_runs_from_the_first_round_to_the_latest_beside_the_best(play):
    p = play("higher-lower")
    for streak in (1, 4, 2):
        p.do("key return").play_higher_lower(streak).wait(500)
    assert "Best: 4 points" in p.click("menu-button")["menu-higher-lower"]["text"]
    p.click("records-button", "records-higher-lower")
    assert p["chart-0"]["text"] == "3 rounds. Score: first 1, latest 2, average 2.3"
    assert p["best-0-result"]["text"] == "4 points"


def test_erasing_the_history_grants_no_second_daily_attempt(play):
    p = play("reflex", "--daily").click("start-button", "circle", "menu-button")
    p.click("records-button", "erase-button", "confirm-button", "back-button")
    p.click("daily-button", "daily-reflex", "start-button", "circle")
    assert [record.occasion for record in p.history()] == ["daily-practice"]
