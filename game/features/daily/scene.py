"""The daily run's own screen, and the way from each leg to the next."""

from datetime import date
from functools import partial
from typing import Any

from game.core.model import Score
from game.core.rules import Rules, describe_points
from game.engine.gfx import icons
from game.engine.gfx.effects import Confetti
from game.engine.ui.adaptive import by_shape, by_text_size, dropped_first
from game.engine.ui.layout import Column, Node, Row, Sized
from game.engine.ui.narrator import sentences
from game.engine.ui.scene import Open, Push, Replace, Scene
from game.engine.ui.sizes import Scaled
from game.engine.ui.theme import AMBER, Tone
from game.engine.ui.widget import Control, SceneChange
from game.engine.widgets.bar import bar
from game.engine.widgets.buttons import button, main_button
from game.engine.widgets.header import Header
from game.engine.widgets.panels import panel, tile
from game.engine.widgets.text import caption, text
from game.features.daily.addon import share
from game.features.daily.calendar import Calendar
from game.features.daily.model import FULL_SCORE, DailyRound, DailyRun, Leg, PlayedDays
from game.features.daily.wording import days_in_a_row, describe_leg
from game.play.arcade import Arcade
from game.play.game import NextStep
from game.play.medals import AwardSound
from game.play.page import Page, heading
from game.play.result import big_number


def open_leg(arcade: Arcade, rules: Rules[Any], day: date | None) -> Scene:
    """A game's scene, on its leg of a day's run, or of today's. Its result leads to the next."""
    services = arcade.services
    is_early = bool(day and day > services.today)
    source = DailyRound(
        rules, day or services.today, services.store.deals, is_today=day is None, is_early=is_early
    )

    def label() -> str:
        is_last = DailyRun(services.store, source.day, services.today).next_leg is None
        return services.t("See total") if is_last else services.t("Next game")

    def go_on() -> SceneChange:
        if leg := DailyRun(services.store, source.day, services.today).next_leg:
            return Replace(open_leg(arcade, leg.rules, source.day))
        return Open(DailyScene(arcade, source.day, celebrates=True))

    return arcade.open_game(source, NextStep(label, go_on))


class DailyScene(Page):
    """The daily run's screen, before and after its legs: the total, the legs and a calendar."""

    name = "daily"
    accent = AMBER
    max_width = 1190

    def __init__(
        self, arcade: Arcade, day: date | None = None, *, celebrates: bool = False
    ) -> None:
        super().__init__(arcade.services)
        self.arcade, self.celebrates = arcade, celebrates
        # Without a chosen day, the screen moves on at midnight.
        self.chosen_day = None if day == self.services.today else day

    def show_day(self, day: date) -> None:
        services = self.services
        self.chosen_day = None if day == services.today else day
        self.run, self.played = (
            DailyRun(services.store, day, services.today),
            PlayedDays(services.store),
        )
        self.calendar = Calendar(services, self.played, day, self.show_day)
        self.streak = self.played.streak(services.today)
        self.is_best_ever = self.played.is_best_ever(self.run)
        self.is_best_of_week = self.played.is_best_of_week(self.run)

    def on_enter(self) -> None:
        self.show_day(self.chosen_day or self.services.today)
        if self.celebrates:
            self.celebrates = False
            self.services.audio.play(AwardSound.FANFARE)
            self.services.effects.start(Confetti("daily-total", 10 + self.run.total // 10))

    def on_new_day(self) -> None:
        self.on_enter()

    def play(self, leg: Leg) -> Push:
        return Push(open_leg(self.arcade, leg.rules, self.chosen_day))

    def view(self) -> Node:
        t, day = self.t, self.run.day
        title = heading(
            "title", t("Daily run"), t.date(day), subtitle_id="daily-date", value=day.isoformat()
        )
        days = days_in_a_row(t, self.streak)
        streak = text(
            "daily-streak", days, 22, bold=True, rows=1, tone=Tone.ACCENT, value=self.streak
        )
        rows = self.total(), Sized(Node(), min_height=4), *map(self.leg_row, self.run.legs)
        month = panel("calendar", self.calendar.view(), pad=(20, Scaled(14, 2)))
        both = by_shape(
            wide=Row(Column(*rows, gap=10).grow(1.15), month.grow(), gap=36),
            tall=Column(*rows, month, gap=10),
        )
        body = by_text_size(both, self.paged("legs", *rows, month, gap=6))
        return self.page(Header(self.back_button(), title, streak), body, buttons=self.buttons())

    def total(self) -> Node:
        """The run's total as a large number, or before the first leg the points to be won."""
        t, run, full = self.t, self.run, self.t.number(FULL_SCORE)
        id, points, words = "daily-total", run.total, t("of {full}", full=full)
        if not run.legs_over:
            id, points, words = (
                "daily-prize",
                FULL_SCORE,
                t("points to win, in about three minutes"),
            )
        elif run.next_leg:
            id, words = "daily-so-far", t("of {full} so far", full=full)
        elif self.is_best_ever:
            words = t("of {full}, your best ever", full=full)
        elif self.is_best_of_week:
            words = t("of {full}, your best this week", full=full)
        tone, speech = Tone.TEXT if run.next_leg else Tone.ACCENT, f"{points} {words}"
        return Column(
            big_number(
                id, t.number(points), points, size=Scaled(130, 50), speech=speech, tone=tone
            ),
            caption("daily-caption", words, 20, Tone.QUIET, rows=2),
            gap=Scaled(-16.25, -6.25),
        )

    def leg_row(self, leg: Leg) -> Node:
        t, game = self.t, self.arcade.game(leg.rules.id)
        id, title, status = f"daily-{game.id}", t(game.rules.title), describe_leg(t, leg)
        name = caption(f"{id}-title", title, 21, bold=True, align=0)
        lines = Column(
            Row(name.grow(), caption(f"{id}-status", status, 16, game.accent, align=1)),
            dropped_first(caption(f"{id}-tagline", t(game.rules.tagline), 14, Tone.QUIET, align=0)),
            gap=-2,
        )
        shown = str(leg.points) if leg.is_over else "–"
        said = f"{title}: {describe_points(t, Score(leg.points))}" if leg.record else ""
        points = text(
            f"{id}-points",
            shown,
            30,
            bold=True,
            rows=1,
            tone=game.accent,
            value=leg.points,
            speech=said,
        )
        content = Row(
            dropped_first(game.emblem_picture(44, 44)),
            Column(lines, bar(f"{id}-bar", leg.grade, game.accent), gap=5).grow(5),
            points.grow(),
            gap=14,
        )
        words, control = sentences([title, status]), Control(partial(self.play, leg))
        state, pad = "done" if leg.is_over else None, (16, Scaled(13, 7))
        return tile(id, words, control, content, pad=pad, accent=game.accent, state=state)

    def buttons(self) -> Node:
        t, run, copy = self.t, self.run, partial(share, self.services, self.run.day)
        if leg := run.next_leg:
            words = t("Continue") if run.legs_over else t("Start the run")
            main = main_button(
                "daily-start-button", words, partial(self.play, leg), icon=icons.PLAY
            )
            other = button("share-button", t("Copy result"), copy) if run.legs_over else None
        else:
            main, other = main_button("share-button", t("Copy result"), copy), None
        if run.day > self.services.today:
            rule = t("This day has not come yet, so its rounds are practice.")
        elif self.chosen_day and self.played.on_time.get(run.day):
            rule = t("This day counts for your streak.")
        elif self.chosen_day:
            rule = t("A day counts for the streak only if it is played on that day.")
        elif leg:
            rule = t("Everyone gets the same round. Only your first attempt counts.")
        else:
            rule = t("The next run opens at midnight.")
        line = text("daily-rule", rule, 17, align=0, rows=3, tone=Tone.QUIET)
        return by_shape(Row(line.grow(), other, main), Column(line, Row(other, main)))
