"""Records with no screen: a player's bests and recent rounds, leaderboards, and medal shelves."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from game.core.cabinet import Cabinet, MedalSlot, next_medal
from game.core.duel import places
from game.core.medals import Medal
from game.core.players import Player
from game.core.round import Record
from game.core.rules import Rules
from game.core.sources import FreePlay, ItemSource
from game.storage.rows import DatedScore
from game.storage.store import Store

# Every query is bounded, so that a long history cannot freeze the screen.
LISTED = 30
MOST_ON_A_SHELF = 12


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


def earned_slots(cabinet: Cabinet) -> list[MedalSlot]:
    """The slots that hold a star, those with the most first."""
    earned = [slot for slot in cabinet.slots if cabinet.medal(slot)]
    return sorted(earned, key=lambda slot: -(cabinet.medal(slot) or 0))


def next_goals(cabinet: Cabinet) -> list[MedalSlot]:
    """For each game, the star that the player has come nearest to, or else its first."""

    def nearness(slot: MedalSlot) -> float:
        goal = next_medal(cabinet.medal(slot))
        return slot.goals.progress(cabinet.medal_scores.get(slot.key), goal) if goal else -1

    open_slots = (slot for slot in cabinet.slots if cabinet.medal(slot) is not Medal.GOLD)
    by_game = groupby(open_slots, lambda slot: slot.rules.id)
    return [max(slots, key=nearness) for _, slots in by_game]


def cabinet_tabs(slots: Iterable[MedalSlot]) -> dict[str, list[MedalSlot]]:
    """A tab for each game. A mode with very many goals has one for each value of an option."""
    tabs: dict[str, list[MedalSlot]] = {}
    for slot in slots:
        tabs.setdefault("-".join([slot.rules.id, *tab_values(slot)]), []).append(slot)
    return tabs


def tab_values(slot: MedalSlot) -> list[str]:
    """The values of a slot's options that its tab stands for."""
    return list(slot.options.values())[: len(slot.medals.goals) > MOST_ON_A_SHELF]


def shelves_of(slots: Sequence[MedalSlot]) -> list[list[MedalSlot]]:
    """A shelf for each mode. Those whose medals go by no option share one."""
    shelves = groupby(slots, lambda slot: bool(slot.options) and slot.mode.id)
    return [list(shelf) for _, shelf in shelves]


def aim_at_medal(free: FreePlay[Any], slot: MedalSlot) -> None:
    """Make free play deal a round that can win a medal. An own table has none to win."""
    free.mode, free.items = slot.mode, ItemSource()
    free.options |= {**slot.medals.needs_options, **slot.options}
