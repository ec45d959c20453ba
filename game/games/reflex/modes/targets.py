"""The rules of Targets, its stars and its entry in the list of modes.

The moves are "hit up" and so on, "shown" and "interrupt". As in Classic, a hit is judged by what
was on the screen.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import count, product, takewhile
from math import ceil
from typing import Any, NamedTuple

from game.core.model import Events, Setup
from game.core.rng import Rng
from game.core.rules import Mode, simple_option, stars_for_points
from game.core.stars import Goals
from game.engine.text import N_
from game.games.reflex.model import (
    GREEN,
    NEUTRAL,
    RED,
    SHOWED,
    Circle,
    CircleDetails,
    Ending,
    Event,
    Light,
)

HOLES = "up", "left", "right", "down"


class Speed(NamedTuple):
    """How a round speeds up. Each pair is a time at its start, and at its end."""

    gap_ms: tuple[int, int]  # from one pop to the next
    up_ms: tuple[int, int]  # for which a circle stays up
    red_share: float
    double_every: int  # in the second half, each so many pops bring two circles


_SPEEDS = {
    "gentle": Speed((1500, 1100), (1900, 1400), 0.15, 5),
    "normal": Speed((1100, 680), (1300, 600), 0.22, 3),
    "quick": Speed((850, 560), (900, 520), 0.28, 2),
}
_LENGTH = simple_option(
    "seconds", N_("Length"), {"20": N_("Short"), "30": N_("Usual"), "60": N_("Long")}, "30"
)
_SPEED = simple_option(
    "speed",
    N_("Speed"),
    {"gentle": N_("Gentle"), "normal": N_("Lively"), "quick": N_("Wild")},
    "normal",
    easiest="gentle",
)
# The share of the greens that each star takes.
_STAR_SHARES = 0.45, 0.8, 0.97
_FIRST_POP_MS, _REST_MS, _FIRST_GREENS = 900, 200, 3


class _Pop(NamedTuple):
    """A circle that comes up for a while."""

    at: int
    until: int
    hole: str
    light: Light


def _pop_times(seconds: int, speed: Speed) -> list[tuple[int, int]]:
    """When each circle comes up and goes down. Every deal has the same, so scores compare."""
    times, at, length = [], _FIRST_POP_MS, 1000 * seconds
    for number in count():
        gap, up = (round(a + (b - a) * at / length) for a, b in (speed.gap_ms, speed.up_ms))
        is_double = at > length / 2 and number % speed.double_every == 0
        until = at + up + is_double * up // 3
        if until > length:
            break
        times += [(at, until)] * (1 + is_double)
        at += gap + is_double * gap // 3
    return times


def _red_count(pops: int, speed: Speed) -> int:
    return round(pops * speed.red_share)


def _deal_pops(rng: Rng, seconds: int, speed: Speed) -> list[_Pop]:
    times, pops = _pop_times(seconds, speed), list[_Pop]()
    reds = rng.shuffled(range(_FIRST_GREENS, len(times)))[: _red_count(len(times), speed)]
    for number, (at, until) in enumerate(times):
        busy = {pop.hole for pop in pops if pop.until + _REST_MS > at}
        hole = rng.choice([hole for hole in HOLES if hole not in busy])
        pops.append(_Pop(at, until, hole, RED if number in reds else GREEN))
    return pops


class Targets(Circle):
    """Green scores, red costs one of three lives, and a sleeping circle costs a point."""

    LIVES = 3
    LATE_MS = 300  # a hit on a green that has only just gone down costs nothing

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, NEUTRAL)
        seconds, speed = int(setup.options[_LENGTH.id]), _SPEEDS[setup.options[_SPEED.id]]
        self.pops = _deal_pops(self.rng, seconds, speed)
        self.limit, self.lives = self.stretched(1000 * seconds), self.LIVES
        self._next_pop = 0
        self.up: dict[str, int] = {}  # the number of the pop that is up in each hole
        self._on_screen: dict[str, int] = {}  # the same, as far as "shown" has said
        self._shown_at: dict[int, int] = {}
        self.just_shown: list[_Pop] = []
        self._struck: set[int] = set()  # the pops that were hit
        self.presses: Counter[str] = Counter()  # by hole
        self.last_struck: dict[str, Light] = {}  # what the latest press found in each hole
        self.last_hole, self.in_a_row = "", 0

    @property
    def time_left(self) -> int:
        return self.limit - self.now

    @property
    def time_share(self) -> float:
        return self.time_left / self.limit

    def light_of(self, hole: str) -> Light:
        return self.pops[self.up[hole]].light if hole in self.up else NEUTRAL

    def share_left(self, hole: str) -> float:
        """How much of its time a circle has left, from 1 down to 0."""
        if hole not in self.up:
            return 0
        pop = self.pops[self.up[hole]]
        return (self.stretched(pop.until) - self.now) / self.stretched(pop.until - pop.at)

    def deadline(self) -> int:
        times = [self.pops[number].until for number in self.up.values()]
        times += (pop.at for pop in self.pops[self._next_pop :][:1])
        return min([self.limit, *map(self.stretched, times)])

    def expire(self) -> Events:
        if self.now == self.limit:
            return self.end(Ending.FINISHED if self.points else Ending.TIMES_UP)
        for hole, number in list(self.up.items()):
            if self.stretched(self.pops[number].until) <= self.now:
                del self.up[hole]
        coming = self.pops[self._next_pop :]
        for pop in takewhile(lambda pop: self.stretched(pop.at) <= self.now, coming):
            self.up[pop.hole] = self._next_pop
            self._next_pop += 1
        return [Event.SWITCHED]

    def possible_moves(self) -> Sequence[str]:
        return *(f"hit {hole}" for hole in HOLES), "shown", "interrupt"

    def play(self, move: str) -> Events:
        if move == "shown" and self._on_screen != self.up:
            gone = set(self._on_screen.values()) - set(self.up.values()) - self._struck
            if any(self.pops[number].light is GREEN for number in gone):
                self.in_a_row = 0
            new = [number for number in self.up.values() if number not in self._shown_at]
            self._shown_at |= dict.fromkeys(new, self.now)
            self._on_screen, self.just_shown = dict(self.up), [self.pops[number] for number in new]
            return [SHOWED[pop.light] for pop in self.just_shown] or [Event.SHOWED_NEUTRAL]
        if move == "interrupt":  # or a pause would give time to find the greens
            self.up, self._on_screen = {}, {}
            return [Event.INTERRUPTED]
        verb, _, hole = move.partition(" ")
        return self._hit_hole(hole) if verb == "hit" and hole in HOLES else []

    def _hit_hole(self, hole: str) -> Events:
        number = self._on_screen.get(hole)
        if number in self._struck or (number is None and self._has_just_left(hole)):
            return []
        self.last_hole = hole
        self.presses[hole] += 1
        self.last_struck[hole] = NEUTRAL if number is None else self.pops[number].light
        if number is None:
            self.points, self.in_a_row = max(0, self.points - 1), 0
            return [Event.PRESSED]
        self.up = {each: up for each, up in self.up.items() if up != number}
        self._struck.add(number)
        if self.pops[number].light is GREEN:
            self.green_since, self.last_reaction = self._shown_at[number], None
            self.in_a_row += 1
            return self.score_hit()
        self.lives, self.in_a_row = self.lives - 1, 0
        return [Event.FAULTED] + ([] if self.lives else self.end(Ending.HIT_RED))

    def _has_just_left(self, hole: str) -> bool:
        missed = (self.pops[n] for n in self._shown_at if n not in self._struck)
        ends = (self.stretched(p.until) for p in missed if (p.hole, p.light) == (hole, GREEN))
        return any(0 <= self.now - end < self.stretched(self.LATE_MS) for end in ends)

    @property
    def greens(self) -> list[bool]:
        """For each green that has come up, whether it was hit."""
        come = enumerate(self.pops[: self._next_pop])
        return [number in self._struck for number, pop in come if pop.light is GREEN]

    def dealt_values(self) -> list[Any]:
        return list(self.pops)


def _goals_for(seconds: str, speed: str) -> Goals:
    pops = len(_pop_times(int(seconds), _SPEEDS[speed]))
    greens = pops - _red_count(pops, _SPEEDS[speed])
    return Goals(0, *(ceil(share * greens) for share in _STAR_SHARES))


TARGETS = Mode(
    id="targets",
    view="game.games.reflex.modes.targets_view.TargetsView",
    emoji="target",
    name=N_("Targets"),
    summary=N_("Catch my green friends!"),
    model=Targets,
    details=CircleDetails,
    star_rules=stars_for_points(
        {values: _goals_for(*values) for values in product(_LENGTH.values, _SPEED.values)},
        by=(_LENGTH.id, _SPEED.id),
    ),
    options=(_LENGTH, _SPEED),
    real_time=True,
    mistake=Event.FAULTED,
)
