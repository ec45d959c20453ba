"""The rules of a class's quiz: live, or one pupil at a time on a computer that goes round.

In the live quiz a pupil moves as in "lower 2", and the teacher by "next" and "end".
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from game.core.duel import DuelDetails, Seated, read_lag, read_seat_move, seat_move
from game.core.model import Details, Events, JsonObject, Setup
from game.core.rules import CodeKind, Counts, Mode
from game.engine.text import N_
from game.games.higher_lower.dealing import Dealer
from game.games.higher_lower.model import END, HIGHER, LOWER, Ending, Event, Question, Streak
from game.games.higher_lower.modes.practice import PRACTICE, Practice, deal_quiz
from game.games.higher_lower.options import MEASURE, POOL

NEXT = "next"  # reveals the open question, or asks the following one
RIGHT, WRONG, NO_ANSWER = "1", "0", "-"


@dataclass(frozen=True)
class LiveDetails(DuelDetails):
    """Adds each pupil's marks, as one character for each question that was asked."""

    marks: list[str]


class LiveQuiz(Seated, Streak):
    """No clock runs, and speed does not count. A right answer scores once it is revealed."""

    QUESTION_MS = None
    READING_MS = 1500

    def __init__(self, setup: Setup) -> None:
        self.take_seats(setup.seats)
        self.given: list[dict[int, str]] = []  # for each question, the answer of each seat
        self._attended: list[set[int]] = []  # for each question, who was there while it was open
        super().__init__(setup)

    @property
    def answers(self) -> dict[int, str]:
        return self.given[-1]

    @property
    def is_just_asked(self) -> bool:
        """Whether a reveal now would be the second half of a double click on Go on."""
        is_new = len(self.questions) > 1 and self.now - self.asked_at < self.READING_MS
        return is_new and not (self.question.answer or self.answers)

    @property
    def is_worth_keeping(self) -> bool:
        return any(self.given)

    def on_presence(self) -> Events:
        if not self.question.answer:
            self._attended[-1].update(self.present)
        return []

    def ask(self) -> Events:
        self.given.append({})
        self._attended.append(set(self.present))
        return super().ask()

    def deadline(self) -> None:
        return None

    def possible_moves(self) -> Sequence[str]:
        seats = range(len(self.seats))
        return NEXT, END, *(seat_move(answer, n) for answer in (HIGHER, LOWER) for n in seats)

    def play(self, move: str) -> Events:
        is_open = not self.question.answer
        if move == END:  # the open question counts only for those who have answered it
            self._attended[-1] &= {*self.answers} if is_open else self._attended[-1]
            return (self._reveal() if is_open and self.answers else []) + self.end(Ending.ENDED)
        if move == NEXT and is_open:
            return self._reveal()
        if move == NEXT:
            return self.ask() if len(self.questions) < self.total else self.end(Ending.FINISHED)
        choice, seat = read_seat_move(read_lag(move)[0], self.seats) or ("", 0)
        if choice not in (HIGHER, LOWER) or not is_open or seat in self.answers:
            return []
        self.answers[seat] = choice
        self._attended[-1].add(seat)
        return [Event.SEAT_CLOSED]

    def _reveal(self) -> Events:
        self.questions[-1] = self.question._replace(answer=self.question.right_answer or HIGHER)
        self.earned.update(seat for seat in self.answers if self.marks_of(seat)[-1] == RIGHT)
        return [Event.RIGHT]

    def marks_of(self, seat: int) -> str:
        """Of the questions that have been revealed."""
        revealed = (each for each in zip(self.questions, self.given, strict=True) if each[0].answer)
        return "".join(
            NO_ANSWER if seat not in given else RIGHT if question.is_right(given[seat]) else WRONG
            for question, given in revealed
        )

    def was_there(self, seat: int) -> list[bool]:
        """For each question that has been revealed. A pupil's total is out of these."""
        attended = zip(self.questions, self._attended, strict=True)
        return [seat in seats for question, seats in attended if question.answer]

    def hardest(self, count: int) -> list[tuple[Question, int, int]]:
        """The questions that were missed most, each with how many missed it and answered it."""
        marks = zip(*map(self.marks_of, range(len(self.seats))), strict=True)
        asked = zip(self.questions, marks, strict=False)
        rows = [(q, each.count(WRONG), len(each) - each.count(NO_ANSWER)) for q, each in asked]
        return sorted((row for row in rows if row[1]), key=lambda row: -row[1] / row[2])[:count]

    def details(self) -> Details:
        return LiveDetails(self.scores, [*map(self.marks_of, range(len(self.seats)))])

    def items_used(self) -> tuple[JsonObject, ...]:
        return self.setup.items


LIVE_QUIZ: Mode[Any] = Mode(
    id="live-quiz",
    view="game.games.higher_lower.modes.live_view.LiveQuizView",
    emoji="school",
    name=N_("Class quiz"),
    summary=N_("Everyone answers at once!"),
    model=LiveQuiz,
    details=LiveDetails,
    counts=Counts.NO_ROUND,
    options=(POOL, MEASURE),
    dealer=Dealer(deal_quiz),
    code=CodeKind.NONE,
    end_move=END,
    waits_if_left=True,
)


class LaptopQuiz(Practice):
    """Played as Practice is, and stored as a live quiz is, with the pupil as its one seat."""

    @property
    def is_worth_keeping(self) -> bool:
        return bool(self.questions[0].answer)

    def details(self) -> Details:
        marks = "".join(RIGHT if each.right else WRONG for each in self.questions if each.answer)
        return LiveDetails([self.points], [marks])


LAPTOP_QUIZ = replace(
    LIVE_QUIZ, id="laptop-quiz", view=PRACTICE.view, model=LaptopQuiz, waits_if_left=False
)
