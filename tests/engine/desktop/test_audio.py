"""The sounds and their mix."""

import subprocess
import sys
from array import array
from itertools import pairwise

import pygame
import pytest

from game.catalog import GAMES
from game.engine.desktop.audio import CHANNELS, Sound, path_of
from game.engine.files import bundled

SOUNDS = bundled("assets") / "sounds"


@pytest.fixture
def samples(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.mixer.quit()
    pygame.mixer.init(44100, -16, 1)
    yield lambda path: array("h", pygame.mixer.Sound(path).get_raw())
    pygame.mixer.quit()


def test_green_is_more_than_two_octaves_above_red(samples):
    def pitch(name):
        sound = samples(path_of(name))
        return sum(a < 0 <= b for a, b in pairwise(sound)) / len(sound)

    assert pitch("green") > 4 * pitch("red")


def test_the_real_mix_does_not_clip_with_the_loudest_sound_on_every_channel(
    tmp_path, monkeypatch, samples
):
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "mix.raw"))
    script = """
import pygame, time
from game.engine.desktop.audio import Audio
from game.games.reflex.view import ReflexSound
audio = Audio()
audio.start()
for _ in range(12):
    audio.play(ReflexSound.GREEN)
while pygame.mixer.get_busy():
    time.sleep(0.01)
"""
    subprocess.run([sys.executable, "-c", script], check=True, capture_output=True)
    assert 7000 < max(map(abs, array("h", (tmp_path / "mix.raw").read_bytes()))) < 32767
    assert CHANNELS * max(max(map(abs, samples(path))) for path in SOUNDS.iterdir()) < 32767


def test_without_an_audio_device_the_game_plays_on(run, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "absent")
    done = run("reflex", "--drive", input="click start-button\nclick circle\n")
    assert (done.returncode, done.stderr, "Game Over" in done.stdout) == (0, "", True)


def test_reflex_click_can_be_played_by_ear(play):
    p = play("reflex")
    p.click("start-button").play_reflex(hits=1, greens=1).click("circle")
    assert p.sounds == ["press", "green", "hit-1", "tick", "red", "reflex-lose"]


def test_a_sound_without_a_file_fails_where_it_is_declared():
    with pytest.raises(FileNotFoundError, match=r"no sound kazoo\.flac or kazoo\.wav"):

        class Mistaken(Sound):
            KAZOO = "kazoo"


def test_every_sound_is_at_44_1_khz_and_belongs_to_a_game_or_the_menus():
    for game in GAMES:
        game.screens()  # which declares its sounds
    declared = {file for kind in Sound.__subclasses__() for sound in kind for file in sound.files}
    assert {path.stem for path in SOUNDS.iterdir()} <= declared
    for path in SOUNDS.glob("*.flac"):
        assert int.from_bytes(path.read_bytes()[18:21]) >> 4 == 44_100  # in its STREAMINFO block
