"""What the views of Reflex Click's modes share."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import ClassVar, TypeVar

from game.core.model import Events, Score
from game.core.rules import describe_points
from game.core.runner import RoundEvent
from game.engine.desktop.audio import Sound
from game.engine.gfx.effects import Sparks
from game.engine.text import N_
from game.engine.ui.layout import Column, Node, Row
from game.engine.ui.theme import Tone
from game.engine.ui.widget import Widget
from game.engine.widgets.text import stat, text
from game.games.reflex.art import COLOURS
from game.games.reflex.figures import (
    Lead,
    cause_line,
    cause_of_loss,
    hit_lines,
    pip_row,
    reaction_facts,
    timeline,
)
from game.games.reflex.model import GREEN, NEUTRAL, RED, Circle, Ending, Event, milliseconds
from game.games.reflex.stage import Stage
from game.play.page import Hint
from game.play.result import big_number, new_best_alert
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
    LOSE = "reflex-lose"
    WIN = "reflex-win"
    BEST = "reflex-best"


def shows_colour(widgets: Sequence[Widget], model: Circle) -> bool:
    """Whether the circle among these widgets has the colour that the model has now."""
    return any(widget.id == "circle" and widget.state == model.colour for widget in widgets)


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
    # What the start screen says of the sounds, for whoever plays by ear.
    sound_guide: ClassVar[list[str]] = [N_("A high chime means green, and a low buzz means red.")]

    def __init__(self, services: Services, model: C, play: Play | None) -> None:
        super().__init__(services, model, play)
        self.stage = Stage(model, partial(self.play, "hit"))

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
    def lead(self) -> Lead | None:
        """How the round stands against the best one, if there is one."""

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

    # During a round

    def remarks(self, align: float) -> Node:
        return hit_lines(self.model, *self.remark(), align=align, spoken=self.speaks_remarks)

    def board(self) -> Node:
        """The stage with its remarks and its pips, for a replay. The scene places them itself."""
        if self.model.over:
            stage = self.stage.resting(self.figure(self.model.score()))
        else:
            stage = self.stage.live(self.word())
        row = Row(Node().grow(), stage.grow(1.7), self.remarks(0).grow())
        return Column(row, pip_row(self.pips()))

    def stats_with_best(
        self, title: str, *others: Node, out_of: int = 0, spoken: bool = False
    ) -> list[Node]:
        """The points under a title, any other figures, and the player's best."""
        points = self.model.points
        shown = f"{points} / {out_of}" if out_of else str(points)
        stats = [
            stat("score", title, shown, points, tone=Tone.ACCENT, spoken=spoken and points > 0),
            *others,
        ]
        if best := self.best and self.best.result.score:
            stats.append(stat("best", self.t("Best"), self.figure(best), best.value, spoken=False))
        return stats

    # The result

    def headline(self) -> str:
        won = self.model.outcome is Ending.WON
        return self.unless_beaten(self.t("You Win!")) if won else self.t("Game Over")

    def result_rows(self, is_new_best: bool) -> list[Node | None]:
        """The rows on the circle: the headline, the points or a win's time, and any new best."""
        t, score = self.t, self.model.score()
        size, speech = (100, None) if score.centiseconds else (116, describe_points(t, score))
        words = self.figure(score)
        number = big_number(
            "final-score", words, score.value, size=size, speech=speech, tone=Tone.DARK
        )
        message = text("message", self.headline(), 38, bold=True, rows=1, tone=Tone.DARK)
        return [Column(message, number, gap=-14), new_best_alert(t) if is_new_best else None]

    def round_picture(self) -> Node:
        return timeline(self.t, self.model)

    def facts(self) -> list[Node | None]:
        """The lines under the picture: why the round ended, and its reaction times."""
        t, model = self.t, self.model
        return [cause_line(model, cause_of_loss(t, model)), reaction_facts(t, model.reactions)]
