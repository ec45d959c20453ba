"""What a scene is given to reach the outside world."""

import os
from collections.abc import Callable, Mapping, Sequence
from datetime import date, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pygame

from game.core.players import Player, next_symbol
from game.core.rng import Seeds
from game.core.rules import Rules
from game.core.runner import end_abandoned_streaks
from game.core.text import N_, Problem, printable
from game.countries.flags import Flags
from game.desktop.audio import Audio
from game.desktop.input import is_button, is_key
from game.desktop.paths import Home
from game.desktop.speech import Speech
from game.desktop.window import copy_text
from game.gfx.effects import Effect
from game.storage.export import Exporter, ExportFile
from game.storage.library import Library
from game.storage.settings import Settings, read_settings
from game.storage.store import Store
from game.ui.notices import Notices
from game.ui.scene import Scene
from game.ui.translation import languages, translator

if TYPE_CHECKING:  # the readers are loaded only when there is a list
    from game.countries.lists.reading import OwnList


class Services:
    """The save, the settings, the translator, sound, speech and flags. There is one per launch."""

    def __init__(
        self,
        *,
        rules: Sequence[Rules[Any]],
        home: Home,
        flag_url: str,
        seeds: Seeds,
        overrides: Mapping[str, Any],
        player_name: str | None,
    ) -> None:
        """`overrides` are settings from the command line. They and the name hold for one launch."""
        self.rules = rules
        self.overrides = dict(overrides)
        self.home = home
        self.seeds = seeds
        self.own_list: OwnList | None = None  # played instead of the built-in countries
        self.chosen_modes: dict[str, str] = {}  # by game, so that opening a table keeps the mode
        self.party: Scene | None = None  # its seating screen, to which opening a table returns
        self.library = Library(home.lists)
        self.patience_s: float | None = 0.1  # for slow work, before a screen says "Reading…"
        self.local_time: Callable[[], datetime] = datetime.now  # --drive puts in its own
        self.said: list[str] | None = None  # --drive has every phrase noted here
        self.notices = Notices()
        self.store = Store(home.saves, rules, self.notices.post)
        if end_abandoned_streaks(self.store, rules):
            self.notices.post(Problem(N_("Your last streak was cut short. Its score was kept.")))
        self.exporter = Exporter(self.announce_export, self.notices.post)
        self.audio = Audio()
        self.effects: list[Effect] = []  # the renderer takes each from here, and plays it
        self.speech = Speech()
        self.flags = Flags(home.flags, flag_url, "auto")
        if player_name:
            players = self.store.players
            found = players.find(player_name) or players.add(player_name, next_symbol(players.all))
            self.store.player = found.id
        self.load_settings()

    @property
    def player(self) -> Player:
        """Whoever is playing. Another copy of the game may have removed them."""
        players = self.store.players
        return players.by_id.get(self.store.player) or players.ready_made()._replace(
            id=self.store.player
        )

    def switch_player(self, player: Player) -> None:
        self.store.player = player.id
        self.store.players.keep_setting(player.id, "player", player.id)
        if not self.store.players.settings(player.id).get("speech"):
            # If speech was on, this is the last that is heard.
            self.say(self.t("Speech is off"), interrupt=True)
        self.load_settings()

    def load_settings(self) -> None:
        stored = self.store.players.settings(self.store.player)
        self.apply(read_settings(stored, is_key, is_button)._replace(**self.overrides))

    def now(self) -> datetime:
        return self.local_time().astimezone()

    @property
    def today(self) -> date:
        return self.local_time().date()

    def close(self, back_up: bool) -> None:
        self.exporter.wait()
        self.store.close(back_up)

    def change_settings(self, settings: Settings) -> None:
        """Apply settings at once, and save those that have changed."""
        before = self.settings._asdict()
        self.apply(settings)
        for name, value in settings._asdict().items():
            if value != before[name]:
                self.overrides.pop(name, None)
                self.store.players.keep_setting(self.store.player, name, value)

    def apply(self, settings: Settings) -> None:
        self.settings = settings
        self.t = translator(settings.language or system_language())
        self.audio.volume = 0 if settings.muted else settings.volume / 100
        self.flags.mode = settings.flags

    def say(self, words: str, interrupt: bool = False) -> None:
        if words and self.settings.speech:
            words = self.t.speakable(words)
            if self.said is not None:
                self.said.append(words)
            self.speech.say(words, self.t.language, interrupt)

    def copy(self, text: str) -> None:
        """Put a text on the clipboard, and say so."""
        done = copy_text(text)
        self.notices.post(self.t("Copied.") if done else self.t("The clipboard cannot be reached."))

    def export(self, files: Callable[[], list[ExportFile]]) -> None:
        self.exporter.start(self.home.exports, self.today, files)

    def announce_export(self, paths: list[Path]) -> None:
        names = ", ".join([str(paths[0]), *(path.name for path in paths[1:])])
        self.notices.post(self.t("Saved as {file}", file=printable(names)))


def system_language() -> str:
    variables = (os.environ.get(name, "") for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    wanted = [name[:2].lower() for name in next(filter(None, variables), "").split(":") if name]
    wanted = wanted or [locale["language"] for locale in pygame.system.get_pref_locales()]
    return next((language for language in wanted if language in languages()), "en")
