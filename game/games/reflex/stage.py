"""The circle in its two rings, as widgets."""

from game.engine.ui.intents import Intent
from game.engine.ui.layout import Node, Stack
from game.engine.ui.pictures import Picture
from game.engine.ui.widget import Action, Control, Widget
from game.engine.widgets.panels import also_known_as
from game.games.reflex.art import CircleArt, InnerRingArt, RingArt
from game.games.reflex.model import GREEN, NEUTRAL, Circle
from game.play.mascot.model import Mood

# The circle's width, and that of the inner ring, as shares of the outer ring's.
CIRCLE, INNER_RING, MAX_SIZE = 0.82, 0.89, 520


class Stage:
    """Makes the circle for each state of a round. A CircleView has one."""

    def __init__(self, model: Circle, hit: Action) -> None:
        self.model = model
        self.control = circle_control(hit)

    def live(self, word: str, mood: Mood, squashes: int) -> Node:
        """The circle during a round. It squashes whenever `squashes` goes up."""
        model, colour = self.model, self.model.colour
        circle = Widget(
            "circle",
            "circle",
            word,
            state=colour.value,
            enabled=True,
            art=CircleArt(colour, mood),
            control=self.control,
            animation_key=squashes,
        )
        inner = Widget("safe-ring", "dial", art=self.inner_art(), live_art=self.inner_art)
        has_inner = colour is GREEN and model.safe_share is not None
        return Stack(self.in_ring(circle, mood), on_stage(inner, INNER_RING) if has_inner else None)

    def grey(self, words: str) -> Node:
        """The circle while it cannot be hit: in the count-in after a pause, or after a round."""
        art, control = CircleArt(NEUTRAL, Mood.READY), None if self.model.over else self.control
        circle = Widget(
            "circle", "circle", words, state=NEUTRAL.value, art=art, control=control, speech=words
        )
        return self.in_ring(circle, Mood.READY)

    def in_ring(self, circle: Widget, mood: Mood) -> Node:
        is_timed = self.model.time_share is not None
        art, live_art = (self.ring_art(), self.ring_art) if is_timed else (None, None)
        ring = Widget("timer-ring", "dial", art=art, live_art=live_art)
        ball = also_known_as("mascot", on_stage(circle, CIRCLE), state=mood.value)
        return Stack(on_stage(ring), ball)

    def ring_art(self) -> RingArt:
        return RingArt(self.model.time_share or 0)

    def inner_art(self) -> InnerRingArt:
        return InnerRingArt(self.model.safe_share or 0)


def on_stage(widget: Widget, scale: float = 1) -> Node:
    return Picture(widget, 1, 90, MAX_SIZE, scale=scale)


def circle_control(hit: Action) -> Control:
    return Control(hit, shortcut=Intent.HIT, default=True, circular=True, sticky=True, silent=True)
