"""The rules of Reflex Click.

The moves are "hit", "shown" and "interrupt". A new colour counts only once "shown" says that
it has reached the screen, so a hit is judged, and timed, by what the player could see.
"""

import math
from abc import abstractmethod
from enum import Enum, auto
from typing import Any

from game.core.model import Mark, Model, Result, Setup
from game.core.rng import Rng

NEUTRAL, RED, GREEN = "neutral", "red", "green"


class Event(Enum):
    SWITCHED = auto()
    SHOWED_GREEN = auto()
    SHOWED_RED = auto()
    SHOWED_NEUTRAL = auto()
    SCORED = auto()
    FAULTED = auto()
    INTERRUPTED = auto()
    ENDED = auto()


SHOWED = {GREEN: Event.SHOWED_GREEN, RED: Event.SHOWED_RED, NEUTRAL: Event.SHOWED_NEUTRAL}


def median(times: list[int]) -> int:
    ordered = sorted(times)
    return (ordered[len(times) // 2] + ordered[(len(times) - 1) // 2] + 1) // 2 if times else 0


class Circle(Model):
    """What the modes share: a colour that changes, and the timing of hits on it."""

    def __init__(self, setup: Setup, colour: str) -> None:
        super().__init__(setup)
        self.rng = Rng("reflex", setup.seed)
        self.colour = self.seen = colour
        self.score = 0
        self.reactions: list[int] = []
        self.last_reaction: int | None = None
        self.green_since: int | None = None
        self.timed = True
        self.switch_at: int | None = None

    def play(self, move: str) -> list[Enum]:
        if move == "hit":
            return self.hit()
        if move == "shown" and self.seen != self.colour:
            before, self.seen = self.seen, self.colour
            self.green_since = self.now if self.seen == GREEN and self.timed else None
            return [SHOWED[self.seen], *self.shown(before)]
        if move == "interrupt":
            self.green_since, self.timed = None, False
            self.interrupt()
            return [Event.INTERRUPTED]
        return []

    def switch(self, colour: str, length: int | None) -> list[Enum]:
        self.colour, self.timed = colour, True
        self.switch_at = None if length is None else self.now + length
        return [Event.SWITCHED]

    def score_hit(self) -> list[Enum]:
        """Only the first hit on a green is a reaction."""
        self.score += 1
        self.last_reaction = None if self.green_since is None else self.now - self.green_since
        if self.last_reaction is not None:
            self.reactions.append(self.last_reaction)
        self.green_since = None
        return [Event.SCORED]

    def end(self, outcome: str) -> list[Enum]:
        self.outcome = outcome
        return [Event.ENDED]

    def deadline(self) -> int | None:
        return self.switch_at

    @abstractmethod
    def hit(self) -> list[Enum]:
        """Judge a hit on the colour that is on the screen."""

    def shown(self, before: str) -> list[Enum]:
        return []

    def interrupt(self) -> None:
        """The player was kept from the circle, by a pause or a stalled window."""

    def result(self) -> Result:
        return Result(self.outcome, self.score, Mark(self.score), {"reactions_ms": self.reactions})


class Classic(Circle):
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

    def deadline(self) -> int:
        return min(self.limit, self.switch_at or self.limit)

    def expire(self) -> list[Enum]:
        if self.now == self.limit:
            return self.end("times-up")
        return self.switch(GREEN if self.colour == RED else RED, next(self.upcoming))

    def hit(self) -> list[Enum]:
        if self.seen == RED:
            return self.end("hit-red")
        return self.score_hit() + (self.end("won") if self.score == self.TARGET else [])

    def result(self) -> Result:
        time = self.now // 10 if self.outcome == "won" else 0
        return super().result()._replace(mark=Mark(self.score, time))

    def deal(self) -> list[Any]:
        return self.stretches


class Reaction(Circle):
    """Five trials: a red wait, green, and a neutral rest."""

    TRIALS = 5
    LEAST_WAIT_MS, MEAN_EXTRA_MS, MOST_WAIT_MS = 1500, 1500, 7000
    FALSE_START_MS, LAPSE_MS = 100, 500
    GIVE_UP_MS = 5000
    REST_MS = 900

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, RED)
        self.false_starts = 0
        self.switch(RED, self.draw_wait(self.rng))

    def draw_wait(self, rng: Rng) -> int:
        # However long one has waited, green is as likely to come next. A wait past the cap is
        # drawn again, since cutting it short would make the cap a moment to bet on.
        while True:
            wait = self.LEAST_WAIT_MS - round(self.MEAN_EXTRA_MS * math.log(1 - rng.random()))
            if wait <= self.MOST_WAIT_MS:
                return wait

    def rest(self) -> list[Enum]:
        return self.switch(NEUTRAL, self.stretched(self.REST_MS))

    def expire(self) -> list[Enum]:
        if self.colour == NEUTRAL:
            return self.switch(RED, self.draw_wait(self.rng))
        return self.switch(GREEN, None) if self.colour == RED else self.finish_trial()

    def shown(self, before: str) -> list[Enum]:
        if self.seen == GREEN:
            self.switch_at = self.now + self.stretched(self.GIVE_UP_MS)
        return []

    def hit(self) -> list[Enum]:
        if NEUTRAL in (self.seen, self.colour):
            return []
        if self.green_since is None or self.now - self.green_since < self.FALSE_START_MS:
            self.false_starts += 1
            self.last_reaction = None
            return [Event.FAULTED, *self.rest()]
        return self.finish_trial()

    def finish_trial(self) -> list[Enum]:
        events = self.score_hit()
        return events + (self.end("finished") if self.score == self.TRIALS else self.rest())

    def interrupt(self) -> None:
        self.rest()

    def result(self) -> Result:
        details = {
            "reactions_ms": self.reactions,
            "false_starts": self.false_starts,
            "lapses": sum(time >= self.LAPSE_MS for time in self.reactions),
        }
        middle = median(self.reactions)
        return Result(self.outcome, middle, Mark(middle), details)

    def deal(self) -> list[Any]:
        rng = Rng("reflex", self.setup.seed)
        return [self.draw_wait(rng) for _ in range(self.TRIALS)]


class Survival(Circle):
    """Greens that get shorter and red decoys, each after a neutral gap."""

    LIVES = 3
    # With a gap this long, the circle flashes at most twice a second.
    GAP_MS = (500, 1100)
    DECOY_MS, DECOY_CHANCE = 650, 0.3
    FIRST_GREEN_MS, SHORTEST_GREEN_MS, SHRINK_PER_MILLE = 780, 100, 970

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, NEUTRAL)
        self.lives = self.LIVES
        self.green_ms = self.FIRST_GREEN_MS
        self.settled = True  # whether the colour on the screen has had its hit
        self.gap()

    def draw_signal(self, rng: Rng) -> tuple[int, str]:
        return rng.between(*self.GAP_MS), RED if rng.chance(self.DECOY_CHANCE) else GREEN

    def gap(self) -> list[Enum]:
        length, self.coming = self.draw_signal(self.rng)
        return self.switch(NEUTRAL, self.stretched(length))

    def expire(self) -> list[Enum]:
        return self.switch(self.coming, None) if self.colour == NEUTRAL else self.gap()

    def shown(self, before: str) -> list[Enum]:
        # A green is missed only once it has left the screen.
        missed = before == GREEN and not self.settled
        self.settled = self.seen == NEUTRAL
        if self.seen != NEUTRAL:
            length = self.green_ms if self.seen == GREEN else self.DECOY_MS
            self.switch_at = self.now + self.stretched(length)
        return self.lose_life("missed-green") if missed else []

    def hit(self) -> list[Enum]:
        if self.settled:
            return []
        self.settled = True
        if self.colour != NEUTRAL:
            self.gap()
        if self.seen == RED:
            return self.lose_life("hit-red")
        shorter = self.green_ms * self.SHRINK_PER_MILLE // 1000
        self.green_ms = max(self.SHORTEST_GREEN_MS, shorter)
        return self.score_hit()

    def lose_life(self, cause: str) -> list[Enum]:
        self.lives -= 1
        self.last_reaction = None
        return [Event.FAULTED] + ([] if self.lives else self.end(cause))

    def interrupt(self) -> None:
        self.settled = True
        if self.colour != NEUTRAL:
            self.gap()

    def deal(self) -> list[Any]:
        rng = Rng("reflex", self.setup.seed)
        return [self.draw_signal(rng) for _ in range(20)]
