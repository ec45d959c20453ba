"""Fills in the columns of old rounds that only the games' rules can work out."""

from contextlib import suppress
from datetime import date
from functools import partial
from sqlite3 import Row

from game.core.daily import daily_setup
from game.core.round import FIRST_PLAYER
from game.storage.database import Database, Write
from game.storage.rows import RowReader, deal_write, try_to_read

_BATCH = 1000


def backfill(database: Database, reader: RowReader) -> None:
    _move_daily_attempts(database, reader)
    sql = f"SELECT * FROM rounds WHERE contest IS NULL AND id > ? ORDER BY id LIMIT {_BATCH}"
    last = 0
    while rows := database.read(list, sql, last):
        writes = (try_to_read(partial(_star_columns_write, reader), row) for row in rows)
        database.write_later(*filter(None, writes))
        database.flush()
        last = rows[-1]["id"]


def _star_columns_write(reader: RowReader, row: Row) -> Write:
    """Replay a round from before stars, and return the write that stores its star score."""
    record, mode = reader.unproven_record(row), reader.mode(row)
    model = reader.rules(record.setup).replayed(record)
    if not model.over:
        raise ValueError("the moves are damaged")
    values = reader.slot_key(record.setup), mode.star_score(model), record.id
    return Write("UPDATE rounds SET contest = ?, merit = ? WHERE id = ?", values)


def _move_daily_attempts(database: Database, reader: RowReader) -> None:
    """Move an old save's daily attempts, which were kept by day, into the table of deals."""
    games = {rules.id: rules for rules in reader.games}
    if attempts := database.read(list, "SELECT day, game, finished FROM daily_attempts"):
        for day, game, finished in attempts:
            with suppress(ValueError, TypeError, KeyError):
                setup = daily_setup(games[game], date.fromisoformat(day))
                write = deal_write(reader, FIRST_PLAYER, setup, finished=bool(finished))
                database.write_later(write)
        database.write_later(Write("DELETE FROM daily_attempts"))
        database.flush()
