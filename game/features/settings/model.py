"""Settings with no screen: stepping through their values, and when to suggest more time."""

from game.core.round import Record
from game.games.reflex.classic.model import CLASSIC
from game.games.reflex.rules import RULES as REFLEX
from game.storage.settings import Settings, steps
from game.storage.store import Store

LOSSES_BEFORE_TIP = 3


def stepped(settings: Settings, name: str, by: int) -> Settings:
    """The settings with one of them stepped to another value, wrapping round at the ends."""
    values = steps(name)
    place = values.index(getattr(settings, name)) + by
    if name == "volume" and place < 0:  # or it would jump from silence to its loudest
        return settings
    return settings._replace(**{name: values[place % len(values)]})


def could_use_more_time(store: Store, record: Record) -> bool:
    """Whether the player keeps losing Reflex Click's Classic at the standard timing."""
    if (record.setup.game, record.setup.mode, record.setup.pace) != (REFLEX.id, CLASSIC.id, 1):
        return False
    latest = store.latest(record.leaderboard_key, LOSSES_BEFORE_TIP)
    return sum(not round.result.won for round in latest) == LOSSES_BEFORE_TIP
