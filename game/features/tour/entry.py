"""The world tour's entry in the catalogue, and its tile on the menu."""

from typing import Any

from game.arcade import Feature, RoundExtras
from game.core.runner import RoundRunner
from game.engine.ui.pictures import Fill
from game.engine.ui.scene import Push
from game.engine.ui.theme import BLUE
from game.engine.ui.widget import Widget
from game.features.tour.model import Journey, StopRound, stars_left
from game.features.tour.tile_art import TourTileArt
from game.ui.tiles import MenuTile, tile_line


class TourFeature(Feature):
    """The menu's large tile, which says what comes next, and the notes on a stop's screens."""

    def open(self) -> Push:
        from game.features.tour.scene import TourScene

        return Push(TourScene(self.arcade))

    def menu_tile(self) -> MenuTile:
        t, journey = self.services.t, Journey.of(self.services.store, self.services.settings)
        stop = journey.next_stop
        words = t("Stop {n}: {title}", n=stop.number, title=t(stop.title))
        if journey.is_finished:
            words = stars_left(t, journey)
        art = TourTileArt(journey.around(stop), stop, self.services.player.avatar)
        return MenuTile(
            id="tour-button",
            title=t("World tour"),
            line=tile_line("tour-button-line", words, stop.number),
            emoji="globe",
            colour=BLUE,
            action=self.open,
            invitation=t("Go on") if journey.records else t("Set off"),
            picture=Fill(Widget("tour-button-map", "picture", art=art), 60),
        )

    def round_extras(self, runner: RoundRunner[Any]) -> RoundExtras | None:
        if not isinstance(runner.source, StopRound):
            return None
        from game.features.tour.playing import stop_extras

        return stop_extras(self.services, runner.source.stop)
