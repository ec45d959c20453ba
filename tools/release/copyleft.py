"""Builds dist/wits-arcade-library-sources.tar, the source of the LGPL and MPL parts.

It fetches the addresses in the notice that every download carries, so the two always agree.
"""

import re
import tarfile
import tempfile
import zipfile
from pathlib import Path

import requests

from tools.sources import ASSETS, ROOT

NOTICE = ASSETS / "licences" / "LGPL and MPL source.txt"
ARCHIVE = ROOT / "dist" / "wits-arcade-library-sources.tar"


def addresses(notice: str) -> list[str]:
    return re.findall(r"^https?://\S+$", notice, re.MULTILINE)


def fetch(address: str, folder: Path) -> Path:
    response = requests.get(address, timeout=60)
    path = folder / address.rpartition("/")[2]
    path.write_bytes(response.content)
    # A file that has moved often gives a web page, and no error.
    if not response.ok or not (tarfile.is_tarfile(path) or zipfile.is_zipfile(path)):
        raise SystemExit(f"{address} gave no archive (status {response.status_code}).")
    return path


def gather(notice: Path, target: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        files = [fetch(address, Path(folder)) for address in addresses(notice.read_text("utf-8"))]
        target.parent.mkdir(exist_ok=True)
        with tarfile.open(target, "w") as archive:
            for path in (notice, *files):
                archive.add(path, f"{target.stem}/{path.name}")


if __name__ == "__main__":
    gather(NOTICE, ARCHIVE)
