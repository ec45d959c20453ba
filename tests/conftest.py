import gc
import sqlite3
import subprocess
import sys
from contextlib import ExitStack, closing

import pytest
from hypothesis import settings

from game.core.daily import daily_setup
from game.core.round import Move, PlayContext, UnfinishedRound
from game.storage.store import Store
from tests.support.simulation import FIRST_GAMES

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=40)
settings.load_profile("seeded")
gc.set_threshold(50_000)  # a screen is thousands of small objects, and few are in cycles


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test can reach the player's own folders, devices or language."""
    for name in ("HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_STATE_HOME", "XDG_CONFIG_HOME"):
        monkeypatch.setenv(name, str(tmp_path / "user" / name))
    monkeypatch.setenv("WITS_ARCADE_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)  # or each launch compiles it all
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    return tmp_path / "home"


def no_voice():
    raise ValueError("no test speaks aloud")


@pytest.fixture
def play(home, monkeypatch):
    """Starts the program in this process. Starting it again closes the last one first.

    It paints only for a test that asks for `pixels`, or for `every_frame` of the animations.
    """
    from tests.support.harness import started  # so that the headless tests never load pygame

    monkeypatch.setattr("game.engine.desktop.speech.find_voice", no_voice)
    with ExitStack() as stack:

        def start(*arguments, pixels=False, every_frame=False):
            stack.close()
            flags = () if "--flag-url" in arguments else ("--flags", "offline")
            arguments = "--seed", "test", *flags, *map(str, arguments)
            p = stack.enter_context(started(home, *arguments, paints=pixels or every_frame))
            if pixels:
                p.skip_animation_frames()
            return p

        start.close = stack.close
        yield start


@pytest.fixture
def run():
    """Runs the command line in a process of its own."""

    def command(*arguments, input="", **options):
        line = [sys.executable, "-m", "game", *map(str, arguments)]
        return subprocess.run(
            line, input=input, capture_output=True, encoding="utf-8", timeout=60, **options
        )

    return command


@pytest.fixture
def told():
    """The notices that the player would have been shown."""
    return []


@pytest.fixture
def open_store(home, told):
    """Each call stands for another copy of the game on the same save."""
    with ExitStack() as stack:

        def start(**options):
            store = Store(home, FIRST_GAMES, lambda problem: told.append(str(problem)), **options)
            stack.callback(store.journal.close)
            stack.callback(store.database.disconnect)
            return store

        yield start


@pytest.fixture
def store(open_store):
    return open_store()


@pytest.fixture
def sql(home):
    """Runs a statement on the save, or on a backup, as another program would."""

    def execute(statement, file="save.sqlite3"):
        with closing(sqlite3.connect(home / file)) as connection, connection:
            return connection.execute(statement).fetchall()

    return execute


@pytest.fixture
def lock(store, home, monkeypatch):
    """Another program holds the save's write lock, until `lock.rollback()`."""
    monkeypatch.setattr("game.storage.database.LOCK_WAIT_MS", 1)
    with closing(sqlite3.connect(home / "save.sqlite3", check_same_thread=False)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield other


@pytest.fixture
def suspend(store):
    """Leaves a day's board of Match Color half played."""

    def leave(day):
        setup, token = daily_setup(FIRST_GAMES[2], day), day.isoformat()
        store.deals.meet(setup)
        store.journal.begin(UnfinishedRound(token, setup, token, PlayContext.DAILY, token))
        store.journal.log(token, [Move(0, "1")])
        store.journal.suspend(token, 0)

    return leave


@pytest.fixture
def system_font(monkeypatch):
    """Makes one file, or None, all the fonts that this computer has."""
    import pygame

    from game.engine.gfx import fonts

    def forget():
        for cached in (fonts.system_font, fonts.font_for, fonts.measure, fonts.can_write):
            cached.cache_clear()

    def install(path):
        pygame.font.init()
        monkeypatch.setattr(pygame.font, "match_font", lambda name, bold: path)
        forget()

    yield install
    forget()
