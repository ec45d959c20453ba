"""The tour in words: what each screen shows, says and sounds, to compare with a kept copy.

After a deliberate change, run `uv run python -m tests.support.transcript` and read the diff.
"""

import re
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import is_dataclass
from itertools import groupby
from pathlib import Path
from unittest.mock import patch
from zlib import crc32

from game.engine.ui.widget import Widget
from tests.support import SAMPLES
from tests.support.harness import InProcess, started
from tests.support.screen_walk import screen_walk

KEPT = SAMPLES / "tour.txt"
OPTIONS = ("--seed", "tour", "--language", "en", "--flags", "offline")
# These list the machine's own folders, and the licences of its libraries.
NOT_KEPT = ("open", "elsewhere", "credits", "licence")
# Addresses in memory, and places on the screen.
PORT = re.compile(r"(?<=127\.0\.0\.1):\d+")
UNSTEADY = re.compile(r" at 0x\w+|Box\([^)]*\)")


def transcript(p: InProcess, at_stop: Callable[[str], object]) -> list[str]:
    """`at_stop` is called with the name of each stop."""
    p.services.speech.missing = True  # nothing is spoken aloud
    # With the first list of countries, the walk can be compared with those of earlier releases.
    first_list = patch("game.core.rules.Rules.data_version", return_value=1)
    with first_list, patch("game.features.room.model.CODE_LETTERS", "B"):
        return [PORT.sub("", line) for line in lines_of(p, at_stop)]


def lines_of(p: InProcess, at_stop: Callable[[str], object]) -> Iterator[str]:
    for stop in screen_walk(p.do("clock 2027-01-28T12:00:00", "key f2")):
        said, sounds, p.said, p.sounds = p.said, p.sounds, [], []
        at_stop(stop)
        yield f"# {stop}"
        if stop not in NOT_KEPT:
            yield from (f"says: {words}" for words in said[-4:])
            yield f"sounds: {' '.join(name for name, _ in groupby(sounds[-12:]))}".strip()
            yield from filter(None, map(describe, p.app.scenes.widgets))


def describe(widget: Widget) -> str:
    value = None if str(widget.value) == widget.text else widget.value
    parts = [widget.text, value, widget.state, picture_of(widget)]
    shown = " | ".join(str(part) for part in parts if part not in ("", None))
    return shown and f"{widget.id}{' (enabled)' * widget.can_be_pressed}: {shown}"


def picture_of(widget: Widget) -> str:
    """A checksum of what the widget is drawn from, such as its symbol, its icon and its colour."""
    if not is_dataclass(widget.art):
        return ""
    return f"#{crc32(UNSTEADY.sub('', repr(widget.art)).encode()) % 0x10000:04x}"


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as home,
        started(Path(home), *OPTIONS, paints=False) as player,
    ):
        KEPT.write_text("\n".join(transcript(player, len)) + "\n", "utf-8")
