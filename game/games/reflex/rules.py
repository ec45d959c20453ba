"""The list of Reflex Click's modes. It names them, so that the menu imports none."""

from typing import Any

from game.core.rules import ModeList, Rules
from game.engine.text import N_

RULES: Rules[Any] = Rules(
    id="reflex",
    title=N_("Reflex Click"),
    tagline=N_("Hit green, never red"),
    modes=ModeList(
        __package__,
        "model.CLASSIC",
        "modes.reaction.REACTION",
        "modes.survival.SURVIVAL",
        "modes.duel.REFLEX_DUEL",
        "modes.targets.TARGETS",
        "modes.beat.BEAT",
    ),
    featured=("classic", "targets", "reaction"),
    retired=ModeList(
        __package__, "model.CLASSIC_V1", "modes.reaction.REACTION_V1", "modes.survival.SURVIVAL_V1"
    ),
)
