"""What the modes of Higher or Lower share: a streak of questions.

The moves are "higher", "lower" and "end".
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import takewhile
from typing import Any, NamedTuple

from game.core.details import Details, JsonObject
from game.core.model import Events, Model, Outcome, Score, Setup
from game.countries.country import Country

HIGHER, LOWER, END = "higher", "lower", "end"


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
        return len(self.countries) - 1

    @property
    def last_pair(self) -> Question | None:
        """The question before this one."""
        return self.questions[-2] if len(self.questions) > 1 else None

    @property
    def run_length(self) -> int:
        """How many of the latest answers in a row were right."""
        answered = (each for each in reversed(self.questions) if each.answer)
        return len(list(takewhile(lambda each: each.right, answered)))

    @property
    def time_left(self) -> int:
        """The time left for the question, which stands still while an answer is revealed."""
        until = self.answered_at if self.question.answer else self.now
        return self.limit - (until - self.asked_at) if self.limit else 0

    def ask(self) -> Events:
        known, following = self.countries[len(self.questions) :][:2]
        self.questions.append(Question(known, following))
        self.asked_at = self.answered_at = self.now
        return [Event.ASKED]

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
        return StreakDetails(
            right=[question.next.key for question in judged if question.right],
            missed=[question.next.key for question in judged if not question.right],
        )

    def items_used(self) -> tuple[JsonObject, ...]:
        # One more than was shown, so that a replay cannot mistake the last for the end of the pool.
        return self.setup.items[: len(self.questions) + 2]

    def dealt_values(self) -> list[Any]:
        return [(country.code, country.figure) for country in self.countries]
