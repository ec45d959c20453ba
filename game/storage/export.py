"""Writing the history, and whatever the features export, to spreadsheet files."""

import codecs
import os
from collections.abc import Callable, Iterable
from datetime import date
from itertools import chain, count
from pathlib import Path
from threading import Thread
from typing import NamedTuple

from game.engine.files import write_whole
from game.engine.text import UserError


class ExportFile(NamedTuple):
    """A file to be written. Its lines are made on the thread, from a snapshot of the save."""

    name: str
    lines: Iterable[str]


class Exporter:
    """Exports on a thread, so that a long history does not freeze the Records screen."""

    def __init__(
        self, on_saved: Callable[[list[Path]], None], on_failed: Callable[[UserError], None]
    ) -> None:
        self._on_saved, self._on_failed = on_saved, on_failed
        self.thread: Thread | None = None

    def start(self, folder: Path, today: date, files: Callable[[], list[ExportFile]]) -> None:
        if self.thread and self.thread.is_alive():
            return
        try:
            wanted = {
                unused_path(folder, f"wits-arcade-{name}-{today}", ".csv"): lines
                for name, lines in files()
            }
        except UserError as problem:
            self._on_failed(problem)
        else:
            self.thread = Thread(target=self.write, args=(wanted,), name="export")
            self.thread.start()

    def wait(self) -> None:
        if self.thread:
            self.thread.join()

    def write(self, files: dict[Path, Iterable[str]]) -> None:
        try:
            for path, lines in files.items():
                # Without the byte order mark, Excel misreads UTF-8.
                write_whole(path, chain([codecs.BOM_UTF8], (line.encode() for line in lines)))
        except UserError as problem:
            self._on_failed(problem)
        else:
            self._on_saved(list(files))


def unused_path(folder: Path, stem: str, suffix: str) -> Path:
    paths = (folder / (f"{stem}-{n}{suffix}" if n > 1 else stem + suffix) for n in count(1))
    return next(path for path in paths if not os.path.exists(path))  # noqa: PTH110 - never raises
