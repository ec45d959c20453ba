"""Erasing a player's history, removing a player, and undoing either."""

import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from game.core.daily import daily_setup, twist_seed
from game.core.players import Player, unused_name
from game.core.rules import CodeKind
from game.engine.files import reason
from game.engine.text import N_, Problem
from game.storage.database import LOCK_WAIT_MS, Database, Write, insert
from game.storage.players import Players
from game.storage.rows import RowReader, deal_write, try_to_read

# For each table, the condition that its rows to be erased meet.
Selection = dict[str, str]


def all_of(player: Player) -> Selection:
    theirs = f"player = {player.id:d}"
    return unfinished_where(theirs) | {
        "deals": theirs,
        "rounds": theirs,
        "digests": theirs,
        "player_settings": theirs,
        "players": f"id = {player.id:d}",
    }


def history_of(player: Player, kept_seeds: Iterable[int]) -> Selection:
    """All of a player's rounds, and their attempts at all deals but those with these seeds."""
    theirs = f"player = {player.id:d}"
    others = f"{theirs} AND seed NOT IN ({', '.join(map(str, kept_seeds))})"
    return unfinished_where(f"{others} AND owner = ''") | {
        "deals": others,
        "rounds": theirs,
        "digests": theirs,
    }


def unfinished_where(condition: str) -> Selection:
    moves = f"token IN (SELECT token FROM unfinished WHERE {condition})"
    return {"unfinished_moves": moves, "unfinished": condition}


class Erasure(NamedTuple):
    """What was taken from the save, as the writes that would put it back."""

    player: Player
    writes: list[Write]
    seeds: set[int]  # of the deals that they had met


class Eraser:
    """Erases from the save and its backups at once. What it took stays in memory only, for Undo."""

    def __init__(self, database: Database, reader: RowReader, players: Players) -> None:
        self.database, self.reader, self.players = database, reader, players
        self.erasures: list[Erasure] = []

    def erase_history(self, player: Player, today: date) -> bool:
        """Attempts at today's run and at a group's deals stay spent, so erasing buys no more."""
        seeds = {
            twist_seed(today),
            *(daily_setup(rules, today).seed for rules in self.reader.games),
        }
        return self.erase(player, history_of(player, seeds | self.keep_group_attempts(player)))

    def keep_group_attempts(self, player: Player) -> set[int]:
        """Note each group's deal that the player has finished. Returns the seeds of all begun."""
        self.database.flush()
        seeds: set[int] = set()
        theirs = "WHERE player = ?1 AND game = ?2 AND mode = ?3"
        begun = f"""SELECT seed FROM unfinished {theirs} UNION
            SELECT seed FROM deals WHERE player = ?1 AND deal LIKE ?2 || '/' || ?3 || '/%'"""
        for ids, mode in self.reader.todays_modes.items():
            if mode.code is CodeKind.GROUP:
                rows = self.database.read(
                    list, f"SELECT * FROM rounds {theirs} AND mission = ''", player.id, *ids
                )
                for setup in filter(None, (try_to_read(self.reader.setup, row) for row in rows)):
                    self.database.write_later(
                        deal_write(self.reader, player.id, setup, finished=True)
                    )
                    seeds.add(setup.seed)
                seeds.update(seed for (seed,) in self.database.read(list, begun, player.id, *ids))
        return {seed for seed in seeds if type(seed) is int}

    def remove(self, player: Player) -> bool:
        return self.erase(player, all_of(player))

    def can_undo(self, player: Player) -> bool:
        return any(erasure.player.id == player.id for erasure in self.erasures)

    def has_seed(self, player: int, seed: int) -> bool:
        """Whether Undo could restore a round with this seed, whose deal must not count again."""
        return any(each.player.id == player and seed in each.seeds for each in self.erasures)

    def removed_players(self) -> list[Player]:
        latest = {erasure.player.id: erasure.player for erasure in self.erasures}
        return [player for id, player in latest.items() if id not in self.players.by_id]

    def undo(self, player: Player) -> bool:
        """Put back all that was taken of a player, beside whatever they have played since.

        Returns whether that worked. If not, the player is told, and it can be tried again.
        """
        theirs = [erasure for erasure in self.erasures if erasure.player.id == player.id]
        writes = [write for erasure in theirs for write in erasure.writes]
        if player.id not in self.players.by_id:
            named = player._replace(name=unused_name(player.name, self.players.all))
            writes.insert(0, insert("players", named._asdict(), "INSERT OR REPLACE"))
        try:
            self.write_now(*writes, Write("DELETE FROM digests WHERE player = ?", (player.id,)))
        except Problem as problem:
            told = N_("Undo did not work. Try again before you close the game. {cause}")
            self.database.notify(Problem(told, cause=problem))
            return False
        self.erasures = [erasure for erasure in self.erasures if erasure.player.id != player.id]
        self.players.reload()
        self.database.file.back_up(self.database.connection)
        return True

    def erase(self, player: Player, selection: Selection) -> bool:
        """Erase the selected rows from every file. If any remain, tell the player; return False."""
        try:
            self.write_now()
            sql = (
                "SELECT seed FROM rounds WHERE {rounds} UNION SELECT seed FROM deals WHERE {deals}"
            )
            seeds = {seed for (seed,) in self.database.read(list, sql.format(**selection))}
            copies = [copy for table in selection for copy in self.copies(table, selection[table])]
            self.write_now(*(Write(f"DELETE FROM {t} WHERE {selection[t]}") for t in selection))
        except Problem as problem:
            self.database.notify(problem)
            return False
        self.erasures.append(Erasure(player, copies, seeds))
        self.players.reload()
        return self.wipe_files()

    def copies(self, table: str, condition: str) -> list[Write]:
        return self.database.read_or_fail(
            lambda rows: [insert(table, dict(row), "INSERT OR IGNORE") for row in rows],
            f"SELECT * FROM {table} WHERE {condition}",
        )

    def write_now(self, *writes: Write) -> None:
        """Write at once, or raise a Problem: an erasure is never left pending."""
        database = self.database
        database.write_later(*writes)
        if problem := database.flush(LOCK_WAIT_MS):
            dropped = set(map(id, writes))
            database.pending = [write for write in database.pending if id(write) not in dropped]
            raise problem

    def wipe_files(self) -> bool:
        database = self.database
        with suppress(sqlite3.Error):  # these two clear the old rows out of the file and its log
            database.connection.execute("VACUUM")
            database.connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        try:
            database.file.delete_copies()
        except OSError as error:
            told = N_("A backup of your history could not be erased ({reason}).")
            database.notify(Problem(told, reason=reason(error)))
            return False
        database.file.back_up(database.connection)
        return True
