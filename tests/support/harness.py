"""The real program inside this process, on a virtual clock."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pygame

from game.app import App
from game.cli.arguments import parse
from game.cli.drive import Driver
from game.cli.launch import running
from game.desktop.clock import VirtualClock
from tests.support.player import Player


class InProcess(Player):
    def __init__(self, app: App, clock: VirtualClock) -> None:
        self.app, self.clock, self.services = app, clock, app.services
        self.driver = Driver(app, clock)
        super().__init__(self.driver.do)

    @property
    def model(self):
        """The model of the round on the screen."""
        return self.app.stack.scene.runner.model

    def skip_animation_frames(self) -> None:
        """Paint each new layout, but not the frames between two, which take most of the time."""
        renderer = self.app.renderer
        draw = renderer.draw
        renderer.draw = lambda now: renderer.waiting is not None and draw(now)

    def set(self, **settings: object) -> Player:
        self.services.change_settings(self.services.settings._replace(**settings))
        self.app.stack.scene.redraw()
        return self.do("see")

    def history(self):
        return list(self.services.store.history())

    def pixels(self, area=None) -> bytes:
        surface = self.app.window.surface
        return pygame.image.tobytes(surface.subsurface(area) if area else surface, "RGB")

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
