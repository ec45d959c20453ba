"""Bronze, silver and gold, and how a mode declares what they go by."""

from collections.abc import Callable, Mapping
from enum import IntEnum
from itertools import pairwise
from typing import Any, NamedTuple

from game.engine.text import Translate


class Medal(IntEnum):
    """Bronze, silver or gold. The value is the number of stars on it."""

    BRONZE = 1
    SILVER = 2
    GOLD = 3

    @property
    def id(self) -> str:
        return self.name.lower()


class Goals(NamedTuple):
    """The medal score that each medal takes. At `floor`, the progress bar towards one is empty."""

    floor: int
    bronze: int
    silver: int
    gold: int

    def medal(self, medal_score: int | None) -> Medal | None:
        reached = (
            medal for medal in Medal if medal_score is not None and medal_score >= self[medal]
        )
        return max(reached, default=None)

    def progress(self, medal_score: int | None, medal: Medal) -> float:
        """How far a medal score has come towards a medal, from 0 to 1."""
        return 0 if medal_score is None else share_between(medal_score, self.floor, self[medal])

    def grade(self, medal_score: int | None) -> float:
        """A score on a scale that all games share: 0.5 at bronze, 0.75 at silver and 1 at gold."""
        if medal_score is None:
            return 0
        steps = zip((0.5, 0.25, 0.25), pairwise(self), strict=True)
        return sum(weight * share_between(medal_score, *step) for weight, step in steps)


def at_most(floor: int, bronze: int, silver: int, gold: int) -> Goals:
    """Goals for a figure of which less is better. Its medal score is the figure's negative."""
    return Goals(-floor, -bronze, -silver, -gold)


class MissionTag(NamedTuple):
    """What a stored round keeps of its mission. With the goals, no later change takes a star."""

    id: str
    goals: Goals


def share_between(value: int, low: int, high: int) -> float:
    return min(1, max(0, (value - low) / (high - low)))


class Medals(NamedTuple):
    """A mode's medals. They go by a round's medal score: a whole number, of which more is better.

    That score is stored with the round, so its meaning never changes. The goals are applied when it
    is read, and may change.
    """

    # Takes the model of a finished round. None stands for a round that can earn no medal.
    score_of: Callable[[Any], int | None]
    # A goal in a few words, such as "12 points".
    describe: Callable[[Translate, int], str]
    # The goals for each combination of values of the options in `by`.
    goals: Mapping[tuple[str, ...], Goals]
    by: tuple[str, ...] = ()
    # What the goals mean, in a sentence, where their own words leave that open.
    meaning: str = ""
    # What else a medal takes, in words, and other options than the defaults that allow it. With
    # those options at their defaults, a round has no medal to win.
    condition: str = ""
    needs_options: Mapping[str, str] = {}


class Scale:
    """Steps that a child can read, such as animals, for a figure of which less is better."""

    def __init__(self, *steps: tuple[str, float, str]) -> None:
        """From the worst to the best: a picture, the most that reaches it, and its words."""
        self.pictures, self._limits, self._words = zip(*steps, strict=True)

    def step_of(self, figure: float) -> int:
        return sum(figure <= limit for limit in self._limits) - 1

    def describe(self, t: Translate, figure: float) -> str:
        return t(self._words[self.step_of(figure)])

    def describe_goal(self, t: Translate, goal: int) -> str:
        """A goal has to be one of the limits, or it would ask for more than it says."""
        return self.describe(t, -goal).strip("¡!\xa0")
