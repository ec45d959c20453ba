"""The question before quitting while some rounds are not in the save."""

from pathlib import Path

from game.engine.files import write_whole
from game.engine.text import UserError, printable
from game.engine.ui.adaptive import Flow
from game.engine.ui.layout import Node
from game.engine.ui.scene import Go, Push
from game.engine.ui.theme import Tone
from game.engine.widgets.buttons import button, main_button
from game.services import Services
from game.storage.export import unused_path
from game.storage.rescue import write_rescue
from game.ui.dialog import dialog_panel
from game.ui.file_picker import FilePickerScene
from game.ui.page import Page


class UnsavedScene(Page):
    """Offers to try the save again, to write the rounds to another folder, or to lose them."""

    name = "unsaved"

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._written: Path | None = None

    def view(self) -> Node:
        t, database = self.t, self.services.store.database
        cancel = button("cancel-button", t("Cancel"), lambda: Go.BACK)
        if self._written or not database.unsaved_rounds:  # the save may have taken them meanwhile
            words = t(
                "They are in {file}. Drop that on the game to add them to your save.",
                file=printable(str(self._written)),
            ) * bool(database.unsaved_rounds)
            buttons = Flow(cancel, main_button("confirm-button", t("Quit"), lambda: Go.EXIT))
            return self.page(None, dialog_panel(t("Your rounds are safe"), words, buttons))
        count = len(database.unsaved_rounds)
        title = t.plural("{n} round is not saved", "{n} rounds are not saved", count)
        buttons = Flow(
            main_button("retry-button", t("Try again"), self._try_again),
            button("elsewhere-button", t("Save elsewhere"), self._choose_folder),
            button("confirm-button", t("Quit without saving"), lambda: Go.EXIT, Tone.DANGER),
            cancel,
        )
        cause = t.problem(database.unsaved) if database.unsaved else ""
        return self.page(None, dialog_panel(title, cause, buttons))

    def _try_again(self) -> Go | None:
        if problem := self.services.store.database.write():
            self.services.notices.post(problem)
        return None if problem else Go.EXIT

    def _choose_folder(self) -> Push:
        return Push(FilePickerScene(self.services, self.t("Save elsewhere"), self._write_to))

    def _write_to(self, folder: Path) -> Go | None:
        path = unused_path(folder, f"wits-arcade-rounds-{self.services.today}", ".json")
        try:
            write_whole(path, [write_rescue(self.services.store).encode()])
        except UserError as problem:
            self.services.notices.post(problem)
            return None
        self._written = path
        self.services.notices.clear()
        return Go.BACK
