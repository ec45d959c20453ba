"""The streak of daily challenges."""

from datetime import date

from game.core.daily import streak


def test_a_streak_is_an_unbroken_run():
    days = {date(2027, 1, day) for day in (1, 2, 4, 5, 6)}
    assert [streak(days, date(2027, 1, day)) for day in (3, 6, 7, 8)] == [2, 3, 3, 0]
