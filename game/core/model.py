"""The base class of every game's rules, what it is built from, and what it produces."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, fields
from enum import Enum
from functools import cache
from typing import Any, NamedTuple, Self, TypeVar, get_args, get_origin

# Relaxed timing stretches the games' timers by one of these.
PACES = (1.0, 1.5, 2.0, 3.0)

# What has just happened, as members of a game's own enum. The view turns them into sounds.
Events = list[Enum]
JsonObject = dict[str, Any]


@dataclass(frozen=True)
class Details:
    """The base of a mode's stored figures. Its fields are numbers, texts or lists of those.

    The save, the replays and `history` name them by their fields, so those never change.
    """

    def to_json(self) -> JsonObject:
        return dict(vars(self))

    @classmethod
    def from_json(cls, stored: JsonObject) -> Self:
        """Raises TypeError or KeyError if a stored figure is missing or of another type."""
        values = {}
        for name, kind, part_kinds in cls.field_types():
            value = values[name] = stored[name]
            if type(value) is not kind or (part_kinds and not {*map(type, value)} <= part_kinds):
                raise TypeError(f"{name} has the wrong type")
        return cls(**values)

    @classmethod
    def of(cls, details: "Details") -> Self:
        """Narrow a round's details to this class. Raises TypeError if they are of another."""
        if not isinstance(details, cls):
            raise TypeError(f"{details} are no {cls.__name__}")
        return details

    @classmethod
    @cache
    def field_types(cls) -> list[tuple[str, object, set[type]]]:
        """Each field's name and type, and the type of its parts if it is a list."""
        return [(f.name, get_origin(f.type) or f.type, set(get_args(f.type))) for f in fields(cls)]


class Seat(NamedTuple):
    """One participant in a duel, a person or the computer. A duel's Setup lists any number."""

    symbol: str
    pace: float = 1.0  # their relaxed timing, which each duel turns into a handicap
    level: str = ""  # a computer player's skill, or empty for a person
    player: int = 0  # the id of a saved player, or 0 for a guest
    # The corner of the screen that they chose for their card, if any. No rule depends on it.
    corner: int | None = None
    # What was typed and picked on the phone that plays it, if one does.
    name: str = ""
    avatar: str = ""
    phone: int = 0  # its id in the room, if a phone plays it
    is_late: bool = False  # it came after the start, and is away until a move says otherwise


class Setup(NamedTuple):
    """Everything that a model is built from. The same setup always gives the same round."""

    game: str
    mode: str
    options: dict[str, str]
    seed: int = 0
    pace: float = 1.0
    rules_version: int = 1
    data_version: int = 1
    # What was dealt from the game's data, such as countries. A round keeps its own copy, so that
    # it can be replayed after the data has changed.
    items: tuple[JsonObject, ...] = ()
    # The player's own list that the items came from. Empty for the built-in data.
    list_id: str = ""
    list_name: str = ""
    seats: tuple[Seat, ...] = ()  # of a duel, in the order of joining
    only: tuple[str, ...] = ()  # while a mission is dealt: the keys of the items that it allows


class Score(NamedTuple):
    """What rounds are compared by. Between equal values, the shorter time wins.

    Neither is ever negative. A value of 0 stands for no score, and sets no best.
    """

    value: int
    centiseconds: int = 0


class Outcome(Enum):
    """A way for a round to end. Each game lists its own in a subclass, as `NAME = id, won`.

    The id is stored, so it never changes. An outcome that is `won` gets the happy ending.
    """

    def __init__(self, id: str, won: bool) -> None:
        self.id = id
        self.won = won


class Result(NamedTuple):
    """How a finished round went, in the plain values that the save and the replays hold."""

    outcome: str
    won: bool
    score: Score
    # What `history` and replays call "score". It is the score's value, except in Versus.
    history_score: int
    details: Details


class Model(ABC):
    """A game's state and rules, with no screen. Time is whole milliseconds of play.

    A model changes only in `advance` and `apply`. Both return what happened, as events.
    """

    points = 0  # in a game that counts them as it goes

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.now = 0
        self.outcome: Outcome | None = None  # setting it ends the round

    @property
    def over(self) -> bool:
        return self.outcome is not None

    @property
    def time_left(self) -> int:
        """The milliseconds on the round's timer, if it has one."""
        return 0

    @property
    def seconds_left(self) -> int:
        return -(-self.time_left // 1000)

    @property
    def most_points(self) -> int | None:
        """The points of a perfect round, if a short deal may have fewer than a star's goal."""
        return None

    @property
    def is_worth_keeping(self) -> bool:
        """Whether the finished round is stored."""
        return True

    def stretched(self, ms: int) -> int:
        """A length of time multiplied by this round's pace (the relaxed timing setting)."""
        return round(ms * self.setup.pace)

    def advance(self, time: int) -> Events:
        """Let time pass. Each deadline falls at its own moment, however late this is called."""
        events: Events = []
        while not self.over and (deadline := self.deadline()) is not None and deadline <= time:
            self.now = deadline
            events += self.expire()
        if not self.over:
            self.now = max(self.now, time)
        return events

    def apply(self, move: str) -> Events:
        """Make a move now. One that the rules ignore changes nothing and returns no event."""
        return [] if self.over else self.play(move)

    def result(self) -> Result:
        if self.outcome is None:
            raise ValueError("the round is not over")
        score = self.score()
        if min(score) < 0:
            raise ValueError("a score is never negative")
        id, won = self.outcome.id, self.outcome.won
        return Result(id, won, score, history_score=score.value, details=self.details())

    def deadline(self) -> int | None:
        """When something next happens by itself, if anything will."""
        return None

    def expire(self) -> Events:
        """Do what is due at the deadline, and so move the deadline on or end the round."""
        raise NotImplementedError("a model with a deadline needs an expire method")

    def details(self) -> Details:
        """The game's own figures about the round, for its charts and the history."""
        return Details()

    def items_used(self) -> tuple[JsonObject, ...]:
        """The setup's items that a replay of this round needs. Only these are stored."""
        return self.setup.items

    @abstractmethod
    def possible_moves(self) -> Sequence[str]:
        """Every move that there is. The tests common to all modes play these at random."""

    @abstractmethod
    def play(self, move: str) -> Events:
        """Judge a move in a round that is not over."""

    @abstractmethod
    def score(self) -> Score:
        """The score so far."""

    @abstractmethod
    def dealt_values(self) -> list[Any]:
        """What chance decided, as JSON values. A challenge code carries a checksum of it."""


M = TypeVar("M", bound=Model)
