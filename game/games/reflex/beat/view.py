"""A round of On the Beat as widgets and sounds."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import pi, sin
from typing import ClassVar

from pygame import Rect

from game.core.model import Score
from game.core.runner import RoundEvent
from game.engine.desktop.audio import Sound
from game.engine.gfx.art import Art, Look
from game.engine.gfx.canvas import Canvas
from game.engine.gfx.effects import Sparks
from game.engine.text import N_
from game.engine.ui.layout import Column, Node, Sized
from game.engine.ui.pictures import Fill
from game.engine.ui.theme import GOLD, PINK, Tone
from game.engine.ui.widget import Weight, Widget
from game.engine.widgets.text import in_room_for, text
from game.games.reflex.art import COLOURS
from game.games.reflex.beat.model import Beat, Phase, describe_error, drift_of, mean_error
from game.games.reflex.figures import large_figure
from game.games.reflex.how_to import ball_in
from game.games.reflex.model import GREEN, NEUTRAL, Ending, Event, milliseconds
from game.games.reflex.view import CircleView, ReflexSound
from game.play.how_to import Step, draw_finger
from game.play.mascot.art import squash_of
from game.play.mascot.model import Mood
from game.play.page import Hint
from game.play.pips import PipsArt
from game.play.result import big_number, verdict
from game.play.round_view import EventCue, EventCues

# A mean error within this, in ms, is steady, and a drift beyond it is worth a word.
STEADY_MS, DRIFT_MS = 30, 15
FULL_SCALE_MS = 120  # of the result's picture


class BeatSound(Sound):
    """The circle's drum, and the player's own."""

    BEAT = "beat"
    TAP = "beat-tap"


class BeatView(CircleView[Beat]):
    """The circle counts the beat in and shuts its eyes. Nothing then shows the time passing."""

    cues: ClassVar[EventCues] = {
        Event.SHOWED_GREEN: EventCue(BeatSound.BEAT),
        RoundEvent.COUNTED: EventCue(ReflexSound.TICK),
    }
    hint = Hint(
        N_("Click the circle to the beat"),
        N_("Tap the circle to the beat"),
        N_("Press {hit} to the beat"),
        spoken=False,
    )
    sound_guide: ClassVar[Sequence[str]] = ()

    def how_to(self) -> list[Step]:
        t = self.t
        return [
            Step(BeatingArt(), t("I play four beats")),
            Step(TappingAloneArt(), t("You tap the next eight")),
        ]

    @property
    def mood(self) -> Mood:
        model = self.model
        if model.phase is Phase.RESTING:
            return Mood.CHEERING if model.points else Mood.READY
        return Mood.HAPPY if model.phase is Phase.TAPPING else super().mood

    @property
    def squashes(self) -> int:
        return self.model.points + sum(colour is GREEN for _, colour in self.model.colours)

    def word(self) -> str:
        t, model = self.t, self.model
        words = {
            Phase.RESTING: t("Listen"),
            Phase.COUNTING_IN: str(model.beats),
            Phase.TAPPING: t("Your turn"),
        }
        return words[model.phase]

    def answer_hit(self) -> None:
        self.sound(BeatSound.TAP)
        if self.model.phase is Phase.RESTING:
            self.sound(ReflexSound.BLAZE, step=2)
            self.effect(Sparks("timer-ring", GOLD, count=18))

    def lead(self) -> None:
        return None

    def figure(self, score: Score) -> str:
        return milliseconds(self.t, score.value) if score.value else self.t("No result")

    def stats(self) -> list[Node]:
        return []

    def counter(self) -> Node:
        out_of = self.t("of {full}", full=Beat.TAPS)
        return Column(large_figure("taps", self.model.taps, out_of, 170, Tone.TEXT), self.pips())

    def pips(self) -> Node:
        return Fill(
            Widget("pips", "pips", value=self.model.taps, art=PipsArt(Beat.TAPS, across=4)), 60, 90
        )

    def remarks(self) -> Node:
        """The tempo's number, and in the rest before it how the last one went or why it repeats."""
        number, model = len(self.model.errors), self.model
        words = self.t("Tempo {n} of {all}", n=number, all=len(model.periods))
        last = None
        if model.phase is Phase.RESTING and number > 1 and not model.errors[-1]:
            last = verdict("tempo-verdict", self.judged(model.errors[-2]))
        if model.repeats and model.phase is not Phase.TAPPING:
            last = verdict("tempo-again", self.t("Listen again, then tap the rest"))
        progress = text("progress", words, 26, bold=True, rows=2, tone=Tone.QUIET, value=number)
        return Column(progress, in_room_for(last, 3, 25))

    def headline(self) -> str:
        is_lost = self.model.outcome is Ending.TIMES_UP
        return self.t("The beat got away") if is_lost else self.judged(self.model.all_errors)

    def judged(self, errors: Sequence[int]) -> str:
        t, drift = self.t, drift_of(errors)
        if mean_error(errors) <= STEADY_MS:
            return t("Steady as a clock!")
        if abs(drift) <= DRIFT_MS:
            return t("Now early, now late")
        return t("You hurried a little") if drift < 0 else t("You lagged a little")

    def headline_row(self) -> None:
        """The error is the headline."""

    def final_score(self) -> Node:
        t, score = self.t, self.model.score()
        words, unit = (t.number(score.value), t("ms off")) if score.value else ("–", "")
        return big_number(
            "final-score", words, score.value, unit=unit, speech=describe_error(t, score)
        )

    def verdict(self) -> Node:
        return verdict("cause", self.headline(), self.model.result().outcome)

    def round_picture(self) -> Node:
        t, errors = self.t, self.model.all_errors
        detail = ", ".join(
            (
                t.labelled(t("Early"), sum(e < 0 for e in errors)),
                t.labelled(t("Late"), sum(e > 0 for e in errors)),
            )
        )
        art = EarlyOrLateArt(tuple(map(tuple, self.model.errors)))
        return Sized(Fill(Widget("round-picture", "picture", art=art, detail=detail), 90, 130), 540)


class BeatingArt(Art):
    """The circle beats four times, and counts."""

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        beat, since = divmod(look.progress * Beat.LEAD_BEATS, 1)
        ball = ball_in(
            canvas, widget, GREEN, squash_of(max(0, 1 - 2 * since) * (look.progress < 1))
        )
        ball.draw(Mood.GO)
        canvas.emoji("drum", ball.at(0.8, 0.85), ball.radius)
        number = str(min(Beat.LEAD_BEATS, int(beat) + 1))
        canvas.blit(
            canvas.text_sprite(number, round(ball.radius / 2), Weight.BLACK, COLOURS[GREEN]),
            ball.at(1.1, -0.85),
        )


class TappingAloneArt(Art):
    """A finger keeps the beat on the circle, whose eyes are shut."""

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        since = look.progress * Beat.LEAD_BEATS % 1 if look.progress < 1 else 0.5
        ball = ball_in(canvas, widget, NEUTRAL, squash_of(max(0, 1 - 2.5 * since)))
        ball.draw(Mood.HAPPY)
        draw_finger(canvas, ball.at(0.62, 0.42), ball.radius * 0.95, 0.5 * sin(pi * since))


@dataclass
class EarlyOrLateArt(Art):
    """A pin for each tap, above a line if it was early and below if late, tempo by tempo."""

    errors: tuple[tuple[int, ...], ...]
    animation_ms = 500

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        rect, theme, t = Rect(widget.rect), canvas.theme, canvas.t
        labels = Rect(rect.topleft, (rect.w // 6, rect.h // 2))
        canvas.label(t("Early"), labels, canvas.px(17), theme.highlight, align=0)
        canvas.label(t("Late"), labels.move(0, labels.h), canvas.px(17), PINK, align=0)
        step = (rect.w - labels.w) / (len(self.errors) * Beat.TAPS)
        for tempo, errors in enumerate(self.errors):
            left = labels.right + tempo * Beat.TAPS * step
            canvas.fill(
                theme.line, Rect(left, rect.centery - 1, (Beat.TAPS - 1) * step, canvas.px(2))
            )
            for n, error in enumerate(errors):
                reach = look.eased * max(-1, min(1, error / FULL_SCALE_MS)) * rect.h * 0.44
                x, colour = left + (n + 0.5) * step, theme.highlight if error < 0 else PINK
                canvas.fill(
                    colour, Rect(x - 1, rect.centery + min(0, reach), canvas.px(2), abs(reach))
                )
                canvas.disc((x, rect.centery + reach), min(canvas.px(6), step * 0.4), colour)
