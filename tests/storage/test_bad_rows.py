"""A bad row costs that row at most, with one notice."""

import json
import sqlite3
from contextlib import closing

import pytest

FAULTS = [
    """details = '{"reactions_ms":[]|'""",
    """details = '{"reactions_mr":[]}'""",
    """details = '{"reactions_ms":["x"]}'""",
    "details = CAST(x'7bff7d' AS TEXT)",
    "day = '2026-1r-25'",
    "played_at = 'yesterday'",
    "mode = 'blitz'",
    "occasion = 'picnic'",
    "seats = '[1]'",
    """options = '{"size":"large"}'""",
    "mark = 'many'",
    "rules_version = 99",
]


def spoil(home, fault, backups=True):
    with closing(sqlite3.connect(home / "save.sqlite3")) as db, db:
        db.execute(f"UPDATE rounds SET {fault} WHERE id = 1")
    if not backups:
        for backup in home.glob("*backup*"):
            backup.unlink()


@pytest.fixture(autouse=True)
def two_rounds(play):
    p = play("reflex", "--daily", "--size", "640x480")
    p.click("start-button").await_circle("green").click("circle").await_circle("red")
    p.click("circle").wait(500).click("start-button", "circle")
    play.close()


@pytest.mark.parametrize("fault", FAULTS)
def test_without_a_backup_the_row_is_left_out_and_the_player_is_told_once(play, home, fault):
    spoil(home, fault, backups=False)
    for told in (True, False):
        p = play().click("records-button")
        assert ("round-1" in p, "round-2" in p, "notice" in p) == (False, True, told)
        assert p.click("back-button", "daily-button", "daily-reflex").scene == "reflex"
    assert list(home.glob("*damaged*")) == []


@pytest.mark.parametrize("fault", [*FAULTS[:2], "moves = '[[1,'"])
def test_the_good_row_in_the_backup_is_restored_and_never_written_over(play, home, fault):
    spoil(home, fault)
    for _ in range(3):
        play("match")
    p = play().click("records-button")
    assert ("notice" in p, p.click("round-1").scene) == (False, "replay")


def test_history_prints_the_other_rounds_and_names_the_one_left_out(run, home):
    spoil(home, FAULTS[0], backups=False)
    done = run("history", "--json")
    assert [round["id"] for round in json.loads(done.stdout)] == [2]
    assert (done.returncode, "left out: 1." in done.stderr) == (0, True)
