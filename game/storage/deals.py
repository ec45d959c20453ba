"""Which deals the player has met. A daily round or a friend's code counts only the first time."""

from datetime import date
from enum import Enum, auto
from typing import Protocol

from game.core.model import Setup
from game.core.round import Occasion, Record
from game.storage.database import Write, insert
from game.storage.erasing import Eraser
from game.storage.rounds_table import RoundsTable
from game.storage.rows import RowReader


class Attempt(Enum):
    """What has become of the player's first attempt at a deal."""

    UNUSED = auto()
    PUT_ASIDE = auto()  # it can be taken up again
    GIVEN_UP = auto()  # or the deal was only watched, in a replay
    FINISHED = auto()


class HasPlayer(Protocol):
    """The store, which knows who is playing, and what they have erased and could get back."""

    player: int
    eraser: Eraser


class Deals:
    """A deal is met by finishing a round of it, by beginning an only attempt, or in a replay."""

    def __init__(self, table: RoundsTable, store: HasPlayer) -> None:
        self.table, self.store = table, store
        self.database, self.key = table.database, table.reader.deal_key

    def rounds(self, setup: Setup) -> list[Record]:
        """The player's first few finished rounds of a deal."""
        key, player = self.key(setup), self.store.player
        condition = "INDEXED BY player_seeds WHERE player = ? AND seed = ? AND mode = ? ORDER BY id"
        found = self.table.records(8, condition, player, setup.seed, setup.mode)
        found += [record for record in self.table.unwritten() if record.player == player]
        return [record for record in found if self.key(record.setup) == key]

    def first_round(self, setup: Setup) -> Record | None:
        """The round of a deal that counted. In an old save, a daily may follow a friend's code."""
        rounds = self.rounds(setup)
        counted = [record for record in rounds if not record.occasion.is_practice]
        return min(counted, key=lambda record: record.occasion is not Occasion.DAILY, default=None)

    def first_quiz_rounds(self, setup: Setup) -> list[Record]:
        """Each player's round of a quiz that counted, oldest first."""
        first = """SELECT min(id) FROM rounds INDEXED BY quizzes
            WHERE mode = 'quiz' AND seed = ? AND occasion NOT LIKE '%practice'
            GROUP BY board, player"""
        key = self.key(setup)
        by_player: dict[int, Record] = {}
        for record in self.table.records(-1, f"WHERE id IN ({first}) ORDER BY id", setup.seed):
            if self.key(record.setup) == key:
                by_player.setdefault(record.player, record)
        return list(by_player.values())

    def attempt(self, setup: Setup) -> Attempt:
        self.database.flush()
        if self.first_round(setup):
            return Attempt.FINISHED
        sql = """SELECT finished, EXISTS (
                SELECT 1 FROM unfinished WHERE player = ?1 AND seed = ?3 AND game = ?4
            ) FROM deals WHERE player = ?1 AND deal = ?2"""
        values = self.store.player, self.key(setup), setup.seed, setup.game
        for finished, is_kept in self.database.read(list, sql, *values):
            if finished:  # and erased since
                return Attempt.FINISHED
            return Attempt.PUT_ASIDE if is_kept else Attempt.GIVEN_UP
        return Attempt.GIVEN_UP if self.meeting(setup) in self.database.pending else Attempt.UNUSED

    def has_met(self, setup: Setup) -> bool:
        is_erased = self.store.eraser.has_seed(self.store.player, setup.seed)
        return is_erased or self.attempt(setup) is not Attempt.UNUSED

    def meet(self, setup: Setup) -> None:
        self.database.write_later(self.meeting(setup))

    def meeting(self, setup: Setup) -> Write:
        return deal_write(self.table.reader, self.store.player, setup, finished=False)

    def daily_days(self) -> dict[date, bool]:
        """Each day with a finished daily round, and whether one was played on the day itself."""
        # A round that ran past midnight began on its day. Joined, a year of days is quick to read.
        sql = """SELECT on_time, group_concat(day) FROM (
                SELECT day, max(CASE WHEN substr(played_at, 1, 10) = day THEN 1 ELSE
                    date(substr(played_at, 1, 19), (-duration / 1000 - 1) || ' seconds') IS day
                END) AS on_time FROM rounds
                WHERE player = ? AND day != '' AND occasion IN ('daily', 'challenge') GROUP BY day
            ) GROUP BY on_time"""
        days = {}
        for on_time, joined in self.database.read(list, sql, self.store.player):
            for day in str(joined).split(","):
                try:
                    days[date.fromisoformat(day)] = bool(on_time)
                except ValueError:
                    continue  # a damaged row
        return days


def deal_write(reader: RowReader, player: int, setup: Setup, *, finished: bool) -> Write:
    row = {"player": player, "deal": reader.deal_key(setup), "seed": setup.seed}
    verb = "INSERT OR REPLACE" if finished else "INSERT OR IGNORE"
    return insert("deals", row | {"finished": finished}, verb)
