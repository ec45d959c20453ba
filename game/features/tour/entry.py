"""The world tour's entry in the catalogue, and its tile on the menu."""

from typing import Any

from game.arcade import Feature, MenuTile, RoundExtras
from game.core.model import JsonObject
from game.core.players import Player
from game.core.runner import RoundRunner
from game.countries.country import REGION_NAMES
from game.engine.ui.scene import Push
from game.features.tour.model import Journey, StopRound, stars_left
from game.storage.store import Store


class TourFeature(Feature):
    """A tile that says what comes next, the stars and animals that were won, and a stop's notes."""

    def open(self) -> Push:
        from game.features.tour.scene import TourScene

        return Push(TourScene(self.arcade))

    def menu_tile(self) -> MenuTile:
        t, journey = self.services.t, Journey.of(self.services.store, self.services.settings)
        stop = journey.next_stop
        words = t("{region}, stop {n}", region=t(REGION_NAMES[stop.region]), n=stop.number)
        line = stars_left(t, journey) if journey.is_finished else words
        return MenuTile("tour-button", t("World tour"), line, "map", self.open)

    def stars(self) -> int:
        return Journey(self.services.store).stars()

    def won_avatars(self, player: Player) -> list[str]:
        return [prize.picture for prize in Journey(self.services.store, player.id).prizes]

    @staticmethod
    def player_fields(store: Store, player: Player) -> JsonObject:
        return {"tour_stars": Journey(store, player.id).stars()}

    def round_extras(self, runner: RoundRunner[Any]) -> RoundExtras | None:
        if not isinstance(runner.source, StopRound):
            return None
        from game.features.tour.playing import stop_extras

        return stop_extras(self.services, runner.source.stop)
