"""Targets on the screen."""

from dataclasses import dataclass
from functools import partial

from game.core.model import Events
from game.core.runner import RoundEvent
from game.engine.desktop.audio import CommonSound, Sound
from game.engine.gfx import Sparks
from game.engine.text import N_
from game.engine.ui.intents import Intent
from game.engine.ui.layout import Column, Node, Panel, Row, Sized, Stack
from game.engine.ui.pictures import Picture
from game.engine.ui.theme import GOLD, Tone
from game.engine.ui.widget import Control, Widget
from game.engine.widgets.text import caption, in_room_for
from game.games.reflex import scene
from game.games.reflex.art import COLOURS, WAITING_ON_RED, InnerRingArt, TappingArt
from game.games.reflex.model import GREEN, NEUTRAL, RED, Event
from game.games.reflex.modes.targets import HOLES, Targets
from game.games.reflex.modes.targets_art import ARROWS, LetItSleepArt, TargetArt
from game.round.board import large_figure
from game.round.mode_view import Intro, PlayArea, RoundContext, Summary
from game.round.result import points, verdict
from game.ui.how_to import Step
from game.ui.mascot.model import Mood
from game.ui.meters import lives_row
from game.ui.page import Hint

_RUN_SHOWN_FROM = 5  # hits in a row
_HINT = Hint(
    N_("Click the green ones"), N_("Tap the green ones"), N_("{move} to hit"), spoken=False
)
_SOUNDS = {
    Event.SHOWED_RED: scene.ReflexSound.RED,
    Event.FAULTED: scene.ReflexSound.FAULT,
    Event.PRESSED: CommonSound.MISS,
    RoundEvent.COUNTED: scene.ReflexSound.TICK,
}
# A hole's face, by what its latest press found there.
_AFTER_PRESS = {GREEN: Mood.HAPPY, RED: Mood.DIZZY, NEUTRAL: Mood.WARY}


class _PlaceSound(Sound):
    """The call of a green in each hole: high, low, on the left and on the right."""

    UP = "pop-up"
    LEFT = "pop-left"
    RIGHT = "pop-right"
    DOWN = "pop-down"


@dataclass
class TargetsView:
    """Four holes in a cross, one for each arrow."""

    round: RoundContext[Targets]

    def intro(self) -> Intro:
        t = self.round.t
        steps = [
            Step(TappingArt(1), t("Tap the green ones")),
            Step(WAITING_ON_RED, t("Never tap red")),
            Step(LetItSleepArt(), t("Let sleepers sleep")),
        ]
        sounds = t("A green calls from high, low, left or right. Red buzzes.")
        return Intro(steps, sounds, scene.idle_circle())

    def board(self) -> PlayArea:
        t, model = self.round.t, self.round.model
        left = Column(large_figure("score", model.points, t("Score")), self._remark())
        right = Column(scene.seconds_left(self.round), lives_row(t, model.lives, Targets.LIVES))
        stage = scene.circle(self.round) if self.round.count_in else self._holes()
        return PlayArea(stage, _HINT, sides=(left, right))

    def on_events(self, events: Events) -> None:
        round, model = self.round, self.round.model
        round.sound_each(events, _SOUNDS)
        if Event.SHOWED_GREEN in events:
            greens = (pop for pop in model.just_shown if pop.light is GREEN)
            for n, pop in enumerate(greens):  # two at once would blur into one sound
                round.services.audio.play(_PlaceSound[pop.hole.upper()], delay_ms=130 * n)
        if Event.SCORED in events:
            round.sound(scene.ReflexSound.HIT, step=model.in_a_row - 1)
            colour = GOLD if model.in_a_row >= _RUN_SHOWN_FROM else COLOURS[GREEN]
            count = 10 + model.points % 3
            round.effect(Sparks(f"target-{model.last_hole}", colour, count=count, start=0.7))

    def summary(self) -> Summary:
        t, model, greens = self.round.t, self.round.model, self.round.model.greens
        cause = t.plural(
            "You caught {caught} of {n} green",
            "You caught {caught} of {n} greens",
            len(greens),
            caught=sum(greens),
        )
        title = verdict(t("Round complete") if model.result().won else t("Game Over"))
        number, picture = points(t, model.score()), scene.caught(greens)
        summary = scene.circle_summary(self.round, title, number, picture, cause, Node())
        is_perfect = model.points == len(greens) and model.lives == Targets.LIVES
        return summary._replace(is_perfect=is_perfect)

    def _remark(self) -> Node:
        t, model, line = self.round.t, self.round.model, None
        if model.last_struck.get(model.last_hole) is NEUTRAL:
            line = caption("penalty", t("Asleep! −1"), 24, Tone.ERROR)
        elif (run := model.in_a_row) >= _RUN_SHOWN_FROM:
            words = t.plural("{n} in a row", "{n} in a row", run)
            line = caption("in-a-row", words, 24, Tone.HIGHLIGHT, value=run)
        return in_room_for(line, 1, 24)

    def _holes(self) -> Node:
        model, drawn = self.round.model, dict(self.round.model.up)

        def on_shown() -> None:
            if model.up == drawn:
                self.round.play("shown")

        up, left, right, down = map(self._target, HOLES)
        rows = (Node(), up, Node()), (left, Node(), right), (Node(), down, Node())
        holes = Column(*(Row(*(cell.grow() for cell in row), gap=0) for row in rows), gap=0)
        # It keeps the focus, so that a stray Space presses no button.
        control = Control(lambda: None, default=True, sticky=True, silent=True, spoken="")
        widget = Widget("targets", "container", enabled=False, control=control, on_shown=on_shown)
        return Panel(widget, Sized(holes, 640), (0, 0))

    def _target(self, hole: str) -> Node:
        model, light = self.round.model, self.round.model.light_of(hole)
        hit = partial(self.round.play, f"hit {hole}")
        art = TargetArt(light, ARROWS[hole], _AFTER_PRESS[model.last_struck.get(hole, NEUTRAL)])
        control = Control(hit, shortcut=Intent(hole), focusable=False, silent=True)
        widget = Widget(f"target-{hole}", "circle", state=light.value, art=art, control=control)
        widget = widget._replace(enabled=not model.over, animation_key=model.presses[hole])

        def ring_art() -> InnerRingArt:
            return InnerRingArt(model.share_left(hole))

        ring = Widget(f"ring-{hole}", "dial", art=ring_art(), live_art=ring_art)
        around = Picture(ring, 1, 60, 210) if light is GREEN else None
        return Stack(Picture(widget, 1, 60, 210), around)
