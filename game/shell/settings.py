"""What a player can set, and which values are possible."""

from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

from game.core.model import PACES
from game.shell.paths import bundled
from game.ui.intents import DEFAULT_BUTTONS, DEFAULT_KEYS

DEFAULT_WINDOW, LEAST_WINDOW, MOST_WINDOW = (1280, 720), (640, 480), (8192, 8192)
FLAG_SOURCES = ("auto", "online", "offline")


class Settings(NamedTuple):
    language: str = ""  # the system's
    volume: int = 70
    muted: bool = False
    speech: bool = False
    text_size: int = 100
    high_contrast: bool = False
    reduced_motion: bool = False
    pace: float = 1.0
    fullscreen: bool = False
    flags: str = "auto"
    keys: dict[str, str] = DEFAULT_KEYS
    buttons: dict[str, str] = DEFAULT_BUTTONS
    window: tuple[int, ...] = ()
    choices: dict[str, str] = {}  # noqa: RUF012 - replaced, never changed


@cache
def languages() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in (bundled("assets") / "locales").glob("*.json")))


def steps(name: str) -> tuple[Any, ...]:
    """The values of a setting that a player steps through."""
    listed: dict[str, tuple[Any, ...]] = {
        "language": ("", *languages()),
        "volume": tuple(range(0, 101, 10)),
        "text_size": (100, 125, 150, 175, 200),
        "pace": PACES,
        "flags": FLAG_SOURCES,
    }
    return listed.get(name, (False, True))


def is_window_size(size: Any) -> bool:
    return (
        isinstance(size, list | tuple)
        and [type(side) for side in size] == [int, int]
        and all(LEAST_WINDOW[i] <= size[i] <= MOST_WINDOW[i] for i in (0, 1))
    )


def possible(name: str, value: Any) -> bool:
    default = getattr(Settings(), name)
    if name == "window":
        return is_window_size(value)
    if not isinstance(default, dict):
        return value in steps(name) and isinstance(value, bool) == isinstance(default, bool)
    if not isinstance(value, dict) or not all(isinstance(v, str) for v in value.values()):
        return False
    return not default or (
        value.keys() == default.keys() and len(set(value.values())) == len(value)
    )


def read_settings(stored: Mapping[str, Any]) -> Settings:
    """An impossible value falls back to its default, and takes no other with it."""
    kept = {
        name: type(default)(stored[name])
        for name, default in Settings()._asdict().items()
        if name in stored and possible(name, stored[name])
    }
    return Settings(**kept)
