"""Nothing is lost: with real files, and with real processes where it takes them."""

import ctypes
import json
import os
import sqlite3
import sys
from contextlib import closing

import pytest

from game.storage import savefile
from game.storage.database import Write
from game.storage.store import Store
from tests.support.kill import PROGRAM, kill_often
from tests.support.player import Process
from tests.support.simulation import FIRST_GAMES, any_record

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX limits and permissions")


def lose(p, times=1):
    for _ in range(times):
        p.click("start-button", "circle").wait(500)
    return p


def rounds(run):
    return len(json.loads(run("history", "--json").stdout))


DAMAGE = {
    "empty": lambda data: b"",
    "cut short": lambda data: data[: len(data) // 2],
    "a few bytes short": lambda data: data[:-3],
    "overwritten": lambda data: b"not a save" * 999,
    "overwritten inside": lambda data: data[:4096] + b"\xaa" * (len(data) - 4096),
}


def test_killed_at_random_moments(home):
    shown, stored = kill_often(home, times=5, seed=2)
    assert 0 < shown <= stored


def test_two_copies_at_once_keep_both_their_rounds(run):
    first, second = (Process([*PROGRAM, "reflex", "--size", "640x480"]) for _ in range(2))
    for _ in range(3):
        assert all("notice" not in lose(copy) for copy in (first, second))
    assert (first.close(), second.close(), rounds(run)) == (0, 0, 6)


def test_a_held_lock_stops_no_play_and_the_round_is_saved_afterwards(play, home):
    p = play("higher-lower")
    with closing(sqlite3.connect(home / "save.sqlite3")) as other:
        other.execute("BEGIN IMMEDIATE")
        p.click("start-button").answer().click("end-button")
        assert "not being saved" in p["notice"]["text"]
        assert p.wait(600).click("play-again-button").value("high-score") == 1
        other.rollback()
        p.wait(2100)
        assert other.execute("SELECT score FROM rounds").fetchall() == [(1,)]


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_save_is_set_aside_and_the_backup_restored(play, home, damage):
    lose(play("reflex"), 2)
    play.close()
    damaged = DAMAGE[damage]((home / "save.sqlite3").read_bytes())
    (home / "save.sqlite3").write_bytes(damaged)
    p = play("reflex")
    assert "backup was restored" in p["notice"]["text"]
    assert [path.read_bytes() for path in home.glob("*.damaged-*")] == [damaged]
    assert len(list(lose(p).services.store.history())) == 3


def test_damage_in_a_large_save_is_mended_when_it_is_met(home, monkeypatch):
    record, told = any_record("match"), []
    store = Store(home, FIRST_GAMES, told.append)
    for _ in range(40):
        store.add(record)
    store.close(back_up=True)
    with (home / "save.sqlite3").open("r+b") as file:
        file.seek(-8192, os.SEEK_END)
        file.write(b"\xaa" * 8192)
    monkeypatch.setattr(savefile, "CHECKED_AT_START", 0)
    Store(home, FIRST_GAMES, told.append).close(back_up=True)
    assert (told, (home / "save.doubt").exists()) == ([], True)
    (home / "save.doubt").unlink()
    with closing(Store(home, FIRST_GAMES, told.append)) as store:
        assert len(list(store.history())) == 40
    assert "backup was restored" in str(*told)


def test_with_the_backup_damaged_too_play_starts_afresh_and_nothing_is_deleted(play, home):
    home.mkdir()
    for name in ("save.sqlite3", "save.backup"):
        (home / name).write_bytes(b"rubbish" * 999)
    assert "had no backup" in play()["notice"]["text"]
    play.close()
    assert len(list(home.glob("*.damaged-*"))) == 2


def test_a_newer_save_is_left_untouched(play, run, home):
    lose(play("reflex"))
    play.close()
    with closing(sqlite3.connect(home / "save.sqlite3")) as db:
        db.execute("PRAGMA user_version = 99")
    before = {path: path.read_bytes() for path in home.iterdir()}
    assert "newer version" in lose(play("reflex"))["notice"]["text"]
    play.close()
    refused = run("history")
    assert (refused.returncode, "newer version" in refused.stderr) == (1, True)
    assert {path: path.read_bytes() for path in home.iterdir()} == before


@posix
@pytest.mark.parametrize("room", [0, 40_000])
def test_on_a_full_disk_the_games_play_and_say_so(play, run, room):
    import resource

    lose(play("reflex"))
    play.close()
    p = Process(
        [*PROGRAM, "reflex"],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)),
    )
    assert "not being saved" in lose(p, 3)["notice"]["text"]
    assert p.close() == 0
    assert rounds(run) >= 1


@pytest.mark.skipif(sys.platform != "linux", reason="uses a Linux call")
def test_in_a_read_only_folder_the_bests_still_show(play, home):
    def obey_permissions():

        ctypes.CDLL(None).prctl(24, 1)  # PR_CAPBSET_DROP of CAP_DAC_OVERRIDE, which root has

    play("higher-lower").click("start-button").answer()
    play.close()
    for path in (*home.iterdir(), home):
        path.chmod(0o555)
    p = Process([*PROGRAM, "higher-lower", "--flags", "offline"], preexec_fn=obey_permissions)
    assert (p.value("high-score"), "not being saved" in p["notice"]["text"]) == (1, True)
    assert p.click("start-button", "end-button").finished
    assert p.close() == 0
    home.chmod(0o755)


def test_a_home_with_spaces_accents_and_percent_signs(run, tmp_path):
    home = tmp_path / "Zoë Ștefan %41 #1"
    run("reflex", "--drive", "--home", home, input="click start-button\nclick circle\n")
    assert len(json.loads(run("history", "--json", "--home", home).stdout)) == 1
    assert sorted(path.name for path in home.iterdir()) == [
        "save.backup",
        "save.sqlite3",
    ]


@pytest.mark.skipif(sys.platform != "linux", reason="the folders are Linux's")
def test_by_default_the_save_is_in_the_users_data_folder(run, tmp_path, monkeypatch):
    monkeypatch.delenv("WITS_ARCADE_HOME")
    run("--drive")
    assert (tmp_path / "user/XDG_DATA_HOME/wits-arcade/save.sqlite3").exists()


def killed(p):
    p.process.kill()
    p.close()


@pytest.mark.parametrize("meddling", ["export", "drop the save"])
def test_nothing_in_the_game_drops_the_lock_on_the_save(run, home, meddling):
    p = lose(Process([*PROGRAM, "reflex", "--size", "640x480"]))
    if meddling == "export":
        p.click("menu-button", "records-button", "more-button", "export-button")
        while "notice" not in p.wait(1):
            pass
        p.click("back-button", "menu-reflex")
    else:
        assert "own save" in p.do(f"drop {home / 'save.sqlite3'}")["dialog-message"]["text"]
        p.click("back-button")
    assert rounds(run) == 1
    killed(lose(p, 2))
    assert rounds(run) == 3


def test_deleting_the_save_and_its_backup_after_a_kill_starts_afresh(play, home):
    for _ in range(2):
        lose(play("reflex"))
    play.close()
    killed(lose(Process([*PROGRAM, "reflex"]), 2))
    for name in ("save.sqlite3", "save.backup"):
        (home / name).unlink()
    p = play()
    assert ("notice" in p, p.history()) == (False, [])


def test_with_the_backup_damaged_too_the_older_one_is_restored(play, home):
    for _ in range(3):
        lose(play("reflex"))
    play.close()
    for name in ("save.sqlite3", "save.backup"):
        (home / name).write_bytes(b"rubbish" * 999)
    assert len(play().history()) == 1


@pytest.mark.parametrize("how", ["read", "write"])
def test_a_mistake_in_our_own_sql_is_a_bug_and_no_damage(home, how):
    with closing(Store(home, FIRST_GAMES, pytest.fail)) as store:
        store.add(any_record("match"))
        with pytest.raises(sqlite3.OperationalError, match="no such"):
            if how == "read":
                store.database.read(list, "SELECT typo FROM rounds")
            else:
                store.database.write(Write("DELETE FROM typo"))
        assert (len(list(store.history())), list(home.glob("*damaged*"))) == (1, [])


def test_a_garbled_table_definition_is_damage(play, home):
    lose(play("reflex"))
    play.close()
    save = home / "save.sqlite3"
    save.write_bytes(save.read_bytes().replace(b"centiseconds INT", b"centisecondz INT"))
    p = play()
    assert ("backup was restored" in p["notice"]["text"], len(p.history())) == (True, 1)
