"""The daily run's own screen, and the way from each leg to the next."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import Any

from game.arcade import Arcade
from game.core.model import Score
from game.core.players import Player
from game.core.rules import Rules, describe_points
from game.engine.gfx import icons
from game.engine.gfx.effects import Confetti
from game.engine.ui.adaptive import Flow, IfItFits, by_shape, by_text_size, by_width, dropped_first
from game.engine.ui.layout import Column, Node, Row, Trimmed
from game.engine.ui.narrator import sentences
from game.engine.ui.scene import Go, Open, Push, Replace, Scene
from game.engine.ui.sizes import Scaled
from game.engine.ui.theme import BLUE, GOLD, PINK, Sky, Tone, rgb
from game.engine.ui.translation import Translator
from game.engine.ui.widget import Control, SceneChange, Widget
from game.engine.widgets.buttons import button, main_button
from game.engine.widgets.emoji import emoji
from game.engine.widgets.header import Header
from game.engine.widgets.panels import panel, piece, pill
from game.engine.widgets.text import caption, text
from game.features.daily.calendar import Calendar
from game.features.daily.extras import share_button
from game.features.daily.model import (
    FULL_SCORE,
    DailyRound,
    DailyRun,
    HomeRuns,
    Leg,
    PlayedDays,
    is_milestone,
)
from game.features.daily.twist import TwistRound
from game.features.daily.week import week_picture
from game.features.daily.wording import days_in_a_row, describe_leg
from game.round.result import BEST_SCRAPS, NextStep
from game.round.scene import RoundScene
from game.ui.avatars import AvatarArt, turn_button
from game.ui.mascot.model import Mood
from game.ui.mascot.widgets import mascot, speak
from game.ui.page import Page, heading
from game.ui.podium import Placed, podium
from game.ui.stars import AwardSound
from game.ui.wording import short_name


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

    return RoundScene(arcade, source, NextStep(label, go_on))


class DailyScene(Page):
    """The daily run's screen, before and after its legs: the total, the legs and a calendar."""

    name = "daily"
    sky = Sky(rgb("#1f1456"), rgb("#8a3f5c"))
    max_width = 1224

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
        self.run = DailyRun(services.store, day, services.today)
        self.played = PlayedDays(services.store)
        self.calendar = Calendar(services, self.played, day, self.show_day)
        self.home, self.streak = HomeRuns(services.store, day), self.played.streak(services.today)
        self.is_at_milestone = (
            day == services.today and not self.run.next_leg and is_milestone(self.streak)
        )
        self.twist = TwistRound(services.store, day, services.today)
        self.is_twist_over = services.store.deals.status(self.twist.setup()).is_over
        self.is_best_ever = self.played.is_best_ever(self.run)
        self.is_best_of_week = self.played.is_best_of_week(self.run)

    def on_enter(self) -> None:
        self.show_day(self.chosen_day or self.services.today)
        if self.celebrates:
            self.celebrates = False
            self.services.audio.play(AwardSound.FANFARE)
            self.services.effects.start(Confetti("daily-total", 10 + self.run.total // 10))
            if self.is_at_milestone:
                self.services.effects.start(Confetti("streak-icon", BEST_SCRAPS, delay_ms=900))
                speak(self.services, Mood.PROUD, delay_ms=900)

    def on_new_day(self) -> None:
        self.on_enter()

    def play(self, leg: Leg) -> Push:
        return Push(open_leg(self.arcade, leg.rules, self.chosen_day))

    def play_twist(self) -> Push:
        step = NextStep(lambda: self.t("See total"), lambda: Go.BACK)
        return Push(RoundScene(self.arcade, self.twist, step))

    def hand_over(self, player: Player) -> SceneChange | None:
        self.services.switch_player(player)
        self.on_enter()
        return self.run.next_leg and self.play(self.run.next_leg)

    def view(self) -> Node:
        t, day = self.t, self.run.day
        title = heading(
            "title", t("Daily run"), t.date(day), subtitle_id="daily-date", value=day.isoformat()
        )
        legs = Row(*(self.leg_tile(leg).grow() for leg in self.run.legs), gap=14)
        rows = self.total(), legs, self.streak_panel()
        month = panel("calendar", self.calendar.view(), pad=(16, Scaled(10, 2)))
        home = home_rows(t, self.home, self.hand_over)
        paged = self.paged("legs", *rows, *home, month, gap=6)
        own = Column(*rows, gap=20).grow(1.3)
        if home:
            columns = Row(own, Column(*home).grow(0.85), month.grow(), gap=20)
            two_columns = Row(self.paged("legs", *rows, *home).grow(1.2), month.grow(), gap=20)
            wide = by_width(1200, columns, two_columns)
        else:
            wide = Row(own, month.grow(1.1), gap=36)
        body = by_text_size(by_shape(wide, self.paged("legs", *rows, month, *home)), paged)
        return self.page(Header(self.back_button(), title), body, buttons=self.buttons())

    def total(self) -> Node:
        """The run's total as a large number, or before the first leg the points to be won."""
        t, run, full = self.t, self.run, self.t.number(FULL_SCORE)
        id, points, words = "daily-total", run.total, t("of {full}", full=full)
        if not run.legs_over:
            id, points = "daily-prize", FULL_SCORE
            words = t("points to win, in about three minutes")
        elif run.next_leg:
            id, words = "daily-so-far", t("of {full} so far", full=full)
        elif self.is_best_ever:
            words = t("of {full}, your best ever", full=full)
        elif self.is_best_of_week:
            words = t("of {full}, your best this week", full=full)
        shown, speech = t.number(points), f"{points} {words}"
        number = Trimmed(
            text(id, shown, Scaled(120, 50), bold=True, rows=1, value=points, speech=speech), 0.12
        )
        figure = Column(
            number, caption("daily-caption", words, 21, Tone.QUIET, bold=True, rows=2), gap=4
        )
        is_proud = self.is_best_ever or self.is_at_milestone
        mood = Mood.HELLO if run.next_leg else Mood.PROUD if is_proud else Mood.CHEERING
        return Row(dropped_first(mascot(self.services, mood, 170)).grow(), figure.grow(2))

    def leg_tile(self, leg: Leg) -> Node:
        t, game = self.t, self.arcade.game(leg.rules.id)
        id, title, status = f"daily-{game.id}", t(game.rules.title), describe_leg(t, leg)
        said = f"{title}: {describe_points(t, Score(leg.points))}" if leg.record else ""
        shown = str(leg.points) if leg.is_over else "–"
        points = text(
            f"{id}-points",
            shown,
            34,
            bold=True,
            rows=1,
            tone=Tone.DARK,
            value=leg.points,
            speech=said,
        )
        content = Column(
            Row(game.emblem_picture(46, 46), points, gap=6),
            caption(f"{id}-title", title, 17, Tone.DARK, bold=True, rows=2),
            dropped_first(caption(f"{id}-status", status, 14, Tone.DARK, rows=2)),
            gap=0,
        )
        state, control = "done" if leg.is_over else None, Control(partial(self.play, leg))
        widget = Widget(
            id, "tile", sentences([title, status]), state=state, enabled=True, control=control
        )
        return piece(widget, content, game.accent, pad=(8, 16))

    def streak_panel(self) -> Node:
        t, days = self.t, days_in_a_row(self.t, self.streak)
        words = t("{days}. Hooray!", days=days) if self.is_at_milestone else days
        line = text(
            "daily-streak",
            words,
            23,
            bold=True,
            align=0,
            rows=1,
            tone=Tone.ACCENT,
            value=self.streak,
        )
        week = week_picture(self.played, self.services.today)
        content = Row(
            emoji("streak-icon", "trophy" if self.is_at_milestone else "fire", 58),
            Column(line, dropped_first(week), gap=2).grow(),
            share_button(self.services, self.run.day) if self.run.legs_over else None,
            gap=16,
        )
        return panel("streak-panel", content, pad=(18, 10))

    def last_buttons(self) -> Node:
        """Once the legs are over, the twist is the obvious thing to do, and then the menu."""
        t = self.t
        name = t.labelled(t("Daily twist"), t(self.twist.twist.mode.name))
        first, second = (button, main_button) if self.is_twist_over else (main_button, button)
        return Flow(
            Row(emoji("twist-icon", "gift", 50), first("twist-button", name, self.play_twist)),
            second("menu-button", t("More games"), lambda: Go.MENU),
        )

    def buttons(self) -> Node:
        t, run = self.t, self.run
        if leg := run.next_leg:
            words = t("Continue") if run.legs_over else t("Start the run")
            main = main_button(
                "daily-start-button", words, partial(self.play, leg), icon=icons.PLAY
            )
        else:
            main = self.last_buttons()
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
        line = text("daily-rule", rule, 16, align=0, rows=3)
        return by_shape(
            Row(line.grow(), main, dropped_first(Node()).grow(), gap=24), Column(line, Row(main))
        )


def home_rows(
    t: Translator, home: HomeRuns, hand_over: Callable[[Player], SceneChange | None]
) -> list[Node]:
    """The household's podium and the next turn. There are none for a player who is alone."""
    placed = [
        Placed(
            f"home-{n}",
            place,
            short_name(t, player),
            total,
            colour,
            AvatarArt(player.avatar, player.symbol),
        )
        for n, (colour, (place, player, total)) in enumerate(
            zip((GOLD, BLUE, PINK), home.ranked, strict=False), 1
        )
    ]
    if not (placed and (home.next_player or placed[1:])):
        return []
    standing = Column(text("home-title", t("At home"), 24, bold=True), podium(t, placed))
    if (player := home.next_player) is None:
        return [standing]
    words = text(
        "not-played",
        t("{name} has not played yet", name=short_name(t, player)),
        18,
        bold=True,
        rows=2,
    )
    button = turn_button(t, player, partial(hand_over, player))
    turn = IfItFits(Row(words, button), button)
    return [standing, Row(pill("turn-panel", turn, pad=(16, 10)).grow())]
