"""The daily run's own screen, and the way from each leg to the next."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import Any

from game.arcade import Arcade
from game.core.model import Score
from game.core.players import Player
from game.core.rules import Rules, describe_points
from game.engine.gfx import Confetti, icons
from game.engine.text import sentences
from game.engine.ui.adaptive import Flow, IfItFits, by_shape, by_text_size, hidden_with_large_text
from game.engine.ui.layout import Column, Node, Row, Scaled, Sized, Trimmed
from game.engine.ui.scene import Go, Open, Push, Replace, Scene, opener
from game.engine.ui.theme import BLUE, GOLD, PINK, Tone
from game.engine.ui.translation import Translator
from game.engine.ui.widget import Control, SceneChange, Widget
from game.engine.widgets.buttons import button, main_button
from game.engine.widgets.emoji import emoji
from game.engine.widgets.panels import piece, pill, tile
from game.engine.widgets.text import caption, strong, text
from game.features.daily import model
from game.features.daily.calendar import DAILY_SKY, CalendarScene, week_picture
from game.features.daily.extras import share_button
from game.features.daily.twist import TwistRound
from game.features.daily.wording import days_in_a_row, describe_leg
from game.round.result import BEST_SCRAPS, NextStep
from game.round.scene import RoundScene
from game.storage.deals import DealStatus
from game.ui.avatars import AvatarArt, turn_button
from game.ui.mascot.model import Mood
from game.ui.mascot.widgets import speak
from game.ui.page import Page
from game.ui.podium import Placed, podium
from game.ui.stars import AwardSound
from game.ui.wording import short_name


def open_leg(arcade: Arcade, rules: Rules[Any], day: date | None) -> Scene:
    """A game's scene, on its leg of a day's run, or of today's. Its result leads to the next."""
    services = arcade.services
    is_early = bool(day and day > services.today)
    deals, on = services.store.deals, day or services.today
    source = model.DailyRound(rules, on, deals, is_today=day is None, is_early=is_early)

    def label() -> str:
        is_last = model.DailyRun(services.store, source.day, services.today).next_leg is None
        return services.t("See total") if is_last else services.t("Next game")

    def go_on() -> SceneChange:
        if leg := model.DailyRun(services.store, source.day, services.today).next_leg:
            return Replace(open_leg(arcade, leg.rules, source.day))
        return Open(DailyScene(arcade, source.day, celebrates=True))

    return RoundScene(arcade, source, NextStep(label, go_on))


class DailyScene(Page):
    """One day's run, before and after its legs: the date or the total, the legs and the streak."""

    name = "daily"
    sky = DAILY_SKY
    max_width = 1224

    def __init__(
        self, arcade: Arcade, day: date | None = None, *, celebrates: bool = False
    ) -> None:
        super().__init__(arcade.services)
        self.arcade, self._celebrates = arcade, celebrates
        # Without a chosen day, the screen moves on at midnight.
        self._chosen_day = None if day == self.services.today else day

    def _show_day(self, day: date) -> None:
        services = self.services
        self._chosen_day = None if day == services.today else day
        self.run = model.DailyRun(services.store, day, services.today)
        self.played = model.PlayedDays(services.store)
        self.home = model.HomeRuns(services.store, day)
        self.streak = self.played.streak(services.today)
        is_done_today = day == services.today and not self.run.next_leg
        self._is_at_milestone = is_done_today and model.is_milestone(self.streak)
        self.twist = TwistRound(services.store, day, services.today)
        self._is_twist_over = services.store.deals.status(self.twist.setup()).is_over
        self._is_best_ever = self.played.is_best_ever(self.run)
        self.is_best_of_week = self.played.is_best_of_week(self.run)

    def on_enter(self) -> None:
        self._show_day(self._chosen_day or self.services.today)
        if self._celebrates:
            self._celebrates = False
            self.services.audio.play(AwardSound.FANFARE)
            self.services.effects.start(Confetti("daily-total", 10 + self.run.total // 10))
            if self._is_at_milestone:
                self.services.effects.start(Confetti("streak-icon", BEST_SCRAPS, delay_ms=900))
                speak(self.services, Mood.PROUD, delay_ms=900)

    def on_new_day(self) -> None:
        self.on_enter()

    def play(self, leg: model.Leg) -> Push:
        return Push(open_leg(self.arcade, leg.rules, self._chosen_day))

    def _play_twist(self) -> Push:
        step = NextStep(lambda: self.t("See total"), lambda: Go.BACK)
        return Push(RoundScene(self.arcade, self.twist, step))

    def _hand_over(self, player: Player) -> SceneChange | None:
        self.services.switch_player(player)
        self.on_enter()
        return self.run.next_leg and self.play(self.run.next_leg)

    def view(self) -> Node:
        t, day = self.t, self.run.day
        other_days = opener(CalendarScene, self.services, day, self._show_day)
        calendar = button("calendar-button", t("Other days"), other_days)
        tiles = Row(*(self._leg_tile(leg).grow() for leg in self.run.legs), gap=20)
        legs = Sized(tiles, Scaled(780, 1200))
        rows = self._heading(), legs, self._streak()
        home = _home_rows(t, self.home, self._hand_over)
        paged = self.paged("legs", *rows, *home, gap=Scaled(26, 8))
        beside = Row(Column(*rows, gap=20).grow(1.7), Column(*home).grow(), gap=24)
        body = by_text_size(by_shape(beside, paged), paged) if home else paged
        return self.page(self.header(t("Daily run"), calendar), body, buttons=self._buttons())

    def _heading(self) -> Node:
        """The date over the rule. Once every leg is over, the total is the large thing."""
        t, run, full = self.t, self.run, self.t.number(model.FULL_SCORE)
        size = Scaled(40, 22) if run.next_leg else Scaled(20, 14)
        day = text("daily-date", t.date(run.day), size, bold=True, value=run.day.isoformat())
        rule = text("daily-rule", self._rule(), Scaled(20, 14), Tone.QUIET, rows=2)
        if run.next_leg:
            return Column(day, rule, gap=0)
        words = t("of {full}", full=full)
        if self._is_best_ever:
            words = t("of {full}, your best ever", full=full)
        elif self.is_best_of_week:
            words = t("of {full}, your best this week", full=full)
        shown, speech = t.number(run.total), f"{run.total} {words}"
        total = strong("daily-total", shown, Scaled(110, 40), value=run.total, speech=speech)
        under = caption("daily-caption", words, Scaled(21, 14), Tone.QUIET)
        return Column(day, Trimmed(total, 0.1), under, rule if self._chosen_day else None, gap=2)

    def _rule(self) -> str:
        if self.run.day > self.services.today:
            return self.t("This day has not come yet, so its rounds are practice.")
        if self._chosen_day and self.played.on_time.get(self.run.day):
            return self.t("This day counts for your streak.")
        if self._chosen_day:
            return self.t("A day counts for the streak only if it is played on that day.")
        return self.t("The same three rounds for everyone. Your first try counts.")

    def _leg_tile(self, leg: model.Leg) -> Node:
        """One game's tile, which is in colour if that leg is over or comes next."""
        t, game, is_next = self.t, self.arcade.game(leg.rules.id), leg is self.run.next_leg
        id, title, status = f"daily-{game.id}", t(game.rules.title), describe_leg(t, leg)
        tone = Tone.DARK if leg.is_over or is_next else Tone.TEXT
        shown = str(leg.points) if leg.is_over else t("Next") if is_next else " "
        shown = t("Underway") if leg.status is DealStatus.SUSPENDED else shown
        said = f"{title}: {describe_points(t, Score(leg.points))}" if leg.record else ""
        icon = icons.TICK if leg.is_over else None
        size = Scaled(24, 16)
        points = strong(f"{id}-points", shown, size, tone, icon=icon, value=leg.points, speech=said)
        name = caption(f"{id}-title", title, Scaled(21, 14), tone)
        content = Column(game.emblem_picture(40, 84), name, points, gap=2)
        words, control = sentences([title, status]), Control(partial(self.play, leg))
        if tone is Tone.TEXT:
            return tile(id, words, control, content, pad=(8, 16), accent=game.accent)
        widget = Widget(id, "tile", words, None, "done" if leg.is_over else None, control=control)
        return piece(widget, content, game.accent, pad=(8, 16))

    def _streak(self) -> Node:
        t, days = self.t, days_in_a_row(self.t, self.streak)
        words = t("{days}. Hooray!", days=days) if self._is_at_milestone else days
        words = words if self.streak else t("Start a streak today")
        picture = emoji("streak-icon", "trophy" if self._is_at_milestone else "fire", 44)
        count = strong("daily-streak", words, Scaled(23, 16), Tone.ACCENT, value=self.streak)
        week = hidden_with_large_text(Sized(week_picture(self.played, self.services.today), 290))
        return Flow(Row(picture, count), week, gap=24)

    def _buttons(self) -> Node:
        """Once the legs are over, the twist is the obvious thing to do, and then the menu."""
        t, run = self.t, self.run
        share = share_button(self.services, run.day) if run.legs_over else None
        if leg := run.next_leg:
            has_begun = run.legs_over or leg.status is DealStatus.SUSPENDED
            words = t("Go on") if has_begun else t("Start the run")
            start = main_button("daily-start-button", words, partial(self.play, leg))
            return Flow(start, share, gap=24)
        first, second = (button, main_button) if self._is_twist_over else (main_button, button)
        twist = first("twist-button", t("Daily twist"), self._play_twist)
        return Flow(twist, second("menu-button", t("More games"), lambda: Go.MENU), share, gap=16)


def _home_rows(
    t: Translator, home: model.HomeRuns, hand_over: Callable[[Player], SceneChange | None]
) -> list[Node]:
    """The household's podium and the next turn. There are none for a player who is alone."""
    placed: list[Placed] = []
    for colour, (place, each, total) in zip((GOLD, BLUE, PINK), home.ranked, strict=False):
        id, animal = f"home-{len(placed) + 1}", AvatarArt(each.avatar, each.symbol)
        placed.append(Placed(id, place, short_name(t, each), total, colour, animal))
    if not (placed and (home.next_player or placed[1:])):
        return []
    standing = Column(text("home-title", t("At home"), 24, bold=True), podium(t, placed))
    if (player := home.next_player) is None:
        return [standing]
    waits = t("{name} has not played yet", name=short_name(t, player))
    words = strong("not-played", waits, 18, rows=2)
    button = turn_button(t, player, partial(hand_over, player))
    turn = IfItFits(Row(words, button), button)
    return [standing, Row(pill("turn-panel", turn, pad=(16, 10)).grow())]
