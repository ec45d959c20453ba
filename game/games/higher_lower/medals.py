"""What Higher or Lower's medals go by. docs/balance.md says how the goals were set."""

from game.core.medals import Goals, Medals
from game.core.rules import describe_points_goal
from game.countries.builtin import MEASURES
from game.countries.country import POPULATION, REGION_NAMES
from game.games.higher_lower.model import Ending, Streak
from game.games.higher_lower.options import DAILY, DIFFICULTY_NAMES

FREE_POOLS = (*DIFFICULTY_NAMES, *REGION_NAMES)
# A perfect round gets this, so it is gold even with fewer questions than gold takes points.
PERFECT_MEDAL_SCORE = 1000


def medal_score(model: Streak) -> int:
    return PERFECT_MEDAL_SCORE if model.outcome is Ending.PERFECT else model.points


def by_points(points: dict[str, tuple[int, int, int]]) -> Medals:
    """Medals from each pool's points for bronze, silver and gold, the same on every measure."""
    goals: dict[tuple[str, ...], Goals] = {
        (measure, pool): Goals(0, *points[pool])
        for measure in MEASURES
        for pool in points
        if pool != DAILY or measure == POPULATION  # the daily run asks only about people
    }
    return Medals(medal_score, describe_points_goal, goals, by=("measure", "pool"))
