"""The list of Reflex Click's modes."""

from game.core.rules import Rules
from game.engine.text import N_
from game.games.reflex.model import CLASSIC, CLASSIC_V1, Circle
from game.games.reflex.modes.beat import BEAT
from game.games.reflex.modes.duel import REFLEX_DUEL
from game.games.reflex.modes.reaction import REACTION, REACTION_V1
from game.games.reflex.modes.survival import SURVIVAL, SURVIVAL_V1
from game.games.reflex.modes.targets import TARGETS

RULES: Rules[Circle] = Rules(
    id="reflex",
    title=N_("Reflex Click"),
    tagline=N_("Hit green, never red"),
    modes=(CLASSIC, REACTION, SURVIVAL, REFLEX_DUEL, TARGETS, BEAT),
    featured=("classic", "targets", "reaction"),
    retired=(CLASSIC_V1, REACTION_V1, SURVIVAL_V1),
)
