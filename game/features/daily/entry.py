"""The daily run's entry in the catalogue, and its tile on the menu."""

from datetime import date
from typing import Any

from game.arcade import Feature, RoundExtras
from game.core.model import Score
from game.core.rules import describe_points
from game.core.runner import RoundRunner
from game.engine.text import Problem
from game.engine.ui.scene import Push, Scene
from game.engine.ui.theme import GOLD
from game.features.daily.model import LEGS, DailyRound, DailyRun, PlayedDays
from game.features.daily.wording import days_in_a_row
from game.ui.tiles import MenuTile, tile_line
from game.ui.wording import dotted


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
            raise Problem("The daily run has no leg of {game}.", game=rules.id)
        return open_leg(self.arcade, rules, day)

    def round_extras(self, runner: RoundRunner[Any]) -> RoundExtras | None:
        from game.features.daily.extras import daily_extras

        if isinstance(runner.source, DailyRound):
            return daily_extras(self.services, runner.source.day, runner)
        return None

    def menu_tile(self) -> MenuTile:
        t, today, store = self.services.t, self.services.today, self.services.store
        run, streak = DailyRun(store, today), PlayedDays(store).streak(today)
        if run.next_leg is None:
            done = t("Today: {result}", result=describe_points(t, Score(run.total)))
        elif run.legs_over:
            done = t("{done} of {all} done today", done=len(run.legs_over), all=len(run.legs))
        else:
            done = "" if streak else t("Three games, new every day")
        line = tile_line(
            "daily-status", dotted(done, days_in_a_row(t, streak) if streak else ""), streak
        )
        return MenuTile("daily-button", t("Daily run"), line, "fire", GOLD, self.open)
