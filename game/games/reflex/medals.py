"""What Reflex Click's medals go by. docs/balance.md says how the goals were set."""

from game.core.medals import Goals, Medals, at_most
from game.core.model import Score
from game.core.rules import describe_points
from game.core.text import N_, Translate
from game.games.reflex.model import Classic, Ending, Reaction, Survival

# In tenths of a tap.
RING_GOALS = Goals(0, 30, 50, 70)


def taps_per_ring(model: Classic) -> int:
    """In tenths. The time of a win would not do, since most of it is the deal's reds."""
    taps = model.ring_taps()
    return 10 * sum(taps) // max(1, len(taps))


def classic_merit(model: Classic) -> int:
    """A hit on red keeps a round short of bronze, and still leaves it some daily points."""
    merit = taps_per_ring(model)
    return min(merit, RING_GOALS.bronze * 2 // 3) if model.outcome is Ending.HIT_RED else merit


def reaction_merit(model: Reaction) -> int | None:
    """Tests under the old rules were never void, so the false starts are counted here."""
    return None if model.false_starts > Reaction.MAX_FALSE_STARTS else -model.score().value


def survival_merit(model: Survival) -> int:
    return model.points


def describe_taps(t: Translate, merit: int) -> str:
    return t.plural("{n} tap per ring", "{n} taps per ring", merit // 10)


CLASSIC_MEDALS = Medals(
    classic_merit, describe_taps, {(): RING_GOALS}, condition=N_("And no tap on red")
)
REACTION_MEDALS = Medals(
    reaction_merit, lambda t, merit: t("{n} ms", n=-merit), {(): at_most(700, 380, 280, 220)}
)
SURVIVAL_MEDALS = Medals(
    survival_merit, lambda t, merit: describe_points(t, Score(merit)), {(): Goals(0, 23, 33, 41)}
)
