"""What a result of Higher or Lower says of the atlas."""

from collections.abc import Sequence

from game.core.round import Record
from game.countries.country import REGION_NAMES
from game.engine.gfx.effects import Confetti
from game.engine.ui.layout import Node, Row
from game.engine.ui.theme import Tone
from game.engine.widgets.emoji import emoji
from game.engine.widgets.text import text
from game.features.atlas.model import Atlas
from game.play.addon import Place, RoundAddon
from game.play.stars import AwardSound
from game.services import Services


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
