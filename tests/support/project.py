"""A copy of the project that a test can change, as a maintainer would, and then run."""

import shutil
import subprocess
import sys
from pathlib import Path

from tests.support import ROOT
from tests.support.player import Process


class ProjectCopy:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        for part in ("game", "data", "assets"):
            shutil.copytree(ROOT / part, folder / part)

    def append(self, file: str, code: str) -> None:
        with (self.folder / file).open("a", encoding="utf-8") as source:
            source.write(f"\n{code}\n")

    def play(self, *arguments: object) -> Process:
        command = [sys.executable, "-m", "game", "--flags", "offline", *map(str, arguments)]
        return Process(command, cwd=self.folder)

    def run(self, *arguments: object) -> str:
        command = [sys.executable, *map(str, arguments)]
        return subprocess.check_output(command, cwd=self.folder, encoding="utf-8", timeout=60)
