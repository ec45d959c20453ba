"""The daily run's entry in the catalogue, and its tile on the menu."""

from datetime import date
from typing import Any

from game.arcade import Feature, MenuTile, RoundExtras
from game.core.runner import RoundRunner
from game.engine.text import UserError
from game.engine.ui.scene import Push, Scene
from game.features.daily.model import LEGS, DailyRound, PlayedDays
from game.features.daily.twist import ID_PREFIX
from game.features.daily.wording import days_in_a_row


class DailyFeature(Feature):
    """A tile with today's progress, `--daily`, and the notes on a leg's screens."""

    def open(self) -> Push:
        from game.features.daily.scene import DailyScene

        return Push(DailyScene(self.arcade))

    def first_scene(self) -> Scene | None:
        if self.args.daily is None:
            return None
        from game.features.daily.scene import DailyScene, open_leg

        day = self.args.daily if isinstance(self.args.daily, date) else None
        if not self.args.game:
            return DailyScene(self.arcade, day)
        if (rules := self.arcade.game(self.args.game).rules) not in LEGS:
            raise UserError("The daily run has no leg of {game}.", game=rules.id)
        return open_leg(self.arcade, rules, day)

    def round_extras(self, runner: RoundRunner[Any]) -> RoundExtras | None:
        from game.features.daily.extras import daily_extras

        if isinstance(runner.source, DailyRound):
            return daily_extras(self.services, runner.source.day, runner)
        return None

    def menu_tile(self) -> MenuTile:
        t, streak = self.services.t, PlayedDays(self.services.store).streak(self.services.today)
        line = days_in_a_row(t, streak) if streak else t("New every day")
        return MenuTile("daily-button", t("Daily run"), line, "fire", self.open)

    def stars(self) -> int:
        return sum(each.stars_then for each in self.services.store.missions(ID_PREFIX).values())
