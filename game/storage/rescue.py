"""A file for the rounds that the save could not take. Dropped on the window, it adds them."""

import json
from collections.abc import Sequence
from typing import Any

from game.core.players import MAX_NAME_LENGTH, SYMBOLS, Player, tidy_name
from game.core.round import FIRST_PLAYER, NOBODY, Record
from game.engine.text import N_, UserError
from game.storage.players import Players
from game.storage.rows import RowReader, try_to_read, write_record
from game.storage.store import Store

FORMAT = "wits-arcade-rounds"
Rescued = Sequence[tuple[Record, Player]]


def write_rescue(store: Store) -> str:
    """Each unsaved round as its row of the save, with the name of its player."""
    rounds = [
        write_record(record) | {"name": player.name, "symbol": player.symbol}
        for record in store.database.unsaved_rounds
        for player in [store.players.last_known(record.player)]
    ]
    return json.dumps({"format": FORMAT, "version": 1, "rounds": rounds}) + "\n"


def read_rescue(text: str, reader: RowReader) -> Rescued:
    """Every round is checked by replaying it. Raises a UserError if any fails."""

    def read(row: Any) -> tuple[Record, Player]:
        record = reader.record({"id": 0, "mission": ""} | row)
        name = tidy_name(row["name"])[:MAX_NAME_LENGTH] or SYMBOLS[row["symbol"]]
        numbers = record.player, record.rank, record.star_score, *record.result.score
        if row["symbol"] not in SYMBOLS or any(abs(n or 0) >> 62 for n in numbers):
            raise ValueError("an impossible value")
        return record, Player(record.player, name, row["symbol"])

    if rescued := try_to_read(lambda _: [*map(read, json.loads(text)["rounds"])], text):
        return rescued
    raise UserError(N_("These rounds are damaged, or need a newer version of Wits Arcade."))


def add_rescued(store: Store, rescued: Rescued) -> int:
    """Add those that the save lacks, and return how many that were."""
    added = 0
    for record, player in rescued:
        id = _own_id(store.players, player)
        seats = (s._replace(player=id) if s.player == player.id else s for s in record.setup.seats)
        own = record._replace(player=id, setup=record.setup._replace(seats=tuple(seats)))
        if not store.has(own):
            store.forget_beginning(own)
            store.add(own)
            added += 1
    store.players.reload()
    return added


def _own_id(players: Players, player: Player) -> int:
    """The player in this save, who is added if need be. Every save's first has the same id."""
    if player.id == NOBODY or (player.id in players.by_id and player.id != FIRST_PLAYER):
        return player.id
    return (players.find(player.name) or players.add(player.name, player.symbol)).id
