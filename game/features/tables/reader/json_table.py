"""Finds a table in JSON: its longest array of objects, wherever that sits."""

import json
from collections.abc import Iterator
from itertools import chain
from math import isfinite
from typing import Any, NamedTuple

from game.engine.text import N_, UserError
from game.features.tables.reader.sheet import (
    MAX_COLUMNS,
    MAX_ROWS,
    Cell,
    Row,
    Sheet,
    too_many_cells,
    too_many_rows,
)

_MAX_DEPTH, _MAX_CONTAINERS, _MAX_VALUES = 20, 1_000_000, 4_000_000
# What is under these keys is the record itself, as in GeoJSON.
_WRAPPERS = ("properties", "attributes", "fields")


class _Record(NamedTuple):
    """A JSON object. Unlike a dict it keeps a repeated key, and shares its keys with its like."""

    keys: tuple[str, ...]
    values: tuple[Any, ...]


def read_json(data: bytes, encoding: str) -> Sheet:
    records = _longest_array(_parsed(data, encoding))
    if not records:
        raise UserError(N_("A JSON list must be an array of objects, one for each country."))
    if len(records) > MAX_ROWS:
        raise too_many_rows()
    places: dict[tuple[str, bool], int] = {}
    rows: list[Row] = []
    room = 2 * _MAX_VALUES
    for number, record in enumerate(records, 2):
        cells: dict[int, Cell] = {}
        for heading, cell in _flattened(record):
            is_repeat = places.get((heading, False)) in cells
            if len(places) < MAX_COLUMNS or (heading, is_repeat) in places:
                cells[places.setdefault((heading, is_repeat), len(places))] = cell
        rows.append((number, tuple(cells.get(i, "") for i in range(max(cells, default=-1) + 1))))
        if (room := room - len(rows[-1][1])) < 0:
            raise too_many_cells()
    return Sheet([(1, [heading for heading, _ in places]), *rows], encoding=encoding, heading_row=1)


def _parsed(data: bytes, encoding: str) -> Any:
    if data.count(b"[") + data.count(b"{") > _MAX_CONTAINERS or data.count(b",") > _MAX_VALUES:
        raise too_many_cells()
    shared: dict[tuple[str, ...], tuple[str, ...]] = {}

    def record(pairs: list[tuple[str, Any]]) -> _Record:
        keys = tuple(key for key, _ in pairs)
        return _Record(shared.setdefault(keys, keys), tuple(value for _, value in pairs))

    try:
        return json.loads(data.decode(encoding, "replace"), object_pairs_hook=record)
    except RecursionError:
        raise _too_deep() from None
    except ValueError as error:
        told = N_("This is not valid JSON (line {line}).")
        raise UserError(told, line=getattr(error, "lineno", "?")) from None


def _longest_array(document: Any) -> list[_Record]:
    records: list[_Record] = []
    level = [document] if isinstance(document, list | _Record) else []
    for _ in range(_MAX_DEPTH):
        for each in level:
            if isinstance(each, list) and len(each) > len(records):
                records = max(records, [r for r in each if isinstance(r, _Record)], key=len)
        parts = (each.values if isinstance(each, _Record) else each for each in level)
        level = [part for part in chain.from_iterable(parts) if isinstance(part, list | _Record)]
    if level:
        raise _too_deep()
    return records


def _too_deep() -> UserError:
    return UserError(N_("The file is nested too deeply to be a list of countries."))


def _flattened(record: _Record, prefix: str = "") -> Iterator[tuple[str, Cell]]:
    """The keys of an object within the record go after its own key: "name common"."""
    for key, value in zip(*record, strict=True):
        if isinstance(value, _Record) and not prefix:
            yield from _flattened(value, "" if key in _WRAPPERS else f"{key} ")
        elif isinstance(value, str):
            yield prefix + key, value.strip()
        elif value is None or (isinstance(value, float) and not isfinite(value)):
            yield prefix + key, ""
        elif not isinstance(value, list | _Record):
            is_usable = not isinstance(value, bool) and abs(value) < 1e300
            yield prefix + key, value if is_usable else str(value)
