"""The rules of Quiz, how it deals, and its entry in the list of modes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from operator import attrgetter

from game.core.details import Details
from game.core.model import Setup
from game.core.rules import POINTS, CodeKind, Counts, Mode, PastRounds
from game.countries.country import Country
from game.engine.text import N_
from game.games.higher_lower.dealing import EACH_PAIR_ONCE, Dealer, deal_questions
from game.games.higher_lower.model import END, FREE_POOLS, StreakDetails, by_points
from game.games.higher_lower.modes.practice import Practice
from game.games.higher_lower.options import MEASURE, POOL

_QUIZ_QUESTIONS = 10


@dataclass(frozen=True)
class QuizDetails(StreakDetails):
    """Adds each answer's mark, so that a class's results need not replay every round."""

    marks: list[int]  # 1 or 0 for each answer


class Quiz(Practice):
    """Played as Practice is. It differs in its deal, which is the same for everyone."""

    def details(self) -> Details:
        asked = StreakDetails.of(super().details())
        marks = [int(question.right) for question in self.questions if question.answer]
        return QuizDetails(asked.right, asked.missed, marks)


def deal_quiz(setup: Setup, countries: Sequence[Country], _: PastRounds) -> list[Country]:
    """Deal from the sorted list, so that the order of a file's rows does not change the quiz."""
    in_order = sorted(countries, key=attrgetter("figure", "key"))
    return deal_questions(setup, in_order, {}, _QUIZ_QUESTIONS, repeats_pairs=False)


QUIZ = Mode(
    id="quiz",
    view="game.games.higher_lower.modes.practice_view.PracticeView",
    emoji="school",
    name=N_("Quiz"),
    summary=N_("Let us see what you know!"),
    model=Quiz,
    details=QuizDetails,
    scoring=POINTS,
    counts=Counts.EVERY_ROUND,
    star_rules=by_points(dict.fromkeys(FREE_POOLS, (8, 9, 10))),
    options=(POOL, MEASURE),
    dealer=Dealer(deal_quiz),
    end_move=END,
    waits_if_left=True,
    code=CodeKind.GROUP,
)
OWN_QUIZ = replace(QUIZ, version=EACH_PAIR_ONCE)
