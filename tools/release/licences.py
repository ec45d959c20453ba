"""Which licence covers each thing inside a download. The build stops at one that none covers."""

import re
from pathlib import PurePath

# A file under assets/licences, and a pattern for the libraries and packages that it covers.
COVERS = {
    "Wits Arcade": "game",
    "Python": r"python\d*|lib-dynload|python3\.\d+",
    "libmpdec": "mpdec|_decimal",
    "pygame-ce and LGPL libraries": "pygame|asound|sndfile|glib(mm)?|gio(mm)?|gobject|gmodule"
    "|mount|blkid",
    "libsigc++": "sigc",
    "platformdirs": "platformdirs",
    "requests": "requests",
    "urllib3": "urllib3",
    "idna": "idna",
    "chardet": r"chardet|\w+__mypyc",
    "websockets": "websockets",
    "segno": "segno",
    "ifaddr": "ifaddr",
    "xlsxwriter": "xlsxwriter",
    "precis-i18n": "precis_i18n",
    "certifi": "certifi",
    "cffi": "cffi|_cffi_backend",
    "prismatoid": "prism",
    "python-calamine": "python_calamine",
    "Rust crates": "python_calamine",
    "pyinstaller": r"_?pyi\w*",
    "SDL": r"sdl2(_\w+)?",
    "FLAC": "flac",
    "FluidSynth": "fluidsynth",
    "FreeType": "freetype",
    "libjpeg": "jpeg",
    "mpg123": "mpg123",
    "ModPlug": "modplug",
    "Ogg Vorbis": r"ogg|vorbis\w*",
    "Opus": "opus(file)?",
    "libpng": r"png\d*",
    "libtiff": "tiff",
    "libwebp": r"webp\w*|sharpyuv",
    "zlib": r"z|zlib1?",
    "HarfBuzz": "harfbuzz",
    "Brotli": r"brotli\w*",
    "WavPack": "wavpack",
    "libxmp": "xmp",
    "libffi": "ffi",
    "PCRE2": "pcre2",
    "libselinux": "selinux",
    "Expat": "expat",
    "OpenSSL": "ssl|crypto",
    "SQLite": "sqlite3",
    "Visual C++ runtime": r"vcruntime\w*|msvcp\w*",
}


def uncovered(names: list[str]) -> list[str]:
    """`names` are files and top-level modules, such as libogg-15db.so.0, SDL2.dll or idna."""

    def covered(name: str) -> bool:
        path = PurePath(name)
        stems = [re.split(r"[-.]", part.lower())[0] for part in (path.name, path.parts[0])]
        if path.parts[0].endswith("libs") or path.suffix in (".dll", ".dylib"):
            stems = stems[:1]  # a library that a package has brought along is not that package
        stems = [stem.removeprefix("lib") for stem in stems]
        return any(re.fullmatch(pattern, stem) for pattern in COVERS.values() for stem in stems)

    return sorted({name for name in names if not covered(name)})
