"""What a result of Higher or Lower says of the atlas."""

from game.arcade import ResultExtras, RoundExtras
from game.core.round import Record
from game.countries.country import REGION_NAMES
from game.engine.ui.layout import Row
from game.engine.ui.translation import Translator
from game.engine.widgets.emoji import emoji
from game.engine.widgets.text import text
from game.features.atlas.model import Atlas
from game.round.result import sentence
from game.services import Services
from game.ui.stars import AwardSound


def atlas_extras(services: Services) -> RoundExtras:
    """A line under Details on what the round has added. A finished continent is big news."""
    before = Atlas.of(services.store)

    def result(record: Record) -> ResultExtras:
        t, atlas = services.t, Atlas.of(services.store)
        known, met = atlas.gain_since(before)
        region = min(atlas.finished_regions - before.finished_regions, default="")
        state = "finished" if region else None
        line = text("atlas-gain", _gain_words(t, known, met), 19, value=known, state=state)
        details = [Row(emoji("atlas-icon", "map", 28), line, gap=8)]
        if not region:
            return ResultExtras(details)
        services.audio.play(AwardSound.FANFARE, delay_ms=1600)
        words = t("You know the whole continent: {region}!", region=t(REGION_NAMES[region]))
        return ResultExtras(details, sentence(words, "continent-known", region))

    return RoundExtras(result=result)


def _gain_words(t: Translator, known: int, met: int) -> str:
    if met:
        return t.plural("{n} new country in your atlas", "{n} new countries in your atlas", met)
    if known > 0:
        return t.plural("You know {n} more country now", "You know {n} more countries now", known)
    return t("No new country this time")
