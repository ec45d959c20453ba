"""The atlas's entry in the catalogue."""

from collections.abc import Callable, Sequence
from typing import Any

from game.core.round import Record
from game.core.runner import RoundRunner
from game.countries.country import REGION_NAMES
from game.engine.gfx import icons
from game.engine.gfx.effects import Confetti
from game.engine.ui.layout import Node, Row
from game.engine.ui.scene import Push
from game.engine.ui.theme import Tone
from game.engine.widgets.buttons import icon_button
from game.engine.widgets.emoji import emoji
from game.engine.widgets.text import text
from game.features.atlas.model import Atlas, fills_atlas
from game.games.higher_lower.rules import RULES
from game.play.addon import Place, RoundAddon
from game.play.arcade import Feature
from game.play.stars import AwardSound
from game.services import Services


class AtlasFeature(Feature):
    """A button on the menu, and a line on each result that says what the round has added."""

    def open(self) -> Push:
        from game.features.atlas.scene import AtlasScene

        return Push(AtlasScene(self.arcade))

    def menu_button(self) -> Node:
        return icon_button("atlas-button", icons.GLOBE, self.services.t("Atlas"), self.open)

    def round_addon(
        self, runner: RoundRunner[Any], redeal: Callable[[], None]
    ) -> RoundAddon | None:
        teaches = runner.source.rules is RULES and fills_atlas(runner.model.setup)
        return AtlasGain(self.services) if teaches else None


class AtlasGain(RoundAddon):
    """A result's line on what the round has added to the atlas. It cheers a finished continent."""

    def __init__(self, services: Services) -> None:
        self.services, self.before, self.gain = services, Atlas.of(services.store), (0, 0)
        self.finished = ""  # the region that the round has completed

    def on_finished(self, record: Record) -> None:
        atlas = Atlas.of(self.services.store)
        self.gain = atlas.gain_since(self.before)
        self.finished = min(atlas.finished_regions - self.before.finished_regions, default="")
        if self.finished:
            self.services.effects.start(Confetti("atlas-gain", 110, delay_ms=1600))
            self.services.audio.play(AwardSound.FANFARE, delay_ms=1600)

    def nodes(self, place: Place) -> Sequence[Node | None]:
        t, (known, met) = self.services.t, self.gain
        if self.finished and place is Place.RESULT_ROWS:
            words = t(
                "You know the whole continent: {region}!", region=t(REGION_NAMES[self.finished])
            )
            line = text(
                "atlas-gain",
                words,
                21,
                bold=True,
                tone=Tone.HIGHLIGHT,
                value=known,
                state="finished",
            )
            return [Row(emoji("atlas-icon", "trophy", 44), line)]
        if self.finished or place is not Place.RESULT_NOTES:
            return ()
        if met:
            words = t.plural(
                "{n} new country in your atlas", "{n} new countries in your atlas", met
            )
        elif known > 0:
            words = t.plural(
                "You know {n} more country now", "You know {n} more countries now", known
            )
        else:
            words = t("No new country this time")
        return [
            Row(
                emoji("atlas-icon", "map", 28),
                text("atlas-gain", words, 17, tone=Tone.QUIET, value=known),
                gap=8,
            )
        ]
