import subprocess
import sys
import wave
from array import array
from itertools import pairwise
from threading import Event

import pytest

from game.shell import speech
from game.shell.audio import CHANNELS
from game.shell.paths import bundled

SOUNDS = bundled("assets") / "sounds"


def samples(path):
    with wave.open(str(path)) as file:
        return array("h", file.readframes(file.getnframes()))


def test_green_is_more_than_two_octaves_above_red():
    def pitch(name):
        sound = samples(SOUNDS / f"{name}.wav")
        return sum(a < 0 <= b for a, b in pairwise(sound)) / len(sound)

    assert pitch("green") > 4 * pitch("red")


def test_the_real_mix_does_not_clip_with_the_loudest_sound_on_every_channel(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "mix.raw"))
    script = """
import pygame, time
from game.shell.audio import Audio
audio = Audio()
audio.start()
for name in ["green"] * 12:
    audio.play(name)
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
    p, heard = play("reflex"), []
    p.services.audio.play = heard.append
    p.click("start-button").play_reflex(hits=1, greens=1).click("circle")
    assert heard == ["press", "green", "hit", "red", "best"]


@pytest.fixture
def listen(play):
    def start(*arguments):
        p = play(*arguments)
        p.said = []
        p.services.speech.say = lambda text, language, interrupt: p.said.append(text)
        return p.do("key f2")

    return start


def test_one_key_turns_speech_on_and_the_focus_is_spoken(listen):
    p = listen()
    assert "F2 for speech" in p["hint"]["text"]
    assert p.said[0].startswith("Wits Arcade.")
    assert p.do("key right").said[-1] == "Higher or Lower. Which country has more people? Play."
    assert p.do("key f2", "key right").said[-1] == "Speech is off"


def test_higher_or_lower_is_spoken_in_full(listen):
    p = listen("higher-lower").do("key return")
    for id in ("country-known", "population-known", "country-next"):
        assert p[id]["text"] in p.said[-1]
    spoken = len(p.said)
    assert len(p.wait(3000).said) == spoken
    assert f"{p.answer(False)['population-next']['text']}. Wrong Answer." in p.said[-1]
    assert "Game Over. Wrong Answer. 0 points." in p.wait(1500).said[-1]


def test_match_color_is_spoken_card_by_card(listen):
    p = listen("match")
    assert p.do("key right").said[-1] == "Card 2, face down."
    assert p.do("key return").said[-1] == f"Card 2, {p.value('card-1').title()}."


def test_a_slow_search_for_a_voice_blocks_nothing_and_its_failure_shows(play, monkeypatch):
    searched = Event()

    def no_voice():
        searched.wait()
        raise ValueError

    monkeypatch.setattr(speech, "find_voice", no_voice)
    p = play().click("settings-button", "setting-speech")
    assert p["setting-speech"]["text"] == "On"
    searched.set()
    p.services.speech.worker.join()
    assert p.do("see")["setting-speech"]["text"] == "No voice found"
