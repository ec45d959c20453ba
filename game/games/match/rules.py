"""The list of Match Color's modes. It names them, so that the menu imports none."""

from typing import Any

from game.core.rules import ModeList, Rules
from game.countries.builtin import data_changes
from game.engine.text import N_

RULES: Rules[Any] = Rules(
    id="match",
    title=N_("Match Color"),
    tagline=N_("Find all the pairs"),
    modes=ModeList(
        __package__,
        "model.CLASSIC",
        "modes.versus.VERSUS",
        "modes.duel.MATCH_DUEL",
        "modes.peek.PEEK",
        "modes.shuffle.SHUFFLE",
    ),
    featured=("classic", "peek", "shuffle"),
    data_changes=data_changes(),
)
