"""The clock that a phone and the host agree on, so that a slow network costs no time."""

import time
from collections import deque

from game.features.room.messages import Ping

_SAMPLES = 150
_LONGEST_LAG_MS = 450


def host_time() -> float:
    return 1000 * time.perf_counter()


class PhoneClock:
    """Works out how far the host's clock is ahead of one phone's, from its pings.

    Each way, a message shows the offset and its own delay together. The quickest one there and
    the quickest one back have had next to no delay, so the offset lies midway between them.
    """

    def __init__(self) -> None:
        self._there: deque[float] = deque(maxlen=_SAMPLES)
        self.back: deque[float] = deque(maxlen=_SAMPLES)
        self.offset: float | None = None

    def note(self, ping: Ping, arrived: float) -> None:
        self._there.append(arrived - ping.at)
        if ping.pong_sent:
            self.back.append(ping.pong_sent - ping.pong_came)
        most, least = min(self._there), max(self.back, default=min(self._there))
        if least > most + 20:  # so the phone's clock stood still while it slept
            self._there, self.back = deque([self._there[-1]], _SAMPLES), deque(maxlen=_SAMPLES)
            most = least = self._there[0]
        self.offset = (most + least) / 2

    def lag_of(self, stamp: float, arrived: float) -> float:
        """How long before its arrival a tap was made: no longer than the slowest ping has taken."""
        if self.offset is None:
            return 0
        slowest = min(_LONGEST_LAG_MS, max(self._there) - self.offset)
        return max(0, min(slowest, arrived - stamp - self.offset))
