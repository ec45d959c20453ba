"""The real program inside this process, on a virtual clock."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pygame

from game.app import App
from game.arguments import parse
from game.drive import Driver
from game.launch import running
from game.shell.clock import VirtualClock
from tools.player import Player


class InProcess(Player):
    def __init__(self, app: App, clock: VirtualClock) -> None:
        self.app, self.clock, self.services = app, clock, app.services
        self.driver = Driver(app, clock)
        super().__init__(self.driver.do)

    def post(self, kind: int, **details: object) -> Player:
        pygame.event.post(pygame.event.Event(kind, **details))
        return self.do("see")


@contextmanager
def started(home: Path, *arguments: str) -> Iterator[InProcess]:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    # Otherwise SDL drops a pad's input, since the dummy window never has the focus.
    os.environ["SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS"] = "1"
    if pygame.display.get_init():
        pygame.event.clear()
    clock = VirtualClock()
    with running(parse(["--drive", "--home", str(home), *arguments]), clock) as app:
        yield InProcess(app, clock)
