"""The list of Knock's modes."""

from typing import Any

from game.core.rules import ModeList, Rules
from game.engine.text import N_

RULES = Rules[Any](
    id="knock",
    title=N_("Knock"),
    tagline=N_("Is anybody home?"),
    modes=ModeList(__package__, "model.CLASSIC"),
)
