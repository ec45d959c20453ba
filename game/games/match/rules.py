"""The list of Match Color's modes."""

from game.core.model import Model
from game.core.rules import Rules
from game.countries.builtin import data_changes
from game.engine.text import N_
from game.games.match.classic.model import CLASSIC
from game.games.match.duel.model import MATCH_DUEL
from game.games.match.peek.model import PEEK
from game.games.match.shuffle.model import SHUFFLE
from game.games.match.versus.model import VERSUS

RULES: Rules[Model] = Rules(
    id="match",
    title=N_("Match Color"),
    tagline=N_("Find all the pairs"),
    modes=(CLASSIC, VERSUS, MATCH_DUEL, PEEK, SHUFFLE),
    data_changes=data_changes(),
)
