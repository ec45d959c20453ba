"""The party's entry in the catalogue."""

from typing import Any

from game.core.duel import DUEL
from game.engine.ui.layout import Node
from game.engine.ui.scene import Push, Scene
from game.features.party.art import PartyIconArt
from game.play.arcade import Feature
from game.play.game import Game
from game.play.tiles import link_tile


class PartyFeature(Feature):
    """A tile on the menu, and `--mode duel`."""

    def lobby(self, only: Game[Any] | None = None) -> Scene:
        from game.features.party.lobby import LobbyScene

        return LobbyScene(self.arcade, only)

    def menu_tile(self) -> Node:
        title, line = self.services.t("Party"), self.services.t("2 to 4 players")
        return link_tile("party-button", PartyIconArt(), title, line, lambda: Push(self.lobby()))

    def first_scene(self) -> Scene | None:
        return self.lobby(self.arcade.game(self.args.game)) if self.args.mode == DUEL else None
