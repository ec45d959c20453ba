"""All that a mode has to show, and all that it is given. Nothing else is a hook."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pkgutil import resolve_name
from typing import Any, Generic, NamedTuple, Protocol, runtime_checkable

from game.core.duel import SeatKey
from game.core.model import Events, JsonObject, M, Score
from game.core.round import Record
from game.core.rules import Mode
from game.engine.desktop.audio import CommonSound, Sound
from game.engine.gfx.effects import Effect
from game.engine.ui.layout import Node
from game.engine.ui.translation import Translator
from game.services import Services
from game.ui.how_to import Step
from game.ui.mascot.model import Mood
from game.ui.page import Hint


class Intro(NamedTuple):
    """What a mode's start shows."""

    steps: Sequence[Step]  # the rule, acted out in up to three pictures
    sounds: str = ""  # what they mean, for whoever plays by ear
    host: Node | None = None  # in place of the mascot
    figures: Sequence[Node] = ()  # for its header, and the pause's if the board has none there
    keys: Hint | None = None  # for whoever plays by ear, if the board's own hint is too long
    best_id: str = "best"
    # How the best stands there, if not as a plain number.
    figure: Callable[[Score], str] = lambda score: str(score.value)
    # There is no Start Game: the board is shown at once, and the first move starts the round.
    is_on_board: bool = False
    key_meanings: Sequence[str] = ()  # in a duel, what a seat's upper and lower key do


class PlayArea(NamedTuple):
    """What a round shows while it is played, or replayed."""

    stage: Node
    hint: Hint  # how to make a move
    sides: tuple[Node, Node] | None = None  # left and right of the stage, or under it
    figures: Sequence[Node | None] = ()  # for the header
    foot: Node | None = None  # under the stage, such as the question
    ahead: "Callable[[], PlayArea] | None" = None  # what follows after a wait, if that is certain


class Number(NamedTuple):
    """A result's one large number."""

    words: str
    value: int
    unit: str = ""
    id: str = "final-score"


class EndSounds(NamedTuple):
    """The sound of each way for a round to end."""

    lose: Sound = CommonSound.MISS
    win: Sound = CommonSound.NOTICE
    best: Sound = CommonSound.NOTICE
    perfect: Sound = CommonSound.NOTICE


class Summary(NamedTuple):
    """What a result shows. `verdict` and `sentence` of result.py make the usual nodes."""

    verdict: Node
    number: Number
    picture: Node
    sentence: Node | None = None  # with none, the mascot finds a kind one
    details: Sequence[Node | None] = ()  # rows under Details
    sounds: EndSounds = EndSounds()
    is_perfect: bool = False  # which gets the largest finale
    alert: Node | None = None  # good news that has to be shown, such as a new high score
    host: Callable[[Mood], Node] | None = None  # in place of the mascot
    again: tuple[str, str] | None = None  # the main button's id and words, if not the usual ones


class ModeView(Protocol):
    """How one mode's round looks and sounds. It is made from a RoundContext."""

    def intro(self) -> Intro: ...

    def board(self) -> PlayArea: ...

    def on_events(self, events: Events) -> None:
        """Answer what has just happened with sounds and effects."""

    def summary(self) -> Summary: ...


@runtime_checkable
class SeatsView(Protocol):
    """What a duel's view adds, for people who share this machine."""

    def press(self, seat: int, key: SeatKey) -> None: ...


@runtime_checkable
class PhoneView(Protocol):
    """What a view adds if phones can play its mode."""

    def phone_screen(self, seat: int, t: Translator) -> JsonObject:
        """The fields that assets/phone/phone.js shows. A new `step` voids any earlier tap."""

    def phone_move(self, seat: int, tapped: str, lag_ms: int) -> str:
        """The move that a tap on an element means, if any. The model judges it."""


class SeatControls(NamedTuple):
    """What the seats of a party are played with, by their numbers."""

    labels: Mapping[int, str] = {}
    touching: Sequence[int] = ()
    pads: Sequence[int] = ()
    pairs: Mapping[int, Sequence[str]] = {}  # the upper and the lower key


@dataclass
class RoundContext(Generic[M]):
    """What a view is given. It reads the model, and changes it only by `play`."""

    services: Services
    model: M
    play: Callable[[str], None] = lambda move: None
    is_replay: bool = False
    best: Record | None = None  # the player's, in rounds like this one
    is_new_best: bool = False
    lost_to_friend: bool = False  # or only drew: either way, the verdict must not claim a win
    count_in: int = 0  # the number to show before play goes on after a pause, or 0
    controls: SeatControls = field(default_factory=SeatControls)

    @property
    def t(self) -> Translator:
        return self.services.t

    def sound(self, sound: Sound, step: int = 0, delay_ms: int = 0) -> None:
        """Play a sound. A delay keeps it in time with an animation, so reduced motion drops it."""
        still = self.services.settings.reduced_motion
        self.services.audio.play(sound, step, 0 if still else delay_ms)

    def sound_each(self, events: Events, sounds: Mapping[Any, Sound]) -> None:
        for event in filter(sounds.__contains__, events):
            self.sound(sounds[event])

    def effect(self, effect: Effect) -> None:
        self.services.effects.start(effect)


def view_of(mode: Mode[Any], context: RoundContext[Any]) -> ModeView:
    view: ModeView = resolve_name(mode.view)(context)
    return view
