"""Records with no screen: a player's bests and recent rounds, leaderboards, and goals."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from game.core.duel import places
from game.core.players import Player
from game.core.round import Record
from game.core.rules import CodeKind, Mode, Rules
from game.core.sources import FreePlay, ItemSource
from game.core.star_collection import StarCollection, StarSlot, next_rating, slot_of
from game.core.stars import StarRating
from game.engine.text import Translate
from game.storage.store import Store

# Every query is bounded, so that a long history cannot freeze the screen.
LISTED, _CHARTED_ROUNDS = 30, 1000


class Trend(NamedTuple):
    """The points of a mode's chart."""

    values: tuple[float, ...]
    lower_wins: bool
    is_time: bool = False  # in seconds


class ModeRecords:
    """One mode's bests, stars and a page of its recent rounds, for RecordsScene."""

    def __init__(self, store: Store, rules: Rules[Any], mode: Mode[Any]) -> None:
        self._store, self.rules, self.mode = store, rules, mode
        self.skip = 0  # how many newer rounds come before the page in `recent`
        self.turn(0)
        # A round of each leaderboard: its best, or if it has none its latest. The one that was
        # played last comes first.
        own = f"{rules.id}/{mode.id}/"
        keys = [key for key in store.leaderboard_keys(rules.id) if key.startswith(own)]
        latest = (round for key in keys if not mode.is_duel for round in store.latest(key, 1))
        ordered = sorted(latest, key=lambda round: -round.id)
        self.bests = [store.best(round.leaderboard_key) or round for round in ordered]

    def turn(self, pages: int) -> None:
        """List older rounds, or newer ones for a negative number."""
        self.skip += pages * LISTED
        rounds = self._store.recent(self.rules.id, LISTED + 1, self.skip, mode=self.mode.id)
        self.recent, self.has_older = rounds[:LISTED], len(rounds) > LISTED

    @property
    def shown(self) -> Record | None:
        """The round that stands for the leaderboard that is shown. `step_board` goes to another."""
        return next(iter(self.bests), None)

    def step_board(self, by: int) -> None:
        self.bests = self.bests[by:] + self.bests[:by]

    def rating(self, star_collection: StarCollection) -> StarRating | None:
        """The stars of the leaderboard that is shown."""
        best = self.shown
        return star_collection.rating(slot_of(self.rules, best.setup)) if best else None

    def trend(self) -> Trend:
        """The latest rounds of the leaderboard that is shown, oldest first."""
        key = self.shown.leaderboard_key if self.shown else None
        scores = self._store.scores(_CHARTED_ROUNDS, key) if key else []
        if self.mode.scoring.lower_wins:  # where 0 is no score
            return Trend(tuple(each.value for each in scores if each.value), lower_wins=True)
        top = max((each.value for each in scores), default=0)
        times = [each.centiseconds for each in scores if each.value == top and each.centiseconds]
        if len(times) > max(1, len(scores) / 2):  # most have full points, so the time tells more
            return Trend(tuple(time / 100 for time in times), lower_wins=True, is_time=True)
        return Trend(tuple(each.value for each in scores), lower_wins=False)


def modes_of(store: Store, rules: Rules[Any]) -> list[ModeRecords]:
    """Every mode for one player, those of the start first, and any other that has been played."""
    featured = [*map(rules.mode, rules.featured)]
    modes = dict.fromkeys([*featured, *rules.solo_modes, *rules.party_modes])
    every = (ModeRecords(store, rules, mode) for mode in modes)
    return [each for each in every if each.recent or not each.mode.is_duel]


def open_history(store: Store) -> Iterator[Record]:
    """A snapshot of what anyone at the computer may export: no marks but the player's own."""
    modes, player = store.reader.todays_modes, store.player

    def is_open(round: Record) -> bool:
        mode = modes[round.setup.game, round.setup.mode]
        return not (mode.is_for_class or (mode.code is CodeKind.GROUP and round.player != player))

    return filter(is_open, store.history_snapshot())


def trend_words(t: Translate, scores: Sequence[float], lower_wins: bool) -> str:
    """How the last third of some rounds compares with the first."""
    if (third := len(scores) // 3) == 0:
        return t("Play a few more to see how you are doing")
    first, last = sum(scores[:third]), sum(scores[-third:])
    worse, better = (last, first) if lower_wins else (first, last)
    if better > 1.5 * worse:
        return t("Much better than when you began!")
    if better > 1.05 * worse:
        return t("Better than when you began!")
    is_steady = better >= 0.8 * worse
    return t("As steady as ever") if is_steady else t("Your best is waiting to be beaten")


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


def within_reach_first(collection: StarCollection) -> list[StarSlot]:
    """The slots of free play: those nearest to another star, then the untried, then the full.

    Among the untried the games take turns, so that the first page has them all.
    """
    slots = [slot for slot in collection.slots if not slot.is_daily_only]
    games = groupby(slots, lambda slot: slot.rules.id)
    place_in_game = {slot.key: n for _, own in games for n, slot in enumerate(own)}

    def distance(slot: StarSlot) -> tuple[float, int]:
        goal = next_rating(collection.rating(slot))
        share = slot.goals.progress(collection.star_scores.get(slot.key), goal) if goal else -1
        return -share, place_in_game[slot.key]

    return sorted(slots, key=distance)


def aim_at_stars(free: FreePlay[Any], slot: StarSlot) -> None:
    """Make free play deal a round that can win a star. An own table has none to win."""
    free.mode, free.items = slot.mode, ItemSource()
    free.options |= {**slot.star_rules.needs_options, **slot.options}


def last_played(modes: Sequence[ModeRecords]) -> int:
    """The place of the mode with a best that was played last, or else of any that was played."""
    latest = [(bool(each.bests), [round.id for round in each.recent[:1]]) for each in modes]
    return latest.index(max(latest))
