"""The party's entry in the catalogue."""

from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any

from game.arcade import Feature, MenuTile, Unfinished
from game.core.rules import Mode
from game.engine.ui.intents import Controller
from game.engine.ui.scene import Push, Scene
from game.storage.documents import CUP

if TYPE_CHECKING:
    from game.features.party.lobby import LobbyScene


class PartyFeature(Feature):
    """A tile on the menu, `--mode duel`, and the way back into a cup that was cut off."""

    last_lobby: "LobbyScene | None" = None

    def lobby(self, only: Mode[Any] | None = None) -> "LobbyScene":
        """The last one again if its cup is unfinished, so that a slip on Menu loses nothing."""
        from game.features.party.lobby import LobbyScene

        if self.last_lobby is None or not self.last_lobby.has_cup_under_way:
            self.last_lobby = LobbyScene(self.arcade, only)
        return self.last_lobby

    def on_pad_lost(self, pad: Controller) -> None:
        if self.last_lobby:
            self.last_lobby.on_pad_lost(pad)

    def menu_tile(self) -> MenuTile:
        t = self.services.t
        line = t("Keys or phones")
        return MenuTile("party-button", t("Party"), line, "party", self._open)

    def unfinished(self) -> Unfinished | None:
        if lobby := self._waiting_lobby():
            words = self.services.t("Your party is not over.")
            return Unfinished(words, partial(self._go_on, lobby))
        return None

    def first_scene(self) -> Scene | None:
        mode = self.args.mode and self.arcade.game(self.args.game).rules.mode(self.args.mode)
        return self.lobby(mode) if mode and mode.is_for_party else None

    def _open(self) -> Push | None:
        """A cup that waits is never passed over, unless its phones would have to be invited."""
        lobby = self._waiting_lobby()
        has_phones = lobby and any(seat.phone for seat in lobby.seating.seats)
        if lobby and not (has_phones and lobby.host.has_waiting_room):
            self.last_lobby = lobby
        return Push(self.lobby())

    def _waiting_lobby(self) -> "LobbyScene | None":
        """The lobby of the stored cup, if enough of its players are left."""
        if not (stored := self.services.store.documents.left_behind(CUP, self.services.now())):
            return None
        from game.features.party.lobby import LobbyScene
        from game.features.party.saving import read_cup

        lobby = self.last_lobby
        if not (lobby and lobby.has_cup_under_way):
            lobby = LobbyScene(self.arcade)
            with suppress(ValueError, TypeError, LookupError):
                lobby.adopt(read_cup(stored, self.arcade, lobby.seating))
        lobby.seating.keep_phones(lobby.host.seat_ids())
        return lobby if lobby.cup and lobby.cup.can_go_on else None

    def _go_on(self, lobby: "LobbyScene") -> Push | None:
        has_phones = any(seat.phone for seat in lobby.seating.seats)
        if has_phones and not lobby.host.reopen():
            return None
        self.last_lobby, lobby.resumes_duel = lobby, True
        return Push(lobby)
