"""The games, in the order of the menu. Challenge codes number them by that order: only append."""

from game.games.higher_lower.entry import GAME as HIGHER_LOWER
from game.games.match.entry import GAME as MATCH
from game.games.reflex.entry import GAME as REFLEX
from game.scenes.game import Games

GAMES: Games = (REFLEX, HIGHER_LOWER, MATCH)
RULES = tuple(game.rules for game in GAMES)

if len({game.id for game in GAMES}) < len(GAMES):
    raise ValueError("two games have the same id")
