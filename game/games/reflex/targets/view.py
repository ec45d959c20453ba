"""A round of Targets as widgets and sounds."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar

from game.core.model import Events
from game.core.runner import RoundEvent
from game.engine.desktop.audio import CommonSound, Sound
from game.engine.gfx.effects import Sparks
from game.engine.text import N_
from game.engine.ui.intents import Intent
from game.engine.ui.layout import Column, Node, Panel, Row, Sized, Stack
from game.engine.ui.pictures import Fill, Picture
from game.engine.ui.theme import GOLD, Tone
from game.engine.ui.widget import Control, Widget
from game.engine.widgets.text import caption, in_room_for, stat
from game.games.reflex.art import COLOURS, InnerRingArt
from game.games.reflex.figures import large_figure
from game.games.reflex.how_to import WAITING_ON_RED, TappingArt
from game.games.reflex.model import GREEN, NEUTRAL, RED, Event
from game.games.reflex.targets.art import ARROWS, CaughtArt, LetItSleepArt, TargetArt
from game.games.reflex.targets.model import HOLES, Targets
from game.games.reflex.view import CircleView, ReflexSound
from game.play.how_to import Step
from game.play.lives import lives_row
from game.play.mascot.model import Mood
from game.play.page import Hint
from game.play.result import verdict
from game.play.round_view import EventCue, EventCues

SHOWN_FROM = 5  # hits in a row


class PlaceSound(Sound):
    """The call of a green in each hole: high, low, on the left and on the right."""

    UP = "pop-up"
    LEFT = "pop-left"
    RIGHT = "pop-right"
    DOWN = "pop-down"


class TargetsView(CircleView[Targets]):
    """Four holes in a cross, one for each arrow."""

    cues: ClassVar[EventCues] = {
        Event.SHOWED_RED: EventCue(ReflexSound.RED),
        Event.FAULTED: EventCue(ReflexSound.FAULT, replay_marker=True),
        Event.PRESSED: EventCue(CommonSound.MISS),
        RoundEvent.COUNTED: EventCue(ReflexSound.TICK),
    }
    hint = Hint(
        N_("Click the green ones"), N_("Tap the green ones"), N_("{move} to hit"), spoken=False
    )
    sound_guide: ClassVar[Sequence[str]] = [
        N_("A green calls from high, low, left or right. Red buzzes.")
    ]
    stage_share = 0.52

    def how_to(self) -> list[Step]:
        t = self.t
        return [
            Step(TappingArt(1), t("Tap the green ones")),
            Step(WAITING_ON_RED, t("Never tap red")),
            Step(LetItSleepArt(), t("Let sleepers sleep")),
        ]

    def react(self, events: Events) -> None:
        super().react(events)
        if Event.SHOWED_GREEN in events:
            greens = (pop for pop in self.model.just_shown if pop.light is GREEN)
            for n, pop in enumerate(greens):  # two at once would blur into one sound
                self.services.audio.play(PlaceSound[pop.hole.upper()], delay_ms=130 * n)

    def answer_hit(self) -> None:
        model = self.model
        self.sound(ReflexSound.HIT, step=model.in_a_row - 1)
        colour = GOLD if model.in_a_row >= SHOWN_FROM else COLOURS[GREEN]
        self.effect(
            Sparks(f"target-{model.last_hole}", colour, count=10 + model.points % 3, start=0.7)
        )

    def on_shown(self, widgets: Sequence[Widget]) -> None:
        states = {widget.id: widget.state for widget in widgets}
        if all(states.get(f"target-{hole}") == self.model.light_of(hole) for hole in HOLES):
            self.play("shown")

    def lead(self) -> None:
        return None

    def stats(self) -> list[Node]:
        t, points, seconds = self.t, self.model.points, self.model.seconds_left
        return [
            stat("score", t("Score"), str(points), points, spoken=False),
            stat(
                "timer",
                t.plural("second", "seconds", seconds),
                str(seconds),
                seconds,
                tone=Tone.HIGHLIGHT,
                spoken=False,
            ),
        ]

    def counter(self) -> Node:
        t, run = self.t, self.model.in_a_row
        words = t.plural("{n} in a row", "{n} in a row", run)
        line = (
            caption("in-a-row", words, 24, Tone.HIGHLIGHT, bold=True, value=run)
            if run >= SHOWN_FROM
            else None
        )
        if self.model.last_struck.get(self.model.last_hole) is NEUTRAL:
            line = caption("penalty", t("Asleep! −1"), 24, Tone.ERROR, bold=True)
        return Column(
            large_figure("score", self.model.points, t("Score"), 150, Tone.TEXT),
            in_room_for(line, 1, 24),
        )

    def pips(self) -> Node:
        return lives_row(self.t, self.model.lives, Targets.LIVES)

    def pressure(self) -> Node:
        seconds = self.model.seconds_left
        under = self.t.plural("second", "seconds", seconds)
        return Column(large_figure("timer", seconds, under, 100, Tone.HIGHLIGHT), self.pips())

    def remarks(self) -> Node:
        return Node()

    def circle(self) -> Node:
        up, left, right, down = map(self.target, HOLES)
        rows = (Node(), up, Node()), (left, Node(), right), (Node(), down, Node())
        holes = Column(*(Row(*(cell.grow() for cell in row), gap=0) for row in rows), gap=0)
        # It keeps the focus, so that a stray Space presses no button.
        control = Control(lambda: None, default=True, sticky=True, silent=True, spoken="")
        whole = Panel(Widget("targets", "container", control=control), Sized(holes, 640), (0, 0))
        whole.flexible = True
        return whole

    def target(self, hole: str) -> Node:
        model, light = self.model, self.model.light_of(hole)
        hit = partial(self.play, f"hit {hole}")
        widget = Widget(
            f"target-{hole}",
            "circle",
            state=light.value,
            enabled=not model.over,
            art=TargetArt(light, ARROWS[hole], self.face_after_press(hole)),
            animation_key=model.presses[hole],
            control=Control(hit, shortcut=Intent(hole), focusable=False, silent=True),
        )

        def ring_art() -> InnerRingArt:
            return InnerRingArt(model.share_left(hole))

        ring = Widget(f"ring-{hole}", "dial", art=ring_art(), live_art=ring_art)
        around = Picture(ring, 1, 60, 210) if light is GREEN else None
        return Stack(Picture(widget, 1, 60, 210), around)

    def face_after_press(self, hole: str) -> Mood:
        return {GREEN: Mood.HAPPY, RED: Mood.DIZZY, NEUTRAL: Mood.WARY}[
            self.model.last_struck.get(hole, NEUTRAL)
        ]

    def headline(self) -> str:
        return self.t("Time's Up") if self.model.lives else self.t("Game Over")

    @property
    def is_perfect(self) -> bool:
        return self.model.points == len(self.model.greens) and self.model.lives == Targets.LIVES

    def verdict(self) -> Node:
        t, greens = self.t, self.model.greens
        words = t.plural(
            "You caught {caught} of {n} green",
            "You caught {caught} of {n} greens",
            len(greens),
            caught=sum(greens),
        )
        return verdict("cause", words, self.model.result().outcome)

    def round_picture(self) -> Node:
        art = CaughtArt(tuple(self.model.greens))
        return Sized(Fill(Widget("round-picture", "picture", art=art), 52, 52), 460)
