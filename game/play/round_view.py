"""A model as widgets, sounds and effects. A game's scene and the replay screen both show one."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from enum import Enum
from typing import ClassVar, Generic, NamedTuple

from game.core.model import Events, M, Score
from game.core.round import Record
from game.engine.desktop.audio import CommonSound, Sound
from game.engine.gfx.effects import Effect
from game.engine.ui.layout import Node
from game.engine.ui.translation import Translator
from game.engine.ui.widget import Widget
from game.engine.widgets.text import text
from game.play.how_to import Step
from game.play.mascot.model import Mood
from game.play.page import USUAL_HINT
from game.services import Services

# Makes a move, such as "hit".
Play = Callable[[str], None]


class EventCue(NamedTuple):
    """How one of a model's events is answered: with a sound, or a marker on a replay's bar."""

    sound: Sound | None = None
    replay_marker: bool = False  # the moment gets a marker on a replay's bar


EventCues = Mapping[Enum, EventCue]


class EndSounds(NamedTuple):
    """The sound of each way for a round to end."""

    lose: Sound = CommonSound.MISS
    win: Sound = CommonSound.NOTICE
    best: Sound = CommonSound.NOTICE
    perfect: Sound = CommonSound.NOTICE


class RoundView(ABC, Generic[M]):
    """How one mode's round looks and sounds. It reads its model, and changes it only by `play`."""

    cues: ClassVar[EventCues] = {}
    end_sounds: ClassVar[EndSounds] = EndSounds()
    hint = USUAL_HINT  # how to make a move
    # What the start screen says of the sounds, for whoever plays by ear.
    sound_guide: ClassVar[Sequence[str]] = ()

    def __init__(self, services: Services, model: M, play: Play | None) -> None:
        """`play` makes a move. It is None in a replay, which only shows them."""
        self.services = services
        self.model = model
        self.play: Play = play or (lambda move: None)
        self.is_replay = play is None
        # The scene sets these two.
        self.best: Record | None = None
        self.lost_to_friend = False  # or only drew: either way, the headline must not claim a win

    @property
    def t(self) -> Translator:
        return self.services.t

    @property
    def is_perfect(self) -> bool:
        """Whether the finished round could not have gone better, which gets the largest finale."""
        return False

    @property
    def mood(self) -> Mood:
        """How the mascot feels, beside the play."""
        return Mood.READY

    @abstractmethod
    def how_to(self) -> list[Step]:
        """How to play, in up to three pictures."""

    @abstractmethod
    def stats(self) -> list[Node]:
        """The figures in the header, such as the score and the timer."""

    @abstractmethod
    def board(self) -> Node:
        """What the player plays on: the circle, the two countries, the cards."""

    @abstractmethod
    def headline(self) -> str:
        """How the finished round went, in a few words, such as "You Win!"."""

    def headline_row(self) -> Node | None:
        return text("message", self.headline(), 34, bold=True, rows=2, state=self.message_state())

    def message_state(self) -> str | None:
        """The state that scripts find on the headline."""
        return None

    def figure(self, score: Score) -> str:
        """A score in a few characters, to stand large."""
        return str(score.value)

    @abstractmethod
    def final_score(self) -> Node:
        """The result's one large number."""

    def verdict(self) -> Node | None:
        """The result's one sentence."""
        return None

    def round_picture(self) -> Node:
        return self.board()

    def on_shown(self, widgets: Sequence[Widget]) -> None:
        """These widgets have just reached the screen. Called only in a real-time mode."""

    def unless_beaten(self, winning_headline: str) -> str:
        return self.t("Round complete") if self.lost_to_friend else winning_headline

    def react(self, events: Events) -> None:
        """Play the cues of what has just happened."""
        for event in events:
            if (cue := self.cues.get(event)) and cue.sound:
                self.sound(cue.sound)

    def sound(self, sound: Sound, step: int = 0, delay_ms: int = 0) -> None:
        """Play a sound. A delay keeps it in time with an animation, so reduced motion drops it."""
        still = self.services.settings.reduced_motion
        self.services.audio.play(sound, step, 0 if still else delay_ms)

    def effect(self, effect: Effect) -> None:
        self.services.effects.start(effect)
