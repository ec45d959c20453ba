"""Flags: the built-in ones, the cache, and when to ask the flag service."""

import io
import re
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from threading import Thread

import pygame

from game.engine.files import bundled, write_whole
from game.engine.gfx.sprites import in_full_colour
from game.engine.text import UserError

_MAX_BYTES, _MAX_SIDE = 1_000_000, 2048
# After so many failures or misses (replies without a flag), the service is left alone for REST_S.
MAX_FAILURES, MAX_MISSES, _REST_S = 3, 10, 600


def decode(data: bytes) -> pygame.Surface | None:
    """The picture without its transparent border. None unless it is a whole PNG of modest size."""
    sides = int.from_bytes(data[16:20]), int.from_bytes(data[20:24])
    if not data.startswith(b"\x89PNG") or b"IEND\xaeB`\x82" not in data or max(sides) > _MAX_SIDE:
        return None
    try:
        loaded = pygame.image.load(io.BytesIO(data), "flag.png")
    except pygame.error:
        return None
    picture = in_full_colour(loaded)
    flag = picture.get_bounding_rect(128)
    return picture.subsurface(flag) if flag else None


class Flags:
    """Gives the canvas a flag for a country's code, and downloads missing ones on a thread."""

    def __init__(self, cache: Path, url: str, mode: str) -> None:
        self.cache, self.url, self.mode = cache, url, mode
        self.served: dict[str, bytes] = {}
        self._looked_up: set[str] = set()
        self.asked: set[str] = set()
        self.arrivals = 0  # the loop redraws the window when this changes
        self.queue: SimpleQueue[str] = SimpleQueue()
        self.worker: Thread | None = None
        self.failures = self.misses = 0
        self.rest_until = 0.0

    def built_in(self, code: str) -> Path | None:
        path = bundled("assets") / "flags" / f"{code}.png"
        return path if path.exists() else None

    def source(self, code: str) -> str:
        """Where a flag comes from now: "built-in", "service" or "none". It may start a download."""
        # A code becomes part of a path and of an address, so nothing else may pass as one.
        if not re.fullmatch("[A-Z]{2}", code):
            return "none"
        own = "built-in" if self.built_in(code) else "none"
        if own == "built-in" and self.mode != "online":
            return own
        if code not in self._looked_up:
            self._looked_up.add(code)
            self._read_cache(code)
        if code in self.served:
            return "service"
        self._ask(code)
        return own

    def prefetch(self, codes: Iterable[str]) -> None:
        for code in codes:
            self.source(code)

    def picture(self, code: str) -> pygame.Surface | None:
        source = self.source(code)
        if source == "built-in":
            return pygame.image.load(str(self.built_in(code)))
        return decode(self.served[code]) if source == "service" else None

    def _read_cache(self, code: str) -> None:
        with suppress(OSError), (self.cache / f"{code}.png").open("rb") as file:
            if decode(data := file.read(_MAX_BYTES)):
                self.served[code] = data

    @property
    def may_ask(self) -> bool:
        return self.mode != "offline" and time.monotonic() >= self.rest_until

    def _ask(self, code: str) -> None:
        if code not in self.asked and self.may_ask:
            self.asked.add(code)
            self.queue.put(code)
            if self.worker is None:
                # As a daemon, it cannot delay quitting.
                self.worker = Thread(target=self.work, name="flags", daemon=True)
                self.worker.start()

    def work(self) -> None:
        from game.countries.download import Unreachable, download  # slow, so not on the loop

        while True:
            code = self.queue.get()
            if not self.may_ask:
                self.asked.discard(code)
                continue
            try:
                self.receive(code, download(self.url.replace("{code}", code), _MAX_BYTES))
            except Unreachable:
                self.failures += 1
            if self.failures >= MAX_FAILURES or self.misses >= MAX_MISSES:
                self.rest_until = time.monotonic() + _REST_S
                self.failures = self.misses = 0  # or one missing flag would start the next rest

    def receive(self, code: str, data: bytes) -> None:
        if not decode(data):
            self.misses += 1
            return
        self.failures = self.misses = 0
        with suppress(UserError):  # without a cache, the flag still serves until the program ends
            write_whole(self.cache / f"{code}.png", [data])
        self.served[code] = data
        self.arrivals += 1
