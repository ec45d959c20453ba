"""Opening, backing up and restoring the save, inside this process."""

import errno
import os
import re
import sqlite3
import time
from contextlib import closing

import pytest

from game.storage import sqlite_files
from game.storage.migrations import VERSION
from game.storage.savefile import SaveFile
from tests.support import FIRST_RELEASE
from tests.support.simulation import any_record

ROUND = any_record("reflex")
RUBBISH = b"rubbish!" * 512
ASIDE = r"The old file is kept as (save\.sqlite3\.damaged-\d{8}-\d{6}-1)\."
DAY_S = 24 * 3600


@pytest.fixture
def launch(open_store):
    """Plays one round and quits."""

    def play_one(back_up=True):
        store = open_store()
        store.add(ROUND)
        store.close(back_up)

    return play_one


def rounds(store):
    return len(list(store.history()))


def names(folder):
    return sorted(path.name for path in folder.iterdir())


def test_a_first_launch_makes_its_folders_and_leaves_a_save_and_a_backup(tmp_path):
    file = SaveFile(tmp_path / "new" / "Zoë %41 #1", create=True)
    connection, *problems = file.open()
    with closing(connection):
        file.back_up(connection)
        assert connection.execute("PRAGMA journal_mode").fetchone() == ("wal",)
    assert (problems, names(file.path.parent)) == (
        [None] * 2,
        ["save.backup", "save.sqlite3"],
    )


def test_only_looking_creates_no_save_but_finds_one_or_its_backup(open_store, launch, home):
    assert (rounds(open_store(create=False)), home.exists()) == (0, False)
    launch(back_up=False)
    with closing(open_store(create=False)) as store:
        assert rounds(store) == 1
    launch()
    (home / "save.sqlite3").unlink()
    assert rounds(open_store(create=False)) == 2


def test_a_missing_save_is_restored(open_store, launch, home, told):
    launch()
    (home / "save.sqlite3").unlink()
    assert rounds(open_store()) == 1
    assert told == ["Your save was missing, so its backup was restored."]


def test_deleting_the_save_and_its_backup_starts_afresh(open_store, launch, home, told):
    launch()
    launch()
    for name in ("save.sqlite3", "save.backup"):
        (home / name).unlink()
    assert (rounds(open_store()), told) == (0, [])
    assert len(list(home.glob("save.older-backup.damaged-*"))) == 1


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[:-3],
        lambda data: RUBBISH,
        lambda data: data[:4096] + b"\xaa" * (len(data) - 4096),
        lambda data: data.replace(b"centiseconds INT", b"centisecondz INT"),
    ],
    ids=["empty", "cut short", "overwritten", "overwritten inside", "a garbled column"],
)
def test_a_damaged_save_is_kept_and_its_backup_restored(open_store, launch, home, told, damage):
    launch()
    damaged = damage((home / "save.sqlite3").read_bytes())
    (home / "save.sqlite3").write_bytes(damaged)
    assert rounds(open_store()) == 1
    notice = re.fullmatch(rf"Your save was damaged, so its backup was restored\. {ASIDE}", *told)
    assert (home / notice[1]).read_bytes() == damaged


@pytest.mark.parametrize("backed_up", [True, False])
def test_rounds_that_no_backup_has_are_salvaged(open_store, launch, sql, backed_up):
    launch(backed_up)
    launch(back_up=False)
    sql("UPDATE rounds SET seed_text = CAST(x'ff' AS TEXT) WHERE id = 2")
    sql("DROP TABLE settings")
    assert [record.seed_text for record in open_store().history()] == ["", "\ufffd"]


def test_a_damaged_save_without_a_backup_says_so(open_store, home, told):
    home.mkdir()
    (home / "save.sqlite3").write_bytes(RUBBISH)
    store = open_store()
    assert re.fullmatch(rf"Your save was damaged and had no backup\. {ASIDE}", *told)
    assert (rounds(store), [str(store.database.unreadable)]) == (0, told)


def test_a_damaged_backup_gives_way_to_the_older_one_and_is_replaced(launch, home, sql):
    launch()
    launch()
    for name in (
        "save.sqlite3",
        "save.backup",
    ):
        (home / name).write_bytes(RUBBISH)
    launch()
    assert sql("SELECT count(*) FROM rounds", "save.backup") == [(2,)]
    assert [path.read_bytes() for path in home.glob("save.backup.damaged-*")] == [RUBBISH]


@pytest.mark.parametrize(("days", "kept"), [(6.9, 1), (7.1, 2), (-7.1, 2)])
def test_the_older_backup_is_renewed_after_a_week(launch, home, sql, days, kept):
    launch()
    launch()
    os.utime(home / "save.older-backup", (time.time() - days * DAY_S,) * 2)
    launch()
    assert sql("SELECT count(*) FROM rounds", "save.older-backup") == [(kept,)]


def test_a_newer_save_is_not_touched_and_play_goes_on_in_memory(
    open_store, launch, home, sql, told
):
    launch()
    sql(f"PRAGMA user_version = {VERSION + 1}")
    before = {path: path.read_bytes() for path in home.iterdir()}
    store = open_store()
    store.add(ROUND._replace(seed_text="in memory"))
    assert [record.seed_text for record in store.history_snapshot()] == ["in memory"]
    store.close(back_up=True)
    assert {path: path.read_bytes() for path in home.iterdir()} == before
    assert set(told) == {
        "Your save is from a newer version and was left untouched. Scores are not being saved."
    }
    assert str(store.database.unreadable) == (
        "The save is from a newer version of Wits Arcade. Update to read it."
    )


def test_a_read_only_save_still_shows_its_rounds(open_store, launch, told, monkeypatch):
    launch()
    launch(back_up=False)
    monkeypatch.setattr(os, "access", lambda path, mode: mode != os.W_OK)
    store = open_store()
    assert (rounds(store), store.database.unreadable) == (2, None)
    assert told == ["Scores are not being saved (it is read-only)."]


def test_a_file_in_the_folders_place_is_reported(open_store, home, told):
    home.write_text("")
    store = open_store()
    assert told == ["Scores are not being saved (a file is in the folder's place)."]
    assert str(store.database.unreadable) == (
        "The save cannot be read (a file is in the folder's place)."
    )


def test_a_file_system_without_links_gets_a_save_too(launch, home, told, monkeypatch):
    def refuse(source, target):
        raise OSError(errno.EPERM, "no links")

    monkeypatch.setattr(os, "link", refuse)
    launch(back_up=False)
    assert (names(home), told) == (["save.sqlite3"], [])


def test_a_save_that_another_copy_has_just_made_is_not_replaced(store, home):
    store.add(ROUND)
    with closing(
        SaveFile(home, create=True).put_in_place(sqlite_files.in_memory(None))
    ) as connection:
        assert connection.execute("SELECT count(*) FROM rounds").fetchone() == (1,)


def test_a_file_is_set_aside_with_its_log_and_over_no_other(tmp_path, monkeypatch):
    monkeypatch.setattr(time, "strftime", lambda format: "now")
    for name in ("a", "a-wal", "a.damaged-now-1"):
        (tmp_path / name).touch()
    assert sqlite_files.set_aside(tmp_path / "a").name == "a.damaged-now-2"
    assert names(tmp_path) == ["a.damaged-now-1", "a.damaged-now-2", "a.damaged-now-2-wal"]


def test_a_backup_that_stays_locked_is_given_up(store, home, monkeypatch):
    monkeypatch.setattr(sqlite_files, "PATIENCE_S", 0.01)
    monkeypatch.setattr("game.storage.database.PATIENCE_S", 0.01)
    with closing(sqlite3.connect(home / "copy")) as other:
        other.execute("BEGIN EXCLUSIVE")
        with pytest.raises(TimeoutError):
            sqlite_files.copy_to(store.database.connection, home / "copy")


def test_the_saves_own_files_are_known_by_any_path(store, home):
    (home / "list.csv").touch()
    paths = home / ".." / home.name / "save.sqlite3", home / "list.csv", home / "missing"
    assert [store.database.file.is_part(path) for path in paths] == [True, False, False]


@pytest.mark.parametrize("name", ["save.backup", "save.older-backup"])
def test_a_backup_that_cannot_be_written_does_not_spoil_quitting(launch, home, sql, name):
    launch()
    (home / name).unlink(missing_ok=True)
    (home / name).mkdir()
    os.utime(home / name, (0, 0))
    launch()
    assert sql("SELECT count(*) FROM rounds") == [(2,)]


def test_a_save_that_a_newer_copy_took_over_meanwhile_is_not_backed_up(store, home, sql):
    sql(f"PRAGMA user_version = {VERSION + 1}")
    store.close(back_up=True)
    assert names(home) == ["save.sqlite3"]


@pytest.mark.parametrize("fault", ["DROP TABLE settings", "PRAGMA user_version = 99", "a bad page"])
def test_a_backup_that_opens_but_is_unsound_is_passed_over(open_store, launch, home, sql, fault):
    launch()
    launch()
    for name in ("save.backup",):
        if fault == "a bad page":
            with (home / name).open("r+b") as file:
                file.seek(-len(RUBBISH), os.SEEK_END)
                file.write(RUBBISH)
        else:
            sql(fault, name)
    (home / "save.sqlite3").unlink()
    assert rounds(open_store()) == 1  # from the older backup


def test_a_save_that_is_locked_at_the_start_is_not_taken_for_damaged(
    open_store, launch, home, told, monkeypatch
):
    launch()
    monkeypatch.setattr(sqlite_files, "PATIENCE_S", 0.01)
    monkeypatch.setattr("game.storage.database.PATIENCE_S", 0.01)
    with closing(sqlite3.connect(home / "save.sqlite3")) as other:
        other.execute("PRAGMA locking_mode = EXCLUSIVE")
        other.execute("BEGIN EXCLUSIVE")
        assert rounds(open_store()) == 1
    assert told == ["Scores are not being saved (another program has locked it)."]
    assert list(home.glob("*damaged*")) == []


@pytest.mark.parametrize("lost", [(), ("save.sqlite3", "save.backup")])
def test_the_third_backup_of_version_3_becomes_the_older_one(open_store, launch, home, lost):
    launch()
    (home / "backup-8.sqlite3").write_bytes((home / "save.backup").read_bytes())
    for name in lost:
        (home / name).write_bytes(RUBBISH)
    assert rounds(open_store()) == 1
    assert [(home / n).exists() for n in ("backup-8.sqlite3", "save.older-backup")] == [False, True]


def test_a_third_backup_that_may_be_the_only_copy_is_kept(launch, home):
    launch()
    kept = (home / "save.backup").rename(home / "backup-8.sqlite3").read_bytes()
    for name in ("save.sqlite3", "save.backup"):
        (home / name).write_bytes((FIRST_RELEASE / "save.sqlite3").read_bytes())
    launch()
    assert [path.read_bytes() for path in home.glob("backup-8.sqlite3.damaged-*")] == [kept]


@pytest.mark.skipif(os.name == "nt", reason="there the user's own folder is private already")
@pytest.mark.parametrize("mode", [None, 0o755, 0o775])
def test_only_its_owner_can_read_the_folder(launch, home, mode):
    if mode:
        home.mkdir()
        home.chmod(mode)
    launch()
    assert home.stat().st_mode & 0o777 == 0o700
