"""The rules of the Higher or Lower duel, and its computer player. A move is as in "lower 2"."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from math import log10
from typing import NamedTuple

from game.core.duel import Seated, ending_of, read_lag, read_seat_move, seat_move, seats_of
from game.core.model import Events, Setup
from game.core.rng import Rng
from game.core.rules import duel_mode
from game.countries.country import ratio
from game.engine.text import N_
from game.games.higher_lower.dealing import EACH_PAIR_ONCE, Dealer
from game.games.higher_lower.model import HIGHER, LOWER, Event, Streak
from game.games.higher_lower.modes.practice import deal_quiz
from game.games.higher_lower.options import MEASURE, POOL

# For each level: the chance of knowing a close pair, and the least and the most time to answer.
_SKILLS = {
    "easy": (0.5, 3500, 7000),
    "medium": (0.65, 2500, 5000),
    "hard": (0.85, 1500, 3000),
    "elephant": (1, 4500, 6000),
}


class _Answer(NamedTuple):
    """One seat's answer to a question."""

    choice: str
    ms: int  # the time taken, divided by the seat's pace


class Duel(Seated, Streak):
    """All answer each question at once. When it closes, its `answer` becomes the right one.

    A seat's relaxed timing stretches its time limit, and divides the time that it took.
    """

    RIGHT_POINTS, QUICKEST_BONUS = 10, 2
    QUESTION_MS, RIGHT_REVEAL_MS = 15_000, 2800

    def __init__(self, setup: Setup) -> None:
        self.take_seats(seats_of(setup))
        super().__init__(setup)

    def ask(self) -> Events:
        self.answers: dict[int, _Answer] = {}
        self.gains = Counter[int]()  # from this question, once it is revealed
        return super().ask()

    def _closes_at(self, seat: int) -> int:
        return self.asked_at + round(self.QUESTION_MS * self.seats[seat].pace)

    def is_late(self, seat: int) -> bool:
        """Whether the seat's own time has run out, with no answer."""
        closed_at = self.answered_at if self.question.answer else self.now
        return seat not in self.answers and closed_at >= self._closes_at(seat)

    @property
    def yet_to_answer(self) -> list[int]:
        seats = (seat for seat in self.present if seat not in self.answers)
        return [s for s in seats if self.now < self._closes_at(s) and not self.question.answer]

    @property
    def time_left(self) -> int:
        """The time left to whichever seat will run out of it next."""
        return min(map(self._closes_at, self.yet_to_answer), default=self.now) - self.now

    def deadline(self) -> int:
        if self.question.answer:
            return self.answered_at + self.RIGHT_REVEAL_MS
        latest = max(self.now, self._closes_at(0))
        return min(map(self._closes_at, self.yet_to_answer), default=latest)

    def expire(self) -> Events:
        if not self.question.answer:
            return self._reveal_if_closed()
        return self.ask() if len(self.questions) < self.total else self.end(ending_of(self.scores))

    def possible_moves(self) -> Sequence[str]:
        return [seat_move(m, n) for m in (HIGHER, LOWER) for n in range(len(self.seats))]

    def play(self, move: str) -> Events:
        plain, lag = read_lag(move)
        choice, seat = read_seat_move(plain, self.seats) or ("", 0)
        if choice not in (HIGHER, LOWER) or seat not in self.yet_to_answer:
            return []
        ms = int(max(0, self.now - lag - self.asked_at) / self.seats[seat].pace)
        self.answers[seat] = _Answer(choice, ms)
        return self._reveal_if_closed()

    def on_presence(self) -> Events:
        """With no answer at all, the question stays open for whoever comes back."""
        is_done = self.answers and not (self.question.answer or self.yet_to_answer)
        return self._reveal_if_closed() if is_done else []

    def _reveal_if_closed(self) -> Events:
        if self.yet_to_answer:
            return [Event.SEAT_CLOSED]
        is_right = self.question.is_right
        right = {seat: ms for seat, (choice, ms) in self.answers.items() if is_right(choice)}
        for seat, ms in right.items():
            self.gains[seat] = self.RIGHT_POINTS + self.QUICKEST_BONUS * (ms == min(right.values()))
            self.earned[seat] += self.gains[seat]
        truth = HIGHER if is_right(HIGHER) else LOWER
        self.questions[-1], self.answered_at = self.question._replace(answer=truth), self.now
        return [Event.RIGHT if right else Event.WRONG]


class _ComputerGuesser:
    """A computer player. The further apart two figures are, the likelier it is to be right."""

    def __init__(self, duel: Duel, seat: int) -> None:
        self.duel, self.seat = duel, seat
        self._skill, self.quickest, self.slowest = _SKILLS[duel.seats[seat].level]

    def chance(self, of: str) -> Rng:
        return Rng(of, self.duel.setup.seed, self.seat, len(self.duel.questions))

    def watch(self) -> None:
        """Nothing to do: this player remembers nothing."""

    def next_move_at(self) -> int | None:
        if self.seat not in self.duel.yet_to_answer:
            return None
        return self.duel.asked_at + self.chance("time").between(self.quickest, self.slowest)

    def choose(self) -> str:
        known, following, _ = self.duel.question
        obviousness = 0.6 * min(1, log10(ratio(known, following)))
        knows = self.chance("answer").chance(self._skill + (1 - self._skill) * obviousness)
        says_higher = self.duel.question.is_right(HIGHER) == knows
        return seat_move(HIGHER if says_higher else LOWER, self.seat)


QUESTION_DUEL = duel_mode(
    _ComputerGuesser,
    summary=N_("Ten questions, and all answer at once"),
    model=Duel,
    options=(POOL, MEASURE),
    dealer=Dealer(deal_quiz),
    real_time=True,
    view="game.games.higher_lower.modes.duel_view.QuestionDuelView",
    emoji="globe",
)
OWN_DUEL = replace(QUESTION_DUEL, version=EACH_PAIR_ONCE)
