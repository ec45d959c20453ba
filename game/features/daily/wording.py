"""A daily run in words, for its screens and as a text to share."""

from datetime import date

from game.core.stars import StarRating
from game.engine.text import N_, dotted
from game.engine.ui.translation import Translator
from game.features.daily.model import FULL_SCORE, DailyRun, Leg, PlayedDays
from game.features.daily.twist import twist_of, twist_stars
from game.storage.deals import DealStatus
from game.storage.store import Store
from game.ui.wording import describe_score, relaxed

_STATUSES = {
    DealStatus.UNUSED: N_("Not played"),
    DealStatus.SUSPENDED: N_("Underway"),
    DealStatus.GIVEN_UP: N_("Left unfinished"),
    DealStatus.FINISHED: N_("Played"),
}

# A colour for each leg, in the order of the legs.
_SQUARES, _EMPTY_SQUARE, _SQUARES_IN_A_ROW = "🟩🟦🟪", "⬛", 10


def days_in_a_row(t: Translator, days: int) -> str:
    return t.plural("{n} day in a row", "{n} days in a row", days)


def describe_leg(t: Translator, leg: Leg) -> str:
    if leg.record is None:
        return t(_STATUSES[leg.status])
    setup, score = leg.record.setup, leg.record.result.score
    return dotted(describe_score(t, leg.rules, setup, score), relaxed(t, setup.pace))


def share_text(t: Translator, store: Store, day: date, today: date) -> str:
    """The run as a text to share. Its squares show how well each leg went, and no answers."""
    run, lines = DailyRun(store, day, today), [f"Wits Arcade {day.isoformat()}"]
    for leg, square in zip(run.legs, _SQUARES, strict=True):
        row = (square * int(leg.grade * _SQUARES_IN_A_ROW)).ljust(_SQUARES_IN_A_ROW, _EMPTY_SQUARE)
        lines.append(t.labelled(f"{row} {t(leg.rules.title)}", describe_leg(t, leg)))
    if (stars := twist_stars(store, day).get(day)) is not None:
        row = ("⭐" * stars).ljust(len(StarRating), _EMPTY_SQUARE)
        twist = twist_of(day, store.reader.games)
        lines.append(row + " " + t.labelled(t("Daily twist"), t(twist.mode.name)))
    days = PlayedDays(store).streak(today) if day == today else 0
    total = f"{t.number(run.total)} / {t.number(FULL_SCORE)}"
    return "\n".join([*lines, dotted(total, days_in_a_row(t, days) if days > 1 else "")])
