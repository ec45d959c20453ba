"""What the modes of Reflex Click share: a circle that changes colour, and timed hits on it.

The moves are "hit", "shown" and "interrupt". A new colour counts only once "shown" says that
it has reached the screen, so a hit is judged, and timed, by what the player could see.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from game.core.details import Details
from game.core.model import Events, Model, Outcome, Score, Setup
from game.core.rng import Rng
from game.engine.text import Translate


class Light(StrEnum):
    """The colour of the circle."""

    NEUTRAL = "neutral"
    RED = "red"
    GREEN = "green"


NEUTRAL, RED, GREEN = Light.NEUTRAL, Light.RED, Light.GREEN


class Ending(Outcome):
    """The ways in which a round of Reflex Click ends."""

    WON = "won", True
    FINISHED = "finished", True  # a round that has no goal but to be played to its end
    VOID = "void", False  # a reaction test with too many false starts
    HIT_RED = "hit-red", False
    TIMES_UP = "times-up", False
    MISSED_GREEN = "missed-green", False


class Event(Enum):
    """What can happen in a round of Reflex Click."""

    SWITCHED = auto()
    SHOWED_GREEN = auto()
    SHOWED_RED = auto()
    SHOWED_NEUTRAL = auto()
    SCORED = auto()
    PRESSED = auto()  # without scoring, and without a fault
    FAULTED = auto()
    INTERRUPTED = auto()
    ENDED = auto()


SHOWED = {GREEN: Event.SHOWED_GREEN, RED: Event.SHOWED_RED, NEUTRAL: Event.SHOWED_NEUTRAL}


def median(times: list[int]) -> int:
    ordered = sorted(times)
    return (ordered[len(times) // 2] + ordered[(len(times) - 1) // 2] + 1) // 2 if times else 0


def memoryless_wait(rng: Rng, minimum: int, mean_extra: int, maximum: int) -> int:
    """A random wait whose end is as likely at any moment, so that it cannot be anticipated.

    A wait past the maximum is drawn again, since cutting it short would make that a moment to
    bet on.
    """
    while True:
        wait = minimum - round(mean_extra * math.log(1 - rng.random()))
        if wait <= maximum:
            return wait


def milliseconds(t: Translate, ms: int) -> str:
    return t("{n} ms", n=t.number(ms))


@dataclass(frozen=True)
class CircleDetails(Details):
    """What every solo mode keeps about a round."""

    reactions_ms: list[int]


class Circle(Model):
    """The base of every mode's model. A mode says when the colour changes, and what a hit does."""

    # Nobody reacts faster, so a hit that comes sooner after green was already on its way.
    MIN_REACTION_MS = 100

    def __init__(self, setup: Setup, colour: Light) -> None:
        super().__init__(setup)
        self.rng = Rng("reflex", setup.seed)
        self.colour = colour
        self.seen = colour  # the colour on the screen, which lags until "shown"
        self.points = 0
        self.reactions: list[int] = []
        self.last_reaction: int | None = None  # to the latest green, if it had one
        self.green_since: int | None = None
        self.timed = True  # false from an interruption until the next colour
        self.switch_at: int | None = None
        self.switched_at = 0
        # For the picture of the round: when each colour was shown, and when each hit scored.
        self.colours: list[tuple[int, Light]] = [(0, colour)]
        self.hits: list[int] = []

    @property
    def time_share(self) -> float | None:
        """How much of the round's time is left, from 1 down to 0, in a mode with a timer."""
        return None

    @property
    def safe_share(self) -> float | None:
        """How much is left of the time that green is sure to last, in a mode that tells."""
        return None

    @property
    def is_safe(self) -> bool:
        return self.colour is GREEN and bool(self.safe_share)

    def possible_moves(self) -> Sequence[str]:
        return "hit", "shown", "interrupt"

    def play(self, move: str) -> Events:
        if move == "hit":
            return self.hit()
        if move == "shown" and self.seen != self.colour:
            before, self.seen = self.seen, self.colour
            self.green_since = self.now if self.seen == GREEN and self.timed else None
            self.colours.append((self.now, self.seen))
            if self.seen == GREEN:
                self.last_reaction = None
            return [SHOWED[self.seen], *self.on_shown(before)]
        if move == "interrupt":
            self.green_since, self.timed = None, False
            self.interrupt()
            return [Event.INTERRUPTED]
        return []

    def switch(self, colour: Light, length: int | None) -> Events:
        self.colour, self.timed, self.switched_at = colour, True, self.now
        self.switch_at = None if length is None else self.now + length
        return [Event.SWITCHED]

    def score_hit(self) -> Events:
        """Add a point. The first hit on a green is also timed as a reaction."""
        self.points += 1
        self.hits.append(self.now)
        if self.green_since is not None and self.now - self.green_since >= self.MIN_REACTION_MS:
            self.last_reaction = self.now - self.green_since
            self.reactions.append(self.last_reaction)
        self.green_since = None
        return [Event.SCORED]

    def end(self, outcome: Outcome) -> Events:
        self.outcome = outcome
        return [Event.ENDED]

    def deadline(self) -> int | None:
        return self.switch_at

    def hit(self) -> Events:
        """Judge a lone player's hit on the colour that is on the screen."""
        return []

    def on_shown(self, before: Light) -> Events:
        """A new colour has reached the screen, in place of `before`."""
        return []

    def interrupt(self) -> None:
        """The player was kept from the circle, by a pause or a stalled window."""

    def score(self) -> Score:
        return Score(self.points)

    def details(self) -> Details:
        return CircleDetails(self.reactions)
