"""A list's id, which its records are stored under.

It follows from the content, so renaming or sorting the file keeps it. The rows are described as the
first release understood them, with the names that it knew, so that its lists keep their records.
"""

import hashlib
import re
from collections.abc import Iterable
from functools import cache

from game.countries.builtin import built_in, read_data
from game.countries.country import REGIONS, Country
from game.features.tables.reader.entries import Entry
from game.features.tables.reader.headings import simplified

FIRST_NAMES = "retired/first-release-names"


def list_id(entries: Iterable[Entry], encoding: str) -> str:
    rows = sorted(first_release_row(entry, encoding) for entry in entries if entry.figures)
    return hashlib.sha256(ascii(rows).encode()).hexdigest()[:12]


def first_release_row(
    entry: Entry, encoding: str
) -> tuple[str, str, float, str, float, float, str]:
    name = entry.name
    if encoding in ("cp1250", "cp1251"):  # it took these for Windows-1252
        name = name.encode(encoding, "replace").decode("cp1252", "replace")
    namesake, code = by_name().get(name_key(name)), entry.code.upper()
    code = read_data(FIRST_NAMES)["codes"].get(code) or {"UK": "GB", "EL": "GR"}.get(code, code)
    code = code or (namesake.code if namesake else "")
    difficulty = entry.difficulty or (namesake.difficulty if namesake else "medium")
    region = by_code()[code].region if code in by_code() else ""
    figure, low, high = (float(n) if n % 1 else int(n) for n in entry.figures or ())
    return (
        name,
        code,
        figure,
        difficulty,
        low,
        high,
        entry.region if entry.region in REGIONS else region,
    )


def name_key(name: str) -> str:
    spelled_out = re.sub(
        r"^st\b", "saint", name.casefold().replace("&", "and").removeprefix("the ")
    )
    return simplified(spelled_out) or name


@cache
def by_code() -> dict[str, Country]:
    return {country.code: country for country in built_in(1).countries}


@cache
def by_name() -> dict[str, Country]:
    names = read_data(FIRST_NAMES)["names"] | {c.name: c.code for c in by_code().values()}
    return {name_key(name): by_code()[code] for name, code in names.items()}
