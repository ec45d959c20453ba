"""A list's id, which its records are stored under, and a table's, which codes name it by.

Both follow from the content, so renaming or sorting the file keeps them. A list's rows are
described as the first release understood them, so that its lists keep their records.
"""

import hashlib
import re
from binascii import crc32
from collections.abc import Iterable, Sequence
from functools import cache

from game.core.code_format import TABLE_ID_BITS
from game.countries.builtin import built_in, read_data
from game.countries.country import REGIONS, Country
from game.engine.text import JOINERS
from game.features.tables.reader.headings import simplified
from game.features.tables.reader.rows import Entry
from game.features.tables.reader.sheet import Row

# A table's id leaves these out, since an old encoding may be read as other ones on another machine.
_LATIN_EXTRAS = re.compile("[\x80-\u036f\u2000-\u21ff]")
# Version 2.0 left out all of these, so tables in other scripts could get the same id.
NOT_ASCII = re.compile("[^\0-\x7f]")
_FIRST_NAMES = "retired/first-release-names"


def list_id(entries: Iterable[Entry], encoding: str) -> str:
    return digest_of(sorted(_first_release_row(entry, encoding) for entry in entries))


def digest_of(rows: Sequence[object]) -> str:
    """The hash of `ascii(rows)`, taken row by row to spare the memory."""
    digest = hashlib.sha256(b"[")
    for number, row in enumerate(rows):
        digest.update((", " * bool(number) + ascii(row)).encode())
    digest.update(b"]")
    return digest.hexdigest()[:12]


def table_id(rows: Iterable[Row], ignored: re.Pattern[str] = _LATIN_EXTRAS) -> int:
    """What a quiz's code knows a table by. The order of its rows does not change that."""
    texts = (ignored.sub("", "".join(map(str, cells))) for _, cells in rows)
    return sum(crc32(text.encode(errors="ignore")) for text in texts) % (1 << TABLE_ID_BITS)


def _first_release_row(
    entry: Entry, encoding: str
) -> tuple[str, str, float, str, float, float, str]:
    name = entry.name
    if not name.isprintable():  # it took a joiner for a space
        name = " ".join(re.sub(f"[{JOINERS}]", " ", name).split())
    if encoding in ("cp1250", "cp1251"):  # it took these for Windows-1252
        name = name.encode(encoding, "replace").decode("cp1252", "replace")
    namesake, code = _by_name().get(name_key(name)), entry.code.upper()
    code = read_data(_FIRST_NAMES)["codes"].get(code) or {"UK": "GB", "EL": "GR"}.get(code, code)
    code = code or (namesake.code if namesake else "")
    difficulty = entry.difficulty or (namesake.difficulty if namesake else "medium")
    region = by_code()[code].region if code in by_code() else ""
    figure, low, high = (int(n) if n == n.to_integral() else float(n) for n in entry.figures)
    region = entry.region if entry.region in REGIONS else region
    return (name, code, figure, difficulty, low, high, region)


def name_key(name: str) -> str:
    folded = name.casefold().replace("&", "and").removeprefix("the ")
    spelled_out = re.sub(r"^st\b", "saint", folded)
    return simplified(spelled_out) or name


@cache
def by_code() -> dict[str, Country]:
    return {country.code: country for country in built_in(1).countries}


@cache
def _by_name() -> dict[str, Country]:
    names = read_data(_FIRST_NAMES)["names"] | {c.name: c.code for c in by_code().values()}
    return {name_key(name): by_code()[code] for name, code in names.items()}
