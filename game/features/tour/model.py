"""A player's journey with no screen: their stars, the stops that are open, and their prizes."""

from enum import StrEnum
from typing import Any

from game.core.mission import MissionRecord
from game.core.model import Seat, Setup
from game.core.players import Player
from game.core.rng import Seeds
from game.core.round import PlayContext
from game.core.sources import RoundSource
from game.core.stars import StarRating
from game.engine.text import Translate
from game.features.tour.stops import ID_PREFIX, PRIZES, Prize, Stop, tour_stops
from game.storage.settings import Settings
from game.storage.store import Store

TRIES_TO_SKIP = 3
SKIPPED = "tour/skipped"  # among the player's remembered choices: the id of the latest such stop


class StopState(StrEnum):
    """How far the player is with a stop. The value is the state of its widget."""

    LOCKED = "locked"
    OPEN = "open"
    DONE = "done"  # it has a star


class Journey:
    """A player's progress as the save has it at this moment. It follows from their rounds."""

    def __init__(self, store: Store, player: int = 0, skipped: str = "") -> None:
        """`skipped` is the id of the stop at which they last pressed Skip."""
        self.stops = tour_stops(*store.reader.games)
        self.records, self.skipped = store.missions(ID_PREFIX, player), skipped
        last = next((stop for stop in reversed(self.stops) if self.tries(stop)), None)
        self.passed = last.number - (not self._is_behind(last)) if last else 0  # how many stops

    @classmethod
    def of(cls, store: Store, settings: Settings) -> "Journey":
        """The journey of whoever is playing."""
        return cls(store, skipped=settings.choices.get(SKIPPED, ""))

    def tries(self, stop: Stop) -> int:
        return self.records.get(stop.id, MissionRecord()).tries

    def rating(self, stop: Stop) -> StarRating | None:
        return self.records.get(stop.id, MissionRecord()).rating(stop.tag.goals)

    def _is_behind(self, stop: Stop) -> bool:
        is_skipped = stop.id == self.skipped and self.tries(stop) >= TRIES_TO_SKIP
        return bool(self.rating(stop)) or is_skipped

    def state(self, stop: Stop) -> StopState:
        if self.rating(stop):
            return StopState.DONE
        return StopState.OPEN if stop.number <= self.passed + 1 else StopState.LOCKED

    def can_skip(self, stop: Stop) -> bool:
        return stop.number == self.passed + 1 and self.tries(stop) >= TRIES_TO_SKIP

    @property
    def is_finished(self) -> bool:
        return self.passed == len(self.stops)

    @property
    def next_stop(self) -> Stop:
        """The stop to go on with. After the last, it is the first of those with fewest stars."""
        if self.is_finished:
            return min(self.stops, key=lambda stop: self.rating(stop) or 0)
        return self.stops[self.passed]

    def beside(self, stop: Stop, step: int) -> Stop:
        """The stop before or after one, as far as the way is open."""
        return self.stops[max(0, min(stop.number - 1 + step, self.passed, len(self.stops) - 1))]

    @property
    def regions(self) -> list[str]:
        return list(dict.fromkeys(stop.region for stop in self.stops))

    def stops_in(self, region: str) -> list[Stop]:
        return [stop for stop in self.stops if stop.region == region]

    def has_done(self, region: str) -> bool:
        """Whether every stop of a region has a star."""
        return all(map(self.rating, self.stops_in(region)))

    def around(self, stop: Stop) -> tuple[Stop, ...]:
        """A stop and its nearest four along the route, within its region."""
        stops = self.stops_in(stop.region)
        nearest = sorted(stops, key=lambda each: abs(each.number - stop.number))
        return tuple(sorted(nearest[:5], key=lambda each: each.number))

    def way_into(self, region: str) -> Stop:
        """The stop that a region opens on: the next one, or else one with stars to be had."""
        if self.next_stop.region == region:
            return self.next_stop
        return min(self.stops_in(region), key=lambda stop: self.rating(stop) or 0)

    def region_after(self, stop: Stop) -> str:
        """The region that a stop has just opened by being passed, if it has opened one."""
        following = self.beside(stop, 1)
        is_new = following is self.next_stop and not self.tries(following)
        return following.region if is_new and following.region != stop.region else ""

    def stars(self, region: str = "") -> int:
        stops = self.stops_in(region) if region else self.stops
        return sum(self.rating(stop) or 0 for stop in stops)

    @property
    def all_stars(self) -> int:
        return len(StarRating) * len(self.stops)

    @property
    def prizes(self) -> list[Prize]:
        beaten, stars = {stop.rival for stop in self.stops if self.rating(stop)}, self.stars()
        return [p for p in PRIZES if (p.rival in beaten if p.rival else p.stars <= stars)]


def stars_left(t: Translate, journey: Journey) -> str:
    if left := journey.all_stars - journey.stars():
        return t.plural("{n} star still to be had", "{n} stars still to be had", left)
    return t("Every star is yours!")


class StopRound(RoundSource[Any]):
    """The source of a stop's rounds. Each try has a new deal."""

    def __init__(self, stop: Stop, seeds: Seeds, player: Player) -> None:
        super().__init__(stop.mission.rules)
        self.stop, self.seeds, self.player = stop, seeds, player
        self.mission, self.seed_text = stop.tag, seeds.text

    def setup(self) -> Setup:
        return self.stop.mission.setup(self.seeds.peek(self.stop.id))

    def deal(self, pace: float) -> Setup:
        return self.stop.mission.deal(self.setup()._replace(pace=pace, seats=self.seats(pace)))

    def seats(self, pace: float) -> tuple[Seat, ...]:
        if not self.stop.rival:
            return ()
        own = Seat(self.player.symbol, pace, player=self.player.id)
        return own, Seat("hexagon" if own.symbol == "drop" else "drop", level=self.stop.rival)

    def play_context(self) -> PlayContext:
        return PlayContext.TOUR

    def use_deal(self) -> None:
        self.seeds.use_up(self.stop.id)
