"""The daily run: its rounds, their points, and the streak of days."""

from collections.abc import Set
from datetime import date
from typing import Any

from game.core.cabinet import contest_of
from game.core.model import Setup
from game.core.rng import round_seed
from game.core.round import Record
from game.core.rules import Rules

FULL_SCORE = 1000


def daily_setup(rules: Rules[Any], day: date) -> Setup:
    """A game's leg of the run: a Classic round that follows from the date alone."""
    seed = round_seed("daily", rules.id, day.isoformat())
    setup = rules.new_setup(rules.modes[0].id, rules.daily_options(day), seed)
    return setup._replace(data_version=rules.data_version(day))


def leg_limits(count: int) -> list[int]:
    """The most points that each of so many legs can give."""
    return [(FULL_SCORE + count - 1 - leg) // count for leg in range(count)]


def leg_grade(rules: Rules[Any], record: Record) -> float:
    """The share of its leg's points that a round earns. Gold earns all of them."""
    contest = contest_of(rules, record.setup)
    return contest.goals.grade(record.merit) if contest else float(record.result.won)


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
