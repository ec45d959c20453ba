"""How the players at home compare in a round, and whose turn is still to come."""

from datetime import date
from typing import Any, NamedTuple

from game.core.duel import places
from game.core.model import PACES
from game.core.players import Player, in_turn_after
from game.core.round import PlayContext, Record
from game.core.rules import Mode
from game.storage.store import Store

_SHOWN = 3


class Standing(NamedTuple):
    """One player's place, and the round that it goes by."""

    place: int
    player: Player
    record: Record


class Household:
    """Every player's standing in rounds like one that has just been played, at any timing.

    A shared deal, such as a friend's code, counts each player's one attempt at it. In free play it
    is their best that counts, and their turn is a round of the game today.
    """

    def __init__(self, store: Store, mode: Mode[Any], record: Record, today: date) -> None:
        self.store, self.mode, self.setup = store, mode, record.setup
        self._is_shared = record.play_context is not PlayContext.FREE
        self.today, players = today.isoformat(), store.players.all
        rounds = [(player, round) for player in players if (round := self.round_of(player))]
        rounds.sort(key=lambda each: -self.rank(each[1]))
        shared = places([self.rank(round) for _, round in rounds])
        self.standings = [Standing(n, *each) for n, each in zip(shared, rounds, strict=True)]
        waiting = (p for p in in_turn_after(players, record.player) if not self._has_had_turn(p))
        self.next_player = next(waiting, None)

    def rank(self, record: Record) -> int:
        return self.mode.scoring.rank(record.result.score)

    def round_of(self, player: Player) -> Record | None:
        if self._is_shared:
            first = self.store.deals_of(player.id).first_round(self.setup)
            return first if first and self.mode.is_counted(first.result) else None
        keys = (self.mode.leaderboard_key(self.setup._replace(pace=pace)) for pace in PACES)
        bests = (best for key in keys if (best := self.store.best(key, player.id)))
        return max(bests, key=self.rank, default=None)

    def _has_had_turn(self, player: Player) -> bool:
        if self._is_shared:
            return self.store.deals_of(player.id).has_met(self.setup)
        latest = self.store.recent(self.setup.game, 1, player=player.id)
        return any(round.played_at.startswith(self.today) for round in latest)

    def around(self, player: int) -> list[Standing]:
        """The top standings. A player who is further down replaces the last of them."""
        own = [each for each in self.standings[_SHOWN:] if each.player.id == player]
        return self.standings[: _SHOWN - len(own)] + own
