"""Logs an unexpected exception, and tells the player where the log is."""

import sys
import time
from contextlib import suppress
from pathlib import Path

from game import __version__

_MAX_LOG_BYTES = 1_000_000


def log_bug(error: BaseException, log: Path) -> str:
    """Write the traceback to the log, and return the message for the player."""
    import tempfile
    import traceback

    heading = f"{time.strftime('%Y-%m-%d %H:%M:%S')} Wits Arcade {__version__} on {sys.platform}\n"
    entry = heading + "".join(traceback.format_exception(error)) + "\n"
    apology = "Sorry, Wits Arcade has run into a fault of its own"
    for usual in (True, False):
        with suppress(OSError):
            path = log if usual else Path(tempfile.mkdtemp(prefix="wits-arcade-")) / log.name
            path.parent.mkdir(parents=True, exist_ok=True)
            full = path.exists() and path.stat().st_size > _MAX_LOG_BYTES
            with path.open("w" if full else "a", encoding="utf-8", errors="replace") as file:
                file.write(entry)
            return f"{apology}. Please report it, with the details in {path}"
    return f"{apology} ({type(error).__name__}), and could not write its log."
