"""Makes countries of a sheet's rows, filling gaps from the built-in list."""

import re
import unicodedata
from functools import cache

from game.core.text import N_, Problem, excerpt, printable
from game.countries.builtin import built_in, read_data
from game.countries.country import DIFFICULTIES, REGIONS, Country
from game.countries.lists.figures import read_figure, thousands_marks
from game.countries.lists.sheets import Entry, Sheet, at_row, simplified

LEVELS = {simplified(level): level for level in DIFFICULTIES}
# In everyday use, though not ISO's.
OTHER_CODES = {"UK": "GB", "EL": "GR"}


def name_key(name: str) -> str:
    spelled_out = re.sub(
        r"^st\b", "saint", name.casefold().replace("&", "and").removeprefix("the ")
    )
    return simplified(spelled_out) or name


@cache
def by_code() -> dict[str, Country]:
    return {country.code: country for country in built_in().countries}


@cache
def by_name() -> dict[str, Country]:
    names = read_data("aliases")["names"] | {c.name: c.code for c in built_in().countries}
    return {name_key(name): by_code()[code] for name, code in names.items()}


def read_countries(sheet: Sheet) -> list[Country]:
    marks = thousands_marks((e.cells.get("population") for e in sheet.entries), sheet.delimiter)
    countries = []
    rows: dict[tuple[str, str], int] = {}
    for entry in sheet.entries:
        try:
            country = read_country(entry, marks)
            for key in (("name", name_key(country.name)), ("code", country.key)):
                if rows.setdefault(key, entry.row) != entry.row:
                    told = N_("“{text}” is there twice: see row {row}.")
                    raise Problem(told, text=excerpt(country.name), row=rows[key])
        except Problem as problem:
            raise at_row(entry.row, problem) from None
        countries.append(country)
    return countries


def read_country(entry: Entry, marks: set[str]) -> Country:
    def words(field: str) -> str:
        cell = entry.cells.get(field)
        return "" if cell is None else printable(unicodedata.normalize("NFC", str(cell)))

    name = words("name")
    if not name or not isinstance(entry.cells["name"], str):
        raise Problem(N_("The name is missing."))
    if name_key(name) in ("total", "grandtotal", "sum"):
        raise Problem(N_("“{text}” is not a country. Remove that row."), text=name)
    population = read_figure(entry.cells.get("population"), marks)
    low, high = (
        read_figure(entry.cells[field], marks) if words(field) else population
        for field in ("low", "high")
    )
    if not low <= population <= high:
        raise Problem(N_("The population must lie between “low” and “high”."))
    namesake = by_name().get(name_key(name))
    code = read_code(words("code")) or (namesake.code if namesake else "")
    difficulty = read_level(words("difficulty")) or (namesake.difficulty if namesake else "medium")
    region = words("region").lower()
    if region not in REGIONS:
        region = by_code()[code].region if code in by_code() else ""
    return Country(
        name=name,
        code=code,
        population=population,
        difficulty=difficulty,
        low=low,
        high=high,
        region=region,
    )


def read_code(text: str) -> str:
    code = text.upper()
    code = read_data("aliases")["codes"].get(code) or OTHER_CODES.get(code, code)
    if not re.fullmatch("([A-Z]{2})?", code):
        raise Problem(N_("“{text}” is not a country code, such as RO or ROU."), text=excerpt(text))
    return str(code)


def read_level(text: str) -> str:
    if text and simplified(text) not in LEVELS:
        told = N_("“{text}” is not a difficulty. Use very-easy, easy, medium or hard.")
        raise Problem(told, text=excerpt(text))
    return LEVELS.get(simplified(text), "")
