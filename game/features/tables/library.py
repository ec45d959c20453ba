"""The tables that a player has added, kept as copies so that they can be chosen another day."""

import json
import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from game.engine.files import OLD_ENCODINGS, UNICODE, write_whole
from game.engine.text import Problem
from game.features.tables.source import Kind

CHOICES = (
    "encoding",
    "sheet",
    "heading_row",
    "turned",
    "names",
    "kind",
    "decimal_mark",
    "put_back",
    "left_out",
    "texts",
    "by_list",
)
LIST_CHOICES = ("list_id", "kind", "decimal_mark", "put_back", "left_out")


class KeptList(NamedTuple):
    """A copy of a table, with the choices that it was last read by."""

    table_id: int
    name: str
    file: str
    language: str  # only in a table that version 2.0 kept, until it is converted
    column: str
    year: int
    choices: Mapping[str, Any] = {}  # the other fields of its Source

    @property
    def has_words(self) -> bool:
        return self.choices.get("kind") == Kind.WORDS


class Library:
    """A folder with each table as it came, and a small JSON file about it. Players share it."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def all(self) -> list[KeptList]:
        """The kept tables, with the one that was used last first."""
        found = []
        for path in self.folder.glob("*.about.json"):
            with suppress(OSError, ValueError, TypeError, AttributeError, RecursionError):
                kept = KeptList(**json.loads(path.read_text("utf-8")))
                if (
                    list(map(type, kept)) == [int, str, str, str, str, int, dict]
                    and are_sound(kept.choices)
                    and self.path(kept).is_file()
                ):
                    found.append((path.stat().st_mtime_ns, kept))
        return [kept for _, kept in sorted(found, reverse=True)]

    def path(self, kept: KeptList) -> Path:
        return self.folder / Path(kept.file).name

    def about_path(self, kept: KeptList) -> Path:
        return self.folder / f"{self.path(kept).stem}.about.json"

    def keep(self, kept: KeptList, data: bytes | None) -> None:
        """Store a table's choices, and its file if `data` is given. Raises a Problem on failure."""
        if data is not None:
            write_whole(self.path(kept), [data])
        write_whole(self.about_path(kept), [json.dumps(kept._asdict()).encode()])

    def rewrite(self, kept: KeptList) -> None:
        """Store choices that are not the player's doing, so the table keeps its place in `all`."""
        with suppress(OSError, Problem):  # in a read-only folder they are worked out each time
            used = self.about_path(kept).stat()
            self.keep(kept, None)
            os.utime(self.about_path(kept), ns=(used.st_atime_ns, used.st_mtime_ns))

    def remove(self, kept: KeptList, *, keeps_about: bool = False) -> None:
        for path in (self.path(kept), *([] if keeps_about else [self.about_path(kept)])):
            with suppress(OSError):
                path.unlink()


def are_sound(choices: Mapping[str, Any], known: Sequence[str] = CHOICES) -> bool:
    rows = [
        *choices.get("put_back", ()),
        *choices.get("left_out", ()),
        *choices.get("texts", ()),
        choices.get("heading_row", 0),
    ]
    return (
        all(type(row) is int and row >= 0 for row in rows)
        and all(isinstance(choices.get(name, ""), str) for name in ("sheet", "names", "list_id"))
        and choices.get("encoding", "ascii") in UNICODE + OLD_ENCODINGS
        and choices.get("kind", Kind.NUMBERS) in tuple(Kind)
        and choices.keys() <= set(known)
        and all(are_sound(each, LIST_CHOICES) for each in choices.get("by_list", {}).values())
    )
