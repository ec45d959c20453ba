"""The rounds of whoever is playing. Bests, stars, trends and streaks all follow from those.

Five columns of a round have older names than the code uses: `mark` is the score, `merit` the
star score, `contest` the star slot, `board` the leaderboard, and `countries` the items.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from game import __version__
from game.core.mission import MissionRecord
from game.core.model import Score
from game.core.round import Record
from game.core.rules import Rules
from game.core.star_collection import StarCollection, StarSlot, all_slots
from game.engine.text import UserError
from game.storage.backfill import backfill
from game.storage.database import Database, Write, insert
from game.storage.deals import Deals
from game.storage.documents import Documents
from game.storage.erasing import Eraser, unfinished_where
from game.storage.players import Players
from game.storage.rounds_table import RoundsTable
from game.storage.rows import (
    FIGURE_COLUMNS,
    SHORT_COLUMNS,
    RoundFigures,
    RowReader,
    deal_write,
    read_mission_tag,
    read_score,
    try_to_read,
    write_record,
)
from game.storage.summaries import Summary, read_summary, until_next_round
from game.storage.unfinished import Journal

PAGE = 200


class Store:
    """The save, as scenes reach it through their services. `player` is whose rounds it reads."""

    def __init__(
        self,
        folder: Path,
        games: Sequence[Rules[Any]],
        notify: Callable[[UserError], None],
        create: bool = True,
    ) -> None:
        self.database = Database(folder, notify, create)
        self.reader = RowReader(games)
        backfill(self.database, self.reader)
        self.journal = Journal(self.database, self.reader)
        self.documents = Documents(self.database, self.journal)
        self.table = RoundsTable(self.database, self.reader)
        self.deals = Deals(self.table, self)
        self.players = Players(self.database)
        self.eraser = Eraser(self.table, self.players)
        self.player = self.players.last_used().id

    def close(self, back_up: bool = False) -> None:
        with closing(self.journal):
            if back_up:
                self.table.restore_bad_rounds()
            self.database.close(back_up)

    def add(self, record: Record) -> None:
        """Store a round. When this returns, it is on the disk, or the player has been told."""
        row = write_record(record) | {"contest": self.reader.slot_key(record.setup)}
        # Whoever goes on playing after another copy has removed them keeps their own name.
        player = self.players.last_known(record.player)._asdict()
        writes = [insert("players", player, "INSERT OR IGNORE")]
        writes.append(insert("rounds", row)._replace(record=record))
        if record.play_context.is_only_attempt:
            writes.append(deal_write(self.reader, record.player, record.setup, finished=True))
        self.database.write(*writes)

    def has(self, record: Record) -> bool:
        sql = (
            "SELECT 1 FROM rounds WHERE player = ? AND seed = ? AND played_at = ? AND duration = ?"
        )
        values = record.player, record.setup.seed, record.played_at, record.duration
        return bool(self.database.read(list, sql, *values))

    def forget_beginning(self, record: Record) -> None:
        """Drop what the save took of a round before it failed: half of it, waiting or ended."""
        same = "player = ? AND seed = ? AND game = ? AND started_at = ?"
        values = record.player, record.setup.seed, record.setup.game, record.started_at
        parts = unfinished_where(same) | {"rounds": f"{same} AND outcome = 'ended'"}
        deletions = (Write(f"DELETE FROM {table} WHERE {parts[table]}", values) for table in parts)
        self.database.write_later(*deletions, Write("DELETE FROM digests"))

    def deals_of(self, player: int) -> Deals:
        return Deals(self.table, self, player)

    # Bests and stars

    def best(self, leaderboard_key: str, player: int | None = None) -> Record | None:
        player = player or self.player
        ranking = "WHERE player = ? AND board = ? AND rank IS NOT NULL ORDER BY rank DESC"
        return next(iter(self.table.records(1, ranking, player, leaderboard_key)), None)

    def leaderboard_keys(self, game: str) -> list[str]:
        """The keys of a game's leaderboards on which the player has a round."""
        return self._keys_where(f"player = {self.player:d}", game)

    def everyones_leaderboard_keys(self, game: str) -> list[str]:
        """The keys of a game's leaderboards on which anybody has a best."""
        return self._keys_where("rank IS NOT NULL", game)

    def _keys_where(self, condition: str, game: str) -> list[str]:
        """The leaderboard keys that meet a condition. Each takes only one step through an index."""
        keys: list[str] = []
        after, before = f"{game}/", f"{game}0"  # "0" is the character that follows "/"
        sql = f"SELECT min(board) FROM rounds WHERE {condition} AND board > ? AND board < ?"
        while (rows := self.database.read(list, sql, after, before)) and (rows[0][0] or "") > after:
            keys.append(after := rows[0][0])
        return keys

    @cached_property
    def slots(self) -> list[StarSlot]:
        return all_slots(self.reader.games)

    def stars_by_game(self) -> Counter[str]:
        """The player's stars from free play. They are kept, so the menu need import no mode."""

        def count() -> Summary:
            collection = self.star_collection()
            return {rules.id: str(collection.stars(rules)) for rules in self.reader.games}

        kept = until_next_round(self.database, self.player, f"stars-{__version__}", count)
        return Counter({game: int(stars) for game, stars in kept.items() if stars.isdecimal()})

    def star_collection(self, player: int | None = None) -> StarCollection:
        return StarCollection(self.slots, self._best_star_scores(player or self.player))

    def best_star_score(self, slot_key: str) -> int | None:
        sql = "SELECT max(merit) FROM rounds WHERE player = ? AND rank IS NOT NULL AND contest = ?"
        rows = self.database.read(list, sql, self.player, slot_key)
        return next((score for (score,) in rows if isinstance(score, int)), None)

    def _best_star_scores(self, player: int) -> dict[str, int]:
        """A player's best star score in each slot. Each takes only two steps through an index."""
        counted = "FROM rounds WHERE player = ?1 AND rank IS NOT NULL"
        sql = f"""WITH RECURSIVE played(key) AS (
                SELECT '' UNION ALL
                SELECT (SELECT min(contest) {counted} AND contest > key)
                FROM played WHERE key IS NOT NULL
            ) SELECT key, (SELECT max(merit) {counted} AND contest = key)
            FROM played WHERE length(key) > 0"""
        rows = self.database.read(list, sql, player)
        return {key: score for key, score in rows if isinstance(score, int)}

    def missions(self, prefix: str, player: int = 0) -> dict[str, MissionRecord]:
        """How a player has done in each mission whose id starts so. Practice does not count."""
        player = player or self.player
        sql = """SELECT mission, goals, count(*) AS tries, max(merit) AS best FROM rounds
            WHERE player = ? AND mission != '' AND mission BETWEEN ? AND ?2 || '~'
            AND occasion NOT LIKE '%practice' AND typeof(merit) IN ('integer', 'null')
            GROUP BY mission, goals"""
        rows = self.database.read(list, sql, player, prefix)
        played = [(try_to_read(read_mission_tag, row), row["tries"], row["best"]) for row in rows]
        found: dict[str, MissionRecord] = {}
        for tag, tries, best in played:
            if tag and tag.id.startswith(prefix):
                before = found.get(tag.id, MissionRecord())
                found[tag.id] = before.with_rounds(tries, best, tag.goals)
        return found

    # Rounds

    def latest(self, leaderboard_key: str, count: int) -> list[Record]:
        """The player's latest rounds on a leaderboard, newest first."""
        condition = "WHERE player = ? AND board = ? ORDER BY id DESC"
        return self.table.records(count, condition, self.player, leaderboard_key)

    def recent(
        self, game: str, count: int, skip: int = 0, player: int = 0, mode: str = ""
    ) -> list[Record]:
        """The player's latest rounds of a game, or of one of its modes, newest first."""
        condition = "WHERE player = ? AND game = ? AND ? IN (mode, '') ORDER BY id DESC"
        return self.table.records(skip + count, condition, player or self.player, game, mode)[skip:]

    @property
    def has_played(self) -> bool:
        sql = "SELECT 1 FROM rounds WHERE player = ? LIMIT 1"
        return bool(self.database.read(list, sql, self.player))

    def latest_figures(self, count: int, *, game: str) -> list[RoundFigures]:
        """The latest rounds of a game, oldest first."""
        sql = f"SELECT {FIGURE_COLUMNS} FROM rounds WHERE player = ? AND game = ? ORDER BY id DESC"
        return self.table.read(self.reader.figures, count, sql, self.player, game)[::-1]

    def scores(self, count: int, leaderboard_key: str) -> list[Score]:
        """The latest rounds of a leaderboard, oldest first."""
        sql = """SELECT id, mark, centiseconds FROM rounds
            WHERE player = ? AND board = ? ORDER BY id DESC"""
        return self.table.read(read_score, count, sql, self.player, leaderboard_key)[::-1]

    def count_rounds(self, player: int) -> int:
        sql = "SELECT count(*) FROM rounds WHERE player = ?"
        return int(self.database.read_or_fail(next, sql, player)[0])

    def record(self, id: int) -> Record | None:
        """A whole round, for its replay."""
        found = self.table.read(self.reader.record, 1, "SELECT * FROM rounds WHERE id = ?", id)
        return found[0] if found else None

    def history(self) -> Iterator[Record]:
        """Every player's rounds, oldest first. Raises a UserError rather than stop short."""
        collect, last = partial(self.table.good_rows, self.reader.short_record, PAGE), 0
        sql = f"SELECT {SHORT_COLUMNS} FROM rounds WHERE id > ? ORDER BY id"
        while page := self.database.read_or_fail(collect, sql, last):
            yield from page
            last = page[-1].id

    def history_snapshot(self) -> Iterator[Record]:
        """The history as it is now, for another thread to read."""
        sql = f"SELECT {SHORT_COLUMNS} FROM rounds ORDER BY id"
        return self.table.snapshot(self.reader.short_record, sql)

    def summary(self, game: str, name: str, fold: Callable[[Summary, Record], None]) -> Summary:
        """What `fold` makes of all of the player's rounds of a game. See `storage.summaries`."""
        return read_summary(self.table, self.player, game, name, fold)
