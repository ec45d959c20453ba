"""Slow work, such as reading a large table, done on a thread so that the window stays alive."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from game.engine.progress import Worker
from game.engine.text import UserError
from game.engine.ui.layout import Column, Node, Row, Sized
from game.engine.ui.scene import Go, Push
from game.engine.ui.theme import Tone
from game.engine.ui.widget import SceneChange
from game.engine.widgets.bar import bar
from game.engine.widgets.buttons import main_button
from game.engine.widgets.text import text
from game.services import Services
from game.ui.dialog import DialogScene
from game.ui.mascot.model import Mood
from game.ui.mascot.widgets import mascot
from game.ui.page import Page

T = TypeVar("T")


def in_background(
    services: Services,
    work: Callable[[], T],
    done: Callable[[T], SceneChange | None],
    failed: Callable[[UserError], SceneChange | None],
) -> SceneChange | None:
    """Run `work` on a thread, then `done` or `failed` in the loop. A slow one shows a scene.

    `work` must touch neither the save nor the screen.
    """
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
        except UserError as problem:
            return failed(problem)

    # As a daemon, it cannot delay quitting.
    thread = Worker(target=run, name="reading", daemon=True)
    thread.start()
    thread.join(services.clock.patience_s)
    return Push(_WaitingScene(services, thread, finish)) if thread.is_alive() else finish()


class _WaitingScene(Page):
    """Shown while `in_background` works, and closes by itself. Cancel discards the result."""

    name = "waiting"

    def __init__(
        self, services: Services, thread: Worker, finish: Callable[[], SceneChange | None]
    ) -> None:
        super().__init__(services)
        self.thread, self.finish, self.progress = thread, finish, 0.0

    def update(self, ms: int) -> None:
        if self.progress != self.thread.progress:
            self.progress = self.thread.progress
            self.redraw()

    def due_changes(self) -> Sequence[SceneChange | None]:
        return () if self.thread.is_alive() else (Go.BACK, self.finish())

    def view(self) -> Node:
        title = text("title", self.t("Reading the table…"), 34, bold=True)
        cancel = main_button("back-button", self.t("Cancel"), lambda: Go.BACK)
        progress = Sized(bar("progress", self.progress, Tone.HIGHLIGHT), 420)
        friend = mascot(self.services, Mood.THINKING, 220)
        return self.page(None, Column(friend, title, progress, Row(cancel), gap=28))


def refuse_file(services: Services, problem: UserError) -> Push:
    services.notices.clear()  # or the last file's "217 entries were read" would stand under it
    t = services.t
    return Push(DialogScene(services, t("This file cannot be used"), t.problem(problem)))
