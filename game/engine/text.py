"""Marking texts for translation, errors that are shown to the player, and tidying their text."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import takewhile
from operator import eq
from typing import Protocol
from unicodedata import combining, normalize

# These enclose the part of a text that `elided` hides. No player's text can hold them.
_HIDDEN_FROM, _HIDDEN_TO = "\x02", "\x03"
# They are part of words in Persian and Indian scripts, and of some emoji.
JOINERS = "\u200c\u200d"
# Unicode does not count these as accented.
_BARRED_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "æ": "ae", "œ": "oe"})


def Nn_(text: str) -> str:
    """Mark a text with a count, which has one form in English and several in other languages."""
    return text


def N_(text: str) -> str:
    """Mark a text for the translation catalogues. Whoever shows it translates it."""
    return text


class Translate(Protocol):
    """The part of the Translator that headless code may use, such as to put a score into words."""

    def __call__(self, text: str, /, **details: object) -> str: ...

    def plural(self, one: str, many: str, count: int, /, **details: object) -> str: ...

    def number(self, value: float, decimals: int = 0) -> str: ...


class UserError(Exception):
    """An error that the player can put right. Its message is shown to them, translated."""

    def __init__(self, template: str, **details: object) -> None:
        super().__init__(template.format(**details))
        self.template = template
        self.details = details


def printable(text: str) -> str:
    """One line with no control characters, which would upset a font or a terminal."""
    if not text.isprintable():
        text = "".join(c if c.isprintable() or c in JOINERS else " " for c in text)
    return " ".join(text.split())


def shortened(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"


def excerpt(value: object) -> str:
    """The start of a player's text, to quote in a message."""
    return shortened(printable(str(value)[:200]), 40)


def without_accents(text: str) -> str:
    letters = (c for c in normalize("NFKD", text) if not combining(c))
    return "".join(letters).translate(_BARRED_LETTERS)


def elided(text: str, length: int) -> str:
    """For the screen: a text that is drawn shortened, but spoken whole, inside any other text."""
    if len(text) <= length:
        return text
    return f"{text[: length - 1]}{_HIDDEN_FROM}{text[length - 1 :]}{_HIDDEN_TO}"


def as_drawn(text: str) -> str:
    if _HIDDEN_FROM in text:
        return re.sub(f"{_HIDDEN_FROM}[^{_HIDDEN_TO}]*{_HIDDEN_TO}", "…", text)
    return text


def as_spoken(text: str) -> str:
    return text.replace(_HIDDEN_FROM, "").replace(_HIDDEN_TO, "")


@lru_cache(8)
def told_apart(names: tuple[str, ...], length: int) -> dict[str, str]:
    """Each name `elided`. Long ones that begin alike keep the part in which they differ."""
    short, drawn = {}, Counter[str]()
    for name in dict.fromkeys(names):
        alike = max((_common_start(name, each) for each in names if each != name), default=0)
        short[name] = elided(name, length)
        if alike >= 7 and len(name) > 9:  # a crowd's tile has room for nine letters
            start = max(name.rfind(" ", 0, alike + 1) + 1, min(alike - 2, len(name) - 5), 4)
            end = elided(name[start:], 5)
            short[name] = f"{name[:3]}{_HIDDEN_FROM}{name[3:start]}{_HIDDEN_TO}{end}"
            drawn[shown := as_drawn(short[name])] += 1
            short[name] += str(drawn[shown]) if drawn[shown] > 1 else ""
    return short


@dataclass
class TextDraft:
    """A line that is being edited. The first letter that is typed replaces the original."""

    original: str
    limit: int
    typed: str | None = None
    deleted: str = ""  # the letter, if the last change took one away

    @property
    def shown(self) -> str:
        return self.original if self.typed is None else self.typed

    def type(self, text: str) -> None:
        if line := ((self.typed or "") + text).lstrip():
            self.typed, self.deleted = line[: self.limit], ""

    def letter_for(self, capital: str) -> str:
        """The letter that an on-screen key types: a capital at the start of a word, else small."""
        return capital if not self.typed or self.typed[-1] in " -" else capital.lower()

    def delete(self) -> None:
        self.typed, self.deleted = self.shown[:-1], self.shown[-1:]


def _common_start(a: str, b: str) -> int:
    return sum(takewhile(bool, map(eq, a, b)))


def sentences(parts: Iterable[str]) -> str:
    """Join phrases with full stops, where a voice takes a breath."""
    return " ".join(part if as_spoken(part)[-1] in ".!?…" else f"{part}." for part in parts if part)


def dotted(*parts: str) -> str:
    """Join the parts with " · ", leaving out empty and repeated ones."""
    pieces = (piece for part in parts if part for piece in part.split(" · "))
    return " · ".join(dict.fromkeys(pieces))
