"""Finding a name in a list by typing its first letters."""

from collections.abc import Callable, Sequence

from game.engine.text import without_accents

PAUSE_MS = 1000  # after which the next letter starts a new search


class TypeAhead:
    """The letters typed so far. A scene passes it whatever is typed."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._now, self.letters, self._typed_at = now, "", 0.0

    def find(self, typed: str, names: Sequence[str], current: int) -> int | None:
        """The place of the name to go to. The same letter again goes on to its next name."""
        earlier = self.letters if self._now() < self._typed_at + PAUSE_MS else ""
        typed, self._typed_at = _simple(typed), self._now()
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
