"""The atlas's entry in the catalogue."""

from typing import Any

from game.arcade import Feature, RoundExtras
from game.core.runner import RoundRunner
from game.engine.gfx import icons
from game.engine.ui.layout import Node
from game.engine.ui.scene import Push
from game.engine.widgets.buttons import icon_button
from game.games.higher_lower.rules import RULES


class AtlasFeature(Feature):
    """A button on the menu, and a line on each result that says what the round has added."""

    def open(self) -> Push:
        from game.features.atlas.scene import AtlasScene

        return Push(AtlasScene(self.arcade))

    def menu_button(self) -> Node:
        return icon_button("atlas-button", icons.GLOBE, self.services.t("Atlas"), self.open)

    def round_extras(self, runner: RoundRunner[Any]) -> RoundExtras | None:
        from game.features.atlas.gain import atlas_extras
        from game.features.atlas.model import fills_atlas

        teaches = runner.source.rules is RULES and fills_atlas(runner.model.setup)
        return atlas_extras(self.services) if teaches else None
