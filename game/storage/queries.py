"""What the daily run, the party and the quizzes ask of the table of rounds."""

import json
from collections.abc import Iterator, Sequence
from datetime import date
from sqlite3 import Row

from game.core.duel import DuelDetails, read_seats
from game.core.model import Seat
from game.core.round import Record
from game.storage.store import Store


def played_days(store: Store) -> dict[date, bool]:
    """Each day with a finished daily round, and whether one was played on the day itself."""
    # Older versions kept no start, so it is worked out. Joined, a year of days is quick to read.
    sql = """SELECT on_time, group_concat(day) FROM (
            SELECT day, max(CASE
                WHEN day IN (substr(played_at, 1, 10), substr(started_at, 1, 10)) THEN 1
                WHEN started_at != '' THEN 0
                ELSE date(substr(played_at, 1, 19), (-duration / 1000 - 1) || ' seconds') IS day
            END) AS on_time FROM rounds
            WHERE player = ? AND day != '' AND occasion IN ('daily', 'challenge') GROUP BY day
        ) GROUP BY on_time"""
    days = {}
    for on_time, joined in store.database.read(list, sql, store.player):
        for day in str(joined).split(","):
            try:
                days[date.fromisoformat(day)] = bool(on_time)
            except ValueError:
                continue  # a damaged row
    return days


def duels_between_players(store: Store) -> list[tuple[Sequence[Seat], Sequence[int]]]:
    """The seats and the points of every duel that had two saved players or more."""

    def read(row: Row) -> tuple[Sequence[Seat], Sequence[int]]:
        details = DuelDetails.from_json(json.loads(row["details"]))
        return read_seats(json.loads(row["seats"])), details.points

    sql = """SELECT id, seats, details FROM rounds INDEXED BY duels
        WHERE mode = 'duel' AND seats GLOB '*"player":[1-9]*"player":[1-9]*'"""
    return store.table.read(read, -1, sql)


# The mode is spelled out in these queries, or SQLite would not use its index of quizzes.
# A quiz with no `board` (its leaderboard's key) was a mission, which is no work of a class.


def first_quiz_rounds(store: Store, seed: int) -> list[Record]:
    """Each player's first round of every quiz with this seed, oldest first."""
    first = """SELECT min(id) FROM rounds INDEXED BY quizzes
        WHERE mode = 'quiz' AND seed = ? AND occasion NOT LIKE '%practice'
        GROUP BY board, player"""
    return store.table.records(-1, f"WHERE id IN ({first}) ORDER BY id", seed)


def last_quiz_rounds(store: Store, count: int) -> list[Record]:
    """The last round of each of the latest quizzes, newest first."""
    last = "SELECT max(id) FROM rounds WHERE mode = 'quiz' AND board != '' GROUP BY seed, board"
    return store.table.records(count, f"WHERE id IN ({last}) ORDER BY id DESC")


def live_quizzes(store: Store, count: int) -> list[Record]:
    return store.table.records(count, "WHERE mode = 'live-quiz' ORDER BY id DESC")


def has_quizzes(store: Store) -> bool:
    return any(
        store.table.records(1, f"WHERE mode = '{mode}' AND board != ''")
        for mode in ("quiz", "live-quiz")
    )


def all_quiz_rounds(store: Store) -> Iterator[Record]:
    """A snapshot of everyone's quiz rounds, with their moves, that another thread may read."""
    sql = "SELECT * FROM rounds WHERE mode IN ('quiz', 'live-quiz') AND board != '' ORDER BY id"
    return store.table.snapshot(store.reader.record, sql)
