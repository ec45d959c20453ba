"""Finding our own files, reading those that players bring, and writing files safely."""

import codecs
import errno
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

from game.engine.text import N_, UserError, printable

MB = 1024 * 1024
# The encodings that a text may be in. With no such limit, chardet goes astray on short ones.
UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
OLD_ENCODINGS = ("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1257", "mac-roman")

# Those that a player's own files are likely to be in, by the game's language.
_CODE_PAGES = {"ro": ("cp1250",), "uk": ("cp1251",), "en": ("cp1252", "cp1251", "mac-roman")}
_WESTERN = ("cp1252", "mac-roman")
_NO_ROOM = N_("the disk is full")
_NO_PERMISSION = N_("permission is denied")
LOCKED = N_("another program has locked it")
_READ_ONLY = N_("it is read-only")
_DISK_ERROR = N_("the disk reports an error")
_NOT_FOUND = N_("there is no such file or folder")
# By the system's number for an error, or SQLite's name for it.
_REASONS: dict[int | str, str] = {
    errno.ENOSPC: _NO_ROOM,
    errno.EFBIG: _NO_ROOM,
    errno.EDQUOT: _NO_ROOM,
    errno.EACCES: _NO_PERMISSION,
    errno.EPERM: _NO_PERMISSION,
    errno.EBUSY: LOCKED,
    errno.EROFS: _READ_ONLY,
    errno.EIO: _DISK_ERROR,
    errno.ENOENT: _NOT_FOUND,
    errno.ENOTDIR: _NOT_FOUND,
    errno.EISDIR: N_("it is a folder"),
    errno.EEXIST: N_("a file is in the folder's place"),
    errno.ENAMETOOLONG: N_("its name is too long"),
    errno.EADDRINUSE: N_("another program is using that port"),
    errno.EADDRNOTAVAIL: N_("this computer has no such address"),
    "FULL": _NO_ROOM,
    "PERM": _NO_PERMISSION,
    "BUSY": LOCKED,
    "LOCKED": LOCKED,
    "READONLY": _READ_ONLY,
    "IOERR": _DISK_ERROR,
    "CANTOPEN": N_("it cannot be opened"),
    "CORRUPT": N_("it is damaged"),
}


@cache
def bundled(name: str) -> Path:
    """The folder `assets` or `data`: inside the package in a wheel, and otherwise beside it."""
    package = Path(__file__).parents[1]
    return package / name if (package / name).is_dir() else package.parent / name


def read_bytes(path: Path, max_mb: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(max_mb * MB + 1)
    except (OSError, ValueError) as error:
        raise UserError(N_("The file cannot be read ({reason})."), reason=reason(error)) from None
    if len(data) > max_mb * MB:
        raise UserError(N_("The file is larger than {n} MB."), n=max_mb)
    return data


def read_text(path: Path) -> str:
    data = read_bytes(path, 5)
    return data.decode(encoding_of(data), "replace")


def encoding_of(data: bytes, language: str = "en") -> str:
    """Python's name for the encoding of a text. Raises a UserError if it is no text."""
    import chardet  # only here, since it is slow to import

    likely = UNICODE + _CODE_PAGES.get(language, _WESTERN)
    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=likely)
    if found["encoding"] is None:
        raise UserError(N_("This is neither a text file nor a workbook."))
    return codecs.lookup(found["encoding"]).name


def in_file(path: Path, cause: UserError) -> UserError:
    return UserError(N_("{file}: {cause}"), file=printable(path.name or str(path)), cause=cause)


@contextmanager
def naming_file(path: Path) -> Iterator[None]:
    """Put the file's name before any UserError that is raised in the block."""
    try:
        yield
    except UserError as problem:
        raise in_file(path, problem) from None


def write_whole(path: Path, chunks: Iterable[bytes]) -> None:
    """Write a file so that it appears complete or not at all, even after a power cut."""
    draft = path.parent / f".{os.getpid()}-{path.name}.part"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            file.writelines(chunks)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        cause = UserError(N_("The file cannot be written ({reason})."), reason=reason(error))
        raise in_file(path, cause) from None
    finally:
        with suppress(OSError):
            draft.unlink()


def reason(error: Exception) -> UserError:
    """Why a file could not be used, in words that can be translated."""
    sqlite_name = getattr(error, "sqlite_errorname", "_").split("_")[1]
    if known := _REASONS.get(getattr(error, "errno", None) or sqlite_name):
        return UserError(known)
    words = getattr(error, "strerror", None) or error
    return UserError(N_("the system says: {error}"), error=words)
