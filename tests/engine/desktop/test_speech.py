"""Finding a voice."""

import sys
import threading
from queue import SimpleQueue
from threading import Event, Semaphore
from types import SimpleNamespace

import pytest

from game.cli.arguments import parse
from game.cli.launch import running
from game.engine.desktop import say, screen_reader, speech
from game.engine.desktop.audio import Audio
from game.engine.desktop.clock import VirtualClock
from game.services import Devices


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


class VoiceWithoutAQueue:
    """Like OneCore on Windows: a new phrase replaces the one that is playing."""

    name = "OneCore"

    def __init__(self):
        self.heard, self.polls_left, self.asked = [], 0, Semaphore(0)

    @property
    def speaking(self):
        self.polls_left -= 1
        return self.polls_left > 0

    def output(self, text, interrupt):
        if self.polls_left > 0:
            self.heard[-1] += " (cut off)"
        self.heard.append(text)
        self.polls_left = 10**6 if text == "long" else 3
        self.asked.release()


def test_a_voice_without_a_queue_finishes_each_phrase_unless_it_is_interrupted(monkeypatch):
    voice, speaker = VoiceWithoutAQueue(), speech.Speech()
    monkeypatch.setattr(speech, "find_voice", lambda: voice)
    for text in ("one", "two", "long", "never reached"):
        speaker.say(text, "en", interrupt=False)
    assert all(voice.asked.acquire(timeout=30) for _ in range(3))
    speaker.say("now", "en", interrupt=True)
    assert voice.asked.acquire(timeout=30)
    assert voice.heard == ["one", "two", "long (cut off)", "now"]


def with_screen_reader(p):
    p.services.speech.has_screen_reader = True
    return p.do("see")


def await_the_search():
    for thread in threading.enumerate():
        if thread.name == "screen reader":
            thread.join()


def test_with_a_screen_reader_the_menu_is_read_with_the_key_for_speech(play):
    said = " ".join(with_screen_reader(play()).said)
    assert "Reflex Click" in said
    assert "F2 for speech" in said
    assert not play().services.settings.speech  # it was not saved as the player's choice


def test_a_player_who_turned_speech_off_is_not_spoken_to_again(play):
    assert not with_screen_reader(play()).do("key f2", "see").services.settings.speech
    assert with_screen_reader(play()).said == []


def test_a_player_who_was_added_in_silence_has_not_set_speech(play):
    p = play().click("player-button", "add-player-button", "done-button")
    assert with_screen_reader(p).services.settings.speech


def test_a_script_is_not_told_of_a_screen_reader(play, monkeypatch):
    monkeypatch.setattr(speech, "screen_reader_is_running", lambda: True)
    p = play()
    await_the_search()
    assert p.do("see").said == []


@pytest.mark.parametrize("is_running", [False, True])
def test_a_launch_does_not_wait_for_the_search_and_opens_a_voice_only_for_a_screen_reader(
    is_running, monkeypatch
):
    launched, speaker = Event(), speech.Speech()
    monkeypatch.setattr(speech, "screen_reader_is_running", lambda: launched.wait() and is_running)
    monkeypatch.setattr(speech, "find_voice", VoiceWithoutAQueue)
    with running(parse(["--flags", "offline"]), Devices(VirtualClock(), Audio(), speaker)) as app:
        launched.set()
        await_the_search()
        app.step()
        assert (speaker.worker is not None) == is_running


@pytest.mark.skipif(sys.platform != "linux", reason="Orca runs on Linux")
@pytest.mark.parametrize(("name", "found"), [("orca", True), ("orca-slicer", False)])
def test_orca_is_found_among_the_processes(name, found, tmp_path, monkeypatch):
    monkeypatch.setattr(screen_reader, "PROCESSES", tmp_path)
    for process in ("1", "22"):  # the first has ended, and has no name
        (tmp_path / process).mkdir()
    (tmp_path / "22" / "comm").write_text(f"{name}\n")
    assert screen_reader.screen_reader_is_running() == found


class ManyVoices:
    """The usual voice is the second English one, and the first German one is broken."""

    name, tags = "SAPI", ("en-US", "en-GB", "de-DE", "de_AT", "fr-FR")
    voices_count, get_voice_language = len(tags), tags.__getitem__

    def __init__(self):
        self.number, self.used = 1, SimpleQueue()

    @property
    def voice(self):
        return self.number

    @voice.setter
    def voice(self, number):
        if number == 2:
            raise OSError
        self.number = number

    def output(self, text, interrupt):
        self.used.put(self.tags[self.number])


def test_the_voice_follows_the_language_and_falls_back_on_the_usual_one(monkeypatch):
    voice, speaker = ManyVoices(), speech.Speech()
    monkeypatch.setattr(speech, "find_voice", lambda: voice)
    for language, tag in [("fr", "fr-FR"), ("uk", "en-GB"), ("de", "de_AT"), ("en", "en-GB")]:
        speaker.say("words", language, interrupt=False)
        assert voice.used.get(timeout=30) == tag


def test_voiceover_is_given_the_time_to_read_each_phrase(monkeypatch):
    slept, heard, speaker = [], SimpleQueue(), speech.Speech()
    voice = SimpleNamespace(name="VoiceOver (macOS)", output=lambda *_: heard.put(sum(slept)))
    clock = SimpleNamespace(monotonic=lambda: sum(slept), sleep=slept.append)
    monkeypatch.setattr(speech, "time", clock)
    monkeypatch.setattr(speech, "find_voice", lambda: voice)
    for interrupt, expected in [(False, 0), (False, 2), (True, 2)]:
        speaker.say("a" * 2 * speech.VOICEOVER_LETTERS_PER_S, "en", interrupt)
        assert heard.get(timeout=30) == pytest.approx(expected, abs=0.05)


FAKE_SAY = """#!/bin/sh
case "$2" in
  -g) printf '(\\n    "fr-FR",\\n    "en-GB"\\n)\\n';;
  "?") echo 'Eddy (German (Germany)) de_DE    # Hallo!'
       echo 'Anna                de_DE    # Hallo!'
       echo 'Thomas              fr_FR    # Bonjour !';;
  *) echo "$2: $(cat)" >> "$0.log";;
esac
"""


@pytest.mark.skipif(sys.platform == "win32", reason="needs a shell")
def test_a_mac_without_voiceover_speaks_through_say(tmp_path, monkeypatch):
    (command := tmp_path / "say").write_text(FAKE_SAY)
    command.chmod(0o700)
    monkeypatch.setattr(say, "SAY", str(command))
    monkeypatch.setattr(say, "DEFAULTS", str(command))
    monkeypatch.setattr(speech, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr(speech, "screen_reader_is_running", lambda: False)
    voice = speech.find_voice()
    for language, text in [("de", "-5 Züge"), ("fr", "Salut")]:
        speech.choose_language(voice, language, usual=0)
        voice.output(text, False)
        voice.process.wait()
    assert not voice.speaking
    assert (tmp_path / "say.log").read_text("utf-8") == "Anna: -5 Züge\n: Salut\n"
