"""Slow work, such as reading a large table, done on a thread so that the window stays alive."""

from collections.abc import Callable, Sequence
from threading import Thread
from typing import TypeVar

from game.core.text import Problem
from game.gfx import icons
from game.scenes.page import Page
from game.services import Services
from game.ui.layout import Column, Node, Row
from game.ui.scene import Go, Push
from game.ui.viewport import Viewport
from game.ui.widget import SceneChange
from game.widgets.buttons import main_button
from game.widgets.text import text

T = TypeVar("T")


def in_background(
    services: Services,
    work: Callable[[], T],
    done: Callable[[T], SceneChange | None],
    failed: Callable[[Problem], SceneChange | None],
) -> SceneChange | None:
    """`work` must touch neither the save nor the screen. Quick work shows no screen of its own."""
    results: list[T] = []
    errors: list[Exception] = []

    def run() -> None:
        try:
            results.append(work())
        except Exception as error:
            errors.append(error)

    def finish() -> SceneChange | None:
        try:
            if errors:
                raise errors[0]
            return done(results[0])
        except Problem as problem:
            return failed(problem)

    # As a daemon, it cannot delay quitting.
    thread = Thread(target=run, name="reading", daemon=True)
    thread.start()
    thread.join(services.patience_s)
    return Push(WaitingScene(services, thread, finish)) if thread.is_alive() else finish()


class WaitingScene(Page):
    """Closes by itself when the work is done. Cancel leaves the work's result unused."""

    name = "waiting"

    def __init__(
        self,
        services: Services,
        thread: Thread,
        finish: Callable[[], SceneChange | None],
    ) -> None:
        super().__init__(services)
        self.thread, self.finish = thread, finish

    def due_changes(self) -> Sequence[SceneChange | None]:
        return () if self.thread.is_alive() else (Go.BACK, self.finish())

    def view(self, viewport: Viewport) -> Node:
        title = text("title", self.t("Reading the table…"), 34, bold=True, icon=icons.HOURGLASS)
        cancel = main_button("back-button", self.t("Cancel"), lambda: Go.BACK)
        return self.page(viewport, None, Column(title, Row(cancel), gap=28))
