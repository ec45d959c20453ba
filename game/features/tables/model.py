"""The player's tables with no screen: which are kept, which is chosen, and what a code names."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.core.code_format import TABLE_ID_BITS, TableChoice
from game.core.model import Setup
from game.core.sources import FreePlay, ItemSource
from game.engine.files import read_bytes
from game.engine.text import N_, Problem
from game.features.tables.library import MAX_MB, KeptList, Library
from game.games.higher_lower.own_countries import OwnCountries

if TYPE_CHECKING:
    from game.features.tables.reader.reading import OwnList

TEXT_SUFFIXES = (".csv", ".tsv", ".json")
MAX_TRIED = 30  # columns of a table, in the search for the one that a round was dealt from


class Tables:
    """The kept tables and the chosen one, for TablesFeature. Call the slow readers on a thread."""

    def __init__(self, library: Library) -> None:
        self.library = library
        self.choices: dict[str, TableChoice] = {}  # by a list's id, for `choice_of`
        self.chosen: OwnList | None = None  # played instead of the built-in countries

    def choose(self, own: "OwnList | None", free: FreePlay[Any]) -> None:
        """Have free play deal from a list, or from the built-in one, now and from here on."""
        self.chosen = own
        free.items = OwnCountries(own, own.choice) if own else ItemSource()

    def find(self, table_id: int) -> KeptList | None:
        return next((kept for kept in self.library.all() if kept.table_id == table_id), None)

    def read(self, kept: KeptList) -> "OwnList":
        """Raises a Problem if the copy cannot be read, or is no longer what was kept."""
        own = open_list(
            self.library.path(kept), kept.language, kept.column, kept.year or None, kept.name
        )
        if not any(kept.table_id in spare_ids(id) for id in own.content_ids()):
            raise Problem(N_("The game's copy of “{name}” is damaged."), name=kept.name)
        own.table_id = kept.table_id
        return own

    def readable(self, ids: Collection[int] | None = None) -> Iterator["OwnList"]:
        """The kept tables, or those with these ids, as far as they are sound."""
        for kept in self.library.all():
            with suppress(Problem):
                if ids is None or kept.table_id in ids:
                    yield self.read(kept)

    def keep(self, own: "OwnList") -> None:
        """Copy a table into the library. Raises a Problem if it cannot be written.

        It replaces only a copy of itself, whose id it takes over, or a damaged one.
        """
        nearby = {id for first in own.content_ids() for id in spare_ids(first)}
        others = {each.table_id: each for each in self.readable(nearby)}
        same = (id for id, each in others.items() if each.has_same_rows(own))
        free = (id for id in spare_ids(own.table_id) if id not in others)
        own.table_id = next(chain(same, free), own.table_id)
        kept = description_of(own)
        if (earlier := self.find(own.table_id)) and earlier.file != kept.file:
            self.library.remove(earlier)
        self.library.keep(kept, read_bytes(own.source.path, MAX_MB))

    def remember_choice(self, own: "OwnList") -> None:
        """Note the column and the year of a table that is kept. Raises a Problem if it cannot."""
        if kept := self.find(own.table_id):
            self.library.keep(kept._replace(column=own.column, year=own.year), None)

    def named_by(self, choice: TableChoice) -> "OwnList":
        """The list that a code names. Raises a Problem if its table has not been added."""
        own = self.chosen
        if own is None or own.table_id != choice.table_id:
            kept = self.find(choice.table_id)
            own = self.read(kept) if kept else self.known_elsewhere_as(choice.table_id)
        if own is None or choice.column >= len(own.columns):
            told = N_(
                "This quiz needs a list that has not been added here. "
                "Drop its file on the window first."
            )
            raise Problem(told)
        is_chosen = own.choice[1:] == choice[1:]
        return own if is_chosen else own.with_choice(own.columns[choice.column], choice.year)

    def known_elsewhere_as(self, table_id: int) -> "OwnList | None":
        """The one table that another version of the game would give this id, if there is one."""
        tables = [*([self.chosen] if self.chosen else []), *self.readable()]
        found = {each.table_id: each for each in tables if table_id in each.content_ids()}
        return next(iter(found.values())) if len(found) == 1 else None

    def choice_of(self, setup: Setup) -> TableChoice | None:
        """Which table and figures a stored round was dealt from, if that table is still here."""
        if setup.list_id not in self.choices:
            parts = setup.list_name.split(" · ")
            named = {k.table_id for k in self.library.all() if setup.list_name.startswith(k.name)}
            for own in chain([self.chosen] if self.chosen else [], self.readable(named)):
                year = int(parts[-1]) if parts[1:] and parts[-1].isdecimal() else None
                for column in sorted(own.columns, key=lambda each: each not in parts)[:MAX_TRIED]:
                    with suppress(Problem):
                        if (found := own.with_choice(column, year)).id == setup.list_id:
                            return self.choices.setdefault(setup.list_id, found.choice)
        return self.choices.get(setup.list_id)


def open_list(path: Path, *choices: Any, may_guess: bool = False) -> "OwnList":
    """Read a table as a list, with a `Source`'s `choices`. The reader is slow to import."""
    from game.features.tables.reader.reading import Source, read_list

    return read_list(Source(path, *choices), may_guess=may_guess)


def spare_ids(table_id: int) -> list[int]:
    """The id, and those that a table is given in its place if other tables have it already."""
    return [(table_id + n) % (1 << TABLE_ID_BITS) for n in range(8)]


def description_of(own: "OwnList") -> KeptList:
    source, suffix = own.source, own.source.path.suffix.lower()
    file = f"{own.table_id:05x}{suffix if suffix in TEXT_SUFFIXES else '.table'}"
    return KeptList(own.table_id, source.name, file, source.language, own.column, own.year)
