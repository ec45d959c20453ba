import subprocess
import sys
from contextlib import ExitStack

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=40)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test can reach the player's own folders, devices or language."""
    for name in ("HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_STATE_HOME", "XDG_CONFIG_HOME"):
        monkeypatch.setenv(name, str(tmp_path / "user" / name))
    monkeypatch.setenv("WITS_ARCADE_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    return tmp_path / "home"


def no_voice():
    raise ValueError("no test speaks aloud")


@pytest.fixture
def play(home, monkeypatch):
    """Starts the program in this process. Starting it again closes the last one first."""
    from tests.support.harness import started  # so that the headless tests never load pygame

    monkeypatch.setattr("game.engine.desktop.speech.find_voice", no_voice)
    with ExitStack() as stack:

        def start(*arguments, every_frame=False):
            stack.close()
            flags = () if "--flag-url" in arguments else ("--flags", "offline")
            p = stack.enter_context(started(home, "--seed", "test", *flags, *map(str, arguments)))
            if not every_frame:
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
