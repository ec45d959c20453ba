"""On the Beat on the screen."""

from dataclasses import dataclass
from math import pi, sin

from pygame import Rect

from game.core.model import Events, Score
from game.core.runner import RoundEvent
from game.engine.desktop.audio import Sound
from game.engine.gfx import Art, Canvas, Look, Sparks
from game.engine.text import N_
from game.engine.ui.layout import Column, Node
from game.engine.ui.pictures import Fill
from game.engine.ui.theme import GOLD, PINK, Tone
from game.engine.ui.widget import Weight, Widget
from game.engine.widgets.text import in_room_for, strong
from game.games.reflex import scene
from game.games.reflex.art import COLOURS, ScaleArt, ball_in
from game.games.reflex.model import GREEN, NEUTRAL, Event, milliseconds
from game.games.reflex.modes.beat import STEADINESS, Beat, Phase, beat_star_score, mean_error
from game.round.board import large_figure
from game.round.mode_view import Intro, Number, PlayArea, RoundContext, Summary
from game.round.result import sentence, verdict
from game.ui.how_to import Step, draw_finger
from game.ui.mascot.art import squash_of
from game.ui.mascot.model import Mood
from game.ui.meters import PipsArt
from game.ui.page import Hint

_FULL_SCALE_MS = 120  # of the picture under Details
_HINT = Hint(
    N_("Click the circle to the beat"),
    N_("Tap the circle to the beat"),
    N_("Press {hit} to the beat"),
    spoken=False,
)


class _BeatSound(Sound):
    """The circle's drum, and the player's own."""

    BEAT = "beat"
    TAP = "beat-tap"


_SOUNDS = {
    Event.SHOWED_GREEN: _BeatSound.BEAT,
    Event.SCORED: _BeatSound.TAP,
    RoundEvent.COUNTED: scene.ReflexSound.TICK,
}


@dataclass
class BeatView:
    """The circle counts the beat in and shuts its eyes. Nothing then shows the time passing."""

    round: RoundContext[Beat]

    def intro(self) -> Intro:
        t = self.round.t
        listen = Step(_BeatingArt(), t("I play four beats"))
        steps = [listen, Step(_TappingAloneArt(), t("You tap the next eight"))]

        def figure(score: Score) -> str:
            return milliseconds(t, score.value)

        return Intro(steps, host=scene.idle_circle(), figure=figure)

    def board(self) -> PlayArea:
        t, model = self.round.t, self.round.model
        word, mood = {
            Phase.RESTING: (t("Listen"), Mood.CHEERING if model.points else Mood.READY),
            Phase.COUNTING_IN: (str(model.beats), None),
            Phase.TAPPING: (t("Your turn"), Mood.HAPPY),
        }[model.phase]
        beats = sum(colour is GREEN for _, colour in model.colours)
        dots = Fill(Widget("pips", "pips", value=model.taps, art=PipsArt(Beat.TAPS, 4)), 60, 90)
        left = Column(large_figure("taps", model.taps, t("of {full}", full=Beat.TAPS)), dots)
        stage = scene.circle(self.round, word, mood, squashes=beats)
        return PlayArea(stage, _HINT, sides=(left, self._progress()))

    def on_events(self, events: Events) -> None:
        self.round.sound_each(events, _SOUNDS)
        if Event.SCORED in events and self.round.model.phase is Phase.RESTING:
            self.round.sound(scene.ReflexSound.BLAZE, step=2)
            self.round.effect(Sparks("timer-ring", GOLD, count=18))

    def summary(self) -> Summary:
        t, model, ms = self.round.t, self.round.model, self.round.model.score().value
        error, errors = -beat_star_score(model), model.all_errors
        scale = ScaleArt(STEADINESS.pictures, STEADINESS.step_of(error) if ms else None)
        early = t.labelled(t("Early"), sum(each < 0 for each in errors))
        late = t.labelled(t("Late"), sum(each > 0 for each in errors))
        pins = _EarlyOrLateArt(tuple(map(tuple, model.errors)))
        return scene.circle_summary(
            self.round,
            verdict(STEADINESS.describe(t, error) if ms else t("The beat got away")),
            Number(t.number(ms), ms, t("ms from the beat")) if ms else Number("–", 0),
            Fill(Widget("round-picture", "picture", art=scale), 110, 220),
            t("You kept it going to the end!") if ms else t("Listen, and then keep on tapping"),
            Fill(Widget("early-or-late", "picture", art=pins, speech=f"{early}, {late}"), 90, 130),
        )

    def _progress(self) -> Node:
        """The tempo's number, and in the rest before it how the last one went or why it repeats."""
        t, model, number = self.round.t, self.round.model, len(self.round.model.errors)
        words, last = t("Tempo {n} of {all}", n=number, all=len(model.periods)), None
        if model.repeats and model.phase is not Phase.TAPPING:
            last = sentence(t("Listen again, then tap the rest"), "tempo-again")
        elif model.phase is Phase.RESTING and number > 1 and not model.errors[-1]:
            error = mean_error(model.errors[-2]) / model.setup.pace
            last = sentence(STEADINESS.describe(t, error), "tempo-verdict")
        progress = strong("progress", words, 26, Tone.QUIET, rows=2, value=number)
        return Column(progress, in_room_for(last, 3, 24))


class _BeatingArt(Art):
    """The circle beats four times, and counts."""

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        beat, since = divmod(look.progress * Beat.LEAD_BEATS, 1)
        squash = squash_of(max(0, 1 - 2 * since) * (look.progress < 1))
        ball = ball_in(canvas, widget, GREEN, squash)
        ball.draw(Mood.GO)
        canvas.emoji("drum", ball.at(0.8, 0.85), ball.radius)
        number = str(min(Beat.LEAD_BEATS, int(beat) + 1))
        figure = canvas.text_sprite(number, round(ball.radius / 2), Weight.BLACK, COLOURS[GREEN])
        canvas.blit(figure, ball.at(1.1, -0.85))


class _TappingAloneArt(Art):
    """A finger keeps the beat on the circle, whose eyes are shut."""

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        since = look.progress * Beat.LEAD_BEATS % 1 if look.progress < 1 else 0.5
        ball = ball_in(canvas, widget, NEUTRAL, squash_of(max(0, 1 - 2.5 * since)))
        ball.draw(Mood.HAPPY)
        draw_finger(canvas, ball.at(0.62, 0.42), ball.radius * 0.95, 0.5 * sin(pi * since))


@dataclass
class _EarlyOrLateArt(Art):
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
            axis = Rect(left, rect.centery - 1, (Beat.TAPS - 1) * step, canvas.px(2))
            canvas.fill(theme.line, axis)
            for n, error in enumerate(errors):
                reach = look.eased * max(-1, min(1, error / _FULL_SCALE_MS)) * rect.h * 0.44
                x, colour = left + (n + 0.5) * step, theme.highlight if error < 0 else PINK
                pin = Rect(x - 1, rect.centery + min(0, reach), canvas.px(2), abs(reach))
                canvas.fill(colour, pin)
                canvas.disc((x, rect.centery + reach), min(canvas.px(6), step * 0.4), colour)
