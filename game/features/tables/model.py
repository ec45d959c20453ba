"""The player's tables with no screen: which are kept, which is chosen, and what a code names."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import chain
from typing import TYPE_CHECKING, Any
from weakref import WeakKeyDictionary

from game.core.code_format import TABLE_ID_BITS, TableChoice
from game.core.model import Setup
from game.core.rules import Rules
from game.core.sources import FreePlay, ItemSource
from game.engine.files import read_bytes
from game.engine.text import N_, UserError
from game.features.tables.library import CHOICES, READER, KeptList, Library
from game.features.tables.source import MAX_MB, Kind, Source, stem_of
from game.games.higher_lower.rules import RULES as HIGHER_LOWER
from game.games.match.rules import RULES as MATCH

if TYPE_CHECKING:
    from game.features.tables.reader.reading import OwnList

_TEXT_SUFFIXES = (".csv", ".tsv", ".json")
_MAX_TRIED = 30  # columns of a table, in the search for the one that a round was dealt from


class Tables:
    """The kept tables and the chosen one, for TablesFeature. Call the slow readers on a thread."""

    def __init__(self, library: Library) -> None:
        self.library = library
        self.choices: dict[str, TableChoice] = {}  # by a list's id, for `choice_of`
        self.chosen: dict[str, OwnList | None] = {}  # by game: played instead of its own data
        self._dealt_from: WeakKeyDictionary[ItemSource, OwnList] = WeakKeyDictionary()

    def deal_from(self, own: "OwnList | None", free: FreePlay[Any]) -> None:
        """Have free play deal from a list, or from the built-in data."""
        from game.games.higher_lower.own_countries import OwnCountries
        from game.games.match.own_words import OwnWords

        if own is None:
            free.items = ItemSource()
            return
        is_deck = own.kind is Kind.WORDS
        items = OwnWords(own.pairs, own.id, own.name) if is_deck else OwnCountries(own, own.choice)
        free.items = items
        self._dealt_from[free.items] = own

    def list_of(self, free: FreePlay[Any]) -> "OwnList | None":
        return self._dealt_from.get(free.items)

    def find(self, table_id: int) -> KeptList | None:
        return next((kept for kept in self.library.all() if kept.table_id == table_id), None)

    def read(self, kept: KeptList) -> "OwnList":
        """Raises a UserError if the copy cannot be read, or is no longer what was kept."""
        path = self.library.path(kept)
        source = Source(path, kept.name, column=kept.column, year=kept.year or None)
        own = open_list(source._replace(**kept.choices), kept)
        matches = (kept.table_id in _spare_ids(id) for id in own.content_ids())
        if (own.obstacle and not own.open_date) or not any(matches):
            raise UserError(N_("The game's copy of “{name}” is damaged."), name=kept.name)
        own.table_id = kept.table_id
        if kept.reader < READER:
            self.library.rewrite(description_of(own)._replace(file=kept.file))
        return own

    def readable(self, ids: Collection[int] | None = None) -> Iterator["OwnList"]:
        """The kept tables, or those with these ids, as far as they are sound."""
        for kept in self.library.all():
            with suppress(UserError):
                if ids is None or kept.table_id in ids:
                    yield self.read(kept)

    def keep(self, own: "OwnList") -> None:
        """Copy a table into the library. Raises a UserError if it cannot be written.

        It replaces a copy of itself, whose id it takes over, an earlier version or a damaged one.
        """
        data = own.source.pasted or read_bytes(own.source.path, MAX_MB)
        nearby = {id for first in own.content_ids() for id in _spare_ids(first)}
        same, outdated, others = list[int](), list[int](), list[int]()
        for each in self.readable(nearby | self.namesakes(own.source.name)):
            is_own_copy = each.source.path == own.source.path
            is_older = is_own_copy or own.corrects(each)
            kind = same if each.has_same_rows(own) else outdated if is_older else others
            kind.append(each.table_id)
        free = (id for id in _spare_ids(own.table_id) if id not in others)
        own.table_id = next(chain(same, free), own.table_id)
        kept = description_of(own)
        replaced = (*outdated, own.table_id)
        earlier = [k for k in self.library.all() if k.table_id in replaced and k.file != kept.file]
        self.library.keep(kept, data)
        own.source = own.source._replace(path=self.library.path(kept), pasted=None)
        for old in earlier:
            self.library.remove(old, keeps_about=old.table_id == kept.table_id)

    def namesakes(self, name: str) -> set[int]:
        return {each.table_id for each in self.library.all() if stem_of(each.name) == stem_of(name)}

    def remove(self, kept: KeptList) -> None:
        """Delete every version of a table, since each holds its unplayed columns too.

        Raises a UserError if a file stays.
        """
        for version in self._versions_of(kept):
            self.library.remove(version)
            for game, own in self.chosen.items():
                if own and own.table_id == version.table_id:
                    self.chosen[game] = None
        self.library.remove_leftovers()

    def _versions_of(self, kept: KeptList) -> list[KeptList]:
        """Itself, copies of the same file, and namesakes that are damaged or much like it."""
        namesakes = self.namesakes(kept.name)
        readable = self.readable(namesakes) if len(namesakes) > 1 else ()
        sound = {own.table_id: own for own in readable}
        own = sound.get(kept.table_id)
        unlike = {id for id, other in sound.items() if not (own and own.corrects(other))}
        alike, have_same_file = namesakes - unlike, self.library.have_same_file
        return [k for k in self.library.all() if k.table_id in alike or have_same_file(kept, k)]

    def remember_choice(self, own: "OwnList") -> None:
        """Note the column and the year of a table that is kept. Raises a UserError if it cannot."""
        if kept := self.find(own.table_id):
            self.library.keep(description_of(own)._replace(file=kept.file, name=kept.name), None)

    def named_by(self, choice: TableChoice) -> "OwnList":
        """The list that a code names. Raises a UserError if its table has not been added."""
        own = self.chosen.get(HIGHER_LOWER.id)
        if own is None or own.table_id != choice.table_id:
            kept = self.find(choice.table_id)
            own = self.read(kept) if kept else self._known_elsewhere_as(choice.table_id)
        if own is None or choice.column >= len(own.layout.measures):
            told = N_(
                "This quiz needs a list that has not been added here. "
                "Drop its file on the window first."
            )
            raise UserError(told)
        is_chosen = own.choice[1:] == choice[1:]
        if is_chosen:
            return own
        return own.with_choice(own.layout.measures[choice.column].label, choice.year)

    def _known_elsewhere_as(self, table_id: int) -> "OwnList | None":
        """The one table that another version of the game would give this id, if there is one."""
        tables = [*filter(None, self.chosen.values()), *self.readable()]
        found = {each.table_id: each for each in tables if table_id in each.content_ids()}
        return next(iter(found.values())) if len(found) == 1 else None

    def choice_of(self, setup: Setup) -> TableChoice | None:
        """Which table and figures a stored round was dealt from, if that table is still here."""
        if setup.list_id not in self.choices:
            parts = setup.list_name.split(" · ")
            named = {k.table_id for k in self.library.all() if setup.list_name.startswith(k.name)}
            for own in chain(filter(None, self.chosen.values()), self.readable(named)):
                year = int(parts[-1]) if parts[1:] and parts[-1].isdecimal() else None
                for column in sorted(own.columns, key=lambda each: each not in parts)[:_MAX_TRIED]:
                    with suppress(UserError):
                        if (found := own.with_choice(column, year)).id == setup.list_id:
                            return self.choices.setdefault(setup.list_id, found.choice)
        return self.choices.get(setup.list_id)


def open_list(source: Source, kept: KeptList | None = None) -> "OwnList":
    """The reader is imported only here, since that is slow."""
    from game.features.tables.reader.reading import read_list
    from game.features.tables.reader.retired import converted
    from game.features.tables.reader.retired_cells import converted_from_3_0

    if kept and kept.language:
        return converted(source, kept.language)
    own = read_list(source)
    return converted_from_3_0(own) if kept and kept.reader < READER else own


def game_of(own: "OwnList") -> Rules[Any]:
    return MATCH if own.kind is Kind.WORDS else HIGHER_LOWER


def _spare_ids(table_id: int) -> list[int]:
    """The id, and those that a table is given in its place if other tables have it already."""
    return [(table_id + n) % (1 << TABLE_ID_BITS) for n in range(8)]


def description_of(own: "OwnList") -> KeptList:
    source, suffix = own.source, own.source.path.suffix.lower()
    file = f"{own.table_id:05x}{suffix if suffix in _TEXT_SUFFIXES else '.table'}"
    values = {name: getattr(source, name) for name in CHOICES}
    choices = {name: value for name, value in values.items() if value not in (None, (), {})}
    return KeptList(own.table_id, source.name, file, "", own.column, own.year, choices, READER)
