"""The party's entry in the catalogue."""

from typing import TYPE_CHECKING, Any

from game.arcade import Feature, MenuTile
from game.core.rules import Mode
from game.engine.ui.intents import Controller
from game.engine.ui.scene import Push, Scene

if TYPE_CHECKING:
    from game.features.party.lobby import LobbyScene


class PartyFeature(Feature):
    """A tile on the menu, and `--mode duel`."""

    last_lobby: "LobbyScene | None" = None

    def lobby(self, only: Mode[Any] | None = None) -> Scene:
        """The last one again if its cup is unfinished, so that a slip on Menu loses nothing."""
        from game.features.party.lobby import LobbyScene

        if self.last_lobby is None or not self.last_lobby.has_cup_under_way:
            self.last_lobby = LobbyScene(self.arcade, only, self.args.listen)
        return self.last_lobby

    def on_pad_lost(self, pad: Controller) -> None:
        if self.last_lobby:
            self.last_lobby.on_pad_lost(pad)

    def menu_tile(self) -> MenuTile:
        t = self.services.t
        line = t("Keys or phones")
        return MenuTile("party-button", t("Party"), line, "party", lambda: Push(self.lobby()))

    def first_scene(self) -> Scene | None:
        mode = self.args.mode and self.arcade.game(self.args.game).rules.mode(self.args.mode)
        return self.lobby(mode) if mode and mode.is_for_party else None
