"""The games, in the order of the menu. Challenge codes count on that order: only append."""

import game.games.higher_lower.game as higher_lower
import game.games.match.game as match
import game.games.reflex.game as reflex

GAMES = (reflex.GAME, higher_lower.GAME, match.GAME)
