"""Rounds that the save cannot take at once."""

import json
import os
import sqlite3
import stat
from contextlib import closing

import pygame
import pytest

from game.core.round import FIRST_PLAYER
from game.storage.rescue import write_rescue


def lose(p):
    return p.click("start-button", "circle").wait(600)


@pytest.fixture
def read_only(play, monkeypatch):
    """A save with one round, which cannot be written until this list is emptied."""
    lose(play("reflex"))
    play.close()
    refused = [os.W_OK]
    monkeypatch.setattr(os, "access", lambda path, mode: mode not in refused)
    return refused


def test_a_save_that_could_not_be_opened_takes_the_rounds_once_it_can(play, read_only, sql):
    p = lose(lose(play("reflex", "--seed", "other"))).wait(60_000)
    assert (p.value("unsaved-sign"), len(p.history())) == (2, 3)
    assert p.click("menu-button").value("unsaved-sign") == 2
    read_only.clear()
    assert ("unsaved-sign" in p.wait(2500), sql("SELECT count(*) FROM rounds")) == (False, [(3,)])


def test_a_first_save_is_made_once_there_is_room(play, home, sql):
    home.write_text("in the way")
    p = lose(play("reflex"))
    home.unlink()
    assert ("unsaved-sign" in p.wait(2500), sql("SELECT count(*) FROM rounds")) == (False, [(1,)])


def test_an_unsaved_quiz_is_the_latest_in_the_results(play, home):
    def quiz(p):
        p.click("start-button").wait(400)
        while not p.finished:
            p.click("higher-button").wait(1500)
        return p.wait(600).model.setup.seed

    quiz(play("higher-lower", "--mode", "quiz"))
    p = play("higher-lower", "--mode", "quiz", "--seed", "next class")
    with closing(sqlite3.connect(home / "save.sqlite3")) as other:
        other.execute("BEGIN IMMEDIATE")
        seed = quiz(p)
        marks = p.to_menu().open_class().click("quiz-1-marks").app.scenes.top._marks
        assert (marks.sitting.first.setup.seed, "pupil-1" in p) == (seed, True)
        assert "unsaved-sign" in p


def test_closing_the_window_in_mid_streak_asks_and_tries_again(play, read_only, sql):
    p = play("higher-lower").click("start-button").answer().post(pygame.QUIT)
    assert (p.scene, p.post(pygame.QUIT).click("retry-button").scene) == ("unsaved", "unsaved")
    assert p.click("cancel-button", "quit-button").app.scenes.running
    read_only.clear()
    assert not p.click("retry-button").app.scenes.running
    assert sql("SELECT score FROM rounds WHERE game = 'higher-lower'") == [(1,)]


def test_with_nothing_unsaved_quit_asks_nothing(play, read_only):
    assert not play().click("quit-button").app.scenes.running


@pytest.fixture
def rescued(play, read_only, tmp_path):
    (folder := tmp_path / "user" / "HOME" / "Downloads").mkdir(parents=True)
    p = lose(play("reflex", "--seed", "other", "--player", "Ada"))
    p.click("menu-button", "quit-button", "elsewhere-button", "here-button")
    (file,) = folder.iterdir()
    assert str(file) in p["dialog-message"]["text"]
    assert not p.click("confirm-button").app.scenes.running
    play.close()
    read_only.clear()
    return file


def test_rounds_written_elsewhere_come_back_once(play, rescued):
    p = play()
    assert p.do(f"drop {rescued}")["notice"]["text"] == "1 round was added."
    assert "already" in p.wait(9000).do(f"drop {rescued}")["notice"]["text"]
    players = p.services.store.players.by_id
    assert [players[each.player].name for each in p.history()] == ["Star", "Ada"]


@pytest.mark.parametrize("change", [{"score": 15}, {"player": 2**70}, {"symbol": []}, {"name": 1}])
def test_a_changed_file_of_rounds_is_refused(play, rescued, change):
    document = json.loads(rescued.read_text())
    document["rounds"][0] |= change
    rescued.write_text(json.dumps(document))
    p = play().do(f"drop {rescued}")
    assert ("damaged" in p["dialog-message"]["text"], len(p.history())) == (True, 1)


def test_a_rescued_round_replaces_the_half_of_it_that_the_save_had_taken(play, home, tmp_path):
    p = play("higher-lower").begin().answer().wait(1000)
    with closing(sqlite3.connect(home / "save.sqlite3")) as other:
        other.execute("BEGIN IMMEDIATE")
        p.play_higher_lower(2)
        (file := tmp_path / "rounds.json").write_text(write_rescue(p.services.store))
        p.services.store.database.pending.clear()  # as if the player had quit
    p = play()
    assert [each.result.outcome for each in p.history()] == ["ended"]
    assert [each.result.score.value for each in p.do(f"drop {file}").history()] == [3]


def test_another_saves_first_player_is_not_taken_for_this_ones(play, rescued):
    document = json.loads(rescued.read_text())
    document["rounds"][0] |= {"player": FIRST_PLAYER, "name": "Cy"}
    rescued.write_text(json.dumps(document))
    p = play().do(f"drop {rescued}")
    assert [p.services.store.players.by_id[each.player].name for each in p.history()] == [
        "Star",
        "Cy",
    ]


def test_the_question_on_quitting_says_so_once_the_save_has_taken_the_rounds(play, read_only):
    p = lose(play("reflex", "--seed", "other")).click("menu-button", "quit-button")
    read_only.clear()
    assert (p.wait(2500)["title"]["text"], "retry-button" in p) == ("Your rounds are safe", False)


def test_a_log_that_was_left_read_only_is_made_writable_with_its_save(store, open_store, home):
    (side := home / "save.sqlite3-shm").chmod(0o444)
    open_store()
    assert side.stat().st_mode & stat.S_IWUSR


def test_a_locked_save_is_read_with_its_log_and_without_waiting(store, home):
    store.database.disconnect()
    with closing(sqlite3.connect(home / "save.sqlite3")) as other:
        other.execute("PRAGMA locking_mode = EXCLUSIVE")
        with other:  # this stays in the log
            other.execute("UPDATE players SET name = 'Ada'")
        copy, _ = store.database.file.stand_in(None)
    assert copy.execute("SELECT name FROM players").fetchall() == [("Ada",)]
