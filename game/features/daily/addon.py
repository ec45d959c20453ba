"""What a game's screens add for a leg of the daily run, or for its twist."""

from collections.abc import Sequence
from datetime import date
from functools import partial
from typing import Any

from game.core.runner import RoundRunner
from game.engine.ui.adaptive import Flow
from game.engine.ui.layout import Node, Row
from game.engine.ui.theme import Tone
from game.engine.widgets.buttons import button
from game.engine.widgets.text import note, text
from game.features.daily.model import DailyRun
from game.features.daily.wording import share_text
from game.play.addon import Place, RoundAddon, first_attempt_note, practice_note
from game.play.wording import dotted, practice
from game.services import Services


class DailyAddon(RoundAddon):
    """Adds to a leg's screens the date, whether this attempt counts, and its points in the run."""

    def __init__(self, services: Services, day: date, runner: RoundRunner[Any]) -> None:
        self.services, self.day, self.runner = services, day, runner

    def subtitle(self) -> str:
        t = self.services.t
        day = "" if self.day == self.services.today else t.date(self.day)
        name = t("Daily twist") if self.runner.source.mission else t("Daily run")
        return dotted(name, day, practice(t, self.runner.occasion))

    def nodes(self, place: Place) -> Sequence[Node | None]:
        t, is_practice = self.services.t, self.runner.occasion.is_practice
        if place is Place.START_NOTE:
            return [why_practice(self.services, self.day) if is_practice else first_attempt_note(t)]
        if place is not Place.RESULT_ROWS:
            return ()
        copy = button("share-button", t("Copy result"), partial(share, self.services, self.day))
        if is_practice:
            return [Row(why_practice(self.services, self.day).grow(), copy)]
        if self.runner.source.mission:
            return [Row(copy)]
        return [
            Flow(leg_points(self.services, self.day, self.runner.source.rules.id), copy, gap=18)
        ]


def leg_points(services: Services, day: date, game: str) -> Node:
    points = DailyRun(services.store, day).points_in(game)
    words = services.t("+{n} for the run", n=points)
    return text("leg-points", words, 22, bold=True, rows=2, tone=Tone.HIGHLIGHT, value=points)


def share(services: Services, day: date) -> None:
    services.copy(share_text(services.t, services.store, day, services.today))


def why_practice(services: Services, day: date | None, id: str = "occasion") -> Node:
    """The note on a round that does not count. `day` is that of its run, if it is a leg."""
    if day and day > services.today:
        return note(id, services.t("This day has not come yet, so its rounds are practice."))
    return practice_note(services.t, id)
