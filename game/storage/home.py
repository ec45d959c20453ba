"""Where the player's files go."""

import os
from pathlib import Path
from typing import NamedTuple

_APP = "wits-arcade"


class Home(NamedTuple):
    """The folders of the save, the flag cache and the log: the system's, or one from --home."""

    saves: Path
    flags: Path
    log: Path
    chosen: bool

    @classmethod
    def find(cls, chosen: str | None) -> "Home":
        if chosen := chosen or os.environ.get("WITS_ARCADE_HOME"):
            folder = Path(os.path.expanduser(chosen)).absolute()  # noqa: PTH111 - never raises
            return cls(folder, flags=folder / "flags", log=folder / f"{_APP}.log", chosen=True)
        from platformdirs import PlatformDirs

        usual = PlatformDirs(_APP, appauthor=False)
        log = usual.user_log_path / f"{_APP}.log"
        flags = usual.user_cache_path / "flags"
        return cls(saves=usual.user_data_path, flags=flags, log=log, chosen=False)

    @property
    def lists(self) -> Path:
        return self.saves / "lists"

    @property
    def exports(self) -> Path:
        from platformdirs import user_documents_path

        return self.saves if self.chosen else user_documents_path()
