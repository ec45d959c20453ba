"""The view of each mode of Reflex Click."""

from functools import cached_property
from typing import Any, cast

from game.core.model import Score
from game.core.round import Round
from game.core.rules import describe_points
from game.games.reflex.art import PipsArt
from game.games.reflex.charts import trials_chart
from game.games.reflex.duel import Duel
from game.games.reflex.duel_view import ReflexDuelView
from game.games.reflex.medals import taps_per_ring
from game.games.reflex.model import (
    NEUTRAL,
    RED,
    Circle,
    Classic,
    Ending,
    Reaction,
    Survival,
    median,
)
from game.games.reflex.rules import RULES, describe_reaction, milliseconds
from game.games.reflex.view import CircleView, fact
from game.gfx import icons
from game.scenes.result import big_number, new_best_alert
from game.scenes.round_view import Play, RoundView, Rule
from game.services import Services
from game.ui.layout import Column, Node, Row, Sized
from game.ui.theme import Tone
from game.ui.widget import Widget
from game.widgets.chart import chart_panel
from game.widgets.panels import group
from game.widgets.text import fine_print, stat, text


class ClassicView(CircleView[Classic]):
    """The outer ring is the timer, the inner one the safe second, and the pips are the points."""

    speaks_remarks = False  # a voice would drown the sound of the next red

    def rules(self) -> list[Rule]:
        t = self.t
        return [
            Rule(icons.TICK, t("Tap fast on green"), t("Every tap scores")),
            Rule(
                icons.TIMER,
                t("Stop with the inner ring"),
                t("Red never comes before it runs out"),
            ),
            Rule(icons.CROSS, t("Never tap red"), t("It ends the round"), Tone.DANGER),
        ]

    def goal(self) -> tuple[int, str]:
        return Classic.TARGET, self.t("taps in {n} seconds", n=self.model.limit // 1000)

    def time_share(self) -> float:
        return self.model.time_left / self.model.limit

    def safe_share(self) -> float:
        return self.model.safe_share

    @cached_property
    def best_hits(self) -> list[int]:
        """The best round's hits, by the green time that each took. Red time is only luck."""
        best = self.best and self.services.store.record(self.best.id)
        if best is None:
            return []
        again = Round(RULES.mode_of(best.setup).new_model(best.setup))
        again.replay(best.moves, best.duration)
        return [again.model.green_time(time) for time in again.model.hits]

    def lead(self) -> tuple[str, bool] | None:
        model, best_hits = self.model, self.best_hits
        if not (model.hits and best_hits):
            return None
        so_far = model.green_time(model.now)
        return self.points_lead(model.points - sum(time <= so_far for time in best_hits))

    def pips(self) -> Widget:
        model = self.model
        score = (
            describe_points(self.t, model.score()) if model.points and model.colour is RED else ""
        )
        return Widget("pips", "pips", value=model.points, art=PipsArt(Classic.TARGET), speech=score)

    def stats(self) -> list[Node]:
        t, seconds = self.t, self.model.seconds_left
        timer = stat("timer", t("Time"), str(seconds), seconds, spoken=False)
        return [self.points_stat(t("Score"), Classic.TARGET), timer, *self.best_stat()]

    def ring_taps(self) -> str:
        return self.t("{taps} taps per ring", taps=self.t.number(taps_per_ring(self.model) / 10, 1))

    def cause(self) -> str:
        return self.ring_taps() if self.model.outcome is Ending.WON else super().cause()

    def facts(self) -> list[Node | None]:
        """The taps per ring are what the medals go by."""
        cause, *rest = super().facts()
        if self.model.outcome is not Ending.TIMES_UP:
            return [cause, *rest]
        return [cause, text("ring-taps", self.ring_taps(), 20, align=0, tone=Tone.QUIET), *rest]


class ReactionView(CircleView[Reaction]):
    """The pips are the trials, and the picture of the round is a chart of them."""

    def rules(self) -> list[Rule]:
        t = self.t
        return [
            Rule(icons.CLOCK, t("Wait for green"), t("It comes when you least expect it")),
            Rule(icons.BOLT, t("Then tap at once"), t("Your median time counts")),
            Rule(
                icons.CROSS, t("Do not guess"), t("A fourth false start ends the test"), Tone.DANGER
            ),
        ]

    def goal(self) -> tuple[int, str]:
        return Reaction.TRIALS, self.t("trials, as fast as you can")

    def word(self) -> str:
        """Between two trials, the circle tells how the last one went."""
        if self.model.colour is NEUTRAL:
            return self.remark()[0]
        return self.t("WAIT") if self.model.colour is RED else super().word()

    def figure(self, score: Score) -> str:
        return describe_reaction(self.t, score)

    def lead(self) -> tuple[str, bool] | None:
        if not (self.best and self.model.reactions):
            return None
        behind = median(self.model.reactions) - self.best.result.score.value
        return ("+" if behind >= 0 else "−") + milliseconds(self.t, abs(behind)), behind < 0

    def pips(self) -> Widget:
        return Widget("pips", "pips", value=self.model.points, art=PipsArt(Reaction.TRIALS))

    def remark(self) -> tuple[str, Tone]:
        last = self.model.last_reaction
        if last is None:
            return (self.t("Too soon") if self.model.jumped_early else ""), Tone.WARNING
        return milliseconds(self.t, last), Tone.WARNING if last >= Reaction.LAPSE_MS else Tone.TEXT

    def stats(self) -> list[Node]:
        return [self.points_stat(self.t("Trials"), Reaction.TRIALS), *self.best_stat()]

    def headline(self) -> str:
        if self.model.outcome is Ending.VOID:
            return self.t("Too many false starts")
        return self.t("Median {time}", time=milliseconds(self.t, self.model.score().value))

    def result_rows(self, is_new_best: bool) -> list[Node | None]:
        t, time = self.t, self.model.score().value
        if self.model.outcome is Ending.VOID:
            return [
                text("message", self.headline(), 38, bold=True, rows=3, tone=Tone.DARK, value=time)
            ]
        caption = text(
            "median-caption", t("Median"), 30, bold=True, rows=1, tone=Tone.DARK, speech=""
        )
        number = big_number(
            "message", milliseconds(t, time), time, size=88, speech=self.headline(), tone=Tone.DARK
        )
        return [Column(caption, number, gap=-10), new_best_alert(t) if is_new_best else None]

    def round_picture(self) -> Node:
        if not self.model.reactions:
            return super().round_picture()
        chart = chart_panel("trials", trials_chart(self.t, self.model.reactions))
        return Sized(group("round-picture", chart), max_height=300)

    def facts(self) -> list[Node | None]:
        t, model = self.t, self.model
        early, late = model.false_starts, model.lapses
        lapses = t.plural("lapse of 500 ms or more", "lapses of 500 ms or more", late)
        faults = Row(
            fact("faults", str(early), early, t.plural("false start", "false starts", early)),
            fact("lapses", str(late), late, lapses),
        )
        exactness = t(
            "The game times a press to within about 2 ms. The lag of your display and of your "
            "mouse, keys or pad is included."
        )
        return [faults, fine_print("exactness", exactness, size=15, align=0)]


class SurvivalView(CircleView[Survival]):
    """The inner ring drains with each green, and the pips are the lives."""

    def rules(self) -> list[Rule]:
        t = self.t
        return [
            Rule(icons.TICK, t("One tap for each green"), t("Before its ring runs out")),
            Rule(icons.TIMER, t("Greens get shorter"), t("How long can you keep up?")),
            Rule(
                icons.HEART,
                t("A mistake costs a life"),
                t("A missed green, or a tap on red"),
                Tone.DANGER,
            ),
        ]

    def goal(self) -> tuple[int, str]:
        return Survival.LIVES, self.t("lives to start with")

    def safe_share(self) -> float:
        return self.model.green_share

    def lead(self) -> tuple[str, bool] | None:
        return (
            self.points_lead(self.model.points - self.best.result.score.value)
            if self.best
            else None
        )

    def pips(self) -> Widget:
        lives = self.model.lives
        words = self.t.plural("{n} life", "{n} lives", lives)
        art = PipsArt(Survival.LIVES, Tone.ERROR, icons.HEART)
        return Widget("lives", "pips", words, value=lives, art=art, speech=words)

    def remark(self) -> tuple[str, Tone]:
        if fault := self.model.last_fault:
            words = self.t("Missed") if fault is Ending.MISSED_GREEN else self.t("That was red")
            return words, Tone.ERROR
        return super().remark()

    def stats(self) -> list[Node]:
        return [self.points_stat(self.t("Score"), spoken=True), *self.best_stat()]


def view_of(services: Services, model: Circle, play: Play | None) -> RoundView[Any]:
    match model:
        case Classic():
            return ClassicView(services, model, play)
        case Reaction():
            return ReactionView(services, model, play)
        case Survival():
            return SurvivalView(services, model, play)
    return ReflexDuelView(services, cast(Duel, model), play)
