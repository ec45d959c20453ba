"""Small JSON documents that the save keeps beside the rounds, such as the room or a quiz."""

import json
from contextlib import suppress
from datetime import datetime, timedelta

from game.core.model import JsonObject
from game.storage.database import Database, Write
from game.storage.rows import to_json, typed
from game.storage.unfinished import Journal

# What was cut off, such as a cup, can be continued for this long.
KEPT_FOR = timedelta(days=1)
ROOM, CUP, PIN = "room", "cup", "pin"  # the kinds of which there is one, with no key


class Documents:
    """Each has a kind, and a key among those of its kind. A feature checks what it reads."""

    def __init__(self, database: Database, journal: Journal) -> None:
        self._database, self._journal = database, journal

    def all(self, kind: str) -> dict[str, JsonObject]:
        """By their keys, with the one that was first put first."""
        self._database.flush()
        sql, found = "SELECT key, value FROM documents WHERE kind = ? ORDER BY rowid", {}
        for key, value in self._database.read(list, sql, kind):
            with suppress(ValueError, TypeError, RecursionError):  # a damaged row
                found[key] = typed(json.loads(value), dict)
        return found

    def put(self, kind: str, key: str, value: JsonObject, *, at_once: bool = True) -> None:
        """Unless `at_once`, it is written after the frame, and may not outlive a power cut."""
        sql = """INSERT INTO documents VALUES (?, ?, ?)
            ON CONFLICT (kind, key) DO UPDATE SET value = excluded.value"""
        write = self._database.write if at_once else self._database.write_later
        write(Write(sql, (kind, key, to_json(value))))

    def delete(self, kind: str, key: str = "") -> None:
        sql = "DELETE FROM documents WHERE kind = ? AND key = ?"
        self._database.write_later(Write(sql, (kind, key)))

    def hold(self, kind: str, value: JsonObject, now: datetime, *, at_once: bool = True) -> None:
        """Keep something that this copy of the game is in the middle of."""
        self._journal.hold_lock()
        stamp = {"owner": self._journal.owner, "at": now.isoformat()}
        self.put(kind, "", value | stamp, at_once=at_once)

    def left_behind(self, kind: str, now: datetime) -> JsonObject | None:
        """What was held, unless another running copy has it. After a day it is deleted."""
        if (value := self.all(kind).get("")) is None:
            return None
        owner = value.get("owner")
        if owner != self._journal.owner and self._journal.is_running(owner):
            return None
        with suppress(ValueError, TypeError, KeyError):
            if abs(now - datetime.fromisoformat(value["at"])) < KEPT_FOR:
                return value
        self.delete(kind)
        return None
