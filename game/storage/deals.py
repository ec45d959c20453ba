"""Which deals the player has met. A daily round or a friend's code counts only the first time."""

from enum import Enum, auto
from typing import Protocol

from game.core.model import Setup
from game.core.round import PlayContext, Record
from game.storage.erasing import Eraser
from game.storage.rounds_table import RoundsTable
from game.storage.rows import deal_write


class DealStatus(Enum):
    """What has become of the player's first attempt at a deal."""

    UNUSED = auto()
    SUSPENDED = auto()  # it can be resumed
    GIVEN_UP = auto()  # also a deal that was only watched, in a replay
    FINISHED = auto()

    @property
    def is_over(self) -> bool:
        return self in (DealStatus.FINISHED, DealStatus.GIVEN_UP)


class PlayerAndEraser(Protocol):
    """What Deals needs of the Store: who is playing, and what they erased and could get back."""

    player: int
    eraser: Eraser


class Deals:
    """The deals that a player has met: finished, begun as the only attempt, or seen in a replay."""

    def __init__(self, table: RoundsTable, store: PlayerAndEraser, player: int = 0) -> None:
        """Without a player's id, these are the deals of whoever is playing at the time."""
        self.table, self.store, self._fixed_player = table, store, player
        self.database, self.key = table.database, table.reader.deal_key

    @property
    def player(self) -> int:
        return self._fixed_player or self.store.player

    def rounds(self, setup: Setup) -> list[Record]:
        """The player's first few finished rounds of a deal."""
        key, player = self.key(setup), self.player
        condition = "INDEXED BY player_seeds WHERE player = ? AND seed = ? AND mode = ? ORDER BY id"
        found = self.table.records(8, condition, player, setup.seed, setup.mode)
        return [record for record in found if self.key(record.setup) == key]

    def first_round(self, setup: Setup) -> Record | None:
        """The round of a deal that counted. If an old save has two, the daily one is chosen."""
        rounds = self.rounds(setup)
        counted = [record for record in rounds if not record.play_context.is_practice]
        counted.sort(key=lambda record: record.play_context is not PlayContext.DAILY)
        return next(iter(counted), None)

    def status(self, setup: Setup) -> DealStatus:
        self.database.flush()
        if self.first_round(setup):
            return DealStatus.FINISHED
        sql = """SELECT finished, EXISTS (
                SELECT 1 FROM unfinished WHERE player = ?1 AND seed = ?3 AND game = ?4
            ) FROM deals WHERE player = ?1 AND deal = ?2"""
        values = self.player, self.key(setup), setup.seed, setup.game
        for finished, is_kept in self.database.read(list, sql, *values):
            if finished:  # it was finished, and its round has been erased since
                return DealStatus.FINISHED
            return DealStatus.SUSPENDED if is_kept else DealStatus.GIVEN_UP
        return DealStatus.UNUSED

    def has_met(self, setup: Setup) -> bool:
        is_erased = self.store.eraser.has_seed(self.player, setup.seed)
        return is_erased or self.status(setup) is not DealStatus.UNUSED

    def meet(self, setup: Setup) -> None:
        self.database.write_later(deal_write(self.table.reader, self.player, setup, finished=False))
