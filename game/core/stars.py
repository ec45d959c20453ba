"""One, two or three stars, and how a mode declares what they go by."""

from collections.abc import Callable, Mapping
from enum import IntEnum
from itertools import pairwise
from typing import Any, NamedTuple

from game.engine.text import Translate


class StarRating(IntEnum):
    """How many stars a round has earned. A round with no star has None."""

    ONE = 1
    TWO = 2
    THREE = 3

    @property
    def id(self) -> str:
        """What scripts and the `players` command call it."""
        return ("bronze", "silver", "gold")[self - 1]


class Goals(NamedTuple):
    """The star score that each rating takes. At `floor`, the progress bar towards one is empty."""

    floor: int
    one: int
    two: int
    three: int

    def rating(self, star_score: int | None) -> StarRating | None:
        reached = (
            each for each in StarRating if star_score is not None and star_score >= self[each]
        )
        return max(reached, default=None)

    def progress(self, star_score: int | None, rating: StarRating) -> float:
        """How far a star score has come towards a star, from 0 to 1."""
        return 0 if star_score is None else _share_between(star_score, self.floor, self[rating])

    def grade(self, star_score: int | None) -> float:
        """A score on a scale that all games share: 0.5 at one star, 0.75 at two and 1 at three."""
        if star_score is None:
            return 0
        steps = zip((0.5, 0.25, 0.25), pairwise(self), strict=True)
        return sum(weight * _share_between(star_score, *step) for weight, step in steps)


def at_most(floor: int, one: int, two: int, three: int) -> Goals:
    """Goals for a figure of which less is better. Its star score is the figure's negative."""
    return Goals(-floor, -one, -two, -three)


class MissionTag(NamedTuple):
    """What a stored round keeps of its mission. With the goals, no later change takes a star."""

    id: str
    goals: Goals


def _share_between(value: int, low: int, high: int) -> float:
    return min(1, max(0, (value - low) / (high - low)))


class StarRules(NamedTuple):
    """A mode's stars. They go by a round's star score: a whole number, of which more is better.

    That score is stored with the round, so its meaning never changes. The goals are applied when it
    is read, and may change.
    """

    # Takes the model of a finished round. None stands for a round that can earn no rating.
    score_of: Callable[[Any], int | None]
    # A goal in a few words, such as "12 points".
    describe: Callable[[Translate, int], str]
    # The goals for each combination of values of the options in `by`.
    goals: Mapping[tuple[str, ...], Goals]
    by: tuple[str, ...] = ()
    # What the goals mean, in a sentence, where their own words leave that open.
    meaning: str = ""
    # What else a star takes, in words, and other options than the defaults that allow it. With
    # those options at their defaults, a round has no rating to win.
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
        """A star's goal in words. It has to be the limit of one of the steps."""
        return self.describe(t, -goal).strip("¡!\xa0")
