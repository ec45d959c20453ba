"""Sittings and their marks, which follow from the stored rounds."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.duel import without_seat
from game.core.model import Setup
from game.core.round import Record, Round
from game.engine.text import Translate
from game.features.quiz.model import FEWEST, Pair
from game.games.higher_lower.model import Question
from game.games.higher_lower.modes.live import LIVE_QUIZ, NO_ANSWER, RIGHT, WRONG, LiveQuiz
from game.games.higher_lower.modes.practice import QUIZ
from game.games.higher_lower.rules import RULES
from game.storage.queries import quiz_rounds
from game.storage.store import Store

# A round of a kept quiz has this before the quiz's id, where others have their table's.
KEPT = "quiz:"


def deal_of(setup: Setup) -> str:
    """What the rounds have in common that were given together, by whatever means."""
    return QUIZ.deal_key(setup._replace(mode=QUIZ.id))


class Sitting(NamedTuple):
    """One giving of a quiz: a live round, or all the rounds that pupils played one by one."""

    first: Record  # without its items and its moves
    group: str = ""

    @property
    def key(self) -> str:
        setup, is_live = self.first.setup, self.first.setup.mode == LIVE_QUIZ.id
        return f"{deal_of(setup)}/{self.first.played_at}" if is_live else deal_of(setup)

    @property
    def quiz_id(self) -> str:
        """Questions that Higher or Lower dealt are a quiz too, though nobody has kept it."""
        list_id = self.first.setup.list_id
        return list_id.removeprefix(KEPT) if list_id.startswith(KEPT) else deal_of(self.first.setup)

    def rounds(self, store: Store) -> list[Record]:
        """Whole, with second attempts too."""
        if self.first.setup.mode == LIVE_QUIZ.id:
            return [*filter(None, [store.record(self.first.id)])]
        found = quiz_rounds(store, self.first.setup)
        return [each for each in found if deal_of(each.setup) == self.key]


class Pupil(NamedTuple):
    """A row of the marks."""

    name: str  # empty for a class that answered by a show of hands
    questions: Sequence[Question]  # each with this pupil's answer, if they gave one
    asked: int  # the questions that they were there for
    round: Record
    seat: int | None  # None for a saved player

    @property
    def marks(self) -> str:
        return "".join(
            (RIGHT if q.right else WRONG) if q.answer else NO_ANSWER for q in self.questions
        )

    @property
    def right(self) -> int:
        return self.marks.count(RIGHT)

    @property
    def percent(self) -> int | None:
        return int(100 * self.right / self.asked + 0.5) if self.asked else None

    def label(self, t: Translate) -> str:
        return self.name or t("Show of hands")

    def renamed(self, name: str) -> Record:
        """Their round, with another name on their seat."""
        seats = enumerate(self.round.setup.seats)
        named = tuple(seat._replace(name=name) if n == self.seat else seat for n, seat in seats)
        return self.round._replace(setup=self.round.setup._replace(seats=named))

    def round_without_them(self) -> Record | None:
        """None if nobody else sat in it."""
        round = self.round
        if self.seat is None or len(round.setup.seats) == 1:
            return None
        setup, moves = without_seat(round.setup, round.moves, self.seat)
        again = Round(RULES.mode_of(setup).new_model(setup))
        again.replay(moves, round.duration)
        return round._replace(setup=setup, moves=tuple(again.moves), result=again.model.result())


class Marks:
    """A sitting as a row for each pupil, and a column for each question that was asked."""

    def __init__(self, store: Store, sitting: Sitting) -> None:
        self.sitting = sitting
        self.pupils: list[Pupil] = []
        players = dict(store.players.by_id)
        for round in sitting.rounds(store):
            if round.setup.seats:
                self.pupils += _pupils_in(round)
            # Only a saved player's first attempt counts.
            elif not round.play_context.is_practice and (player := players.pop(round.player, None)):
                self.pupils += _pupils_in(round, player.name)
        rows = (pupil.questions for pupil in self.pupils)
        self.questions: list[Pair] = [each[:2] for each in next(rows, ())]

    @property
    def has_answers(self) -> bool:
        return any(each.answer for pupil in self.pupils for each in pupil.questions)

    def missed(self, place: int) -> tuple[int, int]:
        """How many got a question wrong, and how many answered it."""
        given = [each for pupil in self.pupils if (each := pupil.questions[place]).answer]
        return sum(not each.right for each in given), len(given)

    def hardest_first(self) -> list[int]:
        """The places of the questions that anybody missed."""
        counts = {place: self.missed(place) for place in range(len(self.questions))}
        shares = {place: missed / count for place, (missed, count) in counts.items() if missed}
        return sorted(shares, key=lambda place: -shares[place])

    def hard_questions(self) -> list[Pair]:
        """Those that half of the class missed, and the next hardest if that makes too few."""
        order = dict.fromkeys([*self.hardest_first(), *range(len(self.questions))])
        by_half = sum(2 * missed >= count > 0 for missed, count in map(self.missed, order))
        return [self.questions[place] for place in order][: max(FEWEST, by_half)]


def _pupils_in(round: Record, player: str = "") -> list[Pupil]:
    model = RULES.replayed(round)
    if not isinstance(model, LiveQuiz):
        questions = [*model.questions, *(Question(*p) for p in model.pairs[len(model.questions) :])]
        name, seat = (player, None) if player else (round.setup.seats[0].name, 0)
        return [Pupil(name, questions, len(questions), round, seat)]
    asked = [each for each in zip(model.questions, model.given, strict=True) if each[0].answer]
    pupils = []
    for n, sitter in enumerate(model.seats):
        own = [question._replace(answer=given.get(n, "")) for question, given in asked]
        pupils.append(Pupil(sitter.name, own, sum(model.was_there(n)), round, n))
    return pupils
