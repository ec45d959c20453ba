"""The tables that a player has added, kept as copies so that they can be chosen another day."""

import filecmp
import json
import os
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from game.engine.files import OLD_ENCODINGS, UNICODE, in_file, reason, write_whole
from game.engine.text import N_, UserError
from game.features.tables.source import Kind

_COPY = re.compile(r"[0-9a-f]{5}\.(csv|tsv|json|table)")
CHOICES = (
    "encoding",
    "sheet",
    "heading_row",
    "turned",
    "names",
    "kind",
    "decimal_mark",
    "date_order",
    "separator",
    "put_back",
    "left_out",
    "texts",
    "by_list",
)
_LIST_CHOICES = ("list_id", "kind", "unit", "decimal_mark", "put_back", "left_out")


READER = 4


class KeptList(NamedTuple):
    """A copy of a table, with the choices that it was last read by."""

    table_id: int
    name: str
    file: str
    language: str  # only in a table that version 2.0 kept, until it is converted
    column: str
    year: int
    choices: Mapping[str, Any] = {}  # the other fields of its Source
    reader: int = 3  # the version of the game whose reader the choices are for

    @property
    def has_words(self) -> bool:
        return self.choices.get("kind") == Kind.WORDS


class Library:
    """A folder with each table as it came, and a small JSON file about it. Players share it."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def all(self) -> list[KeptList]:
        """The kept tables, with the one that was used last first."""
        found = []
        for path in self.folder.glob("*.about.json"):
            with suppress(OSError, ValueError, TypeError, AttributeError, RecursionError):
                kept = KeptList(**json.loads(path.read_text("utf-8")))
                is_whole = list(map(type, kept)) == [int, str, str, str, str, int, dict, int]
                if is_whole and are_valid(kept.choices) and self.path(kept).is_file():
                    found.append((path.stat().st_mtime_ns, kept))
        return [kept for _, kept in sorted(found, reverse=True)]

    def path(self, kept: KeptList) -> Path:
        return self.folder / Path(kept.file).name

    def about_path(self, kept: KeptList) -> Path:
        return self.folder / f"{self.path(kept).stem}.about.json"

    def keep(self, kept: KeptList, data: bytes | None) -> None:
        """Store a table's choices, and its file if `data` is given. Raises UserError on failure."""
        if data is not None:
            write_whole(self.path(kept), [data])
        write_whole(self.about_path(kept), [json.dumps(kept._asdict()).encode()])

    def rewrite(self, kept: KeptList) -> None:
        """Store choices that are not the player's doing, so the table keeps its place in `all`."""
        with suppress(OSError, UserError):  # in a read-only folder they are worked out each time
            used = self.about_path(kept).stat()
            self.keep(kept, None)
            os.utime(self.about_path(kept), ns=(used.st_atime_ns, used.st_mtime_ns))

    def remove(self, kept: KeptList, *, keeps_about: bool = False) -> None:
        """Raises UserError on failure. The copy goes first, so that none is left unlisted."""
        for path in (self.path(kept), *([] if keeps_about else [self.about_path(kept)])):
            delete(path)

    def remove_leftovers(self) -> None:
        """A kill or damage can leave files that no screen lists, so nobody could remove them."""
        for draft in self.folder.glob(".*.part"):
            delete(draft)
        for copy in self.folder.glob("?????.*"):
            about = copy.with_suffix(".about.json")
            if _COPY.fullmatch(copy.name) and not _is_named_in(about, copy):
                delete(copy)
        copied = {path.stem for path in self.folder.glob("*")}
        for about in self.folder.glob("?????.about.json"):
            if about.name[:5] not in copied:
                delete(about)

    def have_same_file(self, kept: KeptList, other: KeptList) -> bool:
        """As two sheets of one workbook have."""
        with suppress(OSError):
            return filecmp.cmp(self.path(kept), self.path(other), shallow=False)
        return False


def _is_named_in(about: Path, copy: Path) -> bool:
    """It asks no more than that, since a later version's choices may look unsound to this one."""
    try:
        return bool(json.loads(about.read_text("utf-8"))["file"] == copy.name)
    except (FileNotFoundError, ValueError, TypeError, KeyError, RecursionError):
        return False
    except OSError:  # it may only be locked
        return True


def delete(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        cause = UserError(N_("The file cannot be deleted ({reason})."), reason=reason(error))
        raise in_file(path, cause) from None


def are_valid(choices: Mapping[str, Any], known: Sequence[str] = CHOICES) -> bool:
    rows = [n for name in ("put_back", "left_out", "texts") for n in choices.get(name, ())]
    rows.append(choices.get("heading_row", 0))
    texts = "sheet", "names", "list_id", "unit", "separator"
    return (
        all(type(row) is int and row >= 0 for row in rows)
        and all(isinstance(choices.get(name, ""), str) for name in texts)
        and choices.get("encoding", "ascii") in UNICODE + OLD_ENCODINGS
        and choices.get("kind", Kind.NUMBERS) in tuple(Kind)
        and choices.keys() <= set(known)
        and all(are_valid(each, _LIST_CHOICES) for each in choices.get("by_list", {}).values())
    )
