"""Records with no screen: a player's bests and recent rounds, leaderboards, and goals."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import count
from typing import Any, NamedTuple

from game.core.cabinet import Cabinet, MedalSlot, next_medal
from game.core.duel import places
from game.core.players import Player
from game.core.round import Record
from game.core.rules import Rules
from game.core.sources import FreePlay, ItemSource
from game.storage.rows import DatedScore
from game.storage.store import Store

# Every query is bounded, so that a long history cannot freeze the screen.
LISTED, CHARTED_ROUNDS = 30, 1000


class GameRecords:
    """One game's bests and a page of its recent rounds, for RecordsScene."""

    def __init__(self, store: Store, rules: Rules[Any]) -> None:
        self.store, self.rules = store, rules
        # A leaderboard whose rounds set no best is still listed, by its latest round.
        found: list[Record] = []
        for key in store.leaderboard_keys(rules.id):
            found += [best] if (best := store.best(key)) else store.latest(key, 1)
        modes = [mode.id for mode in rules.modes]
        solo = (record for record in found if not record.setup.seats)
        self.bests = sorted(solo, key=lambda record: modes.index(record.setup.mode))
        self.skip = 0  # how many newer rounds come before the page in `recent`
        self.turn(0)
        self.latest = self.recent[:1]

    def turn(self, pages: int) -> None:
        """List older rounds, or newer ones for a negative number."""
        self.skip += pages * LISTED
        rounds = self.store.recent(self.rules.id, LISTED + 1, self.skip)
        self.recent, self.has_older = rounds[:LISTED], len(rounds) > LISTED

    @property
    def is_outdated(self) -> bool:
        """Whether rounds have been added or erased since this was made."""
        return self.store.recent(self.rules.id, 1) != self.latest

    @property
    def first_to_chart(self) -> Record | None:
        """The latest round that has a leaderboard, which a duel or a mission has not."""
        return next(
            (r for r in (*self.recent, *self.bests) if not (r.setup.seats or r.mission)), None
        )

    def trend(self, record: Record, count: int) -> list[DatedScore]:
        """The latest scores on a round's leaderboard. Where less is better, 0 is no score."""
        lower_wins = self.rules.mode_of(record.setup).scoring.lower_wins
        rounds = self.store.scores(count, record.leaderboard_key)
        return [round for round in rounds if round.score or not lower_wins]


class Placing(NamedTuple):
    """One row of a leaderboard."""

    place: int
    player: Player
    best: Record


def leaderboard(store: Store, key: str) -> list[Placing]:
    """Everyone's best, from the top. Equals share a place, and the earlier is listed first."""
    store.players.reload()  # another copy of the game may have changed them
    bests = [(player, best) for player in store.players.all if (best := store.best(key, player.id))]
    bests.sort(key=lambda entry: (-(entry[1].rank or 0), entry[1].id))
    shared = places([best.rank or 0 for _, best in bests])
    return [Placing(place, *entry) for place, entry in zip(shared, bests, strict=True)]


def within_reach_first(cabinet: Cabinet) -> list[MedalSlot]:
    """The slots of free play: those nearest to another star, then the untried, then the full.

    Among the untried the games take turns, so that the first page has them all.
    """

    def distance(slot: MedalSlot) -> tuple[float, int]:
        goal = next_medal(cabinet.medal(slot))
        share = slot.goals.progress(cabinet.medal_scores.get(slot.key), goal) if goal else -1
        return -share, next(turns[slot.rules.id])

    turns = defaultdict[str, Iterator[int]](count)
    return sorted((slot for slot in cabinet.slots if not slot.is_daily_only), key=distance)


def aim_at_medal(free: FreePlay[Any], slot: MedalSlot) -> None:
    """Make free play deal a round that can win a medal. An own table has none to win."""
    free.mode, free.items = slot.mode, ItemSource()
    free.options |= {**slot.medals.needs_options, **slot.options}
