"""Where the program's own files are, and where the player's go."""

import os
from functools import cache
from pathlib import Path
from typing import NamedTuple

APP = "wits-arcade"


@cache
def bundled(name: str) -> Path:
    """`assets` or `data`: inside the package in a wheel, and beside it everywhere else."""
    package = Path(__file__).parent.parent
    return package / name if (package / name).is_dir() else package.parent / name


class Home(NamedTuple):
    """The platform's usual places, or one folder that the player chose."""

    saves: Path
    flags: Path
    log: Path
    chosen: bool

    @classmethod
    def find(cls, chosen: str | None) -> "Home":
        if chosen := chosen or os.environ.get("WITS_ARCADE_HOME"):
            folder = Path(os.path.expanduser(chosen)).absolute()  # noqa: PTH111 - never raises
            return cls(folder, folder / "flags", folder / f"{APP}.log", True)
        from platformdirs import PlatformDirs

        usual = PlatformDirs(APP, appauthor=False)
        log = usual.user_log_path / f"{APP}.log"
        return cls(usual.user_data_path, usual.user_cache_path / "flags", log, False)

    @property
    def exports(self) -> Path:
        from platformdirs import user_documents_path

        return self.saves if self.chosen else user_documents_path()
