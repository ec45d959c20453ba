"""The daily challenge: a deal from the date alone, and the run of days played."""

from collections.abc import Set
from datetime import date

from game.core.model import Setup
from game.core.rng import round_seed
from game.core.rules import Rules


def daily_setup(game: Rules, day: date) -> Setup:
    classic = game.modes[0]
    seed = round_seed("daily", game.id, day.isoformat())
    return Setup(game.id, classic.id, classic.options({}), seed)


def streak(played: Set[date], today: date) -> int:
    """The unbroken run of days that touches today.

    Days after today count too: they were played in another time zone, or before the clock was
    set back.
    """
    days, now = {day.toordinal() for day in played}, today.toordinal()
    last = now - 1
    while last + 1 in days:
        last += 1
    first = last
    while first in days:
        first -= 1
    return last - first
