"""A file for the rounds that the save could not take. Dropped on the window, it adds them."""

import json
from collections.abc import Sequence
from typing import Any

from game.core.players import MAX_NAME_LENGTH, SYMBOLS, Player, tidy_name
from game.core.round import Record
from game.engine.text import N_, Problem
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
    """Every round is checked by replaying it. Raises a Problem if any fails."""

    def read(row: Any) -> tuple[Record, Player]:
        record = reader.record({"id": 0, "mission": ""} | row)
        name = tidy_name(row["name"])[:MAX_NAME_LENGTH] or SYMBOLS[row["symbol"]]
        numbers = record.player, record.rank, record.medal_score, *record.result.score
        if row["symbol"] not in SYMBOLS or any(abs(n or 0) >> 62 for n in numbers):
            raise ValueError("an impossible value")
        return record, Player(record.player, name, row["symbol"])

    if rescued := try_to_read(lambda _: [*map(read, json.loads(text)["rounds"])], text):
        return rescued
    raise Problem(N_("These rounds are damaged, or need a newer version of Wits Arcade."))


def add_rescued(store: Store, rescued: Rescued) -> int:
    """Add those that the save lacks, and return how many that were."""
    missing = [(record, player) for record, player in rescued if not store.has(record)]
    for record, player in missing:
        if player.id not in store.players.by_id:
            store.players.keep(player)
        store.add(record)
    store.players.reload()
    return len(missing)
