"""Gather the licences of the libraries into assets/licences. Needs Debian's apt and micromamba."""

import ctypes
import io
import re
import subprocess
import sysconfig
import tarfile
import tempfile
import tomllib
import urllib.request
from importlib.metadata import distribution, version
from pathlib import Path

from tools.release.copyleft import ARCHIVE, NOTICE
from tools.sources import ASSETS, ROOT, read_json

PACKAGES = "platformdirs requests urllib3 idna certifi cffi prismatoid pyinstaller python-calamine"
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
    "libsigc++": "libsigc++-3.0-0",
}
# Debian's files only point to these texts.
COMMON_TEXTS = {"OpenSSL": ["Apache-2.0"], "libsigc++": ["LGPL-3", "GPL-3"]}
LGPL_NOTE = f"""This licence covers pygame-ce and, in the downloads that have them, alsa-lib,
libsndfile, GLib, glibmm, and util-linux's libmount and libblkid. "{NOTICE.stem}"
gives their versions, and says where their source is."""
SOURCE_NOTE = f"""These parts are under the GNU Lesser General Public License (LGPL) or the Mozilla
Public License (MPL). Their source is at the addresses below, and in {ARCHIVE.name},
which is attached to the same release as this download.

Each LGPL library is a separate file in the one-folder build and in the macOS app, where it can be
replaced. The game's own source has build.spec, which builds any of the downloads anew."""
LGPL, LGPL_3, MPL = "LGPL 2.1", "LGPL 3", "MPL 2.0"
EVERYWHERE, NOT_WINDOWS, LINUX = "every system", "Linux and macOS", "Linux"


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


def locked_source(name: str) -> str:
    """A package that has no source archive is plain Python, so its wheel is its source."""
    package = next(p for p in tomllib.loads(read(ROOT / "uv.lock"))["package"] if p["name"] == name)
    return (package.get("sdist") or package["wheels"][0])["url"]


def installed_file(package: str, pattern: str) -> Path:
    return next(f.locate() for f in distribution(package).files or [] if f.match(pattern))


def reported_version(library: str, function: str) -> str:
    """What a library in pygame's wheel says of itself. Its file name has only its ABI's number."""
    ask = ctypes.CDLL(str(installed_file("pygame-ce", f"{library}-*")))[function]
    ask.restype = ctypes.c_char_p
    # mpg123 takes three optional pointers, which the others ignore.
    return ask(None, None, None).decode().rpartition("-")[2]


def speech_recipe(folder: Path) -> str:
    """The script that compiled the libraries in prismatoid's wheel, which carry no version."""
    command = ["uvx", "-q", "pip", "download", "-q", "--no-deps", "--no-binary", "prismatoid"]
    subprocess.run([*command, "-d", folder, f"prismatoid=={version('prismatoid')}"], check=True)
    path = next(folder.glob("prismatoid-*.tar.gz"))
    with tarfile.open(path) as source:
        top = path.name.removesuffix(".tar.gz")
        return source.extractfile(f"{top}/pyproject.toml").read().decode()


def part(name: str, number: str, licence: str, where: str, *addresses: str) -> str:
    links = [address.format(v=number) for address in addresses]
    return "\n\n".join([f"{name} {number} ({licence}; for {where})", *links])


def python_parts() -> list[str]:
    licences = {"pygame-ce": LGPL, "prismatoid": MPL, "certifi": MPL}
    return [
        part(name, version(name), licence, EVERYWHERE, locked_source(name))
        for name, licence in licences.items()
    ]


def sound_parts() -> list[str]:
    alsa = "https://www.alsa-project.org/files/pub/lib/alsa-lib-{v}.tar.bz2"
    sndfile = "https://github.com/libsndfile/libsndfile/releases/download/{v}/libsndfile-{v}.tar.xz"
    fluid = "https://github.com/FluidSynth/fluidsynth/archive/v{v}/fluidsynth-{v}.tar.gz"
    mpg123 = "https://www.mpg123.de/download/mpg123-{v}.tar.bz2"
    libraries = [
        ("alsa-lib", "libasound", "snd_asoundlib_version", LINUX, alsa),
        ("libsndfile", "libsndfile", "sf_version_string", NOT_WINDOWS, sndfile),
        ("FluidSynth", "libfluidsynth", "fluid_version_str", NOT_WINDOWS, fluid),
        ("mpg123", "libmpg123", "mpg123_distversion", NOT_WINDOWS, mpg123),
    ]
    return [
        part(name, reported_version(library, function), LGPL, where, address)
        for name, library, function, where, address in libraries
    ]


def gnome_parts(recipe: str) -> list[str]:
    libraries = ("glib", "GLIB", LGPL), ("glibmm", "GLIBMM", LGPL), ("libsigc++", "SIGCPP", LGPL_3)
    parts = []
    for name, variable, licence in libraries:
        number = re.findall(rf"{variable}_VERSION=([\d.]+)", recipe)[0]
        series = number.rpartition(".")[0]
        address = f"https://download.gnome.org/sources/{name}/{series}/{name}-{number}.tar.xz"
        parts.append(part(name, number, licence, LINUX, address))
    return parts


def util_linux_part() -> str:
    """prismatoid's wheel takes these from AlmaLinux, whose patches are part of the source."""
    components = read_json(installed_file("prismatoid", "auditwheel.cdx.json"))["components"]
    number = next(c["version"] for c in components if c["name"] == "libmount")
    release, system = number.partition("-")[0], number.rpartition(".el")[2]
    series = ".".join(release.split(".")[:2])
    original = f"https://www.kernel.org/pub/linux/utils/util-linux/v{series}/util-linux-{release}"
    patches = f"https://git.almalinux.org/rpms/util-linux/archive/imports/c{system}/util-linux"
    name = "libmount and libblkid, of AlmaLinux's util-linux"
    return part(name, number, LGPL, LINUX, f"{original}.tar.xz", f"{patches}-{number}.tar.gz")


def source_notice(folder: Path) -> None:
    speech = [*gnome_parts(speech_recipe(folder)), util_linux_part()]
    keep(NOTICE.stem, SOURCE_NOTE, *python_parts(), *sound_parts(), *speech)


def from_pygame_source() -> None:
    url = locked_source("pygame-ce")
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
        texts += [read(Path("/usr/share/common-licenses", n)) for n in COMMON_TEXTS.get(name, [])]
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
        source_notice(Path(folder))
        from_debian(Path(folder))
        from_conda(Path(folder))


if __name__ == "__main__":
    main()
