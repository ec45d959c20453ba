"""Writing the history to a spreadsheet file."""

import codecs
import os
from collections.abc import Callable
from contextlib import closing
from datetime import date
from itertools import chain, count
from pathlib import Path
from threading import Thread

from game.core.text import Problem
from game.files import write_whole
from game.storage.history import csv_lines
from game.storage.store import Store


class Exporter:
    """Exports on a thread, so that a long history does not freeze the Records screen."""

    def __init__(
        self, saves: Path, on_saved: Callable[[Path], None], on_failed: Callable[[Problem], None]
    ) -> None:
        self.saves = saves
        self.on_saved = on_saved
        self.on_failed = on_failed
        self.thread: Thread | None = None

    def start(self, folder: Path, today: date) -> None:
        if not (self.thread and self.thread.is_alive()):
            self.thread = Thread(target=self.export, args=(folder, today), name="export")
            self.thread.start()

    def export(self, folder: Path, today: date) -> None:
        path = unused_path(folder, f"wits-arcade-history-{today}")
        # A connection belongs to one thread, so this one opens its own.
        with closing(Store(self.saves, lambda problem: None)) as store:
            lines = (line.encode() for line in csv_lines(store.history()))
            try:
                # Without the byte order mark, Excel misreads UTF-8.
                write_whole(path, chain([codecs.BOM_UTF8], lines))
            except Problem as problem:
                self.on_failed(problem)
            else:
                self.on_saved(path)


def unused_path(folder: Path, stem: str) -> Path:
    paths = (folder / (f"{stem}-{n}.csv" if n > 1 else f"{stem}.csv") for n in count(1))
    return next(path for path in paths if not os.path.exists(path))  # noqa: PTH110 - never raises
