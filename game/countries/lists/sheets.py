"""Finds the rows and columns in CSV, TSV and JSON."""

import csv
import io
import json
import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import suppress
from decimal import Decimal
from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple

from game.core.text import N_, Problem, excerpt

MAX_ENTRIES, MAX_DEPTH, MAX_ROWS_ABOVE_HEADER = 10_000, 20, 100
HEADINGS = {
    "name": """name, country, country name, countries, nation, country or area,
        country or territory, country territory, country or dependency, territory, location,
        entity, place, pais, pays, land, paese, tara, країна, nombre, nom, nome, nume, назва""",
    "code": """code, iso, iso2, iso3, iso code, iso2 code, iso3 code, country code, alpha2, alpha3,
        alpha2 code, alpha3 code, iso alpha2, iso alpha3, iso a2, iso a3, iso 3166, iso 3166 1,
        iso 3166 1 alpha2, iso 3166 1 alpha3, cca2, cca3, codigo, codice, cod, код""",
    "population": """population, pop, total population, population total, population estimate,
        inhabitants, people, residents, poblacion, habitantes, habitants, einwohner, einwohnerzahl,
        bevolkerung, populacao, popolazione, abitanti, populatie, populatia, населення""",
    "difficulty": """difficulty, level, difficulty level, dificultad, difficulte, schwierigkeit,
        dificuldade, difficolta, dificultate, складність""",
    "low": "low",
    "high": "high",
    "region": "region, continent",
}
SCALED = re.compile(
    r"million|thousand|billion|\b(mio|mn|m|k|'?000s?|1[,. ]?000s?)\b", re.IGNORECASE
)


class Entry(NamedTuple):
    """One row of a player's list, before its cells are checked."""

    row: int
    cells: dict[str, Any]  # by field; only JSON gives anything but text


class Sheet(NamedTuple):
    """The rows of a player's list. The delimiter hints at how its numbers are written."""

    entries: list[Entry]
    delimiter: str = ""


def simplified(text: str) -> str:
    """Only the letters and digits, without case or accents."""
    return "".join(c for c in unicodedata.normalize("NFKD", text.casefold()) if c.isalnum())


FIELDS = {simplified(h): field for field, names in HEADINGS.items() for h in names.split(",")}


def at_row(row: int, cause: Problem) -> Problem:
    return Problem(N_("Row {row}: {cause}"), row=row, cause=cause)


@lru_cache(maxsize=256)
def field_of(heading: str) -> str | None:
    bare = re.sub(r"\([^)]*\)|\[[^]]*\]|(in |est\.? ?)?(19|20)\d\d( est\.?)?", "", heading[:100])
    return FIELDS.get(simplified(bare))


def columns_of(headings: Sequence[str]) -> dict[str, int]:
    columns: dict[str, int] = {}
    for place, heading in enumerate(headings):
        field = field_of(heading)
        if field in columns and field not in ("code", "region"):  # either code will do
            told = N_("The columns “{a}” and “{b}” could mean the same. Remove or rename one.")
            raise Problem(told, a=excerpt(headings[columns[field]]), b=excerpt(heading))
        if field == "population" and SCALED.search(heading):
            raise Problem(N_("“{text}” must be a count of single people."), text=excerpt(heading))
        if field:
            columns.setdefault(field, place)
    return columns


def read_sheet(text: str, suffix: str) -> Sheet:
    if not text.strip():
        return Sheet([])
    # A table's title may start with a bracket too.
    bracketed = text.lstrip().startswith(("[", "{"))
    if suffix == ".json" or (bracketed and (suffix not in (".csv", ".tsv") or '":' in text[:500])):
        return Sheet(limited(json_entries(text)))
    header, delimiter = find_header(text)
    return Sheet(limited(table_entries(text, header, delimiter)), delimiter)


def limited(entries: Iterator[Entry]) -> list[Entry]:
    kept = list(islice(entries, MAX_ENTRIES + 1))
    if len(kept) > MAX_ENTRIES:
        raise Problem(N_("The list has more than 10,000 entries."))
    return kept


def rows_of(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    """The rows that hold anything, numbered as a spreadsheet does."""
    # An open quotation mark swallows every row after it, this last one included.
    lines = io.StringIO(text + "\n\0", newline="")
    number = 0
    try:
        for number, cells in enumerate(
            csv.reader(lines, delimiter=delimiter, skipinitialspace=True), 1
        ):
            if cells == ["\0"]:
                return
            if cells and cells[-1].endswith("\0"):
                break
            if any(cell.strip() for cell in cells):
                yield number, [cell.strip() for cell in cells]
    except csv.Error:
        number += 1
    raise at_row(number, Problem(N_("A quotation mark is not closed, or a cell is far too long.")))


def find_header(text: str) -> tuple[int, str]:
    """The row and the delimiter that give the most headings that we know."""
    best, found = (0, 0), (1, ",")
    for delimiter in ",;\t|":
        with suppress(Problem):
            for number, cells in islice(rows_of(text, delimiter), MAX_ROWS_ABOVE_HEADER):
                known = len(set(map(field_of, cells[:500])) - {None})
                if (known, -number) > best:
                    best, found = (known, -number), (number, delimiter)
    return found


def table_entries(text: str, header: int, delimiter: str) -> Iterator[Entry]:
    rows = (row for row in rows_of(text, delimiter) if row[0] >= header)
    number, headings = next(rows, (header, []))
    try:
        columns = columns_of(headings)
        if "population" not in columns:
            raise Problem(N_("There is no population column. Head one “Population”."))
        if "name" not in columns:
            raise Problem(N_("There is no name column. Head one “Country”."))
    except Problem as problem:
        raise at_row(number, problem) from None
    figure = columns["population"]
    for number, cells in rows:
        # In Monaco,38,631 the figure has come apart, and 38 would pass for a population.
        pieces = ",".join(cells[figure : figure + 2])
        spilled = len(cells) > len(headings) or not "".join(headings[figure + 1 : figure + 2])
        if delimiter == "," and spilled and re.fullmatch(r"\d{1,3},\d{3}", pieces):
            told = N_("A figure with commas in it needs quotation marks around it.")
            raise at_row(number, Problem(told))
        yield Entry(number, {f: cells[i] for f, i in columns.items() if i < len(cells)})


def json_entries(text: str) -> Iterator[Entry]:
    too_deep = Problem(N_("The file is nested too deeply to be a list of countries."))
    try:
        # Objects are kept as pairs, so that a repeated key is not lost.
        document = json.loads(text, object_pairs_hook=tuple, parse_int=Decimal, parse_float=Decimal)
    except RecursionError:
        raise too_deep from None
    except (ValueError, ArithmeticError) as error:
        told = N_("This is not valid JSON (line {line}).")
        raise Problem(told, line=getattr(error, "lineno", "?")) from None
    level: list[Any] = [[document]]
    for _ in range(MAX_DEPTH):
        level = [part for whole in level for part in whole if isinstance(part, list | tuple)]
    if level:
        raise too_deep
    not_records = Problem(N_("A JSON list must be an array of objects, one for each country."))
    if not isinstance(document, list):
        raise not_records
    for number, pairs in enumerate(document, 1):
        try:
            if not isinstance(pairs, tuple):
                raise not_records
            columns = columns_of([key for key, _ in pairs])
        except Problem as problem:
            raise at_row(number, problem) from None
        yield Entry(number, {field: pairs[place][1] for field, place in columns.items()})
