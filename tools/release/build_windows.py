"""Builds dist/wits-arcade.exe under Wine, and plays it. Needs wine, micromamba and xvfb-run."""

import os
import subprocess
from pathlib import Path

from tools.release.try_build import check
from tools.sources import ROOT, conda_environment, pinned_python

BUILD = ROOT / "build"


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def windows_python() -> Path:
    prefix = conda_environment(
        "windows-python", "--platform", "win-64", f"python={pinned_python()}"
    )
    if (prefix / "lib").exists():  # Wine would take it for Lib
        (prefix / "lib").rename(prefix / "lib-unused")
    locked = subprocess.check_output(
        ["uv", "export", "-q", "--no-hashes", "--no-emit-project"], cwd=ROOT
    )
    (BUILD / "constraints.txt").write_bytes(locked)
    command = [
        "uv",
        "pip",
        "install",
        "-q",
        "--python-platform",
        "windows",
        "--python-version",
        pinned_python(),
    ]
    command += ["--target", prefix / "Lib" / "site-packages", "-c", BUILD / "constraints.txt"]
    subprocess.run([*command, "-r", "pyproject.toml", "pyinstaller"], cwd=ROOT, check=True)
    return prefix


def main() -> None:
    prefix = windows_python()
    os.environ.update(
        WINEPREFIX=str(BUILD / "wine"), WINEDEBUG="-all", WINEDLLOVERRIDES="mscoree=;mshtml="
    )
    folders = ";".join(map(windows_path, (prefix, prefix / "Library" / "bin")))
    command = ["xvfb-run", "-a", "wine", prefix / "python.exe", "-m", "PyInstaller", "-y"]
    command += ["--workpath", "build/windows", "--log-level", "WARN", "build.spec"]
    # Wine's Python needs pipes for its standard streams.
    done = subprocess.run(
        command, cwd=ROOT, env=os.environ | {"WINEPATH": folders}, input=b"", capture_output=True
    )
    if done.returncode:
        raise SystemExit(done.stderr.decode(errors="replace"))
    program = ROOT / "dist" / "wits-arcade.exe"
    # The reader of workbooks needs bcryptprimitives.dll, which Windows has and Wine 8 lacks.
    check(["wine", str(program)], "table.csv")
    print(f"{program.name}: {program.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
