"""The daily run: a round of each game, one after another, for one total."""

from datetime import date, timedelta
from functools import partial
from typing import Any

from game.core.daily import FULL_SCORE
from game.core.sources import DailyRound
from game.desktop.audio import CommonSound
from game.gfx import icons
from game.gfx.effects import Confetti
from game.scenes.calendar import Calendar
from game.scenes.daily_run import DailyRun, Leg, streak_of
from game.scenes.game import Game, Games, Onward, find_game
from game.scenes.page import Page
from game.scenes.result import big_number
from game.scenes.wording import days_in_a_row
from game.services import Services
from game.ui.layout import Column, Node, Panel, Row, Sized, part_of
from game.ui.narrator import sentences
from game.ui.scene import Open, Push, Replace, Scene
from game.ui.theme import AMBER, Tone
from game.ui.viewport import Viewport
from game.ui.widget import Control, SceneChange, Widget
from game.widgets.buttons import button, main_button
from game.widgets.medals import bar
from game.widgets.panels import TileArt, panel
from game.widgets.text import text


def open_leg(services: Services, games: Games, game: Game[Any], day: date | None) -> Scene:
    """A game's scene, on its leg of a day's run, or of today's. Its result leads to the next."""
    source = DailyRound(
        game.rules, day or services.today, services.store.deals, is_today=day is None
    )

    def label() -> str:
        is_last = DailyRun(services, source.day).next_leg is None
        return services.t("See total") if is_last else services.t("Next game")

    def go_on() -> SceneChange:
        if leg := DailyRun(services, source.day).next_leg:
            return Replace(open_leg(services, games, find_game(games, leg.rules.id), source.day))
        return Open(DailyScene(services, games, source.day, celebrates=True))

    return game.open(services, source, Onward(label, go_on))


class DailyScene(Page):
    """A day's total and its parts, beside a calendar. It is the run's start and its end."""

    name = "daily"
    accent = AMBER
    max_width = 1190

    def __init__(
        self, services: Services, games: Games, day: date | None = None, *, celebrates: bool = False
    ) -> None:
        super().__init__(services)
        self.games, self.celebrates = games, celebrates
        # Without a chosen day, the screen moves on at midnight.
        self.chosen_day = None if day == services.today else day

    def show_day(self, day: date) -> None:
        services = self.services
        self.chosen_day = None if day == services.today else day
        self.run = DailyRun(services, day)
        self.calendar = Calendar(services, day, self.show_day)
        self.streak = streak_of(self.calendar.played, services.today)
        self.is_best_this_week = self.run.next_leg is None and self.beats_the_week()

    def beats_the_week(self) -> bool:
        week = (
            day for day in self.calendar.played if timedelta(0) < self.run.day - day < timedelta(7)
        )
        totals = [DailyRun(self.services, day).total for day in week]
        return bool(totals) and self.run.total > max(totals)

    def on_enter(self) -> None:
        self.show_day(self.chosen_day or self.services.today)
        if self.celebrates:
            self.celebrates = False
            self.services.audio.play(CommonSound.DAILY_RUN)
            self.services.effects.append(Confetti("daily-total", 10 + self.run.total // 10))

    def on_new_day(self) -> None:
        self.on_enter()

    def play(self, leg: Leg) -> Push:
        game = find_game(self.games, leg.rules.id)
        return Push(open_leg(self.services, self.games, game, self.chosen_day))

    def view(self, viewport: Viewport) -> Node:
        t, day, is_enlarged = self.t, self.run.day, viewport.text_scale > 1
        title = Column(
            text("title", t("Daily run"), 28, bold=True, align=0, rows=1, role="heading"),
            text(
                "daily-date",
                t.date(day),
                16,
                bold=True,
                align=0,
                tone=Tone.ACCENT,
                value=day.isoformat(),
            ),
            gap=-3,
        )
        days = days_in_a_row(t, self.streak)
        streak = text(
            "daily-streak", days, 22, bold=True, rows=1, tone=Tone.ACCENT, value=self.streak
        )
        rows = (
            self.total(is_enlarged),
            Sized(Node(), min_height=4),
            *(self.leg_row(leg, is_enlarged) for leg in self.run.legs),
        )
        month = panel("calendar", self.calendar.view(), pad=(20, 2 if is_enlarged else 14))
        if is_enlarged:
            body = self.paged("legs", *rows, month, gap=6)
        elif viewport.tall:
            body = Column(*rows, month, gap=10)
        else:
            body = Row(Column(*rows, gap=10).grow(1.15), month.grow(), gap=36)
        header = self.header(viewport, self.back_button(), title, streak)
        return self.page(viewport, header, body, buttons=self.buttons(viewport))

    def total(self, is_enlarged: bool) -> Node:
        """Before the first leg, it is the points that there are to win."""
        t, run, full = self.t, self.run, self.t.number(FULL_SCORE)
        if not any(leg.is_over for leg in run.legs):
            id = "daily-prize"
            points = FULL_SCORE
            caption = t("points to win, in about three minutes")
        elif run.next_leg:
            id, points, caption = "daily-so-far", run.total, t("of {full} so far", full=full)
        elif self.is_best_this_week:
            id = "daily-total"
            points = run.total
            caption = t("of {full}, your best this week", full=full)
        else:
            id, points, caption = "daily-total", run.total, t("of {full}", full=full)
        tone, size = Tone.TEXT if run.next_leg else Tone.ACCENT, 50 if is_enlarged else 130
        number = big_number(
            id, t.number(points), points, size=size, speech=f"{points} {caption}", tone=tone
        )
        return Column(
            number,
            text("daily-caption", caption, 20, rows=2, tone=Tone.QUIET, speech=""),
            gap=-size / 8,
        )

    def leg_row(self, leg: Leg, is_enlarged: bool) -> Node:
        t, game = self.t, find_game(self.games, leg.rules.id)
        id, title, status = f"daily-{game.id}", t(game.rules.title), leg.status(t)
        name = text(f"{id}-title", title, 21, bold=True, align=0, rows=1, speech="")
        how = text(f"{id}-status", status, 16, align=1, rows=1, tone=game.accent, speech="")
        tagline = text(
            f"{id}-tagline", t(game.rules.tagline), 14, align=0, rows=1, tone=Tone.QUIET, speech=""
        )
        lines = Column(Row(name.grow(), how), None if is_enlarged else tagline, gap=-2)
        said = t.plural("{n} point", "{n} points", leg.points) if leg.record else ""
        points = text(
            f"{id}-points",
            str(leg.points) if leg.is_over else "–",
            30,
            bold=True,
            rows=1,
            tone=game.accent,
            value=leg.points,
            speech=said and f"{title}: {said}",
        )
        content = Row(
            None if is_enlarged else game.emblem_picture(44, 44),
            Column(lines, bar(f"{id}-bar", leg.grade, game.accent), gap=5).grow(5),
            points.grow(),
            gap=14,
        )
        widget = Widget(
            id,
            "tile",
            sentences([title, status]),
            state="done" if leg.is_over else None,
            enabled=True,
            art=TileArt(game.accent),
            control=Control(partial(self.play, leg)),
        )
        return Panel(widget, part_of(id, content), (16, 7 if is_enlarged else 13))

    def buttons(self, viewport: Viewport) -> Node:
        t, run, is_today = self.t, self.run, self.chosen_day is None
        is_begun = any(leg.is_over for leg in run.legs)
        if leg := run.next_leg:
            words = t("Continue") if is_begun else t("Start the run")
            main = main_button(
                "daily-start-button", words, partial(self.play, leg), icon=icons.PLAY
            )
            share = button("share-button", t("Copy result"), run.share) if is_begun else None
        else:
            main, share = main_button("share-button", t("Copy result"), run.share), None
        if not is_today and self.calendar.played.get(run.day):
            rule = t("This day counts for your streak.")
        elif not is_today:
            rule = t("A day counts for the streak only if it is played on that day.")
        elif leg:
            rule = t("Everyone gets the same round. Only your first attempt counts.")
        else:
            rule = t("The next run opens at midnight.")
        line = text("daily-rule", rule, 17, align=0, rows=3, tone=Tone.QUIET)
        if viewport.tall:
            return Column(line, Row(share, main))
        return Row(line.grow(), share, main)
