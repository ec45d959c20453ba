"""Dropped files, as SDL itself reports them, and file names that are not UTF-8."""

import ctypes
import os
import struct
import sys
from pathlib import Path

import pygame
import pytest

from game.engine.desktop.clock import RealClock
from game.engine.desktop.window import sdl
from game.engine.ui.scene import Push
from game.ui.file_picker import FilePickerScene

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux allows such names")


@pytest.fixture
def table(tmp_path):
    (folder := tmp_path / os.fsdecode(b"\xe9cole")).mkdir()
    rows = (f"Town {n},{1000 * 3**n}" for n in range(12))
    (path := folder / os.fsdecode(b"caf\xe9.csv")).write_text("\n".join(["Name,Size", *rows]))
    return path


def drop(name, window_id, kind=pygame.DROPFILE):
    """Push the event into SDL's queue, with a name that whoever takes it has to free."""
    copy = ctypes.CFUNCTYPE(ctypes.c_void_p, ctypes.c_char_p)(("SDL_strdup", sdl()))
    event = struct.pack("IIPI", kind, 0, copy(os.fsencode(name)), window_id)
    assert sdl().SDL_PushEvent(ctypes.create_string_buffer(event, 56)) == 1


def is_open(p):
    return p.scene == "table" and p.value("table-count") == 12


def test_a_dropped_file_opens_whatever_its_name(play, table):
    p = play()
    drop(table, p.app.window.native.id)
    assert is_open(p.do("see"))


def test_no_event_is_lost_beside_such_a_drop(play, table):
    window_id, clock = play().app.window.native.id, RealClock()
    pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=pygame.K_a))
    drop(table, window_id)
    drop(table, window_id, pygame.DROPTEXT)
    drop("café.csv", window_id)
    pygame.event.post(pygame.event.Event(pygame.KEYDOWN, key=pygame.K_b))
    ((_, events),) = clock.wait(0, times_input=False)
    assert [e.key for e in events if e.type == pygame.KEYDOWN] == [pygame.K_a, pygame.K_b]
    assert [e.file for e in events if e.type == pygame.DROPFILE] == [str(table), "café.csv"]


def test_the_file_picker_opens_such_a_file(play, table, monkeypatch):
    monkeypatch.setattr("platformdirs.user_downloads_path", lambda: table.parent)
    p = play()
    p.app.scenes.change(
        Push(FilePickerScene(p.services, "", p.app.scenes.top.arcade.open_file, [".csv"]))
    )
    assert p.do("see", "key f2")["file-0"]["text"] == "caf .csv"
    assert is_open(p.click("file-0"))


def test_the_command_line_takes_such_names(run, table):
    done = run("countries", table, "--home", table.parent)
    assert (done.returncode, done.stderr, "Town 11" in done.stdout) == (0, "", True)


def test_an_argument_that_macos_hands_over_again_is_not_a_drop(play, table, monkeypatch):
    monkeypatch.setattr(sys, "argv", ["wits-arcade", "match", str(table)])
    p = play()
    for name in ("match", Path.cwd() / "match", table):
        drop(name, window_id=0)
    assert (p.do("see").scene, "notice" in p) == ("menu", False)
    drop(table, p.app.window.native.id)
    assert is_open(p.do("see"))
