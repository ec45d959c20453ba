"""uv run pyinstaller build.spec [-- --one-folder]"""

import argparse
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.config import CONF

ROOT = Path(CONF["specpath"])
sys.path.insert(0, str(ROOT))

from game import __version__  # noqa: E402
from tools.release.dlls import doubled, without_spare_copies  # noqa: E402
from tools.release.licences import uncovered  # noqa: E402
from tools.release.unused import UNUSED  # noqa: E402

parser = argparse.ArgumentParser()
parser.add_argument("--one-folder", action="store_true", help="starts sooner than the single file")
parser.add_argument("--script", help="pack another script the same way, to compare with")
options = parser.parse_args()

# The system's own have to be used: older copies of these break newer graphics drivers and voices.
SYSTEM_LIBRARIES = ("libstdc++", "libgcc_s", "ucrtbase", "api-ms-win", "portmidi")


def game_parts() -> dict[str, list]:
    speech = Path(find_spec("prism").origin).parent / "_native"
    if not any(speech.glob("_prism_cffi*")):
        raise SystemExit("This build would have no speech. On Linux, build on glibc 2.34 or later.")
    return {
        "datas": [(ROOT / "assets", "assets"), (ROOT / "data", "data")],
        "binaries": [(f, "prism/_native") for f in speech.iterdir() if f.suffix != ".lib"],
        # A mode names its view in a string, which PyInstaller cannot follow.
        "hiddenimports": ["_cffi_backend", *game_modules()],
    }


def game_modules() -> list[str]:
    paths = (path.relative_to(ROOT).with_suffix("") for path in ROOT.glob("game/games/**/[!_]*.py"))
    return [".".join(path.parts) for path in paths]


def stripped(name: str, source: str, kind: str) -> tuple[str, str, str]:
    """Not those of pygame or speech: strip can damage a library that a wheel has patched."""
    if sys.platform != "linux" or kind == "SYMLINK" or name.startswith(("pygame", "prism")):
        return name, source, kind
    copy = Path(CONF["workpath"]) / "stripped" / name
    copy.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, copy)
    subprocess.run(["strip", "--strip-unneeded", copy], check=True)
    return name, str(copy), kind


def windows_details() -> dict[str, object]:
    from PyInstaller.utils.win32 import versioninfo as v

    numbers = (*[int(part) for part in __version__.split(".")], 0)
    details = {
        "ProductName": "Wits Arcade",
        "FileDescription": "Wits Arcade",
        "OriginalFilename": "wits-arcade.exe",
        "LegalCopyright": "The Wits Arcade developers, MIT License",
        "FileVersion": __version__,
        "ProductVersion": __version__,
    }
    table = v.StringTable("040904B0", [v.StringStruct(*pair) for pair in details.items()])
    parts = [v.StringFileInfo([table]), v.VarFileInfo([v.VarStruct("Translation", [1033, 1200])])]
    return {
        "console": False,
        "icon": str(ROOT / "assets" / "icon.ico"),
        "manifest": str(ROOT / "tools" / "release" / "windows.manifest"),
        "version": v.VSVersionInfo(v.FixedFileInfo(numbers, numbers), parts),
    }


def mac_app(folder: COLLECT) -> None:
    BUNDLE(
        folder,
        name="Wits Arcade.app",
        icon=str(ROOT / "assets" / "icon.icns"),
        bundle_identifier="wits-arcade",
        version=__version__,
        info_plist={
            "CFBundleVersion": __version__,
            "LSApplicationCategoryType": "public.app-category.puzzle-games",
            "NSHighResolutionCapable": True,
            # Without this, macOS refuses the Apple events by which prismatoid reaches VoiceOver.
            "NSAppleEventsUsageDescription": "Wits Arcade asks VoiceOver to read the game aloud.",
        },
    )


found = Analysis(
    [options.script or ROOT / "game" / "__main__.py"],
    pathex=[ROOT],
    excludes=UNUSED,
    optimize=2,  # without docstrings
    **({} if options.script else game_parts()),
)
binaries = [stripped(*b) for b in found.binaries if not any(s in b[0] for s in SYSTEM_LIBRARIES)]
# The game never reads pygame's default font, the desktops' icons, or the catalogues' source.
datas = [d for d in found.datas if not d[0].endswith(("freesansbold.ttf", ".icns", ".ico", ".po"))]

if sys.platform == "win32":
    binaries = without_spare_copies(binaries)
    if twice := doubled(binaries + datas):
        raise SystemExit(f"These DLLs are in the build twice: {twice}. See tools/release/dlls.py.")

names = [name for name, *_ in binaries] + [name.split(".")[0] for name, *_ in found.pure]
foreign = [n for n in names if n.split(".")[0] not in sys.stdlib_module_names]
if missing := uncovered([name for name in foreign if not name.startswith("_sysconfigdata")]):
    raise SystemExit(f"No licence is listed for {missing}. See tools/release/licences.py.")

modules = PYZ(found.pure)
modules.dependencies = [stripped(*d) if d[2] == "EXTENSION" else d for d in modules.dependencies]
details = {"name": "wits-arcade", "upx": False}
details |= windows_details() if sys.platform == "win32" else {}
if sys.platform == "darwin":
    # An app is a folder already, and one with a console would open through Terminal.
    program = EXE(modules, found.scripts, exclude_binaries=True, console=False, **details)
    mac_app(COLLECT(program, binaries, datas, name="wits-arcade-folder"))
elif options.one_folder:
    program = EXE(modules, found.scripts, exclude_binaries=True, **details)
    COLLECT(program, binaries, datas, name="wits-arcade-folder")
else:
    EXE(modules, found.scripts, binaries, datas, **details)
