"""The player's tables with no screen: which are kept, which is chosen, and what a code names."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.core.code_format import TableChoice
from game.core.sources import FreePlay, ItemSource
from game.engine.files import read_bytes
from game.engine.text import N_, Problem
from game.features.tables.library import MAX_MB, KeptList, Library
from game.games.higher_lower.own_countries import OwnCountries

if TYPE_CHECKING:
    from game.features.tables.reader.reading import OwnList

TEXT_SUFFIXES = (".csv", ".tsv", ".json")


class Tables:
    """The kept tables and the chosen one, for TablesFeature. Call the slow readers on a thread."""

    def __init__(self, library: Library) -> None:
        self.library = library
        self.chosen: OwnList | None = None  # played instead of the built-in countries

    def choose(self, own: "OwnList | None", free: FreePlay[Any]) -> None:
        """Have free play deal from a list, or from the built-in one, now and from here on."""
        self.chosen = own
        free.items = OwnCountries(own, own.choice) if own else ItemSource()

    def find(self, table_id: int) -> KeptList | None:
        return next((kept for kept in self.library.all() if kept.table_id == table_id), None)

    def read(self, kept: KeptList) -> "OwnList":
        path = self.library.path(kept)
        return open_list(path, kept.language, kept.column, kept.year or None, kept.name)

    def keep(self, own: "OwnList") -> None:
        """Copy a new table into the library. Raises a Problem if it cannot be written."""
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
            own = kept and self.read(kept)
        if own is None or choice.column >= len(own.columns):
            told = N_(
                "This quiz needs a list that has not been added here. "
                "Drop its file on the window first."
            )
            raise Problem(told)
        return (
            own
            if own.choice == choice
            else own.with_choice(own.columns[choice.column], choice.year)
        )


def open_list(path: Path, *choices: Any, may_guess: bool = False) -> "OwnList":
    """Read a table as a list, with a `Source`'s `choices`. The reader is slow to import."""
    from game.features.tables.reader.reading import Source, read_list

    return read_list(Source(path, *choices), may_guess=may_guess)


def description_of(own: "OwnList") -> KeptList:
    source, suffix = own.source, own.source.path.suffix.lower()
    file = f"{own.table_id:05x}{suffix if suffix in TEXT_SUFFIXES else '.table'}"
    return KeptList(own.table_id, source.name, file, source.language, own.column, own.year)
