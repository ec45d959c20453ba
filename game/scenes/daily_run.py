"""How far a player has come in one day's run, and that as a text to share."""

from datetime import date
from itertools import cycle
from typing import Any, NamedTuple

from game.core.daily import FULL_SCORE, daily_setup, leg_grade, leg_limits, streak
from game.core.round import Record
from game.core.rules import Rules
from game.core.text import N_
from game.scenes.page import dotted
from game.scenes.wording import days_in_a_row, describe_score, relaxed
from game.services import Services
from game.storage.deals import Attempt
from game.ui.translation import Translator

STATUSES = {
    Attempt.UNUSED: N_("Not played"),
    Attempt.PUT_ASIDE: N_("Underway"),
    Attempt.GIVEN_UP: N_("Left unfinished"),
    Attempt.FINISHED: N_("Played"),
}
# A colour for each game, in the order of the menu.
SQUARES, EMPTY_SQUARE, SQUARES_IN_A_ROW = "🟩🟦🟪🟧🟥🟨", "⬛", 10


class Leg(NamedTuple):
    """One game's part of a run."""

    rules: Rules[Any]
    attempt: Attempt
    record: Record | None
    limit: int  # the most points that it can give

    @property
    def is_over(self) -> bool:
        return self.attempt in (Attempt.FINISHED, Attempt.GIVEN_UP)

    @property
    def grade(self) -> float:
        return leg_grade(self.rules, self.record) if self.record else 0

    @property
    def points(self) -> int:
        return round(self.grade * self.limit)

    def status(self, t: Translator) -> str:
        if self.record is None:
            return t(STATUSES[self.attempt])
        setup, score = self.record.setup, self.record.result.score
        return dotted(describe_score(t, self.rules, setup, score), relaxed(t, setup.pace))


class DailyRun:
    """A day's legs, as the save has them at this moment for whoever is playing."""

    def __init__(self, services: Services, day: date) -> None:
        self.services, self.day = services, day
        self.legs: list[Leg] = []
        for rules, limit in zip(services.rules, leg_limits(len(services.rules)), strict=True):
            setup = daily_setup(rules, day)
            record = services.store.deals.first_round(setup)
            attempt = Attempt.FINISHED if record else services.store.deals.attempt(setup)
            self.legs.append(Leg(rules, attempt, record, limit))

    @property
    def next_leg(self) -> Leg | None:
        return next((leg for leg in self.legs if not leg.is_over), None)

    @property
    def total(self) -> int:
        return sum(leg.points for leg in self.legs)

    def share_text(self) -> str:
        """The squares show only how well each leg went, which gives no answer away."""
        t, today = self.services.t, self.services.today
        lines = [f"Wits Arcade {self.day.isoformat()}"]
        for leg, square in zip(self.legs, cycle(SQUARES)):
            row = (square * int(leg.grade * SQUARES_IN_A_ROW)).ljust(SQUARES_IN_A_ROW, EMPTY_SQUARE)
            lines.append(f"{row} {t(leg.rules.title)}: {leg.status(t)}")
        days = streak_of(self.services.store.deals.daily_days(), today) if self.day == today else 0
        total = f"{t.number(self.total)} / {t.number(FULL_SCORE)}"
        return "\n".join([*lines, dotted(total, days_in_a_row(t, days) if days > 1 else "")])

    def share(self) -> None:
        self.services.copy(self.share_text())


def streak_of(daily_days: dict[date, bool], today: date) -> int:
    """Only the days that were played on their day count."""
    return streak({day for day, on_time in daily_days.items() if on_time}, today)
