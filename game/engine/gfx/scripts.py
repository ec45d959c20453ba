"""Splits a line of text into runs, each in one script and one direction, as fonts need them."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from itertools import groupby
from typing import NamedTuple

# The ISO 15924 codes of the scripts whose letters join or change places, by their Unicode names.
SHAPED = {
    "ARABIC": "Arab",
    "BENGALI": "Beng",
    "DEVANAGARI": "Deva",
    "GUJARATI": "Gujr",
    "GURMUKHI": "Guru",
    "HEBREW": "Hebr",
    "KANNADA": "Knda",
    "KHMER": "Khmr",
    "LAO": "Laoo",
    "MALAYALAM": "Mlym",
    "MYANMAR": "Mymr",
    "ORIYA": "Orya",
    "SINHALA": "Sinh",
    "TAMIL": "Taml",
    "TELUGU": "Telu",
    "THAI": "Thai",
    "TIBETAN": "Tibt",
}
# These patterns are slow to compile, so that is left until one is needed.
_RTL_LETTER = r"(?!\d)[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]"
# Right-to-left words, with the numbers, signs and brackets that belong to them.
_RTL_PHRASE = rf"({_RTL_LETTER}(?:[^\w()]*(?:{_RTL_LETTER}|\d|\([^()A-Za-z]*\)?))*…?)"
_PHRASE_PART = rf"(?:{_RTL_LETTER})+|\d+(?:[.,]\d+)*|."
_MIRRORED = str.maketrans("()[]«»", ")(][»«")


class Run(NamedTuple):
    """Letters that one font draws in one go. `script` is empty if the game's font has them."""

    text: str
    script: str

    @property
    def is_right_to_left(self) -> bool:
        return bool(re.match(_RTL_LETTER, self.text))


def runs(line: str, is_in_own_font: Callable[[str], bool]) -> Iterator[Run]:
    """The runs from left to right. Within each, the letters stay in the order of reading."""

    def script(character: str) -> str:
        name = unicodedata.name(character, "UNKNOWN").split()[0]
        # The game's font has a few Greek letters as symbols, which would not match the rest.
        return "" if name != "GREEK" and is_in_own_font(character) else name

    for part in _from_left_to_right(line):
        yield from (Run("".join(letters), name) for name, letters in groupby(part, script))


def _from_left_to_right(line: str) -> Iterator[str]:
    for n, phrase in enumerate(re.split(_RTL_PHRASE, line)):
        is_rtl = n % 2
        yield from (
            re.findall(_PHRASE_PART, phrase.translate(_MIRRORED))[::-1] if is_rtl else [phrase]
        )
