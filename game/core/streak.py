"""The streak of daily challenges."""

from collections.abc import Set
from datetime import date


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
