"""A round of Knock as widgets and sounds. The replay screen shows this too."""

from typing import ClassVar

from game.engine.desktop.audio import Sound
from game.engine.text import N_
from game.engine.ui.intents import Intent
from game.engine.ui.layout import Node
from game.engine.ui.pictures import Picture
from game.engine.ui.widget import Control, Widget
from game.engine.widgets.text import stat
from game.play.how_to import Step
from game.play.page import Hint
from game.play.result import big_number
from game.play.round_view import EventCue, EventCues, RoundView

from .art import DoorArt
from .model import KNOCK, Door, Ending, Event


class KnockSound(Sound):
    """The sounds that only this game has."""

    KNOCK = "knock"


class DoorView(RoundView[Door]):
    """The door, which is a control of the game's own."""

    cues: ClassVar[EventCues] = {Event.KNOCKED: EventCue(KnockSound.KNOCK)}
    hint = Hint(N_("Click the door"), N_("Tap the door"), N_("Press {hit} to knock"), spoken=False)

    def how_to(self) -> list[Step]:
        return [Step(DoorArt(), self.t("Knock until it opens"))]

    def stats(self) -> list[Node]:
        knocks, seconds = self.model.knocks, self.model.seconds_left
        return [
            stat("score", self.t("Knocks"), str(knocks), knocks),
            stat("timer", self.t("Time"), str(seconds), seconds, spoken=False),
        ]

    def board(self) -> Node:
        model = self.model
        control = Control(lambda: self.play(KNOCK), shortcut=Intent.HIT, default=True, silent=True)
        door = Widget(
            "door",
            "door",
            self.t("Door"),
            value=model.knocks,
            enabled=not model.over,
            art=DoorArt(is_open=model.outcome is Ending.OPENED),
            control=None if model.over else control,
        )
        return Picture(door, 0.6, 120, 420)

    def headline(self) -> str:
        return self.t("Come in!") if self.model.outcome is Ending.OPENED else self.t("Game Over")

    def final_score(self) -> Node:
        points = self.model.score().value
        return big_number("final-score", str(points), points)
