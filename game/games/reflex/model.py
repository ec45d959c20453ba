"""The rules of Reflex Click: a circle that changes colour, and timed hits on it.

`Classic` is the game itself, and `Circle` what it shares with the other modes. The moves are
"hit", "shown" and "interrupt". A new colour counts only once "shown" says that it has reached the
screen, so a hit is judged, and timed, by what the player could see.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, StrEnum, auto
from typing import Any

from game.core.model import Details, Events, Model, Outcome, Score, Setup
from game.core.rng import Rng
from game.core.rules import Mode, Scoring, describe_points
from game.core.stars import Goals, StarRules
from game.engine.text import N_, Translate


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
    WARNED = auto()  # that red is about to come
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
        self._timed = True  # false from an interruption until the next colour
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
        """How much is left of the time to tap this green in, in a mode that tells."""
        return None

    def possible_moves(self) -> Sequence[str]:
        return "hit", "shown", "interrupt"

    def play(self, move: str) -> Events:
        if move == "hit":
            return self.hit()
        if move == "shown" and self.seen != self.colour:
            before, self.seen = self.seen, self.colour
            self.green_since = self.now if self.seen == GREEN and self._timed else None
            self.colours.append((self.now, self.seen))
            if self.seen == GREEN:
                self.last_reaction = None
            return [SHOWED[self.seen], *self.on_shown(before)]
        if move == "interrupt":
            self.green_since, self._timed = None, False
            self.interrupt()
            return [Event.INTERRUPTED]
        return []

    def switch(self, colour: Light, length: int | None) -> Events:
        self.colour, self._timed, self.switched_at = colour, True, self.now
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


class Classic(Circle):
    """Red and green alternate. Fifteen hits on green within ten seconds win."""

    TARGET = 15
    LIMIT_MS = 10_000
    STRETCH_MS = (1000, 2000)
    WARNING_MS = 400  # before each red. The circle is still green, and still scores.

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, RED)
        self.limit = self.stretched(self.LIMIT_MS)
        count = self.LIMIT_MS // self.STRETCH_MS[0] + 1
        self.stretches = [self.rng.between(*self.STRETCH_MS) for _ in range(count)]
        self._upcoming = map(self.stretched, self.stretches)
        self.is_wary = False  # from the warning until the red
        self.switch(RED, next(self._upcoming))

    @property
    def time_left(self) -> int:
        return self.limit - self.now

    @property
    def time_share(self) -> float:
        return self.time_left / self.limit

    @property
    def warning_at(self) -> int | None:
        """When this green's warning is due. One that outlasts the round needs none."""
        if self.colour is RED or self.is_wary or not self.switch_at or self.switch_at >= self.limit:
            return None
        return self.switch_at - self.stretched(self.WARNING_MS)

    @property
    def safe_share(self) -> float | None:
        if self.colour is RED or self.is_wary:
            return None
        end = self.warning_at or self.limit
        return (end - self.now) / max(1, end - self.switched_at)

    @property
    def taps_to_go(self) -> int:
        return self.TARGET - self.points

    def first_second_taps(self) -> list[int]:
        """The hits in each green's first second, which every green has.

        Only whole seconds count, unless the round ended within the first.
        """
        second = self.stretched(self.STRETCH_MS[0])
        starts = [start for start, colour in self.colours if colour == GREEN]
        whole = [start for start in starts if start + second <= self.now] or starts[:1]
        return [sum(start <= hit < start + second for hit in self.hits) for start in whole]

    def deadline(self) -> int:
        return self.warning_at or min(self.limit, self.switch_at or self.limit)

    def expire(self) -> Events:
        if self.now == self.limit:
            return self.end(Ending.TIMES_UP)
        self.is_wary = self.now == self.warning_at
        if self.is_wary:
            return [Event.WARNED]
        return self.switch(GREEN if self.colour == RED else RED, next(self._upcoming))

    def hit(self) -> Events:
        if self.seen == RED:
            return self.end(Ending.HIT_RED)
        return self.score_hit() + (self.end(Ending.WON) if self.points == self.TARGET else [])

    def score(self) -> Score:
        return Score(self.points, self.now // 10 if self.outcome is Ending.WON else 0)

    def dealt_values(self) -> list[Any]:
        return self.stretches


class _ClassicV1(Classic):
    """Version 1, for old replays and codes: a hit was a reaction however soon it came."""

    MIN_REACTION_MS = 0


# Taps in a green's first second, times ten. A win's time depends too much on luck.
TAP_GOALS = Goals(0, 30, 50, 70)


def _star_score(model: Classic) -> int:
    """A hit on red holds it below the first star, but leaves some points in the daily run."""
    taps = model.first_second_taps()
    speed = 10 * sum(taps) // max(1, len(taps))
    return min(speed, TAP_GOALS.one * 2 // 3) if model.outcome is Ending.HIT_RED else speed


def _describe_goal(t: Translate, goal: int) -> str:
    return t.plural("{n} quick tap on each green", "{n} quick taps on each green", goal // 10)


def _describe_classic(t: Translate, score: Score) -> str:
    """A score in words: the time of a win, or else the points."""
    if not score.centiseconds:
        return describe_points(t, score)
    return t("{n} in {seconds} s", n=score.value, seconds=t.number(score.centiseconds / 100, 2))


CLASSIC = Mode(
    id="classic",
    view="game.games.reflex.scene.ReflexScene",
    emoji="bolt",
    name=N_("Classic"),
    summary=N_("Tap me fast while I am green!"),
    model=Classic,
    version=2,
    details=CircleDetails,
    scoring=Scoring(N_("Score"), _describe_classic),
    star_rules=StarRules(
        _star_score,
        _describe_goal,
        {(): TAP_GOALS},
        meaning=N_("Quick taps are those in the first second of a green."),
        condition=N_("and no tap on red"),
    ),
    real_time=True,
)
CLASSIC_V1 = replace(CLASSIC, version=1, model=_ClassicV1)
