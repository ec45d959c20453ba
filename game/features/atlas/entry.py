"""The atlas's entry in the catalogue."""

from functools import partial
from typing import Any

from game.arcade import Feature, RecordsTab, RoundExtras
from game.core.runner import RoundRunner
from game.games.higher_lower.rules import RULES


class AtlasFeature(Feature):
    """A tab of Records, and a line under a result's Details that says what the round has added."""

    def records_tab(self) -> RecordsTab:
        from game.features.atlas.scene import AtlasScene

        name = self.services.t("Atlas")
        return RecordsTab("atlas-button", name, partial(AtlasScene, self.arcade))

    def round_extras(self, runner: RoundRunner[Any]) -> RoundExtras | None:
        from game.features.atlas.gain import atlas_extras
        from game.features.atlas.model import fills_atlas

        teaches = runner.source.rules is RULES and fills_atlas(runner.model.setup)
        return atlas_extras(self.services) if teaches else None
