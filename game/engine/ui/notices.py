"""Passing messages that block nothing, such as "Copied." """

from game.engine.text import UserError
from game.engine.ui.translation import Translator

_NOTICE_MS = 8000


class Notices:
    """What the foot of every page shows. Notices that come together are shown together."""

    def __init__(self) -> None:
        self.showing: tuple[str | UserError, ...] = ()
        self.age = 0

    def post(self, notice: str | UserError) -> None:
        kept = () if self.age else tuple(n for n in self.showing[-2:] if str(n) != str(notice))
        self.age, self.showing = 0, (*kept, notice)

    def clear(self) -> None:
        self.showing = ()

    def update(self, ms: int) -> None:
        self.age += ms
        if self.age >= _NOTICE_MS:
            self.clear()

    def text(self, t: Translator) -> str:
        return " ".join(n if isinstance(n, str) else t.problem(n) for n in self.showing)
