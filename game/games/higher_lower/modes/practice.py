"""The rules of Practice and of Quiz, how they deal, and their entries in the list of modes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from operator import attrgetter

from game.core.model import Details, JsonObject, Setup
from game.core.rules import CodeKind, PastRounds
from game.countries.country import Country
from game.engine.text import N_
from game.games.higher_lower.dealing import EACH_PAIR_ONCE, Dealer, deal_questions
from game.games.higher_lower.model import (
    CLASSIC,
    FREE_POOLS,
    Ending,
    Streak,
    StreakDetails,
    by_points,
)

_PRACTICE_QUESTIONS, _WEIGHT_PER_MISS, _MAX_WEIGHT = 20, 2, 4
_QUIZ_QUESTIONS = 10


class Practice(Streak):
    """A Streak with no timer, in which a wrong answer does not end the round."""

    QUESTION_MS = None

    def decided(self) -> Ending | None:
        if len(self.questions) < self.total or not self.question.answer:
            return None
        return Ending.PERFECT if self.points == self.total else Ending.FINISHED

    def items_used(self) -> tuple[JsonObject, ...]:
        return self.setup.items


def deal_practice(setup: Setup, countries: Sequence[Country], past: PastRounds) -> list[Country]:
    return deal_questions(setup, countries, miss_weights(past), _PRACTICE_QUESTIONS)


def miss_weights(past: PastRounds) -> dict[str, int]:
    """How often to ask about each missed country. Two right answers make up for a miss."""
    weights: dict[str, int] = {}
    for details in (details for details in past if isinstance(details, StreakDetails)):
        for key in details.right:
            weights[key] = max(0, weights.get(key, 0) - 1)
        for key in details.missed:
            weights[key] = min(_MAX_WEIGHT, weights.get(key, 0) + _WEIGHT_PER_MISS)
    return {key: weight for key, weight in weights.items() if weight}


PRACTICE = replace(
    CLASSIC,
    id="practice",
    view="game.games.higher_lower.modes.practice_view.PracticeView",
    emoji="seedling",
    name=N_("Practice"),
    summary=N_("I bring back the ones you missed."),
    model=Practice,
    star_rules=by_points(dict.fromkeys(FREE_POOLS, (15, 19, 20))),
    dealer=Dealer(deal_practice),
    uses_history=True,
    code=CodeKind.NONE,
)
OWN_PRACTICE = replace(PRACTICE, version=EACH_PAIR_ONCE)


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


QUIZ = replace(
    CLASSIC,
    id="quiz",
    view="game.games.higher_lower.modes.practice_view.PracticeView",
    emoji="school",
    name=N_("Quiz"),
    summary=N_("Let us see what you know!"),
    model=Quiz,
    details=QuizDetails,
    star_rules=by_points(dict.fromkeys(FREE_POOLS, (8, 9, 10))),
    dealer=Dealer(deal_quiz),
    waits_if_left=True,
    code=CodeKind.GROUP,
)
OWN_QUIZ = replace(QUIZ, version=EACH_PAIR_ONCE)
