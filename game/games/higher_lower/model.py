"""The rules of Higher or Lower. The moves are "higher", "lower" and "end"."""

from enum import Enum, auto
from typing import Any, NamedTuple

from game.core.countries import Country
from game.core.model import Mark, Model, Result, Setup

HIGHER, LOWER = "higher", "lower"


class Event(Enum):
    RIGHT = auto()
    WRONG = auto()
    ASKED = auto()
    ENDED = auto()


class Question(NamedTuple):
    known: Country
    next: Country
    answer: str = ""

    @property
    def right(self) -> bool:
        """On equal figures either answer is."""
        difference = self.next.population - self.known.population
        return {HIGHER: difference >= 0, LOWER: difference <= 0}.get(self.answer, False)


class Streak(Model):
    """Asks the dealt countries in order, until an answer is wrong or late."""

    QUESTION_MS: int | None = 15_000
    RIGHT_REVEAL_MS, WRONG_REVEAL_MS = 1000, 1500

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        if len(setup.countries) < 2:
            raise ValueError("a round needs two countries")
        self.limit = self.QUESTION_MS and self.stretched(self.QUESTION_MS)
        self.questions: list[Question] = []
        self.score = 0
        self.ask()

    @property
    def question(self) -> Question:
        return self.questions[-1]

    @property
    def total(self) -> int:
        return len(self.setup.countries) - 1

    @property
    def time_left(self) -> int:
        """It stands still while an answer is revealed."""
        until = self.answered_at if self.question.answer else self.now
        return self.limit - (until - self.asked_at) if self.limit else 0

    def ask(self) -> list[Enum]:
        known, following = self.setup.countries[len(self.questions) :][:2]
        self.questions.append(Question(known, following))
        self.asked_at = self.answered_at = self.now
        return [Event.ASKED]

    def deadline(self) -> int | None:
        if not self.question.answer:
            return self.limit and self.asked_at + self.limit
        reveal = self.RIGHT_REVEAL_MS if self.question.right else self.WRONG_REVEAL_MS
        return self.answered_at + reveal

    def expire(self) -> list[Enum]:
        if not self.question.answer:
            return self.end("times-up")
        return self.end(outcome) if (outcome := self.decided()) else self.ask()

    def play(self, move: str) -> list[Enum]:
        if move == "end":
            return self.end(self.decided() or "ended")
        if move not in (HIGHER, LOWER) or self.question.answer:
            return []
        self.questions[-1] = self.question._replace(answer=move)
        self.answered_at = self.now
        self.score += self.question.right
        return [Event.RIGHT if self.question.right else Event.WRONG]

    def decided(self) -> str:
        """The outcome, if the answers so far have settled it."""
        if self.question.answer and not self.question.right:
            return "wrong-answer"
        return "perfect" if self.score == self.total else ""

    def end(self, outcome: str) -> list[Enum]:
        self.outcome = outcome
        return [Event.ENDED]

    def result(self) -> Result:
        late = self.outcome == "times-up"
        judged = [question for question in self.questions if question.answer or late]
        details = {
            "right": [question.next.key for question in judged if question.right],
            "missed": [question.next.key for question in judged if not question.right],
        }
        return Result(self.outcome, self.score, Mark(self.score), details)

    def countries_used(self) -> tuple[Country, ...]:
        # One more than was shown, so that a replay cannot mistake the last for the end of the pool.
        return self.setup.countries[: len(self.questions) + 2]

    def deal(self) -> list[Any]:
        return [(country.code, country.population) for country in self.setup.countries]


class Practice(Streak):
    """No timer, and a wrong answer only moves on."""

    QUESTION_MS = None

    def decided(self) -> str:
        if len(self.questions) < self.total or not self.question.answer:
            return ""
        return "perfect" if self.score == self.total else "finished"

    def countries_used(self) -> tuple[Country, ...]:
        return self.setup.countries
