"""What every game's rules look like from outside, and the log of a round."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from enum import Enum
from typing import Any, NamedTuple

from game.core.countries import Country

# Relaxed timing stretches the games' timers by one of these.
PACES = (1.0, 1.5, 2.0, 3.0)


class Setup(NamedTuple):
    """All that a model is built from."""

    game: str
    mode: str
    options: dict[str, str]
    seed: int = 0
    pace: float = 1.0
    countries: tuple[Country, ...] = ()
    list_id: str = ""
    list_name: str = ""

    @property
    def board(self) -> str:
        """Rounds with the same board compete for one best."""
        options = ",".join(value for _, value in sorted(self.options.items()))
        return f"{self.game}/{self.mode}/{self.list_id}/{options}/{self.pace:g}"


class Mark(NamedTuple):
    """What rounds are compared by. Between equal values, the shorter time wins."""

    value: int
    centiseconds: int = 0


class Result(NamedTuple):
    outcome: str
    score: int
    mark: Mark
    details: dict[str, Any]


class Move(NamedTuple):
    time: int
    name: str


class Model(ABC):
    """A game's rules. Time is whole milliseconds of play, without pauses.

    A model changes only in `advance` and `apply`. Both return what happened, as events.
    """

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.now = 0
        self.outcome = ""

    @property
    def over(self) -> bool:
        return bool(self.outcome)

    def stretched(self, ms: int) -> int:
        return round(ms * self.setup.pace)

    def advance(self, time: int) -> list[Enum]:
        """Let time pass. Each deadline falls at its own moment, however late this is called."""
        events: list[Enum] = []
        while not self.over and (deadline := self.deadline()) is not None and deadline <= time:
            self.now = deadline
            events += self.expire()
        if not self.over:
            self.now = max(self.now, time)
        return events

    def apply(self, move: str) -> list[Enum]:
        """Make a move now. One that the rules ignore changes nothing and returns no event."""
        return [] if self.over else self.play(move)

    def countries_used(self) -> tuple[Country, ...]:
        """As much of the deal as it takes to play this round again."""
        return self.setup.countries

    @abstractmethod
    def deadline(self) -> int | None:
        """When something next happens by itself, if anything will."""

    @abstractmethod
    def expire(self) -> list[Enum]:
        """Do what is due at the deadline."""

    @abstractmethod
    def play(self, move: str) -> list[Enum]:
        """Judge a move in a round that is not over."""

    @abstractmethod
    def result(self) -> Result:
        """How the round went, once it is over."""

    @abstractmethod
    def deal(self) -> list[Any]:
        """What chance decided, as JSON values. Copies that agree on it deal the same round."""


class Record(NamedTuple):
    """A finished round. Its setup and moves are its replay."""

    setup: Setup
    moves: tuple[Move, ...]
    duration: int
    result: Result
    played_at: str = ""
    occasion: str = "free"  # or "daily", "daily-practice", "challenge"
    day: str = ""
    seed_text: str = ""
    id: int = 0

    @property
    def sets_best(self) -> bool:
        return self.occasion in ("free", "daily") and self.result.mark.value > 0


class Round:
    """Feeds a model, and logs the moves that it took."""

    def __init__(self, model: Model) -> None:
        self.model = model
        self.moves: list[Move] = []

    def play(self, move: str) -> list[Enum]:
        events = self.model.apply(move)
        if events:
            self.moves.append(Move(self.model.now, move))
        return events

    def follow(self, moves: Iterable[Move], until: int) -> list[Enum]:
        """Make logged moves at their times, up to a moment."""
        events: list[Enum] = []
        for move in moves:
            if move.time > until:
                break
            events += self.model.advance(move.time) + self.play(move.name)
        return events + self.model.advance(until)

    def record(self) -> Record:
        model = self.model
        setup = model.setup._replace(countries=model.countries_used())
        return Record(setup, tuple(self.moves), model.now, model.result())
