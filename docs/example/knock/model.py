"""The rules of Knock: knock until the door opens, before the time is up."""

from enum import Enum, auto

from game.core.model import Details, Events, Model, Outcome, Score, Setup
from game.core.rng import Rng
from game.core.rules import Counts, Mode
from game.engine.text import N_

KNOCK = "knock"


class Ending(Outcome):
    """The ways in which a round ends. Each says whether it is a win."""

    OPENED = "opened", True
    NOBODY_HOME = "nobody-home", False


class Event(Enum):
    """What can happen in a round. The view gives each event its sound."""

    KNOCKED = auto()
    TIME_RAN_OUT = auto()


class Door(Model):
    """A door that takes from three to six knocks."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.needed = Rng("knock", setup.seed).between(3, 6)
        self.limit = self.stretched(5000)
        self.knocks = 0

    @property
    def time_left(self) -> int:
        return self.limit - self.now

    def deadline(self) -> int:
        return self.limit

    def expire(self) -> Events:
        self.outcome = Ending.NOBODY_HOME
        return [Event.TIME_RAN_OUT]

    def possible_moves(self) -> list[str]:
        return [KNOCK]

    def play(self, move: str) -> Events:
        if move != KNOCK:
            return []
        self.knocks += 1
        if self.knocks == self.needed:
            self.outcome = Ending.OPENED
        return [Event.KNOCKED]

    def score(self) -> Score:
        """An open door scores the tenths of a second that were left."""
        return Score(self.time_left // 100 + 1 if self.outcome is Ending.OPENED else 0)

    def dealt_values(self) -> list[int]:
        return [self.needed]


CLASSIC = Mode(
    id="classic",
    name=N_("Classic"),
    summary=N_("Open the door as fast as you can"),
    emoji="hand",
    model=Door,
    view=f"{__package__}.scene.KnockScene",
    details=Details,
    counts=Counts.WINS_ONLY,
)
