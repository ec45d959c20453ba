"""What Higher or Lower's medals go by. docs/balance.md says how the goals were set."""

from game.core.medals import Goals, Medals
from game.core.model import Score
from game.core.rules import describe_points
from game.countries.builtin import MEASURES
from game.countries.country import POPULATION
from game.games.higher_lower.dealing import DAILY
from game.games.higher_lower.model import Ending, Streak

# The points for bronze, silver and gold, by pool.
CLASSIC_POINTS = {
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
CLOSE_CALL_POINTS = {
    "very-easy": (6, 14, 29),
    "easy": (5, 11, 30),
    "medium": (5, 9, 20),
    "hard": (5, 9, 20),
    "all": (5, 9, 16),
    "africa": (5, 9, 20),
    "americas": (5, 11, 34),
    "asia": (5, 10, 28),
    "europe": (5, 11, 28),
    "oceania": (5, 10, 13),
}
PRACTICE_POINTS = dict.fromkeys(CLOSE_CALL_POINTS, (15, 19, 20))
QUIZ_POINTS = dict.fromkeys(CLOSE_CALL_POINTS, (8, 9, 10))
# A perfect round is gold, although some measures deal fewer questions than gold takes points.
PERFECT_MERIT = 1000


def merit(model: Streak) -> int:
    return PERFECT_MERIT if model.outcome is Ending.PERFECT else model.points


def by_points(points: dict[str, tuple[int, int, int]]) -> Medals:
    """Every measure has the same goals. The daily run asks only about people."""
    goals: dict[tuple[str, ...], Goals] = {
        (measure, pool): Goals(0, *points[pool])
        for measure in MEASURES
        for pool in points
        if pool != DAILY or measure == POPULATION
    }
    return Medals(
        merit, lambda t, goal: describe_points(t, Score(goal)), goals, by=("measure", "pool")
    )
