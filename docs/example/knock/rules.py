"""Knock's one mode, and its scoring."""

from game.core.rules import POINTS, Mode, Rules
from game.core.text import N_

from .model import KNOCK, Door

CLASSIC = Mode(
    id="classic",
    name=N_("Classic"),
    summary=N_("Open the door as fast as you can"),
    model=Door,
    scoring=POINTS,
)
RULES = Rules(
    id="knock",
    title=N_("Knock"),
    tagline=N_("Is anybody home?"),
    modes=(CLASSIC,),
    moves=(KNOCK,),
)
