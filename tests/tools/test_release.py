"""What the builds are checked against."""

import json
import shutil
import subprocess
import sys
import tarfile
import tomllib
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from importlib.metadata import distribution
from threading import Thread

import pytest
from packaging.specifiers import SpecifierSet
from PIL import Image

from game.engine.files import bundled
from tools.release import copyleft, dlls, licences, try_build
from tools.release.unused import UNUSED
from tools.sources import ROOT, pinned_python


def test_the_source_deals_the_rounds_that_every_build_is_checked_against():
    assert try_build.play([sys.executable, "-m", "game"]) == try_build.FINGERPRINT


def test_a_build_that_cannot_read_a_table_fails_its_trial():
    script = "import sys; sys.modules['decimal'] = None; import game.__main__"
    with pytest.raises(EOFError):
        try_build.try_the_rest([sys.executable, "-c", script])


def test_all_of_the_game_imports_without_the_modules_that_a_build_leaves_out():
    script = f"""
import importlib, pkgutil, sys
sys.modules.update(dict.fromkeys({UNUSED!r}))  # importing a module that is None fails
import game, prism
for module in pkgutil.walk_packages(game.__path__, "game."):
    if module.name != "game.__main__":
        importlib.import_module(module.name)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")


def test_the_pinned_python_is_among_those_that_have_been_built_with():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    supported = SpecifierSet(project["requires-python"])
    assert [n for n in range(30) if f"3.{n}" in supported] == [11, 12, 13, 14]
    assert pinned_python() in supported
    assert "_zstd" in UNUSED  # from Python 3.14, it would bring a library that the game never uses


def test_every_licence_that_the_build_counts_on_is_there():
    assert licences.COVERS.keys() <= {
        path.stem for path in (bundled("assets") / "licences").iterdir()
    }
    assert licences.uncovered(["pygame_ce.libs/libogg-15db.so.0", "pygame/new.dll"]) == [
        "pygame/new.dll"
    ]


def licence(name):
    return (bundled("assets") / "licences" / f"{name}.txt").read_text("utf-8")


def test_no_licence_is_garbled():
    for path in (bundled("assets") / "licences").iterdir():
        assert "\N{REPLACEMENT CHARACTER}" not in licence(path.stem), path.name
    assert "“Contributor”" in licence("prismatoid")


def test_the_map_has_its_copyright_notice():
    assert "Copyright (c) 2013-2016, Michael Bostock" in licence("Visionscarto")


def test_each_crate_in_the_reader_of_workbooks_has_its_licence():
    """If this fails, run tools.assets.make_licences."""
    bill = next(f for f in distribution("python-calamine").files if f.match("*.cyclonedx.json"))
    crates = [c for c in json.loads(bill.read_text())["components"] if c["scope"] == "required"]
    texts = licence("Rust crates")
    assert [c["name"] for c in crates if f"\n{c['name']} {c['version']} (" not in texts] == []
    assert all(holder in texts for holder in ("2016 Johann Tuffe", "© WHATWG", "Trifecta"))


def test_pygame_keeps_its_own_dlls_and_any_other_double_is_reported():
    names = "SDL2.dll pygame\\SDL2.dll libogg-0.dll zlib.dll prism\\ZLIB.DLL a\\x.pyd b\\x.pyd"
    found = [(name, "source", "BINARY") for name in names.split()]
    kept = dlls.without_spare_copies(found)
    assert kept == found[1:]
    assert (dlls.doubled(found), dlls.doubled(kept)) == (["sdl2.dll", "zlib.dll"], ["zlib.dll"])


def test_the_icon_for_macos_is_large_enough_for_a_retina_screen():
    with Image.open(bundled("assets") / "icon.icns") as icon:
        assert (icon.format, icon.size) == ("ICNS", (1024, 1024))


def test_speech_is_a_dependency_that_uv_never_compiles():
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["uv"]
    assert settings["config-settings-package"]["prismatoid"]["wheel.cmake"] == "false"
    assert any(need.startswith("prismatoid") for need in distribution("wits-arcade").requires)


def test_the_source_notice_is_of_the_locked_packages():
    """The other parts come inside these three. If this fails, run tools.assets.make_licences."""
    locked = tomllib.loads((ROOT / "uv.lock").read_text("utf-8"))["package"]
    versions = {package["name"]: package.get("version") for package in locked}
    notice = copyleft.NOTICE.read_text("utf-8")
    for name in ("pygame-ce", "prismatoid", "certifi"):
        assert f"\n{name} {versions[name]} (" in notice


@pytest.fixture
def notice_of(tmp_path):
    """Writes a notice whose addresses are on loopback, where one archive and one page lie."""
    served = tmp_path / "served"
    served.mkdir()
    (served / "moved.tar.gz").write_text("<html>We have moved</html>")
    shutil.make_archive(served / "part-1.0", "gztar", ROOT / ".ci")
    handler = partial(SimpleHTTPRequestHandler, directory=served)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever, args=[0.01]).start()

        def write(*names):
            parts = [f"A part\n\nhttp://127.0.0.1:{server.server_port}/{name}" for name in names]
            (path := tmp_path / "notice.txt").write_text("\n\n".join(parts))
            return path

        yield write
        server.shutdown()


def test_a_release_carries_the_source_that_the_notice_names(notice_of, tmp_path):
    copyleft.gather(notice_of("part-1.0.tar.gz"), tmp_path / "all.tar")
    with tarfile.open(tmp_path / "all.tar") as archive:
        assert archive.getnames() == ["all/notice.txt", "all/part-1.0.tar.gz"]
        carried = archive.extractfile("all/part-1.0.tar.gz").read()
    assert carried == (tmp_path / "served" / "part-1.0.tar.gz").read_bytes()


@pytest.mark.parametrize("name", ["gone.tar.gz", "moved.tar.gz"])
def test_a_source_that_cannot_be_had_stops_the_release(notice_of, tmp_path, name):
    with pytest.raises(SystemExit, match=name):
        copyleft.gather(notice_of("part-1.0.tar.gz", name), tmp_path / "all.tar")
    assert not (tmp_path / "all.tar").exists()
