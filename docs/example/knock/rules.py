"""Knock's one mode, and its scoring."""

from game.core.details import Details
from game.core.rules import POINTS, Counts, Mode, Rules
from game.engine.text import N_

from .model import Door

CLASSIC = Mode(
    id="classic",
    name=N_("Classic"),
    summary=N_("Open the door as fast as you can"),
    model=Door,
    details=Details,
    scoring=POINTS,
    counts=Counts.WINS_ONLY,
    medals=None,
)
RULES: Rules[Door] = Rules(
    id="knock",
    title=N_("Knock"),
    tagline=N_("Is anybody home?"),
    modes=(CLASSIC,),
)
