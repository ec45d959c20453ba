"""The choices that version 2.0 made, for the tables that it has kept.

It stored only a table's file, its column, its year and the player's language. The rest has to be
worked out as it was then, or the table would lose its records and its codes.
"""

import re
from contextlib import suppress

from game.features.tables.reader.headings import YEAR, read_heading
from game.features.tables.reader.sheet import Row, Sheet
from game.features.tables.reader.table import MAX_TITLE_ROWS, texts_of

CODE_PAGES = {"uk": ("cp1251", "cp1252"), "ro": ("cp1250", "cp1252")}
NUMBER = re.compile(r"[-+]?\d[\d,. ]*")


def encoding_then(data: bytes, language: str) -> str | None:
    """None for a file in Unicode, which is read alike today."""
    for encoding in ("utf-8", *CODE_PAGES.get(language, ("cp1252", "cp1251"))):
        with suppress(UnicodeError):
            return None if "\0" in data.decode(encoding) or encoding == "utf-8" else encoding
    return None


def heading_score_then(row: Row) -> tuple[int, int, int]:
    texts = [text for text in texts_of(row[1]) if text]
    if any(NUMBER.fullmatch(text) and not YEAR.fullmatch(text) for text in texts) or len(texts) < 2:
        return 0, 0, 0
    fields = {read_heading(text).field for text in texts} - {"", "type", "word"}
    return 1 + len(fields), len(texts), -row[0]


def heading_row_then(sheet: Sheet) -> int:
    return sheet.heading_row or max(sheet.rows[:MAX_TITLE_ROWS], key=heading_score_then)[0]
