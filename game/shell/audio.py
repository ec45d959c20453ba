"""Sound effects. Without an audio device they are silently left out."""

import pygame

from game.shell.paths import bundled
from game.shell.terminal import muffled_errors

# The effects are quiet enough for this many to add up without clipping.
CHANNELS = 4


class Audio:
    def __init__(self) -> None:
        self.volume = 1.0
        self.sounds: dict[str, pygame.mixer.Sound] = {}

    def start(self) -> None:
        try:
            # A short buffer, since a player may be reacting to the sound.
            with muffled_errors():
                pygame.mixer.init(44100, -16, 2, 512)
        except (pygame.error, NotImplementedError):
            return
        pygame.mixer.set_num_channels(CHANNELS)
        for path in (bundled("assets") / "sounds").glob("*.wav"):
            self.sounds[path.stem] = pygame.mixer.Sound(path)

    def play(self, name: str) -> None:
        if self.sounds and self.volume:
            self.sounds[name].set_volume(self.volume)
            pygame.mixer.find_channel(force=True).play(self.sounds[name])
