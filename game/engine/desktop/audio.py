"""Sound effects. Without an audio device they are silently left out."""

from contextlib import suppress
from enum import Enum
from pathlib import Path

import pygame

from game.engine.desktop.terminal import muffled_errors
from game.engine.desktop.window import sdl
from game.engine.files import bundled

# The effects are quiet enough for this many to add up without clipping.
CHANNELS = 4
_KEPT_SOUNDS = 8  # all of them would take 5 MB, and one is decoded in about 0.3 ms
_FOLDER = bundled("assets") / "sounds"
# After a change of devices, the system needs a moment to settle on its default.
REOPEN_AFTER_MS = 1000
_SDL_INIT_AUDIO = 0x10


def path_of(name: str) -> Path:
    for suffix in (".flac", ".wav"):
        if (path := _FOLDER / (name + suffix)).is_file():
            return path
    raise FileNotFoundError(f"There is no sound {name}.flac or {name}.wav in {_FOLDER}")


def _watch_for_devices() -> None:
    """Have SDL report new devices, which it stops doing when pygame finds none to open."""
    with suppress(OSError, AttributeError):
        sdl().SDL_InitSubSystem(_SDL_INIT_AUDIO)
        sdl().SDL_FlushEvent(pygame.AUDIODEVICEADDED)  # those that have just failed


class Sound(Enum):
    """A set of sounds. Each value names a file in assets/sounds, which is checked on import.

    A game lists the sounds of its own in a subclass. A sound that climbs in pitch also gives its
    number of steps: `HIT = "hit", 15` stands for the files hit-1 to hit-15.
    """

    def __init__(self, name: str, steps: int = 0) -> None:
        self.id = name
        self.files = [f"{name}-{step + 1}" for step in range(steps)] or [name]
        path_of(self.files[-1])


class CommonSound(Sound):
    """The sounds of menus and buttons."""

    MOVE = "move"
    PRESS = "press"
    NOTICE = "notice"
    MISS = "miss"


class Audio:
    """Plays sounds, now or after a delay. Each is loaded when it is first needed."""

    def __init__(self) -> None:
        self.volume = 1.0
        self.loaded: dict[str, pygame.mixer.Sound] = {}
        self.waiting: list[tuple[int, Sound, int]] = []  # with the time left, and the step
        self.has_device = False
        self.reopen_in_ms: int | None = None

    def start(self) -> None:
        with suppress(NotImplementedError), muffled_errors():
            try:
                # A short buffer, since a player may be reacting to the sound.
                pygame.mixer.init(44100, -16, 2, 512)
                pygame.mixer.set_num_channels(CHANNELS)
                self.has_device = True
            except pygame.error:
                _watch_for_devices()

    def on_device_lost(self) -> None:
        self.has_device, self.reopen_in_ms = False, REOPEN_AFTER_MS

    def on_device_added(self) -> None:
        if not self.has_device:
            self.reopen_in_ms = REOPEN_AFTER_MS

    def reopen(self) -> None:
        self.reopen_in_ms = None
        self.loaded.clear()  # they are in the last device's format
        pygame.mixer.quit()
        self.start()

    def play(self, sound: Sound, step: int = 0, delay_ms: int = 0) -> None:
        """Play a sound. `step` picks its pitch, from 0; past the last, the highest is used."""
        if delay_ms > 0:
            self.waiting.append((delay_ms, sound, step))
        elif self.volume:
            self.play_file(sound.files[min(step, len(sound.files) - 1)])

    def play_file(self, file: str) -> None:
        if not self.has_device:
            return
        if file not in self.loaded:
            if len(self.loaded) == _KEPT_SOUNDS:
                del self.loaded[next(iter(self.loaded))]
            self.loaded[file] = pygame.mixer.Sound(path_of(file))
        self.loaded[file].set_volume(self.volume)
        pygame.mixer.find_channel(force=True).play(self.loaded[file])

    def update(self, ms: int) -> None:
        if self.reopen_in_ms is not None:
            self.reopen_in_ms -= ms
            if self.reopen_in_ms <= 0:
                self.reopen()
        waiting, self.waiting = self.waiting, []
        for time_left, sound, step in waiting:
            self.play(sound, step, time_left - ms)
