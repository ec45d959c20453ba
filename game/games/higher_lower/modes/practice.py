"""The rules of Practice, how it deals, and its entry in the list of modes."""

from collections.abc import Sequence
from dataclasses import replace

from game.core.details import JsonObject
from game.core.model import Setup
from game.core.rules import POINTS, CodeKind, Counts, Mode, PastRounds
from game.countries.country import Country
from game.engine.text import N_
from game.games.higher_lower.dealing import EACH_PAIR_ONCE, Dealer, deal_questions
from game.games.higher_lower.model import END, FREE_POOLS, Ending, Streak, StreakDetails, by_points
from game.games.higher_lower.options import MEASURE, POOL

_PRACTICE_QUESTIONS, _WEIGHT_PER_MISS, _MAX_WEIGHT = 20, 2, 4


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


PRACTICE = Mode(
    id="practice",
    view="game.games.higher_lower.modes.practice_view.PracticeView",
    emoji="seedling",
    name=N_("Practice"),
    summary=N_("I bring back the ones you missed."),
    model=Practice,
    details=StreakDetails,
    scoring=POINTS,
    counts=Counts.EVERY_ROUND,
    star_rules=by_points(dict.fromkeys(FREE_POOLS, (15, 19, 20))),
    options=(POOL, MEASURE),
    dealer=Dealer(deal_practice),
    end_move=END,
    uses_history=True,
    code=CodeKind.NONE,
)
OWN_PRACTICE = replace(PRACTICE, version=EACH_PAIR_ONCE)
