"""A model as widgets and sounds. A game's scene and the replay screen both show one."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from enum import Enum
from typing import ClassVar, Generic, NamedTuple

from game.core.model import Events, M, Score
from game.desktop.audio import Sound
from game.services import Services
from game.ui.layout import Node
from game.ui.translation import Translator
from game.ui.viewport import Viewport

# Makes a move, such as "hit".
Play = Callable[[str], None]


class Cue(NamedTuple):
    """What the player is given when a model reports an event."""

    sound: Sound | None = None
    replay_marker: bool = False  # the moment gets a marker on a replay's bar


Cues = Mapping[Enum, Cue]


class RoundView(ABC, Generic[M]):
    """How one mode's round looks and sounds. It reads its model, and changes it only by `play`."""

    cues: ClassVar[Cues] = {}

    def __init__(self, services: Services, model: M, play: Play | None) -> None:
        """A replay has no `play`, since it only shows moves."""
        self.services = services
        self.model = model
        self.play: Play = play or (lambda move: None)
        self.is_replay = play is None
        self.lost_to_friend = False  # or only drew: either way, the headline must not claim a win

    @property
    def t(self) -> Translator:
        return self.services.t

    @abstractmethod
    def stats(self, best: Score | None) -> list[Node]:
        """The figures in the header, such as the score and the timer."""

    @abstractmethod
    def board(self, viewport: Viewport) -> Node:
        """What the player plays on: the circle, the two countries, the cards."""

    @abstractmethod
    def headline(self) -> str:
        """How the finished round went, in a few words, such as "You Win!"."""

    @abstractmethod
    def result_rows(self, is_new_best: bool) -> list[Node | None]:
        """The game's own lines at the top of the result panel."""

    def unless_beaten(self, winning_headline: str) -> str:
        return self.t("Round complete") if self.lost_to_friend else winning_headline

    def react(self, events: Events) -> None:
        """Play the cues of what has just happened."""
        for event in events:
            if (cue := self.cues.get(event)) and cue.sound:
                self.services.audio.play(cue.sound)
