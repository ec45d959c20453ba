"""The household's entry in the catalogue."""

from collections.abc import Callable
from typing import Any

from game.core.runner import RoundRunner
from game.play.addon import RoundAddon
from game.play.arcade import Feature


class HouseholdFeature(Feature):
    """Adds a strip to each result, where more than one player has a name here."""

    def round_addon(
        self, runner: RoundRunner[Any], redeal: Callable[[], None]
    ) -> RoundAddon | None:
        from game.features.household.addon import HouseholdStrip

        has_company = len(self.services.store.players.all) > 1
        # The daily run has the household on its total. Missions and seats have no bests to compare.
        source = runner.source
        compares = has_company and not (source.day_text or source.mission or runner.mode.is_duel)
        return HouseholdStrip(self.arcade, runner) if compares else None
