"""The daily run's entry in the catalogue, and its tile on the menu."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from typing import Any

from pygame import Rect

from game.core.model import Score
from game.core.rules import describe_points
from game.core.runner import RoundRunner
from game.engine.gfx import icons
from game.engine.gfx.art import Art, Look
from game.engine.gfx.canvas import Canvas
from game.engine.text import Problem
from game.engine.ui.layout import Column, Node, Panel, part_of
from game.engine.ui.pictures import Fill
from game.engine.ui.scene import Push, Scene
from game.engine.ui.theme import Tone
from game.engine.ui.widget import Control, Widget
from game.engine.widgets.panels import TileArt
from game.engine.widgets.text import caption, text
from game.features.daily.addon import DailyAddon
from game.features.daily.model import LEGS, DailyRound, DailyRun, PlayedDays
from game.features.daily.wording import days_in_a_row
from game.play.addon import RoundAddon
from game.play.arcade import Feature
from game.play.tiles import if_roomy
from game.play.wording import dotted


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

    def round_addon(
        self, runner: RoundRunner[Any], redeal: Callable[[], None]
    ) -> RoundAddon | None:
        source = runner.source
        return (
            DailyAddon(self.services, source.day, runner)
            if isinstance(source, DailyRound)
            else None
        )

    def menu_tile(self) -> Node:
        t, today, id = self.services.t, self.services.today, "daily-button"
        run, days = DailyRun(self.services.store, today), PlayedDays(self.services.store)
        if run.next_leg is None:
            done = t("Today: {result}", result=describe_points(t, Score(run.total)))
        else:
            played = [t(leg.rules.title) for leg in run.legs_over]
            done = t("{done} of {all} done today", done=len(played), all=len(run.legs))
            done += f" ({', '.join(played)})" if played else ""
        streak = days.streak(today)
        status = dotted(done, days_in_a_row(t, streak) if streak else "")
        week = WeekArt(tuple((day.day, counts) for day, counts in days.last_week(today).items()))
        content = Column(
            caption(f"{id}-title", t("Daily run"), 26, Tone.DARK, bold=True, align=0),
            text("daily-status", status, 16, align=0, rows=2, tone=Tone.DARK, value=streak),
            if_roomy(Fill(Widget("daily-week", "picture", art=week), 36, 36)),
            gap=3,
        )
        art, control = TileArt(Tone.HIGHLIGHT, filled=True), Control(self.open)
        widget = Widget(id, "button", t("Daily run"), enabled=True, art=art, control=control)
        return Panel(widget, part_of(id, content), (24, 16))


@dataclass
class WeekArt(Art):
    """The last seven days, each with its number, and with a tick if its daily was played."""

    days: tuple[tuple[int, bool], ...]

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        rect, ink = Rect(widget.rect), canvas.theme.background
        side = min(rect.h, rect.w // 8) // 2 * 2
        for i, (number, played) in enumerate(self.days):
            left = rect.x + i * min(1.35 * side, (rect.w - side) / 6)
            place = Rect(left, rect.y + round(canvas.px(4) * look.press), side, side)
            if played:
                canvas.disc(place.center, side / 2, ink)
                canvas.icon(icons.TICK, place.center, side * 0.5, canvas.theme.highlight)
            else:
                canvas.box(place, side // 2, None, ink, canvas.px(3 if i == 6 else 1))
                canvas.label(str(number), place, side * 0.42, ink)
