"""Gather the licences of the libraries into assets/licences. Needs Debian's apt and micromamba."""

import io
import subprocess
import sysconfig
import tarfile
import tempfile
import tomllib
import urllib.request
from importlib.metadata import distribution
from pathlib import Path

from tools.sources import ASSETS, ROOT

PACKAGES = (
    "platformdirs requests urllib3 idna certifi charset-normalizer cffi prismatoid pyinstaller"
)
IN_PYGAME_SOURCE = {
    "SDL": "sdl2 sdl2_image sdl2_mixer sdl_gfx",
    "FLAC": "FLAC",
    "FluidSynth": "fluidsynth",
    "FreeType": "freetype",
    "libjpeg": "jpeg",
    "mpg123": "mpg123",
    "ModPlug": "modplug",
    "Ogg Vorbis": "ogg-vorbis",
    "Opus": "opus opusfile",
    "libpng": "png",
    "libtiff": "tiff",
    "libwebp": "webp",
    "zlib": "zlib",
}
IN_DEBIAN = {
    "SDL_ttf": "libsdl2-ttf-2.0-0",
    "HarfBuzz": "libharfbuzz0b",
    "Brotli": "libbrotli1",
    "WavPack": "libwavpack1",
    "libxmp": "libxmp4",
    "libffi": "libffi8",
    "PCRE2": "libpcre2-8-0",
    "libselinux": "libselinux1",
    "Expat": "libexpat1",
    "OpenSSL": "libssl3",
    "SQLite": "libsqlite3-0",
}
LGPL_NOTE = """This licence covers pygame-ce and, in the downloads that have them, alsa-lib,
libsndfile, GLib, glibmm, libsigc++, gettext's libintl, and util-linux's libmount and libblkid.
Their source is with their own projects. Each is a separate file in the one-folder build, where it
can be replaced."""


def keep(name: str, *texts: str) -> None:
    (ASSETS / "licences" / f"{name}.txt").write_text("\n\n".join(texts), "utf-8")


def read(path: Path) -> str:
    return path.read_text("utf-8", "replace")


def from_package(name: str, part: str = "LICEN") -> list[str]:
    files = distribution(name).files or []
    wanted = [
        f for f in files if any(word in str(f).upper() for word in (part, "/NOTICE", "COPYING"))
    ]
    return [read(f.locate()) for f in wanted if f.suffix not in (".py", ".pyc")]


def from_pygame_source() -> None:
    locked = tomllib.loads(read(ROOT / "uv.lock"))["package"]
    url = next(package["sdist"]["url"] for package in locked if package["name"] == "pygame-ce")
    with tarfile.open(fileobj=io.BytesIO(urllib.request.urlopen(url).read())) as source:
        texts = {
            Path(member.name).name: source.extractfile(member).read().decode(errors="replace")
            for member in source
            if member.isfile() and ("/licenses/" in member.name or member.name.endswith("LGPL.txt"))
        }
    for name, parts in IN_PYGAME_SOURCE.items():
        keep(name, *(texts[f"LICENSE.{part}.txt"] for part in parts.split()))
    keep("pygame-ce and LGPL libraries", LGPL_NOTE, texts["LGPL.txt"])


def from_debian(folder: Path) -> None:
    subprocess.run(["apt-get", "download", *IN_DEBIAN.values()], cwd=folder, check=True)
    for name, package in IN_DEBIAN.items():
        subprocess.run(["dpkg", "-x", next(folder.glob(f"{package}_*.deb")), folder], check=True)
        texts = [read(folder / "usr/share/doc" / package / "copyright")]
        if name == "OpenSSL":
            texts.append(read(Path("/usr/share/common-licenses/Apache-2.0")))
        keep(name, *texts)


def from_conda(folder: Path) -> None:
    command = ["micromamba", "create", "-qy", "-r", folder, "-n", "vc", "--platform", "win-64"]
    subprocess.run([*command, "-c", "conda-forge", "--no-deps", "vc14_runtime"], check=True)
    keep("Visual C++ runtime", read(next(folder.glob("pkgs/**/info/licenses/LICENSE.TXT"))))


def main() -> None:
    keep("Wits Arcade", read(ROOT / "LICENSE"))
    keep("Python", read(Path(sysconfig.get_path("stdlib")) / "LICENSE.txt"))
    keep("Unicode CLDR", *from_package("babel", "LICENSE.UNICODE"))
    for name in PACKAGES.split():
        keep(name, *from_package(name))
    from_pygame_source()
    with tempfile.TemporaryDirectory() as folder:
        from_debian(Path(folder))
        from_conda(Path(folder))


if __name__ == "__main__":
    main()
