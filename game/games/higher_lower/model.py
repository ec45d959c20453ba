"""The rules of Higher or Lower: a streak of questions, which one wrong answer ends.

`Streak` is the game itself, and the other modes build on it. The moves are "higher", "lower" and
"end". Which countries are asked is decided beforehand, in dealing.py.
"""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, NamedTuple

from game.core.model import Details, Events, JsonObject, Model, Outcome, Score, Setup
from game.core.rules import Mode, describe_points_goal
from game.core.stars import Goals, StarRules
from game.countries.builtin import MEASURES
from game.countries.country import POPULATION, REGION_NAMES, Country
from game.engine.text import N_
from game.games.higher_lower.dealing import Dealer, deal_classic
from game.games.higher_lower.options import DAILY, DIFFICULTY_NAMES, MEASURE, POOL

HIGHER, LOWER, END = "higher", "lower", "end"
# Set in each item of a teacher's quiz, whose questions do not follow on from each other.
IN_PAIRS = "in_pairs"


class Ending(Outcome):
    """The ways in which a round of Higher or Lower ends."""

    PERFECT = "perfect", True
    FINISHED = "finished", True  # a Practice with some wrong answers
    WRONG_ANSWER = "wrong-answer", False
    TIMES_UP = "times-up", False
    ENDED = "ended", False  # by End Game


class Event(Enum):
    """What can happen in a round of Higher or Lower."""

    RIGHT = auto()
    WRONG = auto()
    ASKED = auto()
    SEAT_CLOSED = auto()  # in a duel, one has answered or run out of time, and others have not
    ENDED = auto()


class Question(NamedTuple):
    """Whether `next` has a higher figure than `known`, and the answer once it is given."""

    known: Country
    next: Country
    answer: str = ""

    def is_right(self, answer: str) -> bool:
        """On equal figures, either answer is right."""
        difference = self.next.figure - self.known.figure
        return {HIGHER: difference >= 0, LOWER: difference <= 0}.get(answer, False)

    @property
    def right(self) -> bool:
        return self.is_right(self.answer)

    @property
    def right_answer(self) -> str:
        """Empty where the figures are equal, since either answer is then right."""
        difference = self.next.figure - self.known.figure
        return HIGHER if difference > 0 else LOWER if difference < 0 else ""

    @property
    def sign(self) -> str:
        """Whether the known figure is multiplied or divided by their ratio to give the next."""
        return "×" if self.next.figure >= self.known.figure else "÷"


@dataclass(frozen=True)
class StreakDetails(Details):
    """What is stored about a round: the keys of the countries that were right and missed."""

    right: list[str]
    missed: list[str]


class Streak(Model):
    """Classic's model and the others' base: it asks in order until an answer is wrong or late."""

    QUESTION_MS: int | None = 15_000
    RIGHT_REVEAL_MS, WRONG_REVEAL_MS = 1000, 1500

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.countries = [Country.from_json(item) for item in setup.items]
        if len(self.countries) < 2:
            raise ValueError("a round needs two countries")
        step = 2 if setup.items[0].get(IN_PAIRS) else 1
        self.pairs = list(zip(self.countries[::step], self.countries[1::step], strict=False))
        self.limit = self.QUESTION_MS and self.stretched(self.QUESTION_MS)
        self.questions: list[Question] = []
        self.points = 0
        self.ask()

    @property
    def question(self) -> Question:
        return self.questions[-1]

    @property
    def question_to_recall(self) -> Question:
        """The question that the result shows: the last one that was missed, or else the last."""
        missed = (each for each in reversed(self.questions) if each.answer and not each.right)
        return next(missed, self.question)

    @property
    def total(self) -> int:
        """The number of questions that were dealt."""
        return len(self.pairs)

    @property
    def most_points(self) -> int:
        return self.total

    @property
    def time_left(self) -> int:
        """The time left for the question, which stands still while an answer is revealed."""
        until = self.answered_at if self.question.answer else self.now
        return self.limit - (until - self.asked_at) if self.limit else 0

    def ask(self) -> Events:
        self.questions.append(Question(*self.pairs[len(self.questions)]))
        self.asked_at = self.answered_at = self.now
        return [Event.ASKED]

    def at_next_question(self) -> "Streak":
        """A copy that has gone on, for the screen to prepare its pictures from."""
        later = copy(self)
        later.questions = [*self.questions]
        later.ask()
        return later

    def deadline(self) -> int | None:
        if not self.question.answer:
            return self.limit and self.asked_at + self.limit
        reveal = self.RIGHT_REVEAL_MS if self.question.right else self.WRONG_REVEAL_MS
        return self.answered_at + reveal

    def expire(self) -> Events:
        if not self.question.answer:
            return self.end(Ending.TIMES_UP)
        return self.end(outcome) if (outcome := self.decided()) else self.ask()

    def possible_moves(self) -> Sequence[str]:
        return HIGHER, LOWER, END

    def play(self, move: str) -> Events:
        if move == END:
            return self.end(self.decided() or Ending.ENDED)
        if move not in (HIGHER, LOWER) or self.question.answer:
            return []
        self.questions[-1] = self.question._replace(answer=move)
        self.answered_at = self.now
        self.points += self.question.right
        return [Event.RIGHT if self.question.right else Event.WRONG]

    def decided(self) -> Ending | None:
        """The outcome, if the answers so far have settled it."""
        if self.question.answer and not self.question.right:
            return Ending.WRONG_ANSWER
        return Ending.PERFECT if self.points == self.total else None

    def end(self, outcome: Outcome) -> Events:
        self.outcome = outcome
        return [Event.ENDED]

    def score(self) -> Score:
        return Score(self.points)

    def details(self) -> Details:
        late = self.outcome is Ending.TIMES_UP
        judged = [question for question in self.questions if question.answer or late]
        right = [question.next.key for question in judged if question.right]
        missed = [question.next.key for question in judged if not question.right]
        return StreakDetails(right=right, missed=missed)

    def items_used(self) -> tuple[JsonObject, ...]:
        # One more than was shown, so that a replay cannot mistake the last for the end of the pool.
        return self.setup.items[: len(self.questions) + 2]

    def dealt_values(self) -> list[Any]:
        return [(country.code, country.figure) for country in self.countries]


FREE_POOLS = (*DIFFICULTY_NAMES, *REGION_NAMES)
# A perfect round gets this, so it is gold even with fewer questions than gold takes points.
_PERFECT_STAR_SCORE = 1000


def star_score(model: Streak) -> int:
    return _PERFECT_STAR_SCORE if model.outcome is Ending.PERFECT else model.points


def by_points(points: dict[str, tuple[int, int, int]]) -> StarRules:
    """Stars from each pool's points for bronze, silver and gold, the same on every measure."""
    goals: dict[tuple[str, ...], Goals] = {
        (measure, pool): Goals(0, *points[pool])
        for measure in MEASURES
        for pool in points
        if pool != DAILY or measure == POPULATION  # the daily run asks only about people
    }
    return StarRules(star_score, describe_points_goal, goals, by=("measure", "pool"))


_CLASSIC_POINTS = {
    "very-easy": (6, 18, 29),
    "easy": (5, 18, 44),
    "medium": (5, 12, 45),
    "hard": (5, 15, 50),
    "all": (5, 18, 80),
    "africa": (5, 12, 45),
    "americas": (5, 18, 34),
    "asia": (5, 18, 47),
    "europe": (5, 20, 45),
    "oceania": (5, 10, 13),
    "daily": (8, 15, 20),
}


CLASSIC = Mode(
    id="classic",
    view="game.games.higher_lower.scene.HigherLowerScene",
    emoji="globe",
    name=N_("Classic"),
    summary=N_("How many can you get in a row?"),
    model=Streak,
    details=StreakDetails,
    star_rules=by_points(_CLASSIC_POINTS),
    options=(POOL, MEASURE),
    dealer=Dealer(deal_classic),
    end_move=END,
)
