"""The list of Match Color's modes."""

from game.core.model import Model
from game.core.rules import Rules
from game.countries.builtin import data_changes
from game.engine.text import N_
from game.games.match.model import CLASSIC
from game.games.match.modes.duel import MATCH_DUEL
from game.games.match.modes.peek import PEEK
from game.games.match.modes.shuffle import SHUFFLE
from game.games.match.modes.versus import VERSUS

RULES: Rules[Model] = Rules(
    id="match",
    title=N_("Match Color"),
    tagline=N_("Find all the pairs"),
    modes=(CLASSIC, VERSUS, MATCH_DUEL, PEEK, SHUFFLE),
    featured=("classic", "peek", "shuffle"),
    data_changes=data_changes(),
)
