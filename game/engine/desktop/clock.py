"""The loop's time, in milliseconds: real, or virtual for scripts."""

import sys
import time
from datetime import datetime, timedelta
from typing import NamedTuple, Protocol

from pygame.event import Event

from game.engine.desktop.events import take_events
from game.engine.desktop.window import sleep_until_input

# How often to poll for input: while reactions are timed, and otherwise if SDL cannot wake us.
_EXACT_POLL_MS, _POLL_MS = 0.3, 1000 / 60


class Arrival(NamedTuple):
    """Events, and when they were found. pygame's own carry no time."""

    at: float
    events: list[Event]


class Clock(Protocol):
    """What the loop needs of time: the real clock, or the virtual one of scripts and tests."""

    # How long the loop may stand still for work on another thread. None is for as long as it takes.
    patience_s: float | None

    def local_time(self) -> datetime: ...

    def now(self) -> float: ...

    def wait(self, until: float, times_input: bool) -> list[Arrival]:
        """Let time pass until a moment, or until there are events."""

    def poll_input(self) -> None:
        """Collect events for the next `wait`. Slow work calls this, so presses keep true times."""


class RealClock:
    """The Clock of ordinary play, on the computer's own time."""

    patience_s: float | None = 0.1
    local_time = staticmethod(datetime.now)

    def __init__(self) -> None:
        self.arrivals: list[Arrival] = []
        self.times_input = False
        self._looked_at = 0.0

    def now(self) -> float:
        # These clocks run on while the computer sleeps, so the loop sees a gap and pauses.
        if sys.platform == "linux":
            return time.clock_gettime(time.CLOCK_BOOTTIME) * 1000
        elif sys.platform == "darwin":  # noqa: RET505 - the form that mypy understands
            return time.clock_gettime(time.CLOCK_MONOTONIC) * 1000
        else:
            return time.perf_counter() * 1000

    def wait(self, until: float, times_input: bool) -> list[Arrival]:
        self.times_input = times_input
        self.look()
        while not self.arrivals and (left := until - self.now()) > 0:
            if times_input or not sleep_until_input(left):
                time.sleep(min(left, _EXACT_POLL_MS if times_input else _POLL_MS) / 1000)
            self.look()
        arrivals, self.arrivals = self.arrivals, []
        return arrivals

    def poll_input(self) -> None:
        if self.times_input and self.now() > self._looked_at + _EXACT_POLL_MS:
            self.look()

    def look(self) -> None:
        self._looked_at = self.now()
        if events := take_events():
            self.arrivals.append(Arrival(self._looked_at, events))


class VirtualClock:
    """The time of --drive and the tests. It stands still unless its limit is raised."""

    patience_s: float | None = None  # a script's next command must find the work done

    def __init__(self) -> None:
        self.time = self.limit = 0.0
        self.local_time_at_zero: datetime | None = None

    def local_time(self) -> datetime:
        """The computer's date and time, until a script sets another."""
        start = self.local_time_at_zero
        return start + timedelta(milliseconds=self.time) if start else datetime.now()

    def now(self) -> float:
        return self.time

    def wait(self, until: float, times_input: bool) -> list[Arrival]:
        self.time = max(self.time, min(until, self.limit))
        events = take_events()
        return [Arrival(self.time, events)] if events else []

    def poll_input(self) -> None:
        pass


class Ticker:
    """Keeps the loop's ticks evenly spaced."""

    def __init__(self, now: float) -> None:
        self.next_at = now

    def tick(self, now: float, interval: float) -> bool:
        """Whether a tick is due. Ticks that were missed are not made up for."""
        if now < self.next_at:
            return False
        self.next_at += interval
        if self.next_at <= now:
            self.next_at = now + interval
        return True
