"""A message that has to be read, or a question that has to be answered."""

from collections.abc import Callable
from typing import NamedTuple

from game.engine.ui.adaptive import Flow
from game.engine.ui.layout import Column, Node, Sized
from game.engine.ui.scene import Go
from game.engine.ui.sizes import with_text
from game.engine.ui.theme import Tone
from game.engine.widgets.buttons import button, main_button
from game.engine.widgets.panels import panel
from game.engine.widgets.text import text
from game.play.page import Page
from game.services import Services


class Confirmation(NamedTuple):
    """A dialog's red button, for something that cannot be undone."""

    name: str
    action: Callable[[], None] = lambda: None
    then: Go = Go.BACK


class DialogScene(Page):
    """A title, a message and Back, which has the focus, so that a stray press confirms nothing."""

    name = "dialog"

    def __init__(
        self, services: Services, title: str, message: str, confirmation: Confirmation | None = None
    ) -> None:
        super().__init__(services)
        self.title, self.message, self.confirmation = title, message, confirmation

    def confirm_button(self, confirmation: Confirmation) -> Node:
        def confirm() -> Go:
            confirmation.action()
            return confirmation.then

        return button("confirm-button", confirmation.name, confirm, tone=Tone.DANGER)

    def view(self) -> Node:
        leave = self.t("Cancel") if self.confirmation else self.t("Back")
        content = Column(
            text("title", self.title, 34, bold=True, role="heading"),
            text("dialog-message", self.message, 21, rows=9),
            Flow(
                self.confirm_button(self.confirmation) if self.confirmation else None,
                main_button("back-button", leave, lambda: Go.BACK),
            ),
            gap=22,
        )
        return self.page(None, Sized(panel("dialog", content, pad=(36, 32)), with_text(680)))
