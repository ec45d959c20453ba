"""The loop's source of input. It sleeps until something comes, and gives each input its time."""

from collections.abc import Callable

from game.engine.desktop.clock import Clock
from game.engine.desktop.input import Click, DroppedFile, Input, InputReader, PadLost, Signal
from game.engine.desktop.window import Window
from game.engine.ui.bindings import Bindings
from game.engine.ui.intents import DIRECTIONS, Device, Press, Release

_REPEAT_AFTER_MS, _REPEAT_EVERY_MS = 400, 90
_AWAKE_AFTER_PAD_MS = 5 * 60_000
# Pairs of a time and the input that came at it.
TimedInputs = list[tuple[float, Input]]


class InputQueue:
    """Waits for the player's input, in place of the textbook's `clock.tick` and `event.get`.

    Waking for a press, instead of finding it at the next tick, takes 10 ms off a reaction time.
    """

    def __init__(
        self, window: Window, clock: Clock, bindings: Callable[[], tuple[Bindings, Bindings]]
    ) -> None:
        """`bindings` gives the player's keys and pad buttons, which can change at any time."""
        self.reader, self.clock, self._bindings = InputReader(window), clock, bindings
        self.waiting: TimedInputs = []
        self.held: Press | None = None
        self._repeat_at = self._awake_until = 0.0

    def wait(self, until: float, exact: bool) -> TimedInputs:
        """Sleep until there is input, or until a moment. `exact` spends CPU on truer times."""
        inputs, self.waiting = self.waiting, []
        for at, events in self.clock.wait(0 if inputs else until, exact):
            for input in filter(None, (self.reader.read(e, *self._bindings()) for e in events)):
                self._follow_held_key(input, at)
                self._follow_pads(input, at)
                inputs.append((at, input))
        if self.held and not exact and (now := self.clock.now()) >= self._repeat_at:
            self._repeat_at = now + _REPEAT_EVERY_MS
            inputs.append((now, self.held))
        return inputs

    @property
    def is_pad_in_use(self) -> bool:
        return self.clock.now() < self._awake_until

    def add(self, input: Input) -> None:
        """Put an input in the queue, behind all that the player has done so far."""
        self.waiting = [*self.wait(until=0, exact=True), (self.clock.now(), input)]

    def _follow_held_key(self, input: Input, at: float) -> None:
        """Track which key is held, so that a held arrow or Backspace repeats."""
        match input:
            case Press() if input.intent in DIRECTIONS or input.name == "backspace":
                self.held, self._repeat_at = input._replace(is_repeat=True), at + _REPEAT_AFTER_MS
            case Release() if self.held and input == (self.held.owner, self.held.name):
                self.held = None
            case Press() | Click() | DroppedFile() | PadLost(was_in_use=True) | Signal.AWAY:
                self.held = None

    def _follow_pads(self, input: Input, at: float) -> None:
        """A desktop does not count a pad as use, and would start the screensaver during play."""
        if isinstance(input, Press) and input.owner.device is Device.PAD:
            self._awake_until = at + _AWAKE_AFTER_PAD_MS
        elif input is Signal.AWAY:
            self._awake_until = 0
