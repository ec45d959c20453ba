"""A round of Reflex Click as widgets and sounds, with a view for each mode."""

from abc import abstractmethod
from typing import Any, ClassVar, TypeVar

from game.core.model import Events, Outcome, Score
from game.core.rules import describe_points
from game.core.runner import RoundEvent
from game.core.text import N_
from game.desktop.audio import CommonSound, Sound
from game.games.reflex.art import CircleArt, PipsArt, PlusOneArt, RingArt
from game.games.reflex.charts import reaction_summary, trials_chart
from game.games.reflex.model import (
    GREEN,
    NEUTRAL,
    RED,
    Circle,
    Classic,
    Ending,
    Event,
    Reaction,
    ReflexModel,
    Survival,
    median,
)
from game.games.reflex.rules import describe_classic, milliseconds
from game.gfx import icons
from game.scenes.result import new_best_alert
from game.scenes.round_view import Cue, Cues, Play, RoundView
from game.services import Services
from game.ui.intents import Intent
from game.ui.layout import Column, Fill, Node, Picture, Row, SameSize, Stack
from game.ui.theme import Tone
from game.ui.viewport import Viewport
from game.ui.widget import Control, Widget
from game.widgets.chart import chart_panel
from game.widgets.text import Label, StatArt, fine_print, note, stat, text

C = TypeVar("C", bound=Circle)
CAUSES: dict[Outcome | None, str] = {
    Ending.HIT_RED: N_("You hit red."),
    Ending.TIMES_UP: N_("The time ran out."),
    Ending.MISSED_GREEN: N_("You missed a green."),
}


class ReflexSound(Sound):
    """Green and red are octaves apart, so that the game can be played by ear."""

    GREEN = "green"
    RED = "red"
    HIT = "hit"


class CircleView(RoundView[C]):
    """What the modes share: the circle, a remark beside it, and a row of pips below."""

    cues: ClassVar[Cues] = {
        Event.SHOWED_GREEN: Cue(ReflexSound.GREEN),
        Event.SHOWED_RED: Cue(ReflexSound.RED),
        Event.SCORED: Cue(ReflexSound.HIT),
        Event.FAULTED: Cue(CommonSound.MISS),
        RoundEvent.COUNTED: Cue(CommonSound.TICK),
    }

    speaks_remarks = True

    def react(self, events: Events) -> None:
        super().react(events)
        if RoundEvent.COUNTED_IN in events:  # whoever plays by ear needs to hear the colour again
            sounds = {GREEN: ReflexSound.GREEN, RED: ReflexSound.RED, NEUTRAL: CommonSound.TICK}
            self.services.audio.play(sounds[self.model.colour])

    # What differs between the modes

    @abstractmethod
    def pips(self) -> Widget:
        """The row under the circle: points, trials or lives."""

    def ring_art(self) -> RingArt | None:
        """The ring around the circle, in a mode with a timer."""
        return None

    def word(self) -> str:
        """The word on the circle."""
        return {GREEN: self.t("GO"), RED: self.t("STOP"), NEUTRAL: ""}[self.model.colour]

    def remark(self) -> tuple[str, Tone]:
        """What is said of the last hit, beside the circle."""
        last = self.model.last_reaction
        return ("" if last is None else milliseconds(self.t, last)), Tone.TEXT

    def result_picture(self) -> Node:
        return self.small_circle()

    # The board

    def board(self, viewport: Viewport) -> Node:
        model = self.model
        if model.over:
            return self.arranged(viewport, neutral_circle())
        circle = Widget(
            "circle",
            "circle",
            self.word(),
            state=model.colour.value,
            enabled=True,
            art=CircleArt(model.colour),
            animation_key=model.points,
            control=self.control(),
        )
        return self.arranged(viewport, circle)

    def count_in(self, viewport: Viewport, count: int) -> Node:
        """The board after a pause. The circle keeps the focus, but cannot be hit yet."""
        return self.arranged(viewport, neutral_circle(str(count))._replace(control=self.control()))

    def small_circle(self) -> Node:
        """The circle at rest, before a round and after it."""
        return self.in_ring(neutral_circle(), max_height=360)

    def control(self) -> Control:
        return Control(
            lambda: self.play("hit"),
            shortcut=Intent.HIT,
            default=True,
            circular=True,
            sticky=True,
            silent=True,
        )

    def in_ring(self, circle: Widget, max_height: float = 620) -> Node:
        live_art = self.ring_art if circle.enabled and self.ring_art() else None
        ring = Widget("timer-ring", "dial", art=self.ring_art(), live_art=live_art)
        return Stack(
            Picture(ring, 1, 90, max_height), Picture(circle, 1, 90, max_height, scale=0.78)
        )

    def arranged(self, viewport: Viewport, circle: Widget) -> Node:
        """The circle never moves in a round. The pips keep it clear of the Start Game button."""
        remarks, height = self.remarks(align=0.5 * viewport.tall), 62 * viewport.text_scale**0.4
        pips = Fill(self.pips(), height, height)
        if viewport.tall:
            return Column(remarks, self.in_ring(circle), pips)
        return Column(Row(Node().grow(), self.in_ring(circle).grow(1.7), remarks.grow()), pips)

    def remarks(self, align: float) -> Node:
        model, (words, tone) = self.model, self.remark()
        plus_one = Widget("point", "point", "+1", art=PlusOneArt(), animation_key=model.points)
        remark = Widget(
            "reaction",
            "stat",
            words,
            value=model.last_reaction,
            art=StatArt(tone),
            animation_key=len(model.reactions),
            speech=words if self.speaks_remarks else "",
        )
        line = Label(remark, 30, bold=True, align=align, rows=1) if words else Node()
        one_line_high = text("", " ", 30)
        return Column(
            Label(plus_one, 40, bold=True, align=align), SameSize(line, one_line_high), gap=0
        )

    # The header and the result

    def points_stat(self, caption: str, target: int | None = None, spoken: bool = False) -> Node:
        points = self.model.points
        shown = f"{points} / {target}" if target else str(points)
        return stat("score", caption, shown, points, tone=Tone.ACCENT, spoken=spoken and points > 0)

    def best_stat(self, best: Score | None) -> list[Node]:
        if best is None:
            return []
        return [stat("best", self.t("Best"), str(best.value), best.value, spoken=False)]

    def headline(self) -> str:
        won = self.model.outcome is Ending.WON
        return self.unless_beaten(self.t("You Win!")) if won else self.t("Game Over")

    def result_rows(self, is_new_best: bool) -> list[Node | None]:
        t, result, times = self.t, self.model.result(), self.model.reactions
        if result.won:
            tone, how = Tone.ACCENT, describe_classic(t, result.score)
        else:
            tone, how = (
                Tone.ERROR,
                f"{t(CAUSES[self.model.outcome])} {describe_points(t, result.score)}.",
            )
        return [
            text("message", self.headline(), 54, bold=True, tone=tone),
            text("cause", how, 22, value=result.outcome),
            new_best_alert(t) if is_new_best else None,
            note("reactions", reaction_summary(t, times), value=median(times)) if times else None,
        ]


class ClassicView(CircleView[Classic]):
    """The ring is the timer, and the pips are the points."""

    speaks_remarks = False  # a voice would drown the sound of the next red

    def ring_art(self) -> RingArt:
        return RingArt(self.model.time_left / self.model.limit)

    def pips(self) -> Widget:
        model = self.model
        score = (
            describe_points(self.t, model.score()) if model.points and model.colour is RED else ""
        )
        return Widget("pips", "pips", value=model.points, art=PipsArt(Classic.TARGET), speech=score)

    def stats(self, best: Score | None) -> list[Node]:
        t, seconds = self.t, self.model.seconds_left
        timer = stat("timer", t("Time"), str(seconds), seconds, spoken=False)
        return [self.points_stat(t("Score"), Classic.TARGET), timer, *self.best_stat(best)]


class ReactionView(CircleView[Reaction]):
    """The pips are the trials, and the result is a chart of them."""

    def word(self) -> str:
        return self.t("WAIT") if self.model.colour is RED else super().word()

    def pips(self) -> Widget:
        return Widget("pips", "pips", value=self.model.points, art=PipsArt(Reaction.TRIALS))

    def remark(self) -> tuple[str, Tone]:
        last = self.model.last_reaction
        if last is None:
            return self.t("Too soon") * self.model.jumped_early, Tone.WARNING
        return milliseconds(self.t, last), Tone.WARNING if last >= Reaction.LAPSE_MS else Tone.TEXT

    def stats(self, best: Score | None) -> list[Node]:
        return [self.points_stat(self.t("Trials"), Reaction.TRIALS), *self.best_stat(best)]

    def headline(self) -> str:
        if self.model.outcome is Ending.VOID:
            return self.t("Too many false starts")
        return self.t("Median {time}", time=milliseconds(self.t, self.model.score().value))

    def result_rows(self, is_new_best: bool) -> list[Node | None]:
        t, model = self.t, self.model
        faults = t(
            "False starts: {early} · Lapses (500 ms or more): {late}",
            early=model.false_starts,
            late=model.lapses,
        )
        exactness = t(
            "The game times a press to within about 2 ms. The lag of your display and of your "
            "mouse, keys or pad is included."
        )
        return [
            text(
                "message",
                self.headline(),
                46,
                bold=True,
                tone=Tone.ACCENT,
                value=model.score().value,
            ),
            new_best_alert(t) if is_new_best else None,
            text("faults", faults),
            fine_print("exactness", exactness),
        ]

    def result_picture(self) -> Node:
        if self.model.outcome is Ending.VOID:
            return super().result_picture()
        return chart_panel("trials", trials_chart(self.t, self.model.reactions))


class SurvivalView(CircleView[Survival]):
    """The pips are the lives."""

    def pips(self) -> Widget:
        lives = self.model.lives
        words = self.t.plural("{n} life", "{n} lives", lives)
        art = PipsArt(Survival.LIVES, Tone.ERROR, icons.HEART)
        return Widget("lives", "pips", words, value=lives, art=art, speech=words)

    def remark(self) -> tuple[str, Tone]:
        if fault := self.model.last_fault:
            return self.t("Missed") if fault is Ending.MISSED_GREEN else self.t(
                "That was red"
            ), Tone.ERROR
        return super().remark()

    def stats(self, best: Score | None) -> list[Node]:
        return [self.points_stat(self.t("Score"), spoken=True), *self.best_stat(best)]


def neutral_circle(words: str = "") -> Widget:
    return Widget(
        "circle", "circle", words, state=NEUTRAL.value, art=CircleArt(NEUTRAL), speech=words
    )


def view_of(services: Services, model: ReflexModel, play: Play | None) -> CircleView[Any]:
    match model:
        case Classic():
            return ClassicView(services, model, play)
        case Reaction():
            return ReactionView(services, model, play)
        case Survival():
            return SurvivalView(services, model, play)
