"""The list of Reflex Click's modes."""

from game.core.rules import Rules
from game.engine.text import N_
from game.games.reflex.beat.model import BEAT
from game.games.reflex.classic.model import CLASSIC, CLASSIC_V1
from game.games.reflex.duel.model import REFLEX_DUEL
from game.games.reflex.model import Circle
from game.games.reflex.reaction.model import REACTION, REACTION_V1
from game.games.reflex.survival.model import SURVIVAL, SURVIVAL_V1
from game.games.reflex.targets.model import TARGETS

RULES: Rules[Circle] = Rules(
    id="reflex",
    title=N_("Reflex Click"),
    tagline=N_("Hit green, never red"),
    modes=(CLASSIC, REACTION, SURVIVAL, REFLEX_DUEL, TARGETS, BEAT),
    retired=(CLASSIC_V1, REACTION_V1, SURVIVAL_V1),
)
