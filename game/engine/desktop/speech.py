"""Speaks through the player's screen reader or the system's voice, on a thread of its own."""

import re
import sys
import time
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread
from typing import Any, NamedTuple

from game.engine.desktop.screen_reader import screen_reader_is_running

_POLL_S, _MAX_PHRASE_S = 0.02, 60
# These voices drop the phrase that is playing when they are given another, even if told not to.
_VOICES_WITHOUT_A_QUEUE = ("OneCore", "say")
# VoiceOver does too, and does not tell when it has finished. This is about its usual speed.
VOICEOVER_LETTERS_PER_S = 16


class _Utterance(NamedTuple):
    """Words that wait for the voice."""

    text: str
    language: str
    interrupt: bool


def find_voice() -> Any:
    """Open the screen reader or system voice. It takes a second or two, and raises if none."""
    if sys.platform == "darwin" and not screen_reader_is_running():
        from game.engine.desktop.say import SayVoice

        return SayVoice()
    import prism

    context = prism.Context()
    voice = context.create_best()
    voice.context = context  # the context has to live as long as the voice
    return voice


def _usual_voice(voice: Any) -> int | None:
    """The number of the voice that the system starts with. A screen reader does not say."""
    with suppress(Exception):
        return int(voice.voice)
    return None


def choose_language(voice: Any, language: str, usual: int | None) -> None:
    """Switch to a voice for the language, or else the usual one. A screen reader keeps its own."""
    with suppress(Exception):
        tags = [voice.get_voice_language(i).lower() for i in range(voice.voices_count)]
        matching = [i for i, tag in enumerate(tags) if re.split("[-_]", tag)[0] == language]
        if not matching or usual in matching:
            matching = [] if usual is None else [usual]
        for number in sorted(matching, key=lambda i: len(tags[i])):
            with suppress(Exception):  # a voice can be listed and still fail to load
                voice.voice = number
                return


class Speech:
    """Queues words for the voice. `missing` turns true if there proves to be no voice."""

    def __init__(self) -> None:
        self.queue: SimpleQueue[_Utterance] = SimpleQueue()
        self.worker: Thread | None = None
        self.missing = False
        self._latest_interruption: _Utterance | None = None  # while it waits in the queue
        self.has_screen_reader = False
        self._likely_end = 0.0  # of the phrase that VoiceOver is reading

    def look_for_screen_reader(self) -> None:
        """Returns at once. `has_screen_reader` turns true a moment later, if one is running."""

        def look() -> None:
            self.has_screen_reader = screen_reader_is_running()

        Thread(target=look, name="screen reader", daemon=True).start()

    def say(self, text: str, language: str, interrupt: bool) -> None:
        if self.missing:
            return
        utterance = _Utterance(text, language, interrupt)
        if interrupt:
            self._latest_interruption = utterance
        self.queue.put(utterance)
        if self.worker is None:
            self.worker = Thread(target=self.work, name="speech", daemon=True)
            self.worker.start()

    def work(self) -> None:
        try:
            voice = find_voice()
        except Exception:  # no voice, or a system too old to load the library
            self.missing = True
            return
        language, usual = "", _usual_voice(voice)
        while True:
            utterance = self.queue.get()
            if not utterance.interrupt:
                self._wait_for_silence(voice)
            if self._latest_interruption is utterance:
                self._latest_interruption = None
            elif self._latest_interruption:
                continue  # it would be cut off at once
            if utterance.language != language:
                choose_language(voice, language := utterance.language, usual)
            with suppress(Exception):  # a screen reader can be closed at any moment
                voice.output(utterance.text, utterance.interrupt)
                self._likely_end = time.monotonic() + len(utterance.text) / VOICEOVER_LETTERS_PER_S

    def _is_in_the_way(self, voice: Any) -> bool:
        """Whether a phrase is playing that the next one would cut off."""
        if voice.name.startswith("VoiceOver"):
            return time.monotonic() < self._likely_end
        return voice.name in _VOICES_WITHOUT_A_QUEUE and bool(voice.speaking)

    def _wait_for_silence(self, voice: Any) -> None:
        give_up = time.monotonic() + _MAX_PHRASE_S
        with suppress(Exception):
            while self._is_in_the_way(voice):
                if self._latest_interruption or time.monotonic() > give_up:
                    return
                time.sleep(_POLL_S)
