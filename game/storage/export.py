"""Writing the history to a spreadsheet file."""

import os
from codecs import BOM_UTF8
from collections.abc import Callable, Iterable
from itertools import chain, count
from pathlib import Path
from threading import Thread

from game.engine.files import write_whole
from game.engine.text import N_, UserError, printable


class Exporter:
    """Exports on a thread, so that a long history does not freeze the Records screen."""

    def __init__(self, tell: Callable[[UserError], None]) -> None:
        """`tell` is given the file's name, or why there is none."""
        self._tell = tell
        self._thread: Thread | None = None

    def start(self, folder: Path, stem: str, lines: Callable[[], Iterable[str]]) -> None:
        """`lines` takes a snapshot of the save now, which is then read on the thread."""
        if self._thread and self._thread.is_alive():
            return
        try:
            self._thread = Thread(target=self._write, args=(folder, stem, lines()), name="export")
            self._thread.start()
        except UserError as problem:
            self._tell(problem)

    def wait(self) -> None:
        if self._thread:
            self._thread.join()

    def _write(self, folder: Path, stem: str, lines: Iterable[str]) -> None:
        # Without the byte order mark, Excel misreads UTF-8.
        self._tell(save_as_new(folder, stem, ".csv", chain([BOM_UTF8], map(str.encode, lines))))


def save_as_new(folder: Path, stem: str, suffix: str, chunks: Iterable[bytes]) -> UserError:
    """Write a file under a name that is not taken. Returns the notice of how that went."""
    try:
        write_whole(path := unused_path(folder, stem, suffix), chunks)
    except UserError as problem:
        return problem
    return UserError(N_("Saved as {file}"), file=printable(str(path)))


def unused_path(folder: Path, stem: str, suffix: str) -> Path:
    paths = (folder / (f"{stem}-{n}{suffix}" if n > 1 else stem + suffix) for n in count(1))
    return next(path for path in paths if not os.path.exists(path))  # noqa: PTH110 - never raises
