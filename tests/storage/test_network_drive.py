"""A home folder on a network drive, where SQLite has no shared memory."""

import sqlite3
import sys
from contextlib import closing

import pytest

from game.engine.desktop import drives
from game.storage.database import Database, insert
from game.storage.migrations import VERSION

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's table of mounts")


@pytest.fixture
def mount(tmp_path, monkeypatch):
    def write(*lines):
        (tmp_path / "mounts").write_text("".join(f"device {line} rw 0 0\n" for line in lines))
        monkeypatch.setattr(drives, "MOUNTS", tmp_path / "mounts")

    return write


@pytest.fixture
def move_to_network(mount, home, monkeypatch):
    connect = sqlite3.connect

    def without_shared_memory(address, **options):
        return connect(f"{address}&vfs=unix-none" if options.get("uri") else address, **options)

    def move():
        mount("/ ext4", f"{home} nfs4")
        monkeypatch.setattr(sqlite3, "connect", without_shared_memory)

    return move


def launch(home, told, setting):
    """Saves one more setting, and returns the names of all."""
    database = Database(home, told.append, create=True)
    database.write(insert("settings", {"name": setting, "value": "1"}))
    names = {row["name"] for row in database.read(list, "SELECT name FROM settings")}
    database.close(back_up=True)
    return names


def test_the_nearest_mount_decides(mount, tmp_path):
    mount("/ ext4", f"{tmp_path}/my\\040school cifs", f"{tmp_path}/my\\040school/stick vfat")
    (tmp_path / "link").symlink_to(tmp_path / "my school")
    folders = "my school/ana", "link/ana", "my school/stick/ana", "my schoolbag"
    assert [drives.is_on_network(tmp_path / f) for f in folders] == [True, True, False, False]


@pytest.mark.parametrize("has_log", [False, True])
def test_a_new_save_and_one_with_a_log_are_both_kept(has_log, move_to_network, home, told, sql):
    earlier = launch(home, told, "earlier") if has_log else set()
    move_to_network()
    launch(home, told, "first")
    assert launch(home, told, "second") >= earlier | {"first", "second"}
    assert (told, sql("PRAGMA journal_mode")) == ([], [("delete",)])


def test_a_backup_with_a_log_is_restored(move_to_network, home, told):
    launch(home, told, "earlier")
    (home / "save.sqlite3").unlink()
    move_to_network()
    assert launch(home, told, "later") >= {"earlier", "later"}
    assert list(map(str, told)) == ["Your save was missing, so its backup was restored."]


def test_a_newer_save_is_left_untouched(move_to_network, home, told, sql):
    launch(home, told, "earlier")
    sql(f"PRAGMA user_version = {VERSION + 1}")
    before = (home / "save.sqlite3").read_bytes()
    move_to_network()
    launch(home, told, "later")
    assert (home / "save.sqlite3").read_bytes() == before


def test_an_export_does_not_hold_up_a_write(mount, home, told):
    mount(f"{home} nfs")
    database = Database(home, told.append, create=True)
    with closing(database.connection), closing(database.snapshot()):
        assert database.write(insert("settings", {"name": "muted", "value": "true"})) is None
