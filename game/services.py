"""What a scene is given to reach the outside world."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date, datetime
from typing import Any, Final, NamedTuple

import pygame

from game.core.players import Player, next_symbol
from game.core.rng import Seeds
from game.core.rules import Rules
from game.core.runner import end_abandoned_streaks
from game.countries.flags import Flags
from game.engine.desktop.audio import Audio, CommonSound
from game.engine.desktop.clock import Clock
from game.engine.desktop.input import is_button, is_key
from game.engine.desktop.speech import Speech
from game.engine.desktop.window import copy_text
from game.engine.gfx import fonts
from game.engine.gfx.effects import EffectQueue
from game.engine.gfx.renderer import DisplayOptions
from game.engine.text import N_, UserError, as_spoken
from game.engine.ui.bindings import Bindings
from game.engine.ui.layout import Node
from game.engine.ui.notices import Notices
from game.engine.ui.scene import Scene
from game.engine.ui.theme import HIGH_CONTRAST, STANDARD
from game.engine.ui.translation import environment_languages, languages, translator
from game.storage.export import Exporter
from game.storage.home import Home
from game.storage.settings import Settings, read_settings
from game.storage.store import Store


class Devices(NamedTuple):
    """The parts of the machine, such as the clock, that `--drive` replaces with its own."""

    clock: Clock
    audio: Audio
    speech: Speech


class _BackgroundState(NamedTuple):
    """What can change with no input, at midnight or on a thread. A change redraws the scene."""

    today: date
    notices: tuple[object, ...] = ()
    flags_arrived: int = 0
    has_no_voice: bool = False
    has_unsaved_rounds: bool = False


class Services:
    """The save, the settings, the translator, sound, speech and flags. There is one per launch."""

    def __init__(
        self,
        *,
        rules: Sequence[Rules[Any]],
        home: Home,
        devices: Devices,
        flag_url: str,
        seeds: Seeds,
        overrides: Mapping[str, Any],
        player_name: str | None,
    ) -> None:
        """`overrides` (settings) and `player_name` are from the command line, for one launch."""
        self.rules: Final = rules
        self.home: Final = home
        self.seeds: Final = seeds
        self.clock: Final = devices.clock
        self.audio: Final = devices.audio
        self.speech: Final = devices.speech
        self.effects: Final = EffectQueue()
        self.notices: Final = Notices()
        self.flags: Final = Flags(home.flags, flag_url, "auto")
        self.store: Final = Store(home.saves, rules, self.notices.post)
        self.exporter: Final = Exporter(self.notices.post)
        # Work that goes on beside the scenes. Each is called with the time passed, and the stack.
        self.tasks: Final[list[Callable[[int, Sequence[Scene]], None]]] = []
        self.signs: Final[list[Callable[[Any], Node | None]]] = []  # for the foot of every Page
        self.stays_awake = False  # whether the screensaver is kept away
        self.overrides: Final = dict(overrides)
        if end_abandoned_streaks(self.store, rules):
            self.notices.post(UserError(N_("Your last streak was cut short. Its score was kept.")))
        if player_name:
            players = self.store.players
            found = players.find(player_name) or players.add(player_name, next_symbol(players.all))
            self.store.player = found.id
        self._speaks_by_default = False  # for a player who has never set Speech
        self._has_told_of_fonts = False
        self.load_settings()
        self._last_background = _BackgroundState(self.today, self.notices.showing)

    def update(self, ms: int, scene: Scene) -> None:
        """Let time pass, and have the scene drawn again for anything that it could not know of."""
        self.notices.update(ms)
        self.audio.update(ms)
        news = _BackgroundState(
            self.today,
            self.notices.showing,
            self.flags.arrivals,
            self.speech.missing,
            bool(self.store.database.unsaved_rounds),
        )
        before, self._last_background = self._last_background, news
        if news.today != before.today:
            scene.on_new_day()
        if news.notices and news.notices != before.notices:
            self.audio.play(CommonSound.NOTICE)
        if news != before:
            scene.redraw()

    def bindings(self) -> tuple[Bindings, Bindings]:
        return self.settings.keys, self.settings.buttons

    @property
    def player(self) -> Player:
        return self.store.players.last_known(self.store.player)

    def switch_player(self, player: Player) -> None:
        self.store.player = player.id
        self.store.players.keep_setting(player.id, "player", player.id)
        if not self.stored_settings()["speech"]:
            # If speech was on, this is the last that is heard.
            self.say(self.t("Speech is off"), interrupt=True)
        self.load_settings()

    def stored_settings(self) -> dict[str, Any]:
        return {"speech": self._speaks_by_default} | self.store.players.settings(self.store.player)

    def load_settings(self) -> None:
        settings = read_settings(self.stored_settings(), is_key, is_button)
        self.apply(settings._replace(**self.overrides))

    def follow_screen_reader(self) -> bool:
        """Speak by default once a screen reader is found. Returns whether that turned speech on."""
        if self._speaks_by_default or not self.speech.has_screen_reader:
            return False
        self._speaks_by_default = True
        if self.settings.speech or self.stored_settings()["speech"] is not True:
            return False
        self.apply(self.settings._replace(speech=True))
        return True

    def now(self) -> datetime:
        return self.clock.local_time().astimezone()

    @property
    def today(self) -> date:
        return self.clock.local_time().date()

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

    def set(self, **changes: Any) -> None:
        self.change_settings(self.settings._replace(**changes))

    def remember_choice(self, key: str, value: str) -> None:
        """Keep what the player has chosen, such as a game's option, for later launches."""
        self.set(choices=self.settings.choices | {key: value})

    def apply(self, settings: Settings) -> None:
        self.settings = settings
        self.t = translator(settings.language or system_language())
        self.audio.volume = 0 if settings.muted else settings.volume / 100
        self.flags.mode = settings.flags
        theme = HIGH_CONTRAST if settings.high_contrast else STANDARD
        self.display_options = DisplayOptions(theme, self.t, settings.reduced_motion)

    def say(self, words: str, interrupt: bool = False) -> None:
        if words and self.settings.speech:
            self.speech.say(self.t.speakable(as_spoken(words)), self.t.language, interrupt)

    def check_fonts(self, texts: Iterable[str]) -> None:
        """Say once why a player's text is drawn as boxes."""
        if not self._has_told_of_fonts and not all(map(fonts.can_write, texts)):
            self._has_told_of_fonts = True
            self.notices.post(self.t("This computer has no font for some of these letters."))

    def copy(self, text: str) -> None:
        """Put a text on the clipboard, and say so."""
        done = copy_text(text)
        self.notices.post(self.t("Copied.") if done else self.t("The clipboard cannot be reached."))


def system_language() -> str:
    wanted = environment_languages()
    wanted = wanted or [locale["language"] for locale in pygame.system.get_pref_locales()]
    return next((language for language in wanted if language in languages()), "en")
