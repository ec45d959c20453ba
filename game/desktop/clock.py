"""The loop's time, in milliseconds: real, or virtual for scripts."""

import sys
import time
from typing import Protocol

import pygame
from pygame.event import Event

from game.desktop.window import sleep_until_input

POLL_MS = 1000 / 60  # where SDL cannot wake us


class Clock(Protocol):
    """What the loop needs of time."""

    def now(self) -> float: ...

    def wait(self, until: float, wake_on_input: bool) -> list[Event]:
        """Let time pass until a moment, and return the events that came meanwhile."""


class RealClock:
    """The computer's own time."""

    def now(self) -> float:
        # These clocks run on while the computer sleeps, so the loop sees a gap and pauses.
        if sys.platform == "linux":
            return time.clock_gettime(time.CLOCK_BOOTTIME) * 1000
        elif sys.platform == "darwin":  # noqa: RET505 - the form that mypy understands
            return time.clock_gettime(time.CLOCK_MONOTONIC) * 1000
        else:
            return time.perf_counter() * 1000

    def wait(self, until: float, wake_on_input: bool) -> list[Event]:
        # pygame's events carry no time, and its own wait looks only once a millisecond.
        while wake_on_input and self.now() < until:
            if events := pygame.event.get():
                return events
            time.sleep(0.0003)
        while (left := until - self.now()) > 0:
            if not sleep_until_input(left):
                time.sleep(min(left, POLL_MS) / 1000)
            if events := pygame.event.get():
                return events
        return pygame.event.get()


class VirtualClock:
    """The time of --drive and the tests. It stands still unless its limit is raised."""

    def __init__(self) -> None:
        self.time = self.limit = 0.0

    def now(self) -> float:
        return self.time

    def wait(self, until: float, wake_on_input: bool) -> list[Event]:
        self.time = max(self.time, min(until, self.limit))
        return pygame.event.get()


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
