"""Finding our own files, reading those that players bring, and writing files safely."""

import codecs
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

from game.core.text import N_, Problem, printable

MAX_BYTES = 5 * 1024 * 1024
# Longest first: the mark of UTF-32 starts like that of UTF-16.
BYTE_ORDER_MARKS = {
    "utf-32": (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE),
    "utf-16": (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE),
    "utf-8-sig": (codecs.BOM_UTF8,),
}


@cache
def bundled(name: str) -> Path:
    """`assets` or `data`: inside the package in a wheel, and beside it everywhere else."""
    package = Path(__file__).parent
    return package / name if (package / name).is_dir() else package.parent / name


def read_text(path: Path) -> str:
    """A text file of sensible size, in any of the encodings that editors and spreadsheets save."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        raise Problem(N_("The file cannot be read ({reason})."), reason=reason(error)) from None
    if len(data) > MAX_BYTES:
        raise Problem(N_("The file is larger than 5 MB."))
    for encoding in likely_encodings(data):
        with suppress(UnicodeError):
            if "\0" not in (text := data.decode(encoding)):
                return text
    raise Problem(N_("This is not a text file. Save a spreadsheet as CSV."))


def likely_encodings(data: bytes) -> tuple[str, ...]:
    for encoding, marks in BYTE_ORDER_MARKS.items():
        if data.startswith(marks):
            return (encoding,)
    if data[:200].count(0) > 5:  # UTF-16 without its mark
        return ("utf-16-le" if data[1:200:2].count(0) > data[:200:2].count(0) else "utf-16-be",)
    return "utf-8", "cp1252"


def in_file(path: Path, cause: Problem) -> Problem:
    return Problem(N_("{file}: {cause}"), file=printable(path.name or str(path)), cause=cause)


@contextmanager
def naming_file(path: Path) -> Iterator[None]:
    """Put the file's name before any Problem that is raised in the block."""
    try:
        yield
    except Problem as problem:
        raise in_file(path, problem) from None


def write_whole(path: Path, chunks: Iterable[bytes]) -> None:
    """The file appears complete or not at all."""
    draft = path.parent / f".{os.getpid()}-{path.name}.part"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            file.writelines(chunks)
        draft.replace(path)
    except OSError as error:
        cause = Problem(N_("The file cannot be written ({reason})."), reason=reason(error))
        raise in_file(path, cause) from None
    finally:
        with suppress(OSError):
            draft.unlink()


def reason(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)
