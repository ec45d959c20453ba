"""A message that has to be read, or a question that has to be answered."""

from game.engine.ui.adaptive import Flow
from game.engine.ui.layout import AtLeft, Column, Node, Sized, with_text
from game.engine.ui.scene import Go, Push, Replace
from game.engine.ui.theme import Tone
from game.engine.ui.widget import Action
from game.engine.widgets.buttons import button, main_button
from game.engine.widgets.panels import panel
from game.engine.widgets.text import text
from game.services import Services
from game.ui.page import Page


class DialogScene(Page):
    """A title and a message, over some buttons or else Back."""

    name = "dialog"

    def __init__(self, services: Services, title: str, message: str, *buttons: Node) -> None:
        super().__init__(services)
        self.title, self.message, self._buttons = title, message, buttons

    def view(self) -> Node:
        header = AtLeft(self.back_button()) if self._buttons else None
        buttons = self._buttons or [main_button("back-button", self.t("Back"), lambda: Go.BACK)]
        return self.page(header, dialog_panel(self.title, self.message, Flow(*buttons)))


def confirm(
    services: Services, title: str, message: str, name: str, action: Action, leave: str = ""
) -> Push:
    """Ask first. Cancel has the focus, so that a stray press confirms nothing.

    The dialog closes after `action`, unless that leads somewhere else.
    """
    # Debounced, or a double click would answer the next dialog too.
    do = button("confirm-button", name, lambda: action() or Go.BACK, Tone.DANGER, debounced=True)
    cancel = main_button("cancel-button", leave or services.t("Cancel"), lambda: Go.BACK)
    return Push(DialogScene(services, title, message, do, cancel))


def dialog_panel(title: str, message: str, buttons: Node) -> Node:
    heading = text("title", title, 34, bold=True, role="heading")
    content = Column(heading, text("dialog-message", message, 21, rows=9), buttons, gap=22)
    return Sized(panel("dialog", content, pad=(36, 32)), with_text(680))


def ask_about_damaged_copies(services: Services, name: str) -> Replace | None:
    """After a player's rounds were erased: whether the files that were set aside go too."""
    t, store = services.t, services.store
    if not (copies := store.database.file.damaged_copies()):
        return None
    words = t(
        "{file} is a damaged copy of the save. It may still hold rounds of {name}, "
        "but also the only copy of someone else's.",
        file=copies[0].name,
        name=name,
    )
    title, delete = t("Delete the damaged copy too?"), store.eraser.delete_damaged_copies
    return Replace(confirm(services, title, words, t("Delete"), delete, t("Keep it")).scene)
