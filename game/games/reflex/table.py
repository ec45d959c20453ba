"""Reflex Click as widgets."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import TypeVar

from game.core.model import Mark
from game.core.text import N_
from game.games.reflex.model import (
    GREEN,
    NEUTRAL,
    RED,
    Circle,
    Classic,
    Event,
    Reaction,
    Survival,
    median,
)
from game.screens.game import Table
from game.screens.page import Hint, chart_panel
from game.ui.chart import Chart, Series
from game.ui.frame import Frame
from game.ui.intents import Intent
from game.ui.layout import Column, Fill, Level, Node, Picture, Row, Stack
from game.ui.parts import note, stat, text
from game.ui.translation import Translator
from game.ui.widget import Control, Widget

C = TypeVar("C", bound=Circle)
WORDS = {GREEN: N_("GO"), RED: N_("STOP"), NEUTRAL: ""}
CAUSES = {
    "hit-red": N_("You hit red."),
    "times-up": N_("The time ran out."),
    "missed-green": N_("You missed a green."),
}
LOSSES_BEFORE_TIP = 3


def milliseconds(t: Translator, ms: int) -> str:
    return t("{n} ms", n=t.number(ms))


def reaction_summary(t: Translator, times: list[int]) -> str:
    middle, least = milliseconds(t, median(times)), milliseconds(t, min(times))
    return t("Reaction: median {median}, best {best}", median=middle, best=least)


class CircleTable(Table[C]):
    sounds = {  # noqa: RUF012
        Event.SHOWED_GREEN: "green",
        Event.SHOWED_RED: "red",
        Event.SCORED: "hit",
        Event.FAULTED: "miss",
    }
    timed = True
    again = ("start-button", N_("Start Game"))

    @abstractmethod
    def pips(self) -> Widget:
        """The row of marks under the circle."""

    def remark(self) -> tuple[str, str]:
        """A word on the last hit, and its tone."""
        reactions = self.model.reactions
        return (milliseconds(self.t, reactions[-1]) if reactions else ""), "text"

    def presented(self, widgets: Sequence[Widget]) -> None:
        if any(w.id == "circle" and w.state == self.model.colour for w in widgets):
            self.play("shown")

    def interrupt(self) -> None:
        self.play("interrupt")

    def resume_sound(self) -> str:
        return "tick" if self.model.colour == NEUTRAL else self.model.colour

    def hint(self) -> Hint:
        return Hint(
            N_("Click the circle on green"),
            N_("Tap the circle on green"),
            N_("Press {hit} on green"),
        )

    def dial(self, circle: Widget, most: float = 620) -> Node:
        ring = Widget("timer-ring", "dial", data=self.gauges().get("timer-ring"))
        return Stack(Picture(ring, 1, 90, most), Picture(circle, 1, 90, most, scale=0.78))

    def resting(self, words: str = "") -> Widget:
        return Widget("circle", "circle", words, state=NEUTRAL, speech=words)

    def preview(self, frame: Frame, count: int = 0) -> Node:
        if not count:
            return self.dial(self.resting(), 360)
        return self.around(frame, self.resting(str(count))._replace(control=self.control()))

    def remains(self, frame: Frame) -> Node:
        return self.preview(frame)

    def control(self) -> Control:
        return Control(
            lambda: self.play("hit"), Intent.HIT, default=True, circular=True, sticky=True
        )

    def word(self) -> str:
        return WORDS[self.model.colour] and self.t(WORDS[self.model.colour])

    def board(self, frame: Frame) -> Node:
        if self.model.over:
            return self.around(frame, self.resting())
        circle = Widget("circle", "circle", self.word(), state=self.model.colour, enabled=True)
        return self.around(frame, circle._replace(beat=self.model.score, control=self.control()))

    def around(self, frame: Frame, circle: Widget) -> Node:
        """The circle never moves in a round. The pips keep it clear of the Start Game button."""
        words, tone = self.remark()
        remark = text(
            "reaction",
            words,
            30,
            bold=True,
            rows=1,
            align=0.5 * frame.tall,
            tone=tone,
            role="stat",
            speech="",
            value=self.model.last_reaction,
            beat=len(self.model.reactions),
        )
        point = text(
            "point",
            "+1",
            40,
            bold=True,
            align=0.5 * frame.tall,
            role="point",
            speech="",
            beat=self.model.score,
        )
        slot = Column(point, Level(remark if words else Node(), text("", " ", 30)), gap=0)
        pips = Fill(self.pips(), 62 * frame.text_scale**0.4, 62 * frame.text_scale**0.4)
        if frame.tall:
            return Column(slot, self.dial(circle), pips)
        return Column(Row(Node().sharing(), self.dial(circle).sharing(1.7), slot.sharing()), pips)

    def score(self, shown: str) -> Node:
        return stat("score", self.t("Score"), shown, self.model.score, tone="accent", speech="")

    def best(self, best: Mark | None) -> list[Node]:
        return (
            [stat("best", self.t("Best"), str(best.value), best.value, speech="")] if best else []
        )

    def outcome(self) -> str:
        return self.t("You Win!") if self.model.outcome == "won" else self.t("Game Over")

    def verdict(self, new_best: bool) -> list[Node | None]:
        t, model = self.t, self.model
        cause = CAUSES.get(model.outcome)
        points = t.plural("{n} point", "{n} points", model.score)
        tone = "error" if cause else "accent"
        return [
            text("message", self.outcome(), 54, bold=True, tone=tone),
            text(
                "cause", f"{t(cause)} {points}." if cause else self.feat(), 22, value=model.outcome
            ),
            self.new_best(new_best),
            self.summary() if model.reactions else None,
        ]

    def feat(self) -> str:
        seconds = self.t.number(self.model.now // 10 / 100, 2)
        return self.t("{n} in {seconds} s", n=self.model.score, seconds=seconds)

    def summary(self) -> Node:
        times = self.model.reactions
        return note("reactions", reaction_summary(self.t, times), value=median(times))


class ClassicTable(CircleTable[Classic]):
    @property
    def seconds(self) -> int:
        return -(-self.model.time_left // 1000)

    def gauges(self) -> dict[str, float]:
        return {"timer-ring": self.model.time_left / self.model.limit}

    def pips(self) -> Widget:
        return Widget("pips", "pips", value=self.model.score, data=Classic.TARGET, tone="accent")

    def stats(self, best: Mark | None) -> list[Node]:
        timer = stat("timer", self.t("Time"), str(self.seconds), self.seconds, speech="")
        return [self.score(f"{self.model.score} / {Classic.TARGET}"), timer, *self.best(best)]

    def suggests_relaxing(self) -> bool:
        latest = self.services.store.latest(self.model.setup.board, LOSSES_BEFORE_TIP)
        losses = sum(record.result.outcome != "won" for record in latest)
        return losses == LOSSES_BEFORE_TIP and self.model.setup.pace == 1


class ReactionTable(CircleTable[Reaction]):
    def word(self) -> str:
        return self.t("WAIT") if self.model.colour == RED else super().word()

    def pips(self) -> Widget:
        return Widget("pips", "pips", value=self.model.score, data=Reaction.TRIALS, tone="accent")

    def remark(self) -> tuple[str, str]:
        last = self.model.last_reaction
        if last is None:
            return (self.t("Too soon") if self.model.false_starts else ""), "warning"
        return milliseconds(self.t, last), "warning" if last >= Reaction.LAPSE_MS else "text"

    def stats(self, best: Mark | None) -> list[Node]:
        done = self.model.score
        trials = stat(
            "score", self.t("Trials"), f"{done} / {Reaction.TRIALS}", done, tone="accent", speech=""
        )
        return [trials, *self.best(best)]

    def outcome(self) -> str:
        return self.t("Median {time}", time=milliseconds(self.t, median(self.model.reactions)))

    def verdict(self, new_best: bool) -> list[Node | None]:
        t, result = self.t, self.model.result()
        faults = t(
            "False starts: {early} · Lapses (500 ms or more): {late}",
            early=result.details["false_starts"],
            late=result.details["lapses"],
        )
        exactness = t(
            "The game times a press to within about 2 ms. The lag of your display and of your "
            "mouse, keys or pad is included."
        )
        return [
            text("message", self.outcome(), 46, bold=True, tone="accent", value=result.score),
            self.new_best(new_best),
            text("faults", faults),
            note("exactness", exactness),
        ]

    def remains(self, frame: Frame) -> Node:
        t, times = self.t, tuple(self.model.reactions)
        summary = ", ".join(milliseconds(t, time) for time in times)
        labels = tuple(str(number + 1) for number in range(len(times)))
        series = (Series("", times),)
        chart = Chart(
            "columns", t("Reaction times"), summary, t("Trials"), t("Milliseconds"), labels, series
        )
        return chart_panel("trials", chart)


class SurvivalTable(CircleTable[Survival]):
    def pips(self) -> Widget:
        lives = self.model.lives
        words = self.t.plural("{n} life", "{n} lives", lives)
        return Widget(
            "lives", "pips", words, lives, data=Survival.LIVES, tone="error", icon="heart"
        )

    def stats(self, best: Mark | None) -> list[Node]:
        return [self.score(str(self.model.score)), *self.best(best)]
