"""What the views of Reflex Click's modes share."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import ClassVar, TypeVar

from game.core.model import Events, Score
from game.core.runner import RoundEvent
from game.engine.desktop.audio import Sound
from game.engine.gfx.effects import Sparks
from game.engine.text import N_
from game.engine.ui.layout import Node, Row
from game.engine.ui.theme import Tone
from game.engine.ui.translation import Translator
from game.engine.ui.widget import Widget
from game.games.reflex.art import COLOURS, MOODS
from game.games.reflex.figures import Lead, hit_lines
from game.games.reflex.model import GREEN, NEUTRAL, RED, Circle, Ending, Event, Light, milliseconds
from game.games.reflex.stage import Stage
from game.games.reflex.timeline import timeline
from game.play.mascot.model import Mood
from game.play.page import Hint
from game.play.result import big_points
from game.play.round_view import EndSounds, EventCue, EventCues, Play, RoundView
from game.services import Services

C = TypeVar("C", bound=Circle)


class ReflexSound(Sound):
    """Reflex Click's sounds. Green and red are octaves apart, so that it can be played by ear."""

    GREEN = "green"
    RED = "red"
    HIT = "hit", 15
    FAULT = "fault"
    TICK = "tick"
    BLAZE = "blaze", 3
    LOSE = "reflex-lose"
    WIN = "reflex-win"
    BEST = "reflex-best"


def shows_colour(widgets: Sequence[Widget], model: Circle) -> bool:
    """Whether the circle among these widgets has the colour that the model has now."""
    return any(widget.id == "circle" and widget.state == model.colour for widget in widgets)


def word_on(t: Translator, colour: Light) -> str:
    return {GREEN: t("Tap!"), RED: t("Wait"), NEUTRAL: ""}[colour]


class CircleView(RoundView[C]):
    """The base of each solo mode's view. ReflexScene arranges its parts around the circle."""

    cues: ClassVar[EventCues] = {
        Event.SHOWED_GREEN: EventCue(ReflexSound.GREEN),
        Event.SHOWED_RED: EventCue(ReflexSound.RED),
        Event.FAULTED: EventCue(ReflexSound.FAULT),
        RoundEvent.COUNTED: EventCue(ReflexSound.TICK),
    }
    end_sounds = EndSounds(ReflexSound.LOSE, ReflexSound.WIN, ReflexSound.BEST)
    hint = Hint(
        N_("Click the circle on green"),
        N_("Tap the circle on green"),
        N_("Press {hit} on green"),
        spoken=False,
    )
    speaks_remarks = True
    stage_share = 0.46  # of the window's width
    sound_guide: ClassVar[Sequence[str]] = [N_("Green chimes, and red buzzes.")]
    result_colour = COLOURS[GREEN]  # of the mascot

    def __init__(self, services: Services, model: C, play: Play | None) -> None:
        super().__init__(services, model, play)
        self.stage = Stage(model, partial(self.play, "hit"))

    def react(self, events: Events) -> None:
        super().react(events)
        if Event.SCORED in events:
            self.answer_hit()
        if RoundEvent.COUNTED_IN in events:  # whoever plays by ear needs to hear the colour again
            sounds = {GREEN: ReflexSound.GREEN, RED: ReflexSound.RED, NEUTRAL: ReflexSound.TICK}
            self.sound(sounds[self.model.colour])

    def on_shown(self, widgets: Sequence[Widget]) -> None:
        if shows_colour(widgets, self.model):
            self.play("shown")

    # What differs between the modes

    @abstractmethod
    def counter(self) -> Node:
        """The points as a large figure. It comes first, so that a hit can be shown soonest."""

    @abstractmethod
    def lead(self) -> Lead | None:
        """How the round stands against the best one, if there is one."""

    def pressure(self) -> Node | None:
        """What the player is running out of, such as time or lives."""
        return None

    @property
    def mood(self) -> Mood:
        return MOODS[self.model.colour]

    @property
    def squashes(self) -> int:
        """How often the circle has been squashed so far."""
        return self.model.points

    def word(self) -> str:
        """The word on the circle."""
        return word_on(self.t, self.model.colour)

    def remark(self) -> tuple[str, Tone]:
        """What is said of the last hit, beside the circle."""
        last = self.model.last_reaction
        return ("" if last is None else milliseconds(self.t, last)), Tone.QUIET

    def answer_hit(self) -> None:
        """The sound and the sparks of a hit that has scored."""
        points = self.model.points
        self.sound(ReflexSound.HIT, step=points - 1)
        self.effect(Sparks("timer-ring", COLOURS[GREEN], count=11 + points % 4))

    # During a round

    def circle(self) -> Node:
        if self.model.over:
            return self.stage.grey(self.figure(self.model.score()))
        return self.stage.live(self.word(), self.mood, self.squashes)

    def remarks(self) -> Node:
        return hit_lines(self.model, *self.remark(), spoken=self.speaks_remarks)

    def board(self) -> Node:
        """The circle with its remarks, for a replay. The scene places them itself."""
        return Row(self.pips().grow(), self.circle().grow(1.7), self.remarks().grow())

    @abstractmethod
    def pips(self) -> Node:
        """A dot for each point or trial, or a heart for each life."""

    # The result

    def headline(self) -> str:
        won = self.model.outcome is Ending.WON
        return self.unless_beaten(self.t("You Win!")) if won else self.t("Game Over")

    def figure(self, score: Score) -> str:
        """The points, or the time of a win."""
        if score.centiseconds:
            return self.t("{seconds} s", seconds=self.t.number(score.centiseconds / 100, 2))
        return str(score.value)

    def final_score(self) -> Node:
        return big_points(self.t, self.model.score())

    def round_picture(self) -> Node:
        return timeline(self.model)
