"""Choosing a file or a folder without a mouse."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from string import ascii_uppercase

import platformdirs

from game.engine.files import reason
from game.engine.gfx import icons
from game.engine.text import N_, UserError, elided, printable
from game.engine.ui.layout import Node, Row
from game.engine.ui.widget import SceneChange
from game.engine.widgets.buttons import button, main_button
from game.engine.widgets.header import Header
from game.services import Services
from game.ui.choice import Choice, ChoiceGrid
from game.ui.page import Hint, Page, heading

_MAX_FILES = 5000
_HINT = Hint(click=N_("You can also drop a file on the window"))


class FilePickerScene(Page):
    """Lists a folder. It starts in Downloads, where a player's file most likely is."""

    name = "open"
    takes_text = True

    def __init__(
        self,
        services: Services,
        title: str,
        choose: Callable[[Path], SceneChange | None],
        suffixes: Sequence[str] = (),
        kept: Callable[[], list[Choice]] = list,
    ) -> None:
        """With no `suffixes`, it chooses a folder to write to. `kept` stand before the files."""
        super().__init__(services)
        self.title, self.grid = title, ChoiceGrid(self, 390)
        self.kept, self.choose, self._suffixes = kept, choose, suffixes
        self.places = {
            "downloads": (services.t("Downloads"), platformdirs.user_downloads_path()),
            "documents": (services.t("Documents"), platformdirs.user_documents_path()),
        }
        folders = (*(path for _, path in self.places.values()), Path(os.path.expanduser("~")))  # noqa: PTH111 - never raises
        self.folder = self._first_folder = next(filter(os.path.isdir, folders), Path(os.sep))

    def on_enter(self) -> None:
        self._go_to(self.folder)  # a damaged table may have been removed meanwhile

    def on_text(self, text: str) -> None:
        self.grid.type(text)

    def _go_to(self, folder: Path) -> None:
        self.folder, found = folder, []
        try:
            with os.scandir(folder) as entries:
                found = [Path(e) for e in islice(entries, _MAX_FILES) if not e.name.startswith(".")]
        except OSError as error:
            told = N_("The folder cannot be read ({reason}).")
            self.services.notices.post(UserError(told, reason=reason(error)))
        found.sort(key=lambda path: self.t.sort_key(path.name))
        if folder == folder.parent and os.name == "nt":  # list the drives, to reach a memory stick
            found += [Path(f"{letter}:\\") for letter in ascii_uppercase]
        files = filter(os.path.isfile, found)
        tables = [path for path in files if path.suffix.lower() in self._suffixes]
        choices = self.kept() if folder == self._first_folder else []
        choices += (self.choice(f"file-{n}", p, is_folder=False) for n, p in enumerate(tables))
        folders = filter(os.path.isdir, found)
        choices += (self.choice(f"folder-{n}", p, is_folder=True) for n, p in enumerate(folders))
        self.grid.show(choices)

    def choice(self, id: str, path: Path, *, is_folder: bool) -> Choice:
        name = printable(path.name or str(path))
        if is_folder:
            spoken = self.t("Folder: {name}", name=name)
            return Choice(id, name, partial(self._go_to, path), icon=icons.FOLDER, spoken=spoken)
        return Choice(id, name, partial(self.choose, path), icon=icons.BARS)

    def view(self) -> Node:
        up = button("up-button", self.t("Folder above"), partial(self._go_to, self.folder.parent))
        known = self.places.items()
        places = (button(f"{id}-button", name, partial(self._go_to, p)) for id, (name, p) in known)
        folder = elided(printable(self.folder.name or str(self.folder)), 40)
        title = heading("title", self.title, folder)
        header = Header(self.back_button(), title, up, *places)
        if self._suffixes:
            return self.page(header, self.grid.view(), _HINT)
        here = main_button("here-button", self.t("Save here"), partial(self.choose, self.folder))
        return self.page(header, self.grid.view(), buttons=Row(here))
