"""Standard streams that work in every build, and a message box for when nobody reads them."""

import io
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress

from game.engine.files import reason
from game.engine.text import UserError


def prepare_streams() -> bool:
    """Make the streams UTF-8. Returns whether there is anywhere for errors to go."""
    for name in ("stdin", "stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, _windows_console(name))
    has_stderr = sys.stderr is not None
    for name in ("stdin", "stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, "r+", encoding="utf-8"))  # noqa: PTH123, SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace", newline="\n")
    return has_stderr


def write_output(texts: Iterable[str]) -> None:
    """Print results. Raises a UserError if there is no room for them, or BrokenPipeError."""
    try:
        sys.stdout.writelines(texts)
        sys.stdout.flush()
    except OSError as error:
        # Otherwise Python would try the rest again on its way out, and print an error of its own.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            raise
        raise UserError("The output cannot be written ({reason}).", reason=reason(error)) from None


def _windows_console(name: str) -> io.TextIOWrapper | None:
    """A stream to the parent's console, since a windowed .exe has none unless it is piped."""
    if sys.platform == "win32":
        import ctypes

        # The one-file build runs as a child of its own launcher, which has no console either.
        for process in (-1, _grandparent()):
            ctypes.windll.kernel32.AttachConsole(process)
        with suppress(OSError):
            path, mode = ("CONIN$", "r") if name == "stdin" else ("CONOUT$", "w")
            if ctypes.windll.kernel32.GetConsoleCP():
                return open(path, mode, encoding="utf-8")  # noqa: PTH123
    return None


def _grandparent() -> int:
    if sys.platform == "win32":
        import ctypes

        limited_information = 0x1000
        parent = ctypes.windll.kernel32.OpenProcess(limited_information, False, os.getppid())
        basics = (ctypes.c_size_t * 6)()  # PROCESS_BASIC_INFORMATION, which ends with the parent
        query = ctypes.windll.ntdll.NtQueryInformationProcess
        query(parent, 0, basics, ctypes.sizeof(basics), None)
        ctypes.windll.kernel32.CloseHandle(parent)
        return int(basics[5])
    return 0


@contextmanager
def muffled_errors() -> Iterator[None]:
    """Discard standard error in the block. Without a sound card, ALSA prints a screenful."""
    if sys.platform != "linux":
        yield
        return
    kept, nowhere = os.dup(2), os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 2)
    try:
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)
        os.close(nowhere)


def message_box(title: str, message: str) -> None:
    with suppress(Exception):
        import pygame

        pygame.display.message_box(title, message, message_type="error")
