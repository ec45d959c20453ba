"""A message that has to be read, or a question that has to be answered."""

from collections.abc import Callable

from game.screens.page import Page, panel
from game.screens.services import Services
from game.ui.frame import Frame
from game.ui.layout import Column, Flow, Node, Sized
from game.ui.parts import button, text
from game.ui.scene import Go


class Dialog(Page):
    name = "dialog"

    def __init__(
        self,
        services: Services,
        title: str,
        message: str,
        risky: tuple[str, Callable[[], None]] | None = None,
    ) -> None:
        """`risky` is the name of a button that cannot be undone, and what it does."""
        super().__init__(services)
        self.title, self.message, self.risky = title, message, risky

    def confirm(self) -> Go:
        if self.risky:
            self.risky[1]()
        return Go.BACK

    def view(self, frame: Frame) -> Node:
        sheet = Column(
            text("title", self.title, 34, bold=True, role="heading"),
            text("dialog-message", self.message, 21, rows=9),
            Flow(
                button("confirm-button", self.risky[0], self.confirm, tone="danger")
                if self.risky
                else None,
                button("back-button", self.t("Back"), lambda: Go.BACK, primary=True),
            ),
            gap=22,
        )
        return self.page(frame, None, Sized(panel("dialog", sheet), 680 * frame.text_scale))
