"""One copy of each DLL. Two would be loaded side by side, each with a state of its own."""

from collections import Counter
from pathlib import PureWindowsPath

# As PyInstaller lists a file: its name in the build, its source and its kind.
Entry = tuple[str, str, str]


def without_spare_copies(binaries: list[Entry]) -> list[Entry]:
    """pygame's hook puts its DLLs at the top, though it loads those in its own folder."""
    paths = {PureWindowsPath(name) for name, *_ in binaries}
    return [entry for entry in binaries if PureWindowsPath("pygame", entry[0]) not in paths]


def doubled(files: list[Entry]) -> list[str]:
    counts = Counter(PureWindowsPath(name).name.lower() for name, *_ in files)
    return sorted(name for name, count in counts.items() if count > 1 and name.endswith(".dll"))
