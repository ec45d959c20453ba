"""The room's entry in the catalogue."""

from functools import partial
from typing import TYPE_CHECKING

from game.arcade import Feature, Unfinished
from game.engine.ui.scene import Push
from game.storage.documents import ROOM

if TYPE_CHECKING:
    from game.features.room.host import Host


class RoomFeature(Feature):
    """Owns the Host, for the party and the quiz to borrow. It adds a sign to every screen."""

    _host: "Host | None" = None

    @property
    def host(self) -> "Host":
        from game.features.room.host import Host
        from game.features.room.scene import room_sign

        if self._host is None:
            self._host = Host(self.services, self.args.listen)
            self.services.signs.append(partial(room_sign, self._host))
        return self._host

    def unfinished(self) -> Unfinished | None:
        """A room whose host was killed between two games."""
        is_stored = self.services.store.documents.left_behind(ROOM, self.services.now())
        if is_stored and self.host.has_waiting_room:
            return Unfinished(self.services.t("The phones are waiting."), self._reopen)
        return None

    def close(self) -> None:
        """Quitting closes the room, unless a game in it is waiting to be continued."""
        if self._host and self._host.server:
            is_needed = self._host.room.phones and self.arcade.unfinished()
            (self._host.stop if is_needed else self._host.close)()

    def _reopen(self) -> Push | None:
        from game.features.room.scene import RoomScene

        return Push(RoomScene(self.services, self.host)) if self.host.reopen() else None
