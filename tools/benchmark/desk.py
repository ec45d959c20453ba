"""An X server of our own, with a hand on its mouse and an eye on its pixels."""

import os
import select
import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from random import Random
from typing import Any

from Xlib import XK, X
from Xlib.display import Display
from Xlib.ext import damage, xtest

Point = tuple[int, int]
GREEN, RED, NEUTRAL = (0x5C, 0xFF, 0xB0), (0xD9, 0x2B, 0x1F), (0xCB, 0xD5, 0xE1)


def now() -> float:
    return time.perf_counter() * 1000


def pause(ms: float) -> None:
    time.sleep(max(0, ms) / 1000)


class Desk:
    """The screen is as large as the window, and has no window manager, so the two coincide."""

    def __init__(self, name: str, size: Point, server_pid: int) -> None:
        self.server_pid = server_pid
        self.display, self.size = Display(name), "{}x{}".format(*size)
        self.root = self.display.screen().root
        # The hint spares the baselines software OpenGL, which would swamp their figures.
        self.environment = os.environ | {"DISPLAY": name, "SDL_FRAMEBUFFER_ACCELERATION": "0"}
        self.environment |= {"SDL_VIDEODRIVER": "x11", "LANGUAGE": "en"}
        self.environment.pop("PYTHONDONTWRITEBYTECODE", None)
        self.program_cores = os.sched_getaffinity(0)

    @contextmanager
    def on_a_core_apart(self) -> Iterator[None]:
        """An eye that shares the program's core sees a frame only when the program next sleeps."""
        cores, own = self.program_cores, {min(self.program_cores)}
        self.program_cores = cores - own
        for pid in (0, self.server_pid):
            os.sched_setaffinity(pid, own)
        try:
            yield
        finally:
            self.program_cores = cores
            os.sched_setaffinity(0, cores)

    def pixels(self, x: int, y: int, width: int = 1) -> bytes:
        return self.root.get_image(x, y, width, 1, X.ZPixmap, 0xFFFFFFFF).data

    def colour(self, point: Point) -> tuple[int, ...]:
        return tuple(self.pixels(*point)[2::-1])

    def until(self, seen: Callable[[], bool], limit_ms: float = 30_000) -> float:
        """The time at which something was first seen."""
        give_up = now() + limit_ms
        while not seen():
            if now() > give_up:
                raise TimeoutError
            time.sleep(0.0001)
        return now()

    def move(self, point: Point) -> None:
        xtest.fake_input(self.display, X.MotionNotify, x=point[0], y=point[1])
        self.display.sync()

    def click(self, point: Point | None = None) -> float:
        """Returns when the button went down."""
        if point:
            self.move(point)
        xtest.fake_input(self.display, X.ButtonPress, 1)
        xtest.fake_input(self.display, X.ButtonRelease, 1)
        sent = now()
        self.display.flush()
        return sent

    def key(self, name: str) -> float:
        """Returns when the key went down."""
        code = self.display.keysym_to_keycode(XK.string_to_keysym(name))
        xtest.fake_input(self.display, X.KeyPress, code)
        xtest.fake_input(self.display, X.KeyRelease, code)
        sent = now()
        self.display.flush()
        return sent

    def watch_frames(self) -> None:
        self.display.damage_query_version()
        self.damage = self.root.damage_create(damage.DamageReportRawRectangles)
        self.display.sync()

    def frames(self, ms: float) -> list[float]:
        """When the X server was given new pixels, by its own clock, from the last call on."""
        end, times = now() + ms, []
        while True:
            while self.display.pending_events():
                event = self.display.next_event()
                if hasattr(event, "damage"):
                    times.append(event.timestamp)
            if now() >= end:
                # A frame may come as several rectangles.
                return [b for a, b in pairwise([-99, *times]) if b - a > 2]
            select.select([self.display], [], [], max(0, end - now()) / 1000)

    def next_screen(self, point: Point) -> float:
        """The milliseconds from a click to the first frame that fills the whole window."""
        whole = self.root.get_geometry()
        self.move(point)
        pause(Random(now()).uniform(400, 417))  # at rest again, and at any moment of a tick
        self.frames(0)
        clicked = self.click()
        while select.select([self.display], [], [], 5)[0]:
            while self.display.pending_events():
                area = getattr(self.display.next_event(), "area", None)
                if area and (area.width, area.height) == (whole.width, whole.height):
                    return now() - clicked
        raise TimeoutError

    @contextmanager
    def running(self, command: Sequence[Any], **options: Any) -> Iterator[subprocess.Popen]:
        """Until its window shows something, and afterwards until the screen is empty again."""
        middle = self.root.get_geometry().width // 2, self.root.get_geometry().height // 2
        self.started = now()
        process = subprocess.Popen(list(map(str, command)), env=self.environment, **options)
        os.sched_setaffinity(process.pid, self.program_cores)
        try:
            self.shown = self.until(lambda: self.colour(middle) != (0, 0, 0))
            yield process
        finally:
            process.terminate()  # SDL takes this as closing the window
            process.wait(30)
            self.until(lambda: self.colour(middle) == (0, 0, 0))


@contextmanager
def desk(size: Point) -> Iterator[Desk]:
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-nocursor", "-noreset"]
    command += ["-screen", "0", "{}x{}x24".format(*size)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            yield Desk(f":{int(server.stdout.readline())}", size, server.pid)
        finally:
            server.terminate()
