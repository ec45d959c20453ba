"""Writing the history to a spreadsheet file, away from the loop."""

import codecs
import os
from contextlib import closing
from itertools import chain, count
from threading import Thread

from game.core.text import Problem, printable
from game.screens.services import Services
from game.shell.files import write_whole
from game.shell.history import csv_lines
from game.shell.store import Store


def export_history(services: Services) -> None:
    def work() -> None:
        stem = services.home.exports / f"wits-arcade-history-{services.today}"
        names = (stem.with_name(f"{stem.name}{f'-{n}' if n > 1 else ''}.csv") for n in count(1))
        # A connection belongs to one thread, so this one opens its own.
        with closing(Store(services.home.saves, lambda problem: None)) as store:
            try:
                path = next(name for name in names if not os.path.exists(name))  # noqa: PTH110 - never raises
                # Without the mark, Excel misreads UTF-8.
                lines = (line.encode() for line in csv_lines(store.history()))
                write_whole(path, chain([codecs.BOM_UTF8], lines))
            except Problem as problem:
                services.notices.post(problem)
            else:
                services.notices.post(services.t("Saved as {file}", file=printable(str(path))))

    if not (services.exporting and services.exporting.is_alive()):
        services.exporting = Thread(target=work, name="export")
        services.exporting.start()
