"""A round of Knock as widgets and sounds: the four methods of a ModeView."""

from dataclasses import dataclass
from functools import partial

from game.core.model import Events
from game.engine.desktop.audio import Sound
from game.engine.text import N_
from game.engine.ui.intents import Intent
from game.engine.ui.pictures import Picture
from game.engine.ui.widget import Control, Widget
from game.engine.widgets.text import stat
from game.round.mode_view import Intro, PlayArea, RoundContext, Summary
from game.round.result import points, verdict
from game.ui.how_to import Step
from game.ui.page import Hint

from .art import DoorArt
from .model import KNOCK, Door, Ending, Event

_HINT = Hint(N_("Click the door"), N_("Tap the door"), N_("Press {hit} to knock"), spoken=False)


class KnockSound(Sound):
    """The sounds that only this game has."""

    KNOCK = "knock"


@dataclass
class KnockScene:
    """The door, which is a control of the game's own."""

    round: RoundContext[Door]

    def intro(self) -> Intro:
        return Intro([Step(DoorArt(), self.round.t("Knock until it opens"))])

    def board(self) -> PlayArea:
        t, knocks, seconds = self.round.t, self.round.model.knocks, self.round.model.seconds_left
        knock = Control(partial(self.round.play, KNOCK), Intent.HIT, default=True, silent=True)
        door = Widget("door", "door", t("Door"), knocks, art=DoorArt(), control=knock)
        timer = stat("timer", t("Time"), str(seconds), seconds, spoken=False)
        return PlayArea(Picture(door, 0.6, 120, 420), _HINT, figures=[timer])

    def on_events(self, events: Events) -> None:
        self.round.sound_each(events, {Event.KNOCKED: KnockSound.KNOCK})

    def summary(self) -> Summary:
        t, is_open = self.round.t, self.round.model.outcome is Ending.OPENED
        door = Picture(Widget("round-picture", "picture", art=DoorArt(is_open)), 0.6, 120, 320)
        words = t("Come in!") if is_open else t("Game Over")
        return Summary(verdict(words), points(t, self.round.model.score()), door)
