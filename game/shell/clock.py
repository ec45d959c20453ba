"""The loop's time, in milliseconds: real, or virtual for scripts."""

import sys
import time
from typing import Protocol

import pygame
from pygame.event import Event


class Clock(Protocol):
    def now(self) -> float: ...

    def wait(self, until: float, alert: bool) -> list[Event]:
        """Let time pass, and return the input. When `alert`, return as soon as there is some."""


class RealClock:
    def now(self) -> float:
        # These clocks run on while the computer sleeps, so the loop sees a gap and pauses.
        if sys.platform == "linux":
            return time.clock_gettime(time.CLOCK_BOOTTIME) * 1000
        elif sys.platform == "darwin":  # noqa: RET505 - the form that mypy understands
            return time.clock_gettime(time.CLOCK_MONOTONIC) * 1000
        else:
            return time.perf_counter() * 1000

    def wait(self, until: float, alert: bool) -> list[Event]:
        # pygame's events carry no time, and its own wait looks only once a millisecond.
        while alert and self.now() < until:
            if events := pygame.event.get():
                return events
            time.sleep(0.0003)
        time.sleep(max(0, until - self.now()) / 1000)
        return pygame.event.get()


class VirtualClock:
    """Stands still, except when it is let go up to a limit."""

    def __init__(self) -> None:
        self.time = self.limit = 0.0

    def now(self) -> float:
        return self.time

    def wait(self, until: float, alert: bool) -> list[Event]:
        self.time = max(self.time, min(until, self.limit))
        return pygame.event.get()
