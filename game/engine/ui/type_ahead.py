"""Finding a name in a list by typing its first letters."""

from collections.abc import Sequence

from game.engine.text import without_accents

PAUSE_MS = 1000  # after which the next letter starts a new search


class TypeAhead:
    """The letters typed so far. A scene passes it the time and whatever is typed."""

    def __init__(self) -> None:
        self.letters, self.age = "", 0

    def update(self, ms: int) -> None:
        self.age += ms

    def find(self, typed: str, names: Sequence[str], current: int) -> int | None:
        """The place of the name to go to. The same letter again goes on to its next name."""
        typed, earlier = _simple(typed), self.letters if self.age < PAUSE_MS else ""
        self.age = 0
        for letters in (earlier + typed, typed):
            self.letters = letters
            fitting = [n for n, name in enumerate(names) if _simple(name).startswith(letters)]
            if current in fitting and len(letters) == 1:
                return fitting[(fitting.index(current) + 1) % len(fitting)]
            if fitting:
                return fitting[0]
        return None


def _simple(text: str) -> str:
    return without_accents(text.casefold())
