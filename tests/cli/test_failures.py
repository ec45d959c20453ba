"""How the program fails: one message, and never a traceback."""

import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from game import cli


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("replay 7", "no round 7"),
        ("replay nowhere.json --check", "nowhere.json: The file cannot be read"),
        ("countries nowhere.csv", "nowhere.csv: The file cannot be read"),
        ("--drive --challenge ABC", "20 characters"),
    ],
)
def test_a_failure_is_one_message_and_status_1(run, arguments, cause):
    done = run(*arguments.split())
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert cause in done.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_a_missing_display(run, monkeypatch):
    for name in ("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR"):
        monkeypatch.delenv(name, raising=False)
    done = run()
    assert (done.returncode, done.stderr.count("\n"), "no display" in done.stderr) == (1, 1, True)


def test_a_bug_leaves_a_log_says_where_and_keeps_the_streak(play, home, monkeypatch, capsys):
    def bug(app):
        app.scenes.top.start()
        raise ZeroDivisionError("ours")

    boxes = []
    monkeypatch.setattr("game.app.App.run", bug)
    monkeypatch.setattr(pygame.display, "message_box", lambda title, text, **_: boxes.append(text))
    assert cli.main(["higher-lower", "--flags", "offline"]) == 1
    message, log = capsys.readouterr().err, home / "wits-arcade.log"
    assert (str(log) in message, "Traceback" in message, str(log) in boxes[0]) == (
        True,
        False,
        True,
    )
    assert "ZeroDivisionError: ours" in log.read_text()
    assert not (home / "save.backup").exists()
    assert [record.result.outcome for record in play().history()] == ["ended"]


@pytest.mark.parametrize("unreadable", ["rubbish", "a folder"])
def test_an_unreadable_save_is_a_failure_and_not_an_empty_history(run, home, unreadable):
    save = home / "save.sqlite3"
    home.mkdir()
    save.mkdir() if unreadable == "a folder" else save.write_bytes(b"rubbish" * 999)
    done = run("history", "--json")
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize("arguments", ["history --csv", "countries", "--drive"])
def test_a_full_disk_under_the_output_is_named_as_that(home, arguments):
    with Path("/dev/full").open("w") as full:
        command = [sys.executable, "-m", "game", *arguments.split()]
        done = subprocess.run(command, input="", stdout=full, stderr=subprocess.PIPE, text=True)
    assert done.returncode == 1
    assert done.stderr == "wits-arcade: The output cannot be written (the disk is full).\n"
    assert not (home / "wits-arcade.log").exists()
