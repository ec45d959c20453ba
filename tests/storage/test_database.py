"""Writes that wait, and trouble with the file while the game runs."""

import sqlite3
from threading import Timer

import pytest

from game.engine.text import UserError
from game.storage.database import Write, insert
from tests.support.simulation import any_record

ROUND = any_record("reflex")


def setting(name):
    return insert("player_settings", {"player": 1, "name": name, "value": "1"})


def test_a_later_write_waits_for_the_loop(store):
    store.database.write_later(setting("a"))
    store.database.write_later(setting("b"))
    assert store.players.settings(1) == {}
    store.database.write_pending(0)
    assert store.players.settings(1) == {"a": 1, "b": 1}


def test_a_write_that_failed_is_tried_again_after_two_seconds(store, lock, sql):
    store.database.write_later(setting("a"))
    store.database.write_pending(500)
    lock.rollback()
    store.database.write_pending(2499)
    assert (store.players.settings(1), sql("SELECT name FROM player_settings")) == ({"a": 1}, [])
    store.database.write_pending(2500)
    store.database.write_later(setting("b"))
    store.database.write_pending(2500)
    assert sql("SELECT name FROM player_settings") == [("a",), ("b",)]


def test_a_locked_file_is_reported_once_for_many_settings(store, lock, told):
    problems = [str(store.database.write(setting(name))) for name in "abc"]
    assert problems == ["Scores are not being saved (another program has locked it)."] * 3
    assert told == problems[:1]


def test_closing_waits_for_a_lock_to_write_what_is_pending(store, lock, sql, home):
    store.add(ROUND)
    (release := Timer(0.05, lock.rollback)).start()
    store.close()
    release.join()
    assert (sql("SELECT id FROM rounds"), (home / "save.backup").exists()) == ([(1,)], False)


@pytest.mark.parametrize("mistake", [Write("DELETE FROM typo"), Write("SELECT ?"), setting("a")])
def test_our_own_mistake_raises_and_holds_up_no_other_write(store, mistake):
    store.database.write(setting("a"))
    with pytest.raises(sqlite3.Error):
        store.database.write(setting("b"), mistake)
    assert store.players.settings(1) == {"a": 1}
    assert (store.database.flush(), store.players.settings(1)) == (None, {"a": 1, "b": 1})


@pytest.fixture
def damaged(open_store, home, sql, monkeypatch):
    """A save with one round, backed up, whose damage is too deep to be found at the start."""
    store = open_store()
    store.add(ROUND)
    store.close(back_up=True)
    ((page,),) = sql("SELECT rootpage FROM sqlite_master WHERE name = 'rounds'")
    ((size,),) = sql("PRAGMA page_size")
    with (home / "save.sqlite3").open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xaa" * size)
    monkeypatch.setattr("game.storage.savefile.CHECKED_AT_START", 0)
    return open_store()


def test_a_write_that_meets_damage_goes_into_the_restored_save(damaged, told):
    damaged.add(ROUND)
    assert ([record.id for record in damaged.history()], damaged.database.unsaved_rounds) == (
        [1, 2],
        [],
    )
    assert ["backup was restored" in notice for notice in told] == [True]


def test_damage_that_is_found_on_exit_spares_the_backup_and_is_mended_at_the_next_start(
    damaged, open_store, home, sql, told
):
    damaged.close(back_up=True)
    assert (sql("SELECT id FROM rounds", "save.backup"), told) == ([(1,)], [])
    open_store()
    assert (len(told), (home / "save.doubt").exists()) == (1, False)


def test_a_query_that_cannot_finish_shows_nothing_or_says_why(store):
    store.add(ROUND)
    store.database.connection.set_progress_handler(lambda: True, 1)
    assert store.recent("reflex", 5) == []
    with pytest.raises(UserError, match=r"^The save cannot be read \(the system says: interrupted"):
        list(store.history())


def test_a_write_waits_for_another_copys_short_lock(store, lock, told, monkeypatch):
    monkeypatch.setattr("game.storage.database.LOCK_WAIT_MS", 2000)
    (release := Timer(0.02, lock.rollback)).start()
    store.add(ROUND)
    release.join()
    assert (store.database.unsaved_rounds, told) == ([], [])


def syncing_at_each_commit(store):
    """Fills with SQLite's level of syncing, at the moment of each commit from now on."""
    levels, seen = ["?"], []

    def trace(sql):
        if sql.startswith("PRAGMA synchronous = "):
            levels.append(sql.split()[-1])
        seen.extend(levels[-1:] * (sql == "COMMIT"))

    store.database.connection.set_trace_callback(trace)
    return seen


def test_a_round_waits_for_the_disk_and_a_move_does_not(store):
    seen = syncing_at_each_commit(store)
    store.add(ROUND)
    store.database.write_later(setting("a"))
    store.database.write_pending(0)
    assert seen == ["FULL", "NORMAL"]


def test_an_unsaved_round_waits_for_the_disk_too_but_not_in_timed_play(store, lock):
    seen = syncing_at_each_commit(store)
    store.add(ROUND)
    lock.rollback()
    store.database.write_pending(0, is_timed=True)
    assert seen == []
    store.database.write_pending(0)
    assert seen == ["FULL"]
