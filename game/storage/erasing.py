"""Erasing a player's history, removing a player, and undoing either."""

import json
import sqlite3
from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from game.core.daily import daily_setup, twist_seed
from game.core.duel import DUEL, NAMELESS, read_seats, write_seats
from game.core.model import Seat
from game.core.players import Player, same_name, unused_name
from game.core.round import NOBODY, Record
from game.core.rules import CodeKind
from game.engine.files import reason
from game.engine.text import N_, UserError
from game.storage.database import Write, insert
from game.storage.players import Players
from game.storage.rounds_table import RoundsTable
from game.storage.rows import deal_write, to_json, try_to_read, write_record

# For each table, the condition that its rows to be erased meet.
Selection = dict[str, str]


def _all_of(player: Player) -> Selection:
    theirs = f"player = {player.id:d}"
    tables = dict.fromkeys(("deals", "rounds", "digests", "player_settings"), theirs)
    return unfinished_where(theirs) | tables | {"players": f"id = {player.id:d}"}


def _history_of(player: Player, kept_seeds: Iterable[int]) -> Selection:
    """All of a player's rounds, and their attempts at all deals but those with these seeds."""
    theirs = f"player = {player.id:d}"
    others = f"{theirs} AND seed NOT IN ({', '.join(map(str, kept_seeds))})"
    tables = {"deals": others, "rounds": theirs, "digests": theirs}
    return unfinished_where(f"{others} AND owner = ''") | tables


def unfinished_where(condition: str) -> Selection:
    moves = f"token IN (SELECT token FROM unfinished WHERE {condition})"
    return {"unfinished_moves": moves, "unfinished": condition}


def _without(player: Player, seat: Seat) -> Seat:
    """The seat of a duel as a guest's, if it was the player's or a phone's with their name."""
    if seat.player == player.id or (not seat.player and same_name(seat.name, player.name)):
        return seat._replace(player=0, name=seat.name and NAMELESS, avatar="")
    return seat


class _Change(NamedTuple):
    """A write, and the one that takes it back."""

    do: Write
    undo: Write


class _Erasure(NamedTuple):
    """What was taken from the save, as the writes that would put it back."""

    player: Player
    writes: list[Write]
    seeds: set[int]  # of the deals that they had met


class Eraser:
    """Erases from the save and its backups at once. What it took stays in memory only, for Undo."""

    def __init__(self, table: RoundsTable, players: Players) -> None:
        self.table, self.database, self.reader = table, table.database, table.reader
        self.players = players
        self.erasures: list[_Erasure] = []

    def erase_history(self, player: Player, today: date) -> bool:
        """Attempts at today's run and at a group's deals stay spent, so erasing buys no more."""
        seeds = {twist_seed(today)} | {daily_setup(each, today).seed for each in self.reader.games}
        return self.erase(player, _history_of(player, seeds | self._keep_group_attempts(player)))

    def _keep_group_attempts(self, player: Player) -> set[int]:
        """Note each group's deal that the player has finished. Returns the seeds of all begun."""
        self.database.flush()
        seeds: set[int] = set()
        theirs = "WHERE player = ?1 AND game = ?2 AND mode = ?3"
        begun = f"""SELECT seed FROM unfinished {theirs} UNION
            SELECT seed FROM deals WHERE player = ?1 AND deal LIKE ?2 || '/' || ?3 || '/%'"""
        for ids, mode in self.reader.todays_modes.items():
            if mode.code is CodeKind.GROUP:
                sql = f"SELECT * FROM rounds {theirs} AND mission = ''"
                rows = self.database.read(list, sql, player.id, *ids)
                for setup in filter(None, (try_to_read(self.reader.setup, row) for row in rows)):
                    write = deal_write(self.reader, player.id, setup, finished=True)
                    self.database.write_later(write)
                    seeds.add(setup.seed)
                seeds.update(seed for (seed,) in self.database.read(list, begun, player.id, *ids))
        return {seed for seed in seeds if type(seed) is int}

    def remove(self, player: Player) -> bool:
        return self.erase(player, _all_of(player))

    def rename_phones(self, names: Mapping[int, str], in_marks: bool) -> None:
        """Rename seats by their phones' ids. Quizzes that are over change only if `in_marks`."""
        self.database.flush()
        over = ["duel", "live-quiz"] if in_marks else ["duel"]
        places = [("unfinished", "token", "1"), *(("rounds", "id", f"mode = '{m}'") for m in over)]
        writes = []
        for table, key, condition in places:
            sql = f"""SELECT {table}.{key}, seat.key, json_extract(seat.value, '$.phone')
                FROM {table}, json_each(seats) AS seat
                WHERE {condition} AND json_valid(seats) AND seats LIKE '%"phone"%'"""
            update = f"UPDATE {table} SET seats = json_set(seats, ?, ?) WHERE {key} = ?"
            for id, n, phone in self.database.read(list, sql):
                if phone in names:
                    writes.append(Write(update, (f"$[{n}].name", names[phone], id)))
        self.database.write(*writes)
        self._empty_log()

    def change_rounds(self, rounds: Mapping[int, Record | None]) -> list[Write] | None:
        """Give rounds other seats, moves and results, or delete them, in the backups too.

        Returns the writes that would undo it, or None if the player was told why it failed.
        """
        chosen, writes = f"id IN ({', '.join(map(str, rounds))})", [Write("DELETE FROM digests")]
        columns = "seats", "moves", "details", "score", "mark"
        update = f"UPDATE rounds SET {' = ?, '.join(columns)} = ? WHERE id = ?"
        for id, record in rounds.items():
            if row := record and write_record(record):
                writes.append(Write(update, (*(row[column] for column in columns), id)))
            else:
                writes.append(Write("DELETE FROM rounds WHERE id = ?", (id,)))
        try:
            self._rescue_from_backups()
            undo = self._copies("rounds", chosen)
            self.database.write_or_fail(*writes)
        except UserError as problem:
            self.database.notify(problem)
            return None
        self._wipe_files()
        return undo

    def _rescue_from_backups(self) -> None:
        """They are about to go, so whatever only they have is taken from them first."""
        self.database.check()
        self.table.restore_bad_rounds()
        self.database.write_or_fail()

    def _empty_log(self) -> None:
        """SQLite's log keeps old copies of rows, such as a name that was just taken out."""
        with suppress(sqlite3.Error):
            self.database.connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")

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
        writes = [write for erasure in reversed(theirs) for write in erasure.writes]
        if player.id not in self.players.by_id:
            named = player._replace(name=unused_name(player.name, self.players.all))
            writes.insert(0, insert("players", named._asdict(), "INSERT OR REPLACE"))
        try:
            self.database.write_or_fail(*writes, Write("DELETE FROM digests"))
        except UserError as problem:
            told = N_("Undo did not work. Try again before you close the game. {cause}")
            self.database.notify(UserError(told, cause=problem))
            return False
        self.erasures = [erasure for erasure in self.erasures if erasure.player.id != player.id]
        self.players.reload()
        self.database.back_up()
        return True

    def erase(self, player: Player, selection: Selection) -> bool:
        """Erase the selected rows from the save and its backups. Returns whether all are gone."""
        database = self.database
        try:
            self._rescue_from_backups()
            sql = (
                "SELECT seed FROM rounds WHERE {rounds} UNION SELECT seed FROM deals WHERE {deals}"
            )
            seeds = {seed for (seed,) in database.read(list, sql.format(**selection))}
            shared = self._leave_shared(player, "rounds", "id")
            shared += self._leave_shared(player, "unfinished", "token")
            copies = [copy for table in selection for copy in self._copies(table, selection[table])]
            deletions = (
                Write(f"DELETE FROM {table} WHERE {selection[table]}") for table in selection
            )
            database.write_or_fail(*(change.do for change in shared), *deletions)
        except UserError as problem:
            database.notify(problem)
            return False
        self.erasures.append(_Erasure(player, copies + [each.undo for each in shared], seeds))
        self.players.reload()
        return self._wipe_files()

    def _leave_shared(self, player: Player, table: str, key: str) -> list[_Change]:
        """Take the player out of the duels and quizzes that other people had a part in.

        One that was stored under the player goes to another who sat in it, or to nobody.
        """
        sql = f"SELECT {key}, player, mode, seats FROM {table} WHERE occasion = 'party'"
        set_seat = f"UPDATE {table} SET seats = json_set(seats, ?, json(?)) WHERE {key} = ?"
        set_owner = f"UPDATE {table} SET player = ? WHERE {key} = ? AND player IN (?, {NOBODY})"
        changes = []
        for id, owner, mode, stored in self.database.read_or_fail(list, sql):
            with suppress(ValueError, TypeError, RecursionError):  # a damaged row
                before = read_seats(json.loads(stored))
                # A pupil who has the player's name is still a pupil, and keeps their marks.
                seats = [_without(player, seat) if mode == DUEL else seat for seat in before]
                others = [seat for seat in seats if seat in before and not seat.level]
                heir = next((seat.player for seat in others if seat.player), NOBODY)
                heir = heir if owner == player.id and others else owner
                # Each change is as small as can be, so that removals can be undone in any order.
                if heir != owner:
                    hand_over = Write(set_owner, (heir, id, owner))
                    changes.append(_Change(hand_over, Write(set_owner, (owner, id, heir))))
                for n, both in enumerate(zip(seats, before, strict=True)):
                    values = ((f"$[{n}]", to_json(seat), id) for seat in write_seats(both))
                    do, undo = (Write(set_seat, each) for each in values)
                    changes += [_Change(do, undo)] if do != undo else []
        return changes

    def _copies(self, table: str, condition: str) -> list[Write]:
        rows = self.database.read_or_fail(list, f"SELECT * FROM {table} WHERE {condition}")
        return [insert(table, dict(row), "INSERT OR IGNORE") for row in rows]

    def _wipe_files(self) -> bool:
        database = self.database
        with suppress(sqlite3.Error):  # this clears the old rows out of the file
            database.connection.execute("VACUUM")
        self._empty_log()
        try:
            database.file.delete_backups()
        except OSError as error:
            database.notify(_not_erased(error))
            return False
        database.back_up()
        return True

    def delete_damaged_copies(self) -> None:
        """They may hold somebody else's only rounds, so this is done only when a player agrees."""
        try:
            for path in self.database.file.damaged_copies():
                path.unlink(missing_ok=True)
        except OSError as error:
            self.database.notify(_not_erased(error))


def _not_erased(error: OSError) -> UserError:
    told = N_("A backup of your history could not be erased ({reason}).")
    return UserError(told, reason=reason(error))
