"""Knock's one mode, and its scoring."""

from game.core.model import Score
from game.core.rules import Mode, Rules, Scoring
from game.core.text import N_, Translate

from .model import KNOCK, Door


def describe_knocks(t: Translate, score: Score) -> str:
    return t.plural("{n} knock", "{n} knocks", score.value)


CLASSIC = Mode(
    id="classic",
    name=N_("Classic"),
    how_to=N_("Knock until the door opens."),
    model=Door,
    scoring=Scoring(N_("Knocks"), describe_knocks),
)
RULES = Rules(
    id="knock",
    title=N_("Knock"),
    tagline=N_("Is anybody home?"),
    modes=(CLASSIC,),
    moves=(KNOCK,),
)
