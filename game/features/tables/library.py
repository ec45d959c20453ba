"""The tables that a player has added, kept as copies so that they can be chosen another day."""

import json
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.engine.files import write_whole

MAX_MB = 32  # of a table's file


class KeptList(NamedTuple):
    """A copy of a table, with the column and the year that were last chosen from it."""

    table_id: int
    name: str
    file: str
    language: str
    column: str
    year: int


class Library:
    """A folder with each table as it came, and a small JSON file about it. Players share it."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def all(self) -> list[KeptList]:
        """The kept tables, with the one that was used last first."""
        found = []
        for path in self.folder.glob("*.about.json"):
            with suppress(OSError, ValueError, TypeError, RecursionError):
                kept = KeptList(**json.loads(path.read_text("utf-8")))
                if (
                    list(map(type, kept)) == [int, str, str, str, str, int]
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

    def remove(self, kept: KeptList) -> None:
        for path in (self.about_path(kept), self.path(kept)):
            with suppress(OSError):
                path.unlink()
