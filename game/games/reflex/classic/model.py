"""The rules of Classic, its medals and its entry in the list of modes."""

from dataclasses import replace
from itertools import pairwise
from typing import Any

from game.core.medals import Goals, Medals
from game.core.model import Events, Score, Setup
from game.core.rules import Counts, Mode, Scoring, describe_points
from game.engine.text import N_, Translate
from game.games.reflex.model import GREEN, NEUTRAL, RED, Circle, CircleDetails, Ending

# The goals in taps per ring, times ten. See `taps_per_ring`.
RING_GOALS = Goals(0, 30, 50, 70)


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
    def time_share(self) -> float:
        return self.time_left / self.limit

    @property
    def safe_share(self) -> float:
        return max(0, 1 - (self.now - self.switched_at) / self.stretched(self.STRETCH_MS[0]))

    @property
    def is_wary(self) -> bool:
        """Whether green's sure time is over, so that red may come at any moment."""
        return self.colour is GREEN and not self.is_safe

    @property
    def taps_to_go(self) -> int:
        return self.TARGET - self.points

    def ring_taps(self) -> list[int]:
        """The hits in each green's first second, which the inner ring shows as sure to last.

        Only whole turns of the ring count, unless the round ended within its first.
        """
        ring = self.stretched(self.STRETCH_MS[0])
        starts = [start for start, colour in self.colours if colour == GREEN]
        whole = [start for start in starts if start + ring <= self.now] or starts[:1]
        return [sum(start <= hit < start + ring for hit in self.hits) for start in whole]

    def late_hits(self) -> tuple[int, ...]:
        """The times of the hits that came after their green's ring had run out."""
        ring = self.stretched(self.STRETCH_MS[0])
        starts = [start for start, colour in self.colours if colour == GREEN]
        return tuple(hit for hit in self.hits if not any(0 <= hit - at < ring for at in starts))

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

    def green_time(self, until: int) -> int:
        """For how long green had been shown by a moment."""
        spans = pairwise([*self.colours, (self.now, NEUTRAL)])
        return sum(
            max(0, min(end, until) - start)
            for (start, colour), (end, _) in spans
            if colour == GREEN
        )

    def lead_over(self, best: "Classic") -> int:
        """How many hits this round is ahead of `best` after as much green, since red is luck."""
        so_far = self.green_time(self.now)
        return self.points - sum(best.green_time(time) <= so_far for time in best.hits)


class ClassicV1(Classic):
    """Version 1, for old replays and codes: a hit was a reaction however soon it came."""

    MIN_REACTION_MS = 0


def taps_per_ring(model: Classic) -> int:
    """The mean of `ring_taps`, times ten. A win's time would mostly measure the reds dealt."""
    taps = model.ring_taps()
    return 10 * sum(taps) // max(1, len(taps))


def classic_medal_score(model: Classic) -> int:
    """The taps per ring. A hit on red holds it below bronze, but leaves some daily points."""
    medal_score = taps_per_ring(model)
    if model.outcome is Ending.HIT_RED:
        return min(medal_score, RING_GOALS.bronze * 2 // 3)
    return medal_score


def describe_taps(t: Translate, medal_score: int) -> str:
    return t.plural(
        "{n} tap before each “Stop!”", "{n} taps before each “Stop!”", medal_score // 10
    )


def describe_classic(t: Translate, score: Score) -> str:
    """A score in words: the time of a win, or else the points."""
    if not score.centiseconds:
        return describe_points(t, score)
    return t("{n} in {seconds} s", n=score.value, seconds=t.number(score.centiseconds / 100, 2))


CLASSIC = Mode(
    id="classic",
    name=N_("Classic"),
    summary=N_("Tap me fast while I am green!"),
    model=Classic,
    version=2,
    details=CircleDetails,
    scoring=Scoring(N_("Score"), describe_classic),
    counts=Counts.EVERY_ROUND,
    medals=Medals(
        classic_medal_score, describe_taps, {(): RING_GOALS}, condition=N_("and no tap on red")
    ),
    real_time=True,
)
CLASSIC_V1 = replace(CLASSIC, version=1, model=ClassicV1)
