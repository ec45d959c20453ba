"""Version 1 of the rules, which old replays and challenge codes are still played with."""

from math import inf

from game.games.reflex.model import Classic, Reaction, Survival


class ClassicV1(Classic):
    """Every first hit on a green was a reaction, however soon it came."""

    MIN_REACTION_MS = 0


class ReactionV1(Reaction):
    """No number of false starts made a test void."""

    MAX_FALSE_STARTS = inf


class SurvivalV1(Survival):
    """Every hit on a green was a reaction, however soon it came."""

    MIN_REACTION_MS = 0
