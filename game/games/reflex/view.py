"""What the modes of Reflex Click share: the circle in its ring, and what stands around it."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import ClassVar, TypeVar

from game.core.model import Events, Score
from game.core.rules import describe_points
from game.core.runner import RoundEvent
from game.desktop.audio import Sound
from game.games.reflex.art import COLOURS, CircleArt, InnerRingArt, PlusOneArt, RingArt, TimelineArt
from game.games.reflex.model import GREEN, NEUTRAL, RED, Circle, Ending, Event, median
from game.games.reflex.rules import milliseconds
from game.gfx.effects import Sparks
from game.scenes.result import big_number, new_best_alert
from game.scenes.round_view import Cue, Cues, Finales, RoundView
from game.ui.intents import Intent
from game.ui.layout import Column, Fill, Node, Picture, Row, Sized, Stack
from game.ui.theme import Tone
from game.ui.viewport import Viewport
from game.ui.widget import Control, Widget
from game.widgets.text import Label, StatArt, in_room_for, stat, text

C = TypeVar("C", bound=Circle)
# The circle's width, and that of the inner ring, as shares of the outer ring's.
CIRCLE, INNER_RING = 0.78, 0.7
HOLD_RED_MS = 550


class ReflexSound(Sound):
    """Mallets. Green and red are octaves apart, so that the game can be played by ear."""

    GREEN = "green"
    RED = "red"
    HIT = "hit", 15
    FAULT = "fault"
    TICK = "tick"
    LOSE = "reflex-lose"
    WIN = "reflex-win"
    BEST = "reflex-best"


def shows_colour(widgets: Sequence[Widget], model: Circle) -> bool:
    """Whether the circle among these widgets has the colour that the model has now."""
    return any(widget.id == "circle" and widget.state == model.colour for widget in widgets)


class CircleView(RoundView[C]):
    """The base of the three views in modes.py."""

    cues: ClassVar[Cues] = {
        Event.SHOWED_GREEN: Cue(ReflexSound.GREEN),
        Event.SHOWED_RED: Cue(ReflexSound.RED),
        Event.FAULTED: Cue(ReflexSound.FAULT),
        RoundEvent.COUNTED: Cue(ReflexSound.TICK),
    }
    finales = Finales(ReflexSound.LOSE, ReflexSound.WIN, ReflexSound.BEST)
    speaks_remarks = True

    def react(self, events: Events) -> None:
        super().react(events)
        if Event.SCORED in events:
            points = self.model.points
            self.sound(ReflexSound.HIT, step=(points - 1) % len(ReflexSound.HIT.files))
            self.effect(Sparks("circle", COLOURS[GREEN], count=9 + points % 4, start=1.3))
        if RoundEvent.COUNTED_IN in events:  # whoever plays by ear needs to hear the colour again
            sounds = {GREEN: ReflexSound.GREEN, RED: ReflexSound.RED, NEUTRAL: ReflexSound.TICK}
            self.sound(sounds[self.model.colour])

    def on_shown(self, widgets: Sequence[Widget]) -> None:
        if shows_colour(widgets, self.model):
            self.play("shown")

    # What differs between the modes

    @abstractmethod
    def goal(self) -> tuple[int, str]:
        """The number and the words on the circle before a round."""

    @abstractmethod
    def pips(self) -> Widget:
        """The row under the circle: points, trials or lives."""

    @abstractmethod
    def lead(self) -> tuple[str, bool] | None:
        """How the round stands against the best one, and whether that is ahead."""

    def time_share(self) -> float | None:
        """How much of the outer ring is lit, in a mode with a timer."""
        return None

    def safe_share(self) -> float | None:
        """How much of the inner ring is left on a green circle, in a mode that has one."""
        return None

    @property
    def is_safe(self) -> bool:
        """Whether the circle is green, with some of its inner ring left."""
        return self.model.colour is GREEN and bool(self.safe_share())

    def word(self) -> str:
        """The word on the circle."""
        return {GREEN: self.t("GO"), RED: self.t("STOP"), NEUTRAL: ""}[self.model.colour]

    def figure(self, score: Score) -> str:
        """A score as one number: its points, or the time of a win."""
        if score.centiseconds:
            return self.t("{seconds} s", seconds=self.t.number(score.centiseconds / 100, 2))
        return str(score.value)

    def remark(self) -> tuple[str, Tone]:
        """What is said of the last hit, beside the circle."""
        last = self.model.last_reaction
        return ("" if last is None else milliseconds(self.t, last)), Tone.TEXT

    # The stage

    def board(self, viewport: Viewport) -> Node:
        """The stage with its remarks and its pips, for a replay. The scene places them itself."""
        ended = self.resting_circle()._replace(text=self.figure(self.model.score()))
        stage = self.stage(ended if self.model.over else self.live_circle())
        return Column(Row(Node().grow(), stage.grow(1.7), self.remarks(0).grow()), self.pip_row())

    def live_circle(self) -> Widget:
        colour = self.model.colour
        return Widget(
            "circle",
            "circle",
            self.word(),
            state=colour.value,
            enabled=True,
            art=CircleArt(colour),
            control=self.control(),
        )

    def counting_circle(self, count: int) -> Widget:
        """After a pause. It keeps the focus, but cannot be hit yet."""
        return self.resting_circle()._replace(
            text=str(count), speech=str(count), control=self.control()
        )

    def resting_circle(self) -> Widget:
        return Widget("circle", "circle", state=NEUTRAL.value, art=CircleArt(NEUTRAL, self.hold_ms))

    @property
    def hold_ms(self) -> int:
        """For how long the red that ended the round stays on the screen."""
        return HOLD_RED_MS if self.model.outcome is Ending.HIT_RED else 0

    def control(self) -> Control:
        return Control(
            lambda: self.play("hit"),
            shortcut=Intent.HIT,
            default=True,
            circular=True,
            sticky=True,
            silent=True,
        )

    def stage(self, circle: Widget | None = None) -> Node:
        """A circle in its rings. Without one, it is the circle at rest."""
        circle, model = circle or self.resting_circle(), self.model
        ring = Widget("timer-ring", "dial", art=self.ring_art())
        if circle.enabled and self.time_share() is not None:
            ring = ring._replace(live_art=self.ring_art)
        inner = None
        if circle.enabled and model.colour is GREEN and self.safe_share() is not None:
            widget = Widget(
                "safe-ring", "dial", art=self.inner_ring_art(), live_art=self.inner_ring_art
            )
            inner = Picture(widget, 1, 90, scale=INNER_RING)
        return Stack(Picture(ring, 1, 90), Picture(circle, 1, 90, scale=CIRCLE), inner)

    def ring_art(self) -> RingArt:
        """After a round, the whole ring takes the colour of its outcome."""
        if outcome := self.model.outcome:
            return RingArt(1, Tone.SUCCESS if outcome.won else Tone.ERROR)
        return RingArt(self.time_share() or 0)

    def inner_ring_art(self) -> InnerRingArt:
        return InnerRingArt(self.safe_share() or 0)

    # Around the stage, during a round

    def pip_row(self) -> Node:
        return Sized(Fill(self.pips(), 44, 44), 600)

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
        line = Label(remark, 32, bold=True, align=align, rows=1) if words else Node()
        return Column(Label(plus_one, 52, bold=True, align=align), in_room_for(line, 1, 32), gap=0)

    def lead_lines(self, align: float) -> Node | None:
        if not (self.best and (lead := self.lead())):
            return None
        words, is_ahead = lead
        tone = Tone.HIGHLIGHT if is_ahead else Tone.QUIET
        return Column(
            text(
                "lead",
                words,
                34,
                bold=True,
                align=align,
                rows=1,
                tone=tone,
                speech="",
                detail=words,
            ),
            text(
                "lead-caption",
                self.t("against your best round"),
                17,
                align=align,
                tone=Tone.QUIET,
                speech="",
            ),
            gap=0,
        )

    def points_lead(self, lead: int) -> tuple[str, bool]:
        if lead > 0:
            return self.t("{n} ahead", n=lead), True
        return self.t("{n} behind", n=-lead) if lead else self.t("Tied"), False

    def points_stat(self, caption: str, target: int | None = None, spoken: bool = False) -> Node:
        points = self.model.points
        shown = f"{points} / {target}" if target else str(points)
        return stat("score", caption, shown, points, tone=Tone.ACCENT, spoken=spoken and points > 0)

    def best_stat(self) -> list[Node]:
        if self.best is None:
            return []
        score = self.best.result.score
        return [stat("best", self.t("Best"), self.figure(score), score.value, spoken=False)]

    # The result

    def headline(self) -> str:
        won = self.model.outcome is Ending.WON
        return self.unless_beaten(self.t("You Win!")) if won else self.t("Game Over")

    def result_rows(self, is_new_best: bool) -> list[Node | None]:
        """They stand on the circle. A win's large number is its time."""
        t, score = self.t, self.model.score()
        if score.centiseconds:
            words = self.figure(score)
            number = big_number("final-score", words, score.value, size=100, tone=Tone.DARK)
        else:
            spoken = describe_points(t, score)
            number = big_number(
                "final-score",
                str(score.value),
                score.value,
                size=116,
                speech=spoken,
                tone=Tone.DARK,
            )
        message = text("message", self.headline(), 38, bold=True, rows=1, tone=Tone.DARK)
        return [Column(message, number, gap=-14), new_best_alert(t) if is_new_best else None]

    def round_picture(self) -> Node:
        model = self.model
        art = TimelineArt(
            tuple(model.colours), tuple(model.hits), model.now, model.outcome is Ending.HIT_RED
        )
        title = text("round-picture-title", self.t("Your round"), 21, bold=True, align=0, speech="")
        height = 70 + 44 * art.rows
        return Column(title, Fill(Widget("round-picture", "picture", art=art), 90, height), gap=6)

    def facts(self) -> list[Node | None]:
        """Why the round ended, and its reaction times."""
        model, times = self.model, self.model.reactions
        result = model.result()
        tone = Tone.ACCENT if result.won else Tone.ERROR
        rows: list[Node | None] = [
            text("cause", self.cause(), 26, bold=True, align=0, tone=tone, value=result.outcome)
        ]
        if times:
            t, middle, quickest = self.t, median(times), min(times)
            rows.append(
                Row(
                    fact("reactions", milliseconds(t, middle), middle, t("median reaction")),
                    fact("quickest", milliseconds(t, quickest), quickest, t("quickest")),
                    gap=24,
                )
            )
        return rows

    def cause(self) -> str:
        t, model = self.t, self.model
        match model.outcome:
            case Ending.HIT_RED if len(model.colours) == 1:
                return t("You tapped before the first green")
            case Ending.HIT_RED:
                return t(
                    "Red came {n} ms before your tap", n=t.number(model.now - model.colours[-1][0])
                )
            case Ending.MISSED_GREEN:
                return t("You missed a green")
        return t("The time ran out")


def fact(id: str, words: str, value: int, caption: str) -> Node:
    """A figure about the round, over what it means."""
    figure = text(
        id, words, 30, bold=True, align=0, rows=1, value=value, speech=f"{caption}: {words}"
    )
    under = text(f"{id}-caption", caption, 16, align=0, tone=Tone.QUIET, speech="")
    return Column(figure, in_room_for(under, 2, 16), gap=-3).grow()
