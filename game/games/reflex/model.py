"""The rules of Reflex Click.

The moves are "hit", "shown" and "interrupt". A new colour counts only once "shown" says that
it has reached the screen, so a hit is judged, and timed, by what the player could see.
"""

import math
from enum import Enum, StrEnum, auto
from itertools import pairwise
from typing import Any

from game.core.model import Events, JsonObject, Model, Outcome, Score, Setup
from game.core.rng import Rng


class Light(StrEnum):
    """The colour of the circle."""

    NEUTRAL = "neutral"
    RED = "red"
    GREEN = "green"


NEUTRAL, RED, GREEN = Light.NEUTRAL, Light.RED, Light.GREEN


class Ending(Outcome):
    """The ways in which a round of Reflex Click ends."""

    WON = "won", True
    FINISHED = "finished", True  # a reaction test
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
    PRESSED = auto()  # on green in a duel, without scoring
    FAULTED = auto()
    INTERRUPTED = auto()
    ENDED = auto()


SHOWED = {GREEN: Event.SHOWED_GREEN, RED: Event.SHOWED_RED, NEUTRAL: Event.SHOWED_NEUTRAL}


def median(times: list[int]) -> int:
    ordered = sorted(times)
    return (ordered[len(times) // 2] + ordered[(len(times) - 1) // 2] + 1) // 2 if times else 0


def memoryless_wait(rng: Rng, minimum: int, mean_extra: int, maximum: int) -> int:
    """However long one has waited, the end is as likely to come next.

    A wait past the maximum is drawn again, since cutting it short would make that a moment to
    bet on.
    """
    while True:
        wait = minimum - round(mean_extra * math.log(1 - rng.random()))
        if wait <= maximum:
            return wait


class Circle(Model):
    """What the modes share: a colour that changes, and the timing of hits on it."""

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
        """Only the first hit on a green is a reaction."""
        self.points += 1
        self.hits.append(self.now)
        if self.green_since is not None and self.now - self.green_since >= self.MIN_REACTION_MS:
            self.last_reaction = self.now - self.green_since
            self.reactions.append(self.last_reaction)
        self.green_since = None
        return [Event.SCORED]

    def green_time(self, until: int) -> int:
        """For how long green had been shown by a moment."""
        spans = pairwise([*self.colours, (self.now, NEUTRAL)])
        return sum(
            max(0, min(end, until) - start)
            for (start, colour), (end, _) in spans
            if colour == GREEN
        )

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

    def details(self) -> JsonObject:
        return {"reactions_ms": self.reactions}


class Classic(Circle):
    """Red and green alternate. Fifteen hits on green within ten seconds win."""

    TARGET = 15
    LIMIT_MS = 10_000
    STRETCH_MS = (1000, 2000)

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, RED)
        self.limit = self.stretched(self.LIMIT_MS)
        count = self.LIMIT_MS // self.STRETCH_MS[0] + 1
        self.stretches = [self.rng.between(*self.STRETCH_MS) for _ in range(count)]
        self.upcoming = map(self.stretched, self.stretches)
        self.switch(RED, next(self.upcoming))

    @property
    def time_left(self) -> int:
        return self.limit - self.now

    @property
    def safe_share(self) -> float:
        """How much is left of the time for which any green is sure to last, from 1 down to 0."""
        return max(0, 1 - (self.now - self.switched_at) / self.stretched(self.STRETCH_MS[0]))

    def ring_taps(self) -> list[int]:
        """The hits during each whole turn of the inner ring, which is as long in every deal.

        A round that ended within its first turn has just that one.
        """
        ring = self.stretched(self.STRETCH_MS[0])
        starts = [start for start, colour in self.colours if colour == GREEN]
        whole = [start for start in starts if start + ring <= self.now] or starts[:1]
        return [sum(start <= hit < start + ring for hit in self.hits) for start in whole]

    def deadline(self) -> int:
        return min(self.limit, self.switch_at or self.limit)

    def expire(self) -> Events:
        if self.now == self.limit:
            return self.end(Ending.TIMES_UP)
        return self.switch(GREEN if self.colour == RED else RED, next(self.upcoming))

    def hit(self) -> Events:
        if self.seen == RED:
            return self.end(Ending.HIT_RED)
        return self.score_hit() + (self.end(Ending.WON) if self.points == self.TARGET else [])

    def score(self) -> Score:
        return Score(self.points, self.now // 10 if self.outcome is Ending.WON else 0)

    def dealt_values(self) -> list[Any]:
        return self.stretches


class Reaction(Circle):
    """Five trials: a red wait, green, and a neutral rest."""

    TRIALS = 5
    MIN_WAIT_MS, MEAN_EXTRA_MS, MAX_WAIT_MS = 1500, 1500, 7000
    LAPSE_MS = 500
    # With more than these allowed, guessing when green will come would pay.
    MAX_FALSE_STARTS: float = 3
    GIVE_UP_MS = 5000
    REST_MS = 900

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, RED)
        self.false_starts = 0
        self.jumped_early = False  # in the trial that has just ended
        self.switch(RED, self.draw_wait(self.rng))

    def draw_wait(self, rng: Rng) -> int:
        return memoryless_wait(rng, self.MIN_WAIT_MS, self.MEAN_EXTRA_MS, self.MAX_WAIT_MS)

    def rest(self) -> Events:
        return self.switch(NEUTRAL, self.stretched(self.REST_MS))

    def expire(self) -> Events:
        if self.colour == NEUTRAL:
            self.jumped_early = False
            return self.switch(RED, self.draw_wait(self.rng))
        return self.switch(GREEN, None) if self.colour == RED else self.finish_trial()

    def on_shown(self, before: Light) -> Events:
        if self.seen == GREEN:
            self.switch_at = self.now + self.stretched(self.GIVE_UP_MS)
        return []

    def hit(self) -> Events:
        if NEUTRAL in (self.seen, self.colour):
            return []
        if self.green_since is None or self.now - self.green_since < self.MIN_REACTION_MS:
            self.false_starts += 1
            self.last_reaction, self.jumped_early = None, True
            is_void = self.false_starts > self.MAX_FALSE_STARTS
            return [Event.FAULTED, *(self.end(Ending.VOID) if is_void else self.rest())]
        return self.finish_trial()

    def finish_trial(self) -> Events:
        events = self.score_hit()
        return events + (self.end(Ending.FINISHED) if self.points == self.TRIALS else self.rest())

    def interrupt(self) -> None:
        self.rest()

    @property
    def lapses(self) -> int:
        return sum(time >= self.LAPSE_MS for time in self.reactions)

    def score(self) -> Score:
        """A void test has none, and so sets no best."""
        return Score(0 if self.outcome is Ending.VOID else median(self.reactions))

    def details(self) -> JsonObject:
        return super().details() | {"false_starts": self.false_starts, "lapses": self.lapses}

    def dealt_values(self) -> list[Any]:
        rng = Rng("reflex", self.setup.seed)
        return [self.draw_wait(rng) for _ in range(self.TRIALS)]


class Survival(Circle):
    """Greens that get shorter and red decoys, each after a neutral gap. Three lives."""

    LIVES = 3
    # With a gap this long, the circle flashes at most twice a second.
    GAP_MS = (500, 1100)
    DECOY_MS, DECOY_CHANCE = 650, 0.3
    FIRST_GREEN_MS, SHORTEST_GREEN_MS, SHRINK_PER_MILLE = 780, 100, 970

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, NEUTRAL)
        self.lives = self.LIVES
        self.last_fault: Ending | None = None  # until the next colour
        self.green_ms = self.FIRST_GREEN_MS
        self.settled = True  # whether the colour on the screen has had its hit
        self.gap()

    @property
    def green_share(self) -> float:
        """How much of this green is left, from 1 down to 0."""
        left = self.switch_at - self.now if self.switch_at else math.inf
        return min(1, left / self.stretched(self.green_ms))

    def draw_signal(self, rng: Rng) -> tuple[int, Light]:
        return rng.between(*self.GAP_MS), RED if rng.chance(self.DECOY_CHANCE) else GREEN

    def gap(self) -> Events:
        length, self.coming = self.draw_signal(self.rng)
        return self.switch(NEUTRAL, self.stretched(length))

    def expire(self) -> Events:
        return self.switch(self.coming, None) if self.colour == NEUTRAL else self.gap()

    def on_shown(self, before: Light) -> Events:
        # A green is missed only once it has left the screen.
        missed = before == GREEN and not self.settled
        self.settled = self.seen == NEUTRAL
        if self.seen != NEUTRAL:
            self.last_fault = None
            length = self.green_ms if self.seen == GREEN else self.DECOY_MS
            self.switch_at = self.now + self.stretched(length)
        return self.lose_life(Ending.MISSED_GREEN) if missed else []

    def hit(self) -> Events:
        if self.settled:
            return []
        self.settled = True
        if self.colour != NEUTRAL:
            self.gap()
        if self.seen == RED:
            return self.lose_life(Ending.HIT_RED)
        shorter = self.green_ms * self.SHRINK_PER_MILLE // 1000
        self.green_ms = max(self.SHORTEST_GREEN_MS, shorter)
        return self.score_hit()

    def lose_life(self, cause: Ending) -> Events:
        self.lives -= 1
        self.last_reaction, self.last_fault = None, cause
        return [Event.FAULTED] + ([] if self.lives else self.end(cause))

    def interrupt(self) -> None:
        self.settled = True
        if self.colour != NEUTRAL:
            self.gap()

    def dealt_values(self) -> list[Any]:
        rng = Rng("reflex", self.setup.seed)
        return [self.draw_signal(rng) for _ in range(20)]
