"""The entry of the records in the catalogue."""

from contextlib import suppress
from pathlib import Path

from game.arcade import Feature
from game.core.replay import FORMAT, read_replay
from game.engine.files import naming_file, read_text
from game.engine.gfx import icons
from game.engine.text import UserError
from game.engine.ui.layout import Node
from game.engine.ui.scene import Push
from game.engine.ui.widget import Action
from game.engine.widgets.buttons import button
from game.storage import rescue


class RecordsFeature(Feature):
    """A button on the menu. It also reads a replay, or rescued rounds, dropped on the window."""

    def open(self) -> Push:
        from game.features.records.scene import RecordsScene

        return Push(RecordsScene(self.arcade, self.arcade.games[0]))

    def menu_button(self) -> Node:
        return button("records-button", self.services.t("Records"), self.open, icon=icons.BARS)

    def read_file(self, path: Path) -> Action | None:
        content = ""
        with suppress(UserError):  # not a replay, but perhaps a workbook or a large table
            content = read_text(path)
        if f'"{rescue.FORMAT}"' in content[:100]:
            with naming_file(path):
                rescued = rescue.read_rescue(content, self.services.store.reader)
            return lambda: self._add_rounds(rescued)
        if FORMAT not in content:
            return None
        with naming_file(path):
            record = read_replay(content, self.services.rules)
        from game.round.replay import ReplayScene

        return lambda: Push(ReplayScene(self.arcade, record))

    def _add_rounds(self, rescued: rescue.Rescued) -> None:
        t, count = self.services.t, rescue.add_rescued(self.services.store, rescued)
        added = t.plural("{n} round was added.", "{n} rounds were added.", count)
        self.services.notices.post(added if count else t("Your save has these rounds already."))
