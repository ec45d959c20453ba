"""A round of Knock as widgets and sounds. The replay screen shows this too."""

from typing import ClassVar

from game.desktop.audio import Sound
from game.gfx import icons
from game.scenes.result import big_number, new_best_alert
from game.scenes.round_view import Cue, Cues, RoundView, Rule
from game.ui.intents import Intent
from game.ui.layout import Node, Picture
from game.ui.viewport import Viewport
from game.ui.widget import Control, Widget
from game.widgets.text import stat, text

from .art import DoorArt
from .model import KNOCK, Door, Ending, Event


class KnockSound(Sound):
    """The sounds that only this game has."""

    KNOCK = "knock"


class DoorView(RoundView[Door]):
    """The door, which is a control of the game's own."""

    cues: ClassVar[Cues] = {Event.KNOCKED: Cue(KnockSound.KNOCK)}

    def rules(self) -> list[Rule]:
        return [Rule(icons.HOUSE, self.t("Knock until it opens"), self.t("The sooner, the better"))]

    def stats(self) -> list[Node]:
        knocks, seconds = self.model.knocks, self.model.seconds_left
        return [
            stat("score", self.t("Knocks"), str(knocks), knocks),
            stat("timer", self.t("Time"), str(seconds), seconds, spoken=False),
        ]

    def board(self, viewport: Viewport) -> Node:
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

    def result_rows(self, is_new_best: bool) -> list[Node | None]:
        message = text("message", self.headline(), 38, bold=True)
        points = self.model.score().value
        number = big_number("final-score", str(points), points)
        return [message, number, new_best_alert(self.t) if is_new_best else None]
