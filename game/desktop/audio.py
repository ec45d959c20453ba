"""Sound effects. Without an audio device they are silently left out."""

from enum import Enum

import pygame

from game.desktop.terminal import muffled_errors
from game.files import bundled

# The effects are quiet enough for this many to add up without clipping.
CHANNELS = 4
FOLDER = bundled("assets") / "sounds"


class Sound(Enum):
    """A set of sounds. Each value names a .wav file in assets/sounds, which is checked on import.

    A game lists the sounds of its own in a subclass.
    """

    def __init__(self, file: str) -> None:
        if not (FOLDER / f"{file}.wav").is_file():
            raise FileNotFoundError(f"There is no sound {file}.wav in {FOLDER}")


class CommonSound(Sound):
    """The sounds of the menus, and those that several games use."""

    MOVE = "move"
    PRESS = "press"
    NOTICE = "notice"
    TICK = "tick"
    RIGHT = "right"
    MISS = "miss"
    WIN = "win"
    LOSE = "lose"
    BEST = "best"


class Audio:
    """Loads the sounds and plays them."""

    def __init__(self) -> None:
        self.volume = 1.0
        self.played: list[str] | None = None  # --drive has every sound noted here
        self.loaded: dict[str, pygame.mixer.Sound] = {}

    def start(self) -> None:
        try:
            # A short buffer, since a player may be reacting to the sound.
            with muffled_errors():
                pygame.mixer.init(44100, -16, 2, 512)
        except (pygame.error, NotImplementedError):
            return
        pygame.mixer.set_num_channels(CHANNELS)
        self.loaded = {path.stem: pygame.mixer.Sound(path) for path in FOLDER.glob("*.wav")}

    def play(self, sound: Sound) -> None:
        if self.played is not None and self.volume:
            self.played.append(sound.value)
        if self.loaded and self.volume:
            self.loaded[sound.value].set_volume(self.volume)
            pygame.mixer.find_channel(force=True).play(self.loaded[sound.value])
