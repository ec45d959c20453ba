"""What a player can set, and which values are possible."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from game.core.model import PACES
from game.core.players import CARD_BACKS
from game.engine.ui.bindings import DEFAULT_BUTTONS, DEFAULT_KEYS, Bindings, with_saved_bindings
from game.engine.ui.sizes import MAX_WINDOW, MIN_WINDOW
from game.engine.ui.translation import languages

FLAG_SOURCES = ("auto", "online", "offline")
# A party's pairs of keys, one for each corner. They go by their places on a US keyboard.
DEFAULT_PAIRS: Bindings = {
    f"{pair}-{half}": key
    for pair, keys in enumerate(("qa", "pl", "fv", "jn"), 1)
    for half, key in zip(("upper", "lower"), keys, strict=True)
}


class Settings(NamedTuple):
    """Every setting, with its default. The save keeps each changed one under its name here."""

    language: str = ""  # empty for the system's language
    volume: int = 70
    muted: bool = False
    speech: bool = False
    text_size: int = 100
    high_contrast: bool = False
    reduced_motion: bool = False
    pace: float = 1.0
    easy_starts: bool = False  # each game opens at its easiest options
    was_offered_easy: bool = False
    card_back: str = ""  # one that was won on the world tour
    fullscreen: bool = False
    flags: str = "auto"
    keys: Bindings = DEFAULT_KEYS
    buttons: Bindings = DEFAULT_BUTTONS
    pairs: Bindings = DEFAULT_PAIRS
    window: tuple[int, ...] = ()
    # The remembered options of the games, by "game/option".
    choices: dict[str, str] = {}  # noqa: RUF012 - replaced, never changed


def steps(name: str) -> tuple[Any, ...]:
    """The values of a setting that a player steps through."""
    listed: dict[str, tuple[Any, ...]] = {
        "language": ("", *languages()),
        "volume": tuple(range(0, 101, 10)),
        "text_size": (100, 125, 150, 175, 200),
        "pace": PACES,
        "flags": FLAG_SOURCES,
        "card_back": ("", *CARD_BACKS),
    }
    return listed.get(name, (False, True))


def is_window_size(size: Any) -> bool:
    is_pair = isinstance(size, list | tuple) and [type(side) for side in size] == [int, int]
    return is_pair and all(MIN_WINDOW[i] <= size[i] <= MAX_WINDOW[i] for i in (0, 1))


def _is_possible(name: str, value: Any) -> bool:
    default = getattr(Settings(), name)
    if name == "window":
        return is_window_size(value)
    if isinstance(default, dict):
        return isinstance(value, dict) and all(isinstance(part, str) for part in value.values())
    return value in steps(name) and isinstance(value, bool) == isinstance(default, bool)


def read_settings(
    stored: Mapping[str, Any], is_key: Callable[[str], bool], is_button: Callable[[str], bool]
) -> Settings:
    """Settings from stored values. An impossible one falls back to its default, and no other."""
    kept = {
        name: type(default)(stored[name])
        for name, default in Settings()._asdict().items()
        if name in stored and _is_possible(name, stored[name])
    }
    return Settings(**kept)._replace(
        keys=with_saved_bindings(DEFAULT_KEYS, kept.get("keys", {}), is_key),
        buttons=with_saved_bindings(DEFAULT_BUTTONS, kept.get("buttons", {}), is_button),
        pairs=with_saved_bindings(DEFAULT_PAIRS, kept.get("pairs", {}), is_key),
    )
