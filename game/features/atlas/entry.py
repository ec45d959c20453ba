"""The atlas's entry in the catalogue."""

from collections.abc import Callable, Sequence
from typing import Any

from game.core.round import Record
from game.core.runner import RoundRunner
from game.engine.gfx import icons
from game.engine.ui.layout import Node
from game.engine.ui.scene import Push
from game.engine.ui.theme import Tone
from game.engine.ui.widget import Widget
from game.engine.widgets.panels import BadgeArt
from game.engine.widgets.text import Label, TextArt
from game.features.atlas.model import Atlas, Knowledge, describe_known, fills_atlas
from game.games.higher_lower.rules import RULES
from game.play.addon import Place, RoundAddon
from game.play.arcade import Feature
from game.play.tiles import link_tile
from game.services import Services


class AtlasFeature(Feature):
    """A tile on the menu, and a line on each result that says what the round has added."""

    def open(self) -> Push:
        from game.features.atlas.scene import AtlasScene

        return Push(AtlasScene(self.arcade))

    def menu_tile(self) -> Node:
        t, atlas = self.services.t, Atlas.of(self.services.store)
        known, count = atlas.count(Knowledge.KNOWN), len(atlas.countries)
        line = describe_known(t, known, count)
        return link_tile(
            "atlas-button", BadgeArt(icons.GLOBE, Tone.ACCENT), t("Atlas"), line, self.open
        )

    def round_addon(
        self, runner: RoundRunner[Any], redeal: Callable[[], None]
    ) -> RoundAddon | None:
        teaches = runner.source.rules is RULES and fills_atlas(runner.model.setup)
        return AtlasGain(self.services) if teaches else None


class AtlasGain(RoundAddon):
    """A result's line on what the round has added to the atlas."""

    def __init__(self, services: Services) -> None:
        self.services, self.before, self.gain = services, Atlas.of(services.store), (0, 0)

    def on_finished(self, record: Record) -> None:
        self.gain = Atlas.of(self.services.store).gain_since(self.before)

    def nodes(self, place: Place) -> Sequence[Node | None]:
        if place is not Place.RESULT_PICTURE:
            return ()
        known, met = self.gain
        gained, found = f"{known:+}".replace("-", "−"), f"+{met}"
        words = self.services.t("Atlas: {known} known, {met} met", known=gained, met=found)
        art = TextArt(Tone.ACCENT, icons.GLOBE)
        widget = Widget("atlas-gain", "text", words, value=known, art=art, speech=words)
        return [Label(widget, 17, bold=True, align=0, rows=2, has_icon=True)]
