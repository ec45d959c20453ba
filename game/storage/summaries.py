"""Summaries of all of a player's rounds. They are stored, so that only new rounds are read."""

import json
from collections.abc import Callable
from contextlib import suppress

from game.core.round import Record
from game.storage.database import Database, insert
from game.storage.rounds_table import RoundsTable
from game.storage.rows import SHORT_COLUMNS, to_json

# Short texts by key, such as the latest answers about each country.
Summary = dict[str, str]


def read_summary(
    table: RoundsTable, player: int, game: str, name: str, fold: Callable[[Summary, Record], None]
) -> Summary:
    """`fold` takes each of the player's rounds of a game into the summary, oldest first.

    Of a round's items it can count on the first alone. A summary that is missing or damaged is
    made anew. If `fold` changes, give the summary another name.
    """
    value, last = _stored(table.database, player, name)
    first_item = "CASE WHEN json_valid(countries) THEN json_extract(countries, '$[0]') END"
    sql = f"""SELECT {SHORT_COLUMNS}, coalesce('[' || {first_item} || ']', '[]') AS countries
        FROM rounds WHERE player = ? AND game = ? AND id > ? ORDER BY id"""
    if newer := table.read(table.reader.record_with_items, -1, sql, player, game, last):
        for record in newer:
            fold(value, record)
        _store(table.database, player, name, value, newer[-1].id)
    return value


def until_next_round(
    database: Database, player: int, name: str, make: Callable[[], Summary]
) -> Summary:
    """What `make` returns. It is kept, and made anew only once the save has another round."""
    value, last = _stored(database, player, name)
    newest = sum(id or 0 for (id,) in database.read(list, "SELECT max(id) FROM rounds"))
    if newest != last:
        _store(database, player, name, value := make(), newest)
    return value


def _stored(database: Database, player: int, name: str) -> tuple[Summary, int]:
    """A summary, and the id of the last round that it has taken in."""
    sql = "SELECT value, last_round FROM digests WHERE player = ? AND name = ?"
    for text, through in database.read(list, sql, player, name):
        with suppress(ValueError, TypeError, AttributeError):
            if {*map(type, (kept := json.loads(text)).values())} <= {str}:
                return kept, int(through)
    return {}, 0


def _store(database: Database, player: int, name: str, value: Summary, last: int) -> None:
    if not database.unsaved:  # an unsaved round may get another id in the end
        row = {"player": player, "name": name, "last_round": last, "value": to_json(value)}
        database.write_later(insert("digests", row, "INSERT OR REPLACE"))
