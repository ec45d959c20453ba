"""The circle in its two rings, as widgets."""

from game.engine.ui.intents import Intent
from game.engine.ui.layout import Node, Stack
from game.engine.ui.pictures import Picture
from game.engine.ui.theme import Tone
from game.engine.ui.widget import Action, Control, Widget
from game.games.reflex.art import CircleArt, InnerRingArt, RingArt
from game.games.reflex.model import GREEN, NEUTRAL, Circle, Ending

# The circle's width, and that of the inner ring, as shares of the outer ring's.
CIRCLE, INNER_RING = 0.78, 0.7

HOLD_RED_MS = 550


class Stage:
    """Makes the circle for each state of a round. A CircleView has one."""

    def __init__(self, model: Circle, hit: Action) -> None:
        self.model = model
        self.control = Control(
            hit, shortcut=Intent.HIT, default=True, circular=True, sticky=True, silent=True
        )

    @property
    def hold_ms(self) -> int:
        """For how long the red that ended the round stays on the screen."""
        return HOLD_RED_MS if self.model.outcome is Ending.HIT_RED else 0

    def live(self, word: str) -> Node:
        """The circle during a round. The outer ring is the timer, the inner the sure green time."""
        model, colour = self.model, self.model.colour
        art = CircleArt(colour)
        circle = Widget(
            "circle",
            "circle",
            word,
            state=colour.value,
            enabled=True,
            art=art,
            control=self.control,
        )
        return self.in_rings(
            circle,
            is_timed=model.time_share is not None,
            has_inner=colour is GREEN and model.safe_share is not None,
        )

    def counting_in(self, count: int) -> Node:
        """The circle during the count-in after a pause. It has the focus, but cannot be hit."""
        words = str(count)
        return self.in_rings(self.grey(words)._replace(speech=words, control=self.control))

    def resting(self, words: str = "") -> Node:
        """The circle before and after a round, with these words on it."""
        return self.in_rings(self.grey(words))

    def grey(self, words: str) -> Widget:
        art = CircleArt(NEUTRAL, self.hold_ms)
        return Widget("circle", "circle", words, state=NEUTRAL.value, art=art)

    def in_rings(self, circle: Widget, *, is_timed: bool = False, has_inner: bool = False) -> Node:
        ring = Widget(
            "timer-ring", "dial", art=self.ring_art(), live_art=self.ring_art if is_timed else None
        )
        inner = Widget("safe-ring", "dial", art=self.inner_art(), live_art=self.inner_art)
        return Stack(
            Picture(ring, 1, 90),
            Picture(circle, 1, 90, scale=CIRCLE),
            Picture(inner, 1, 90, scale=INNER_RING) if has_inner else None,
        )

    def ring_art(self) -> RingArt:
        """After a round, the whole ring takes the colour of its outcome."""
        if outcome := self.model.outcome:
            return RingArt(1, Tone.SUCCESS if outcome.won else Tone.ERROR)
        return RingArt(self.model.time_share or 0)

    def inner_art(self) -> InnerRingArt:
        return InnerRingArt(self.model.safe_share or 0)
