"""Whether a screen reader is running, found out without loading the speech library."""

import os
import sys
from contextlib import suppress
from pathlib import Path

PROCESSES = Path("/proc")
_SPI_GETSCREENREADER, _SYNCHRONIZE = 0x46, 0x100000


def screen_reader_is_running() -> bool:
    look = {"win32": _windows_has_one, "darwin": _voiceover_is_running}
    try:
        return look.get(sys.platform, _orca_is_running)()
    except OSError:
        return False


def _orca_is_running() -> bool:
    """Among this user's processes, which is how Orca looks for itself.

    The desktop's flag in org.a11y.Status will not do: other programs set it too.
    """
    for process in PROCESSES.iterdir():
        with suppress(OSError):  # it has just ended
            is_ours = process.name.isdigit() and process.stat().st_uid == os.getuid()
            if is_ours and (process / "comm").read_bytes() == b"orca\n":
                return True
    return False


def _voiceover_is_running() -> bool:
    import subprocess

    command = ["/usr/bin/pgrep", "-x", "-u", str(os.getuid()), "VoiceOver"]
    return subprocess.run(command, capture_output=True).returncode == 0


def _windows_has_one() -> bool:
    """NVDA and JAWS set a flag of the system. Narrator holds a mutex instead."""
    if sys.platform == "win32":
        import ctypes

        flag, kernel = ctypes.c_int(), ctypes.windll.kernel32
        ctypes.windll.user32.SystemParametersInfoW(_SPI_GETSCREENREADER, 0, ctypes.byref(flag), 0)
        if narrator := kernel.OpenMutexW(_SYNCHRONIZE, False, "NarratorRunning"):
            kernel.CloseHandle(narrator)
        return bool(flag.value or narrator)
    return False
