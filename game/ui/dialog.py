"""A message that has to be read, or a question that has to be answered."""

from typing import NamedTuple

from game.engine.ui.adaptive import Flow
from game.engine.ui.layout import AtLeft, Column, Node, Sized
from game.engine.ui.scene import Go, Replace
from game.engine.ui.sizes import with_text
from game.engine.ui.theme import Tone
from game.engine.ui.widget import Action, SceneChange
from game.engine.widgets.buttons import button, main_button
from game.engine.widgets.panels import panel
from game.engine.widgets.text import text
from game.services import Services
from game.ui.page import Page


class Confirmation(NamedTuple):
    """A dialog's red button, for something that cannot be undone."""

    name: str
    action: Action  # the dialog closes, unless this leads somewhere else
    leave: str = ""  # the other button's words, if not Cancel


class DialogScene(Page):
    """A title and a message. Cancel has the focus, so that a stray press confirms nothing."""

    name = "dialog"

    def __init__(
        self, services: Services, title: str, message: str, confirmation: Confirmation | None = None
    ) -> None:
        super().__init__(services)
        self.title, self.message, self._confirmation = title, message, confirmation

    def _confirm_button(self, confirmation: Confirmation) -> Node:
        def confirm() -> SceneChange:
            return confirmation.action() or Go.BACK

        # Debounced, or a double click would answer the next dialog too.
        return button(
            "confirm-button", confirmation.name, confirm, tone=Tone.DANGER, debounced=True
        )

    def view(self) -> Node:
        header, buttons = None, Flow(main_button("back-button", self.t("Back"), lambda: Go.BACK))
        if asked := self._confirmation:
            cancel = main_button("cancel-button", asked.leave or self.t("Cancel"), lambda: Go.BACK)
            header, buttons = AtLeft(self.back_button()), Flow(self._confirm_button(asked), cancel)
        return self.page(header, dialog_panel(self.title, self.message, buttons))


def dialog_panel(title: str, message: str, buttons: Node) -> Node:
    content = Column(
        text("title", title, 34, bold=True, role="heading"),
        text("dialog-message", message, 21, rows=9),
        buttons,
        gap=22,
    )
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
    delete = Confirmation(t("Delete"), store.eraser.delete_damaged_copies, leave=t("Keep it"))
    return Replace(DialogScene(services, t("Delete the damaged copy too?"), words, delete))
