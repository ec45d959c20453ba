"""Finds a table in JSON: its longest array of objects, wherever that sits."""

import json
from collections.abc import Iterator
from math import isfinite
from typing import Any

from game.engine.text import N_, Problem, printable
from game.features.tables.reader.table import MAX_COLUMNS, MAX_ROWS, Cell, Row, Table, too_many_rows

MAX_DEPTH = 20
# What is under these keys is the record itself, as in GeoJSON.
WRAPPERS = ("properties", "attributes", "fields")


class Pairs(list[tuple[str, Any]]):
    """A JSON object, kept as key and value pairs so that a repeated key is not lost."""


def read_json(text: str) -> Table:
    too_deep = Problem(N_("The file is nested too deeply to be a list of countries."))
    try:
        # A hook that is written in Python lets the window's thread run meanwhile.
        document = json.loads(text, object_pairs_hook=lambda pairs: Pairs(pairs))
    except RecursionError:
        raise too_deep from None
    except ValueError as error:
        told = N_("This is not valid JSON (line {line}).")
        raise Problem(told, line=getattr(error, "lineno", "?")) from None
    records: list[Pairs] = []
    level = [document] if isinstance(document, list) else []
    for _ in range(MAX_DEPTH):
        for each in level:
            if not isinstance(each, Pairs) and len(each) > len(records):
                records = max(records, [r for r in each if isinstance(r, Pairs)], key=len)
        level = [part for each in level for part in parts_of(each) if isinstance(part, list)]
    if level:
        raise too_deep
    if not records:
        raise Problem(N_("A JSON list must be an array of objects, one for each country."))
    if len(records) > MAX_ROWS:
        raise too_many_rows()
    return table_of(records)


def parts_of(container: list[Any]) -> list[Any]:
    return [part for _, part in container] if isinstance(container, Pairs) else container


def table_of(records: list[Pairs]) -> Table:
    places: dict[tuple[str, bool], int] = {}
    rows: list[Row] = []
    for number, record in enumerate(records, 1):
        cells: dict[int, Cell] = {}
        for heading, cell in flattened(record):
            is_repeat = places.get((heading, False)) in cells
            if len(places) < MAX_COLUMNS or (heading, is_repeat) in places:
                cells[places.setdefault((heading, is_repeat), len(places))] = cell
        rows.append((number, tuple(cells.get(i, "") for i in range(max(cells, default=-1) + 1))))
    return Table([printable(heading)[:100] for heading, _ in places], rows)


def flattened(record: Pairs, prefix: str = "") -> Iterator[tuple[str, Cell]]:
    """The keys of an object within the record go after its own key: "name common"."""
    for key, value in record:
        if isinstance(value, Pairs) and not prefix:
            yield from flattened(value, "" if key in WRAPPERS else f"{key} ")
        elif isinstance(value, str):
            yield prefix + key, value.strip()
        elif value is None or (isinstance(value, float) and not isfinite(value)):
            yield prefix + key, ""
        elif not isinstance(value, list):
            is_usable = not isinstance(value, bool) and abs(value) < 1e300
            yield prefix + key, value if is_usable else str(value)
