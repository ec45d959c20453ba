"""Writing the history to a spreadsheet file."""

import codecs
import os
from collections.abc import Callable, Iterable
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
        self, store: Store, on_saved: Callable[[Path], None], on_failed: Callable[[Problem], None]
    ) -> None:
        self.store, self.on_saved, self.on_failed = store, on_saved, on_failed
        self.thread: Thread | None = None

    def start(self, folder: Path, today: date, decimal_mark: str) -> None:
        if self.thread and self.thread.is_alive():
            return
        try:
            players = dict(self.store.players.by_id)
            lines = csv_lines(self.store.history_snapshot(), players, decimal_mark)
        except Problem as problem:
            self.on_failed(problem)
        else:
            path = unused_path(folder, f"wits-arcade-history-{today}")
            self.thread = Thread(target=self.write, args=(path, lines), name="export")
            self.thread.start()

    def wait(self) -> None:
        if self.thread:
            self.thread.join()

    def write(self, path: Path, lines: Iterable[str]) -> None:
        try:
            # Without the byte order mark, Excel misreads UTF-8.
            write_whole(path, chain([codecs.BOM_UTF8], (line.encode() for line in lines)))
        except Problem as problem:
            self.on_failed(problem)
        else:
            self.on_saved(path)


def unused_path(folder: Path, stem: str) -> Path:
    paths = (folder / (f"{stem}-{n}.csv" if n > 1 else f"{stem}.csv") for n in count(1))
    return next(path for path in paths if not os.path.exists(path))  # noqa: PTH110 - never raises
