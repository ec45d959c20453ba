"""How loud a sound is played, and when."""

import pygame
import pytest

from game.engine.desktop.audio import Audio, CommonSound
from game.games.match.view import MatchSound
from tests.support.views import NotedAudio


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
