"""What scenes are given to reach the outside world."""

import os
from collections import Counter
from collections.abc import Callable, Sequence
from datetime import date, datetime
from threading import Thread
from typing import TYPE_CHECKING, Any

import pygame

from game.core.rng import round_seed
from game.core.rules import Rules
from game.core.text import Problem
from game.shell.atlas import built_in
from game.shell.audio import Audio
from game.shell.devices import button_names, key_names
from game.shell.flags import Flags
from game.shell.paths import Home, bundled
from game.shell.settings import Settings, languages, read_settings
from game.shell.speech import Speech
from game.shell.store import Store
from game.shell.window import copy_text
from game.ui.translation import Translator

if TYPE_CHECKING:
    from game.screens.game import Game

NOTICE_MS = 8000


class Notices:
    """A passing message. Those that come at the same moment are shown together."""

    def __init__(self) -> None:
        self.showing: tuple[str | Problem, ...] = ()
        self.age = 0

    def post(self, notice: str | Problem) -> None:
        kept = () if self.age else tuple(n for n in self.showing[-2:] if str(n) != str(notice))
        self.age, self.showing = 0, (*kept, notice)

    def elapse(self, ms: int) -> None:
        self.age += ms
        if self.age >= NOTICE_MS:
            self.showing = ()

    def text(self, t: Translator) -> str:
        return " ".join(n if isinstance(n, str) else t.problem(n) for n in self.showing)


def system_language() -> str:
    variables = (os.environ.get(name, "") for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    wanted = [name[:2].lower() for name in next(filter(None, variables), "").split(":") if name]
    wanted = wanted or [locale["language"] for locale in pygame.system.get_pref_locales()]
    return next((language for language in wanted if language in languages()), "en")


class Services:
    def __init__(
        self,
        games: Sequence["Game"],
        home: Home,
        flag_url: str,
        seed_text: str | None,
        overrides: dict[str, Any],
    ) -> None:
        """`overrides` are settings from the command line, which hold for this launch only."""
        self.games, self.home, self.seed_text = games, home, seed_text
        self.seed = os.urandom(16).hex() if seed_text is None else seed_text
        self.rounds_opened: Counter[str] = Counter()
        self.now: Callable[[], datetime] = lambda: datetime.now().astimezone()
        self.countries = built_in()
        self.notices = Notices()
        self.store = Store(home.saves, self.notices.post)
        self.exporting: Thread | None = None
        self.audio, self.speech = Audio(), Speech()
        self.flags = Flags(home.flags, flag_url, "auto")
        self.apply(with_real_keys(read_settings(self.store.settings()))._replace(**overrides))

    @property
    def rules(self) -> list[Rules]:
        return [game.rules for game in self.games]

    @property
    def today(self) -> date:
        return self.now().date()

    def game(self, id: str) -> "Game":
        return next(game for game in self.games if game.id == id)

    def next_seed(self, game: str) -> int:
        return round_seed(self.seed, game, self.rounds_opened[game])

    def change(self, **changes: Any) -> None:
        """Apply settings at once, and keep them."""
        self.apply(self.settings._replace(**changes))
        for name, value in changes.items():
            self.store.keep_setting(name, value)

    def apply(self, settings: Settings) -> None:
        self.settings = settings
        self.t = Translator(bundled("assets") / "locales", settings.language or system_language())
        self.audio.volume = 0 if settings.muted else settings.volume / 100
        self.flags.mode = settings.flags

    def say(self, words: str, interrupt: bool = False) -> None:
        if words and self.settings.speech:
            self.speech.say(words, self.t.language, interrupt)

    def copy(self, text: str) -> None:
        done = copy_text(text)
        self.notices.post(self.t("Copied.") if done else self.t("The clipboard cannot be reached."))


def with_real_keys(settings: Settings) -> Settings:
    """A binding to a key that does not exist would leave the player without that action."""
    usual = Settings()
    if settings.keys != usual.keys and not key_names().issuperset(settings.keys.values()):
        settings = settings._replace(keys=usual.keys)
    if not button_names().issuperset(settings.buttons.values()):
        settings = settings._replace(buttons=usual.buttons)
    return settings
