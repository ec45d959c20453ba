"""The twist: a bonus round after a day's three legs, the same for everyone on that date."""

from calendar import monthrange
from collections.abc import Sequence
from datetime import date
from typing import Any

from game.core.daily import twist_seed
from game.core.mission import Mission, read_mission
from game.core.model import Setup
from game.core.round import PlayContext
from game.core.rules import Rules
from game.countries.builtin import read_data
from game.features.daily.model import DailyRound
from game.storage.store import Store

ID_PREFIX = "twist/"


def twist_of(day: date, games: Sequence[Rules[Any]]) -> Mission:
    """The lists of data/twists.json each go round from their first day, until the next begins."""
    lists = read_data("twists")
    since = max((first for first in lists if first <= day.isoformat()), default=min(lists))
    entry = lists[since][(day - date.fromisoformat(since)).days % len(lists[since])]
    return read_mission(ID_PREFIX + day.isoformat(), entry, games)


def twist_stars(store: Store, month: date) -> dict[date, int]:
    """The stars of each twist of a month that the player has finished."""
    prefix = ID_PREFIX + month.isoformat()[:8]
    records = store.missions(prefix)
    days = {prefix + f"{n:02}": n for n in range(1, monthrange(month.year, month.month)[1] + 1)}
    return {month.replace(day=n): records[id].stars_then for id, n in days.items() if id in records}


class TwistRound(DailyRound[Any]):
    """A day's twist. As with a leg, it counts the first time that the player meets it."""

    def __init__(self, store: Store, day: date, today: date) -> None:
        self.twist = twist_of(day, store.reader.games)
        super().__init__(self.twist.rules, day, store.deals, is_today=False, is_early=day > today)
        self.mission = self.twist.tag

    def setup(self) -> Setup:
        setup = self.twist.setup(twist_seed(self.day))
        return setup._replace(data_version=self.rules.data_version(self.day))

    def deal(self, pace: float) -> Setup:
        return self.twist.deal(self.setup()._replace(pace=pace))

    def play_context(self) -> PlayContext:
        play_context = super().play_context()
        return play_context if play_context.is_practice else PlayContext.TWIST
