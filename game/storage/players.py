"""The save's players, and the settings of each and of the machine."""

import json
import time
from contextlib import suppress
from typing import Any

from game.core.players import SYMBOLS, Player, next_symbol, same_name, tidy_name, unused_name
from game.core.round import FIRST_PLAYER, NOBODY
from game.storage.database import Database, insert
from game.storage.rows import to_json

# These settings are the same whoever plays. "player" is the id of whoever played last.
_SHARED_SETTINGS = ("volume", "muted", "fullscreen", "flags", "window", "pairs", "player")


class Players:
    """The save's players, of whom there is always one. Changes show before they are written."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self.by_id: dict[int, Player] = {}
        self._ever_seen: dict[int, Player] = {}  # with those whom another copy has removed since
        self.reload()

    def reload(self) -> None:
        """Read the players again, since another copy of the game may have changed them."""
        self.database.flush()
        self._ever_seen |= self.by_id
        self.by_id = {}
        sql = "SELECT id, name, symbol, chosen_avatar FROM players"
        for id, name, symbol, avatar in self.database.read(list, sql):
            symbol = symbol if symbol in SYMBOLS else next_symbol(self.all)
            name = unused_name(tidy_name(str(name)) or SYMBOLS[symbol], self.all)
            self.by_id[id] = Player(id, name, symbol, str(avatar))
        # Rounds can outlive their player's row in a damaged save, and must not be lost with it.
        for id in self._owners_of_rounds() or ([] if self.by_id else [FIRST_PLAYER]):
            if id not in self.by_id:
                self.keep(self.ready_made()._replace(id=id))

    def _owners_of_rounds(self) -> list[int]:
        """The ids of all who have rounds. Each takes one index step, however many they have."""
        sql = """WITH RECURSIVE owners(id) AS (
                SELECT min(player) FROM rounds UNION ALL
                SELECT (SELECT min(player) FROM rounds WHERE player > owners.id)
                FROM owners WHERE id IS NOT NULL
            ) SELECT id FROM owners WHERE typeof(id) = 'integer' AND id != ?"""
        return [id for (id,) in self.database.read(list, sql, NOBODY)]

    @property
    def all(self) -> list[Player]:
        return list(self.by_id.values())

    def find(self, name: str) -> Player | None:
        return next((player for player in self.all if same_name(player.name, name)), None)

    def last_known(self, id: int) -> Player:
        """A player, even if another copy of the game has removed them."""
        return self.by_id.get(id) or self._ever_seen.get(id) or self.ready_made()._replace(id=id)

    def last_used(self) -> Player:
        id = self.settings(FIRST_PLAYER).get("player")
        return next((player for player in self.all if player.id == id), self.all[0])

    def ready_made(self) -> Player:
        """A player who is not added yet, with an unused ready-made name and the next symbol."""
        symbol = next_symbol(self.all)
        return Player(0, unused_name(SYMBOLS[symbol], self.all), symbol)

    def add(self, name: str, symbol: str, avatar: str = "") -> Player:
        """Add a player. The id is the time, so no removed player or other copy's player has it."""
        player = Player(max(time.time_ns() // 1000, max(self.by_id) + 1), name, symbol, avatar)
        self.keep(player)
        return player

    def keep(self, player: Player) -> None:
        self.by_id[player.id] = player
        self.database.write(insert("players", player._asdict(), "INSERT OR REPLACE"))

    def settings(self, player: int) -> dict[str, Any]:
        own = "SELECT name, value FROM player_settings WHERE player = ?"
        shared = self.database.read(list, "SELECT name, value FROM settings")
        rows = [tuple(row) for row in shared if row["name"] in _SHARED_SETTINGS]
        rows += map(tuple, self.database.read(list, own, player))
        stored = {}
        for name, value in rows:
            with suppress(ValueError, TypeError, RecursionError):
                stored[name] = json.loads(value)
        return stored

    def keep_setting(self, player: int, name: str, value: Any) -> None:
        row = {"name": name, "value": to_json(value)}
        if name in _SHARED_SETTINGS:
            self.database.write(insert("settings", row, "INSERT OR REPLACE"))
        else:
            own = row | {"player": player}
            self.database.write(insert("player_settings", own, "INSERT OR REPLACE"))
