"""The daily run with no screen: its legs, their points, the streak and the calendar."""

from collections.abc import Set
from datetime import date, timedelta
from typing import Any, NamedTuple

from game.core.daily import daily_setup
from game.core.duel import places
from game.core.model import M, Setup
from game.core.players import in_turn_after
from game.core.round import PlayContext, Record
from game.core.rules import Rules
from game.core.sources import RoundSource
from game.core.star_collection import slot_of
from game.games.higher_lower.rules import RULES as HIGHER_LOWER
from game.games.match.rules import RULES as MATCH
from game.games.reflex.rules import RULES as REFLEX
from game.storage.deals import Deals, DealStatus
from game.storage.queries import played_days
from game.storage.store import Store

# Each leg's game, with the most points that it gives. Totals are worked out from the stored
# rounds, so a change here would change every past day.
LEGS: dict[Rules[Any], int] = {REFLEX: 334, HIGHER_LOWER: 333, MATCH: 333}
FULL_SCORE = sum(LEGS.values())
_NEARBY_DAYS = 30
_MILESTONES = 3, 7, 14, 30, 50  # days in a row, and after these every hundredth
# In Reflex Click the stars go by the tapping speed, which a lost round can have more of than a won
# one. So a win there gets at least this share of the leg, and a loss at most.
WIN_SHARE = 0.75


class DailyRound(RoundSource[M]):
    """A game's leg of a day's run. It counts the first time that the player meets it."""

    def __init__(
        self, rules: Rules[M], day: date, deals: Deals, *, is_today: bool, is_early: bool = False
    ) -> None:
        """A round that was opened as today's moves on at midnight, until it has begun.

        One that `is_early`, before its day, is practice and leaves that day's attempt unspent.
        """
        super().__init__(rules)
        self.day, self.day_text, self._follows_today = day, day.isoformat(), is_today
        self.deals, self.is_early = deals, is_early

    def setup(self) -> Setup:
        return daily_setup(self.rules, self.day)

    def play_context(self) -> PlayContext:
        is_practice = self.is_early or self.deals.has_met(self.setup())
        return PlayContext.DAILY_PRACTICE if is_practice else PlayContext.DAILY

    def round_started(self) -> None:
        self._follows_today = False
        if not self.is_early:
            self.deals.meet(self.setup())

    def new_day(self, today: date) -> bool:
        if self._follows_today:
            self.day, self.day_text = today, today.isoformat()
        was_early, self.is_early = self.is_early, self.day > today
        return self._follows_today or was_early != self.is_early


def nearby_day_of(rules: Rules[Any], setup: Setup, today: date) -> date | None:
    """The day within a month of today whose run has this deal as a leg, if there is one."""
    deal_key = rules.mode_of(setup).deal_key
    days = (today + timedelta(n) for n in range(-_NEARBY_DAYS, _NEARBY_DAYS + 1) if rules in LEGS)
    return next((d for d in days if deal_key(daily_setup(rules, d)) == deal_key(setup)), None)


class Leg(NamedTuple):
    """One game's part of a run, as far as the player has come with it."""

    rules: Rules[Any]
    status: DealStatus
    record: Record | None

    @property
    def is_over(self) -> bool:
        return self.status.is_over

    @property
    def grade(self) -> float:
        """The share of the leg's points that its round has earned. Three stars earn them all."""
        record = self.record
        if not (record and (slot := slot_of(self.rules, record.setup))):
            return 0
        grade = slot.goals.grade(record.star_score)
        if self.rules is REFLEX and record.result.won:
            return max(grade, WIN_SHARE)
        # A loss that an older version stored keeps the points that it was given then.
        return min(grade, WIN_SHARE) if self.rules is REFLEX and record.started_at else grade

    @property
    def points(self) -> int:
        return round(self.grade * LEGS[self.rules])


class DailyRun:
    """A day's legs, as the save has them at this moment, for a player or whoever is playing."""

    def __init__(self, store: Store, day: date, today: date = date.max, player: int = 0) -> None:
        """A run that is played before its day is practice, and is totalled only until that day."""
        self.day, deals = day, store.deals_of(player or store.player)
        self.legs: list[Leg] = []
        for rules in LEGS:
            setup = daily_setup(rules, day)
            record = deals.first_round(setup)
            if day > today:
                record = record or next(iter(deals.rounds(setup)), None)
            status = DealStatus.FINISHED if record else deals.status(setup)
            self.legs.append(Leg(rules, status, record))

    @property
    def legs_over(self) -> list[Leg]:
        return [leg for leg in self.legs if leg.is_over]

    @property
    def next_leg(self) -> Leg | None:
        return next((leg for leg in self.legs if not leg.is_over), None)

    @property
    def total(self) -> int:
        return sum(leg.points for leg in self.legs)

    def points_in(self, game: str) -> int:
        return sum(leg.points for leg in self.legs if leg.rules.id == game)


class PlayedDays:
    """The days whose runs the player has a round of. The streak and the calendar go by these."""

    def __init__(self, store: Store) -> None:
        self.store, self.on_time = store, played_days(store)

    def streak(self, today: date) -> int:
        """The streak in days. Only a run that was played on its own day counts."""
        return streak({day for day, on_time in self.on_time.items() if on_time}, today)

    def last_week(self, today: date) -> dict[date, bool]:
        """The seven days up to today, and whether each counts for the streak."""
        days = (today - timedelta(n) for n in range(6, -1, -1))
        return {day: self.on_time.get(day, False) for day in days}

    def totals_in(self, month: date) -> dict[date, int]:
        """The total of each day of a month that was played."""
        days = (day for day in self.on_time if day.replace(day=1) == month)
        return {day: DailyRun(self.store, day).total for day in days}

    def is_best_of_week(self, run: DailyRun) -> bool:
        """Whether a finished run beats those of the six days before it, of which there is one."""
        return self._beats(run, [day for day in self.on_time if 0 < (run.day - day).days < 7])

    def is_best_ever(self, run: DailyRun) -> bool:
        """Whether a finished run beats that of every other day, of which there is one."""
        return self._beats(run, [day for day in self.on_time if day != run.day])

    def _beats(self, run: DailyRun, days: list[date]) -> bool:
        totals = (DailyRun(self.store, day).total for day in sorted(days, reverse=True))
        return bool(days) and run.next_leg is None and all(run.total > total for total in totals)


class HomeRuns:
    """How everyone at home has done in a day's run, and who is yet to play it."""

    def __init__(self, store: Store, day: date) -> None:
        runs = {player: DailyRun(store, day, player=player.id) for player in store.players.all}
        totals = {player: run.total for player, run in runs.items() if run.next_leg is None}
        ranked = zip(places(list(totals.values())), totals.items(), strict=True)
        # Each player who has finished, with their place and their total, from the first.
        self.ranked = sorted(((place, *each) for place, each in ranked), key=lambda each: each[0])
        others = in_turn_after(store.players.all, store.player)
        self.next_player = next((player for player in others if player not in totals), None)


def is_milestone(streak: int) -> bool:
    return streak in _MILESTONES or (streak > 0 and streak % 100 == 0)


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


def month_after(month: date, step: int, latest: date) -> date:
    """The first day of the month so many on, but of none after the month of `latest`."""
    year, number = divmod(month.year * 12 + month.month - 1 + step, 12)
    if not date.min.year <= year <= date.max.year:
        return month
    return min(date(year, number + 1, 1), latest.replace(day=1))


def weeks_of(month: date, first_weekday: int) -> list[list[date | None]]:
    """The month's days in rows of seven, with None in the places of other months' days."""
    days = (month + timedelta(n) for n in range(min(31, (date.max - month).days + 1)))
    before: list[date | None] = [None] * ((month.weekday() - first_weekday) % 7)
    cells = [*before, *(day for day in days if day.month == month.month)]
    cells += [None] * (-len(cells) % 7)
    return [cells[start : start + 7] for start in range(0, len(cells), 7)]
