"""Builds the Linux download, for distributions back to glibc 2.28. Needs micromamba and binutils.

A program needs a glibc as new as its Python was built against, so conda-forge's Python is used.
"""

import os
import re
import subprocess
import tarfile
import tempfile
from pathlib import Path

from tools.release.try_build import check
from tools.sources import ASSETS, ROOT, conda_environment, pinned_python

OLDEST_GLIBC = (2, 28)
# Speech turns itself off where these cannot be loaded.
OPTIONAL = ("prism", "prismatoid.libs")


def build(target: Path, *options: object) -> Path:
    """Runs build.spec, and returns the executable."""
    python = conda_environment("linux-python", f"python={pinned_python()}") / "bin" / "python"
    environment = os.environ | {"UV_PROJECT_ENVIRONMENT": str(ROOT / "build" / "linux-venv")}
    environment.pop("VIRTUAL_ENV", None)
    with tempfile.TemporaryDirectory() as work:
        command = ["uv", "run", "-q", "--locked", "--python", python, "pyinstaller", "-y"]
        command += ["--log-level", "ERROR", "--workpath", work, "--distpath", target]
        subprocess.run(
            [*command, "build.spec", "--", *options], cwd=ROOT, env=environment, check=True
        )
    return target / (
        "wits-arcade-folder/wits-arcade" if "--one-folder" in options else "wits-arcade"
    )


def glibc_needed(folder: Path) -> dict[str, tuple[int, ...]]:
    needs = {}
    for path in (path for path in folder.rglob("*") if path.is_file() and not path.is_symlink()):
        if path.read_bytes().startswith(b"\x7fELF"):
            listing = subprocess.check_output(["readelf", "--version-info", path], text=True)
            versions = re.findall(r"Name: GLIBC_([\d.]+)", listing)
            name = path.relative_to(folder).as_posix().removeprefix("_internal/")
            needs[name] = max((tuple(map(int, v.split("."))) for v in versions), default=(0,))
    return needs


def check_glibc(folder: Path) -> None:
    needs = {n: v for n, v in glibc_needed(folder).items() if n.split("/")[0] not in OPTIONAL}
    if too_new := {name: version for name, version in needs.items() if version > OLDEST_GLIBC}:
        raise SystemExit(f"These need a newer glibc: {too_new}")
    print("Needs glibc {}.{}, apart from speech".format(*max(needs.values())))


def main() -> None:
    dist = ROOT / "dist"
    check_glibc(build(dist, "--one-folder").parent)
    check([str(program := build(dist))])
    with tarfile.open(dist / "wits-arcade-linux.tar.gz", "w:gz") as archive:
        archive.add(program, "wits-arcade/wits-arcade")
        archive.add(ASSETS / "icon.png", "wits-arcade/wits-arcade.png")
        for extra in ("wits-arcade.desktop", "licences"):
            archive.add(ASSETS / extra, f"wits-arcade/{extra}")
    print(f"{program.name}: {program.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
