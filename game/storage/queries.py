"""What the daily run, the party and the quizzes ask of the table of rounds."""

import json
from collections.abc import Sequence
from datetime import date
from sqlite3 import Row

from game.core.duel import DuelDetails, read_seats
from game.core.model import Seat, Setup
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


def first_quiz_rounds(store: Store) -> list[Record]:
    """Each live quiz, and the first round of each quiz that was played alone, oldest first."""
    first = """SELECT id FROM rounds INDEXED BY live_quizzes WHERE mode = 'live-quiz'
        UNION ALL SELECT min(id) FROM rounds INDEXED BY laptop_quizzes
            WHERE mode = 'laptop-quiz' GROUP BY seed
        UNION ALL SELECT min(id) FROM rounds INDEXED BY quizzes
            WHERE mode = 'quiz' AND board != '' AND occasion NOT LIKE '%practice'
            GROUP BY seed, board"""
    return store.table.records(-1, f"WHERE id IN ({first}) ORDER BY id")


def quiz_rounds(store: Store, like: Setup) -> list[Record]:
    """The whole rounds with a setup's seed and mode, which is one that is played alone."""
    mode = "quiz" if like.mode == "quiz" else "laptop-quiz"
    sql = f"SELECT * FROM rounds WHERE mode = '{mode}' AND seed = ? AND board != '' ORDER BY id"
    return store.table.read(store.reader.record, -1, sql, like.seed)
