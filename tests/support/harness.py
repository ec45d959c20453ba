"""The real program inside this process, on a virtual clock."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from unittest.mock import patch

import pygame

from game.cli.arguments import parse
from game.cli.drive import Driver, driven
from game.engine.gfx.painter import Painter
from game.engine.gfx.renderer import Renderer
from tests.support.player import Player


class NoPainter(Painter):
    """Screens are still laid out, but get no pixels, which take a third of a test's time."""

    def paint(self, *_):
        return []

    def warm_cache(self, *_):
        return True

    paint_press = prepare_score = paint


class InProcess(Player):
    def __init__(self, driver: Driver) -> None:
        self.driver, self.app, self.clock = driver, driver.app, driver.clock
        self.services = self.app.services
        super().__init__(self.driver.do)

    @property
    def model(self):
        """The model of the round on the screen."""
        return self.app.scenes.top.runner.model

    def skip_animation_frames(self) -> None:
        """Paint each new layout, but not the frames between two, which take most of the time."""
        renderer, last = self.app.renderer, [self.app.renderer.shown]
        paint = renderer.paint

        def paint_if_new(now: int) -> None:
            if renderer.shown is not last[0]:
                last[0] = renderer.shown
                paint(now)

        renderer.paint = paint_if_new

    def set(self, **settings: object) -> Player:
        self.services.set(**settings)
        self.app.scenes.top.redraw()
        return self.do("see")

    def history(self):
        return list(self.services.store.history())

    def pixels(self, area=None) -> bytes:
        assert not isinstance(self.app.renderer.painter, NoPainter), "ask play() for pixels"
        surface = self.app.window.surface
        return pygame.image.tobytes(surface.subsurface(area) if area else surface, "RGB")

    def post(self, kind: int, **details: object) -> Player:
        pygame.event.post(pygame.event.Event(kind, **details))
        return self.do("see")


@contextmanager
def started(home: Path, *arguments: str, paints: bool = True) -> Iterator[InProcess]:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    # Otherwise SDL drops a pad's input, since the dummy window never has the focus.
    os.environ["SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS"] = "1"
    if pygame.display.get_init():
        pygame.event.clear()
    with ExitStack() as stack:
        if not paints:
            unpainted = {"Painter": NoPainter, "draw_backdrop": lambda *_: None}
            stack.enter_context(patch.multiple("game.engine.gfx.renderer", **unpainted))
            stack.enter_context(patch.object(Renderer, "_make_ahead", lambda *_: []))
        args = parse(["--drive", "--home", str(home), *arguments])
        yield InProcess(stack.enter_context(driven(args)))
