"""The sounds and their mix."""

import os
import subprocess
import sys
import time
from array import array
from itertools import pairwise
from pkgutil import resolve_name

import pygame
import pytest

from game.catalog import GAMES
from game.engine.desktop.audio import CHANNELS, REOPEN_AFTER_MS, Audio, CommonSound, Sound, path_of
from game.engine.files import bundled
from game.games.match.scene import MatchSound
from tests.support.views import NotedAudio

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
from game.games.reflex.scene import ReflexSound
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
    for mode in (mode for game in GAMES for mode in game.rules.modes):
        resolve_name(mode.view)  # which declares its sounds
    declared = {file for kind in Sound.__subclasses__() for sound in kind for file in sound.files}
    assert {path.stem for path in SOUNDS.iterdir()} <= declared
    for path in SOUNDS.glob("*.flac"):
        assert int.from_bytes(path.read_bytes()[18:21]) >> 4 == 44_100  # in its STREAMINFO block


@pytest.fixture
def playing_into(play, monkeypatch):
    """Starts the game on SDL's disk driver, whose file stands for the device."""

    def start(file):
        p = play()
        monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
        monkeypatch.setenv("SDL_DISKAUDIOFILE", str(file))
        p.services.audio.on_device_lost()
        p.services.audio.reopen()
        return p

    yield start
    pygame.mixer.quit()


def eventually(condition):
    for _ in range(3000):
        if condition():
            return True
        time.sleep(0.01)
    return False


def is_heard(p, file):
    p.services.audio.play(CommonSound.PRESS)
    return eventually(lambda: any(file.read_bytes()))


@pytest.mark.skipif(sys.platform == "win32", reason="needs a named pipe")
def test_sound_moves_to_another_device_when_its_own_is_lost(playing_into, tmp_path, monkeypatch):
    os.mkfifo(tmp_path / "headset")
    listener = os.open(tmp_path / "headset", os.O_RDONLY | os.O_NONBLOCK)
    p = playing_into(tmp_path / "headset")
    assert p.services.audio.has_device
    os.close(listener)  # SDL takes a failed write for an unplugged device
    assert eventually(lambda: not p.do("see").services.audio.has_device)
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "mix.raw"))
    assert is_heard(p.wait(REOPEN_AFTER_MS), tmp_path / "mix.raw")


def test_sound_starts_when_the_first_device_is_plugged_in(playing_into, tmp_path):
    p = playing_into(file := tmp_path / "headset" / "mix.raw")
    assert p.do("see").services.audio.reopen_in_ms is None  # it does not keep trying
    file.parent.mkdir()
    p.post(pygame.AUDIODEVICEADDED, which=0, iscapture=0)
    assert is_heard(p.wait(REOPEN_AFTER_MS), file)


def test_a_further_device_or_a_lost_microphone_leaves_the_sound_alone(play):
    p = play().post(pygame.AUDIODEVICEADDED, which=0, iscapture=0)
    audio = p.post(pygame.AUDIODEVICEREMOVED, which=0, iscapture=1).services.audio
    assert (audio.has_device, audio.reopen_in_ms) == (True, None)


@pytest.fixture
def audio():
    pygame.mixer.quit()
    audio = Audio()
    audio.start()
    yield audio
    pygame.mixer.quit()


def test_a_change_of_volume_reaches_a_sound_that_was_played_before(audio):
    for volume in (0.5, 0.25, 1):
        audio.volume = volume
        audio.play(CommonSound.PRESS)
        assert audio.loaded["press"].get_volume() == volume


def test_sounds_are_loaded_anew_for_another_device(audio):
    audio.play(CommonSound.PRESS)
    old = audio.loaded["press"]
    audio.on_device_lost()
    audio.update(999)
    assert not audio.has_device
    audio.update(1)
    audio.play(CommonSound.PRESS)
    assert (audio.has_device, audio.loaded["press"] is old) == (True, False)


def test_a_delayed_sound_is_played_once_on_time_and_at_its_pitch():
    audio = NotedAudio()
    audio.play(MatchSound.PAIR, 2, delay_ms=100)
    for ms, played in ((60, []), (39, []), (1, ["pair-3"]), (500, ["pair-3"])):
        audio.update(ms)
        assert audio.played == played


def test_muting_silences_a_sound_that_was_already_waiting():
    audio = NotedAudio()
    audio.play(CommonSound.PRESS, delay_ms=100)
    audio.volume = 0
    audio.update(100)
    assert audio.played == []


@pytest.mark.parametrize(("step", "file"), [(0, "pair-1"), (7, "pair-8"), (8, "pair-8")])
def test_a_climbing_sound_stays_at_its_highest_pitch(step, file):
    audio = NotedAudio()
    audio.play(MatchSound.PAIR, step)
    assert audio.played == [file]


def test_only_the_latest_sounds_are_kept_in_memory(audio):
    files = [f"hit-{n}" for n in range(1, 13)]
    for file in files:
        audio.play_file(file)
    assert list(audio.loaded) == files[-8:]
