"""What a round's screens add for a leg of the daily run, or for its twist."""

from datetime import date
from typing import Any

from game.arcade import ResultExtras, RoundExtras
from game.core.round import Record
from game.core.runner import RoundRunner
from game.engine.gfx import icons
from game.engine.text import dotted
from game.engine.ui.layout import Node, Row
from game.engine.ui.translation import Translator
from game.engine.widgets.buttons import button
from game.engine.widgets.text import note
from game.features.daily.model import DailyRun
from game.features.daily.wording import share_text
from game.round.result import sentence
from game.services import Services
from game.ui.wording import describe_options, practice


def daily_extras(services: Services, day: date, runner: RoundRunner[Any]) -> RoundExtras:
    """The date, whether this attempt counts, and its points in the run."""
    t, is_twist = services.t, runner.source.mission

    def result(record: Record) -> ResultExtras:
        copy = Row(share_button(services, day))
        if record.play_context.is_practice:
            return ResultExtras([why_practice(services, day), copy])
        points = None if is_twist else leg_points(services, day, record.setup.game)
        return ResultExtras([copy], points)

    what = describe_options(t, runner.source.rules, runner.model.setup)
    name = dotted(what, t("Daily twist")) if is_twist else t("Daily run")
    subtitle = dotted(name, t.date(day) * (day != services.today), practice(t, runner.play_context))
    rule = why_practice(services, day) if runner.play_context.is_practice else first_attempt_note(t)
    return RoundExtras(subtitle, rule, result)


def leg_points(services: Services, day: date, game: str) -> Node:
    points = DailyRun(services.store, day).points_in(game)
    return sentence(services.t("+{n} for the run", n=points), "leg-points", points)


def share_button(services: Services, day: date) -> Node:
    def share() -> None:
        services.copy(share_text(services.t, services.store, day, services.today))

    return button("share-button", services.t("Copy result"), share, icon=icons.SHARE)


def why_practice(services: Services, day: date | None, id: str = "occasion") -> Node:
    """The note on a round that does not count. `day` is that of its run, if it is a leg."""
    if day and day > services.today:
        return note(id, services.t("This day has not come yet, so its rounds are practice."))
    return practice_note(services.t, id)


def practice_note(t: Translator, id: str = "occasion") -> Node:
    return note(id, t("You have met this round before, so it is practice."))


def first_attempt_note(t: Translator) -> Node:
    return note("occasion", t("Everyone gets the same round. Only your first attempt counts."))
