"""Proves speech against a speech-dispatcher of its own, with espeak-ng. Takes a program to try.

It reads in the server's log what the voice was given to say.
"""

import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.support.player import Process

CONFIGURATION = """LogLevel 5
AudioOutputMethod "libao"
AddModule "espeak-ng" "sd_espeak-ng" "/etc/speech-dispatcher/modules/espeak-ng.conf"
DefaultModule espeak-ng
"""


def await_speech(folder: Path, words: str) -> None:
    """The words have to go from the server to the voice, and the voice has to begin."""
    spoken = rf"sent to output module: \|[^|]*{re.escape(words)}.*?701 BEGIN".encode()
    for _ in range(100):
        if re.search(spoken, (folder / "speech-dispatcher.log").read_bytes(), re.DOTALL):
            print("Spoken:", words)
            return
        time.sleep(0.2)
    raise SystemExit(f"Never spoken: {words}")


def play(command: list[str], folder: Path) -> None:
    p = Process([*command, "--home", str(folder), "--flags", "offline", "--language", "en"])
    p.do("key f2")
    await_speech(folder, "Reflex Click")
    p.do("key right", "key return", "key return")
    await_speech(folder, p["country-next"]["text"] + "?")
    p.do("key escape").click("menu-button", "menu-match").do("key return")
    await_speech(folder, "Row 1, column 1")
    p.click("menu-button", "settings-button", *["setting-language"] * 3)
    await_speech(folder, "Idioma: Español")
    await_speech(folder, "synthesis_voice=Spanish")
    p.close()


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "speechd.conf").write_text(CONFIGURATION)
        (folder / ".libao").write_text("default_driver=null\n")
        os.environ.update(
            HOME=name, XDG_RUNTIME_DIR=name, SPEECHD_ADDRESS=f"unix_socket:{name}/socket"
        )
        server = [
            "speech-dispatcher",
            "-s",
            "-t",
            "0",
            "-C",
            name,
            "-L",
            name,
            "-S",
            f"{name}/socket",
        ]
        with subprocess.Popen(
            [*server, "-P", f"{name}/pid"], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        ) as process:
            try:
                time.sleep(2)
                play(sys.argv[1:] or [sys.executable, "-m", "game"], folder)
            finally:
                process.terminate()


if __name__ == "__main__":
    main()
