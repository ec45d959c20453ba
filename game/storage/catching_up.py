"""The part of a migration that needs the games' rules. It runs at every start, and is then idle.

It also takes in whatever an older copy of the game has written since.
"""

from contextlib import suppress
from datetime import date
from functools import partial
from sqlite3 import Row

from game.core.daily import daily_setup
from game.core.round import FIRST_PLAYER, Round
from game.storage.database import Database, Write
from game.storage.deals import deal_write
from game.storage.rows import RowReader, try_to_read

BATCH = 1000


def catch_up(database: Database, reader: RowReader) -> None:
    move_daily_attempts(database, reader)
    sql = f"SELECT * FROM rounds WHERE contest IS NULL AND id > ? ORDER BY id LIMIT {BATCH}"
    last = 0
    while rows := database.read(list, sql, last):
        writes = (try_to_read(partial(measured, reader), row) for row in rows)
        database.write_later(*filter(None, writes))
        database.flush()
        last = rows[-1]["id"]


def measured(reader: RowReader, row: Row) -> Write:
    """Play a round from before medals again, to find its merit."""
    record, mode = reader.unproven_record(row), reader.mode(row)
    again = Round(mode.new_model(record.setup))
    again.replay(record.moves, record.duration)
    if not again.model.over:
        raise ValueError("the moves are damaged")
    values = reader.contest_key(record.setup), mode.merit(again.model), record.id
    return Write("UPDATE rounds SET contest = ?, merit = ? WHERE id = ?", values)


def move_daily_attempts(database: Database, reader: RowReader) -> None:
    """Attempts used to go by their day, and now go by their deal."""
    games = {rules.id: rules for rules in reader.games}
    if attempts := database.read(list, "SELECT day, game, finished FROM daily_attempts"):
        for day, game, finished in attempts:
            with suppress(ValueError, TypeError, KeyError):
                setup = daily_setup(games[game], date.fromisoformat(day))
                database.write_later(
                    deal_write(reader, FIRST_PLAYER, setup, finished=bool(finished))
                )
        database.write_later(Write("DELETE FROM daily_attempts"))
        database.flush()
