"""Finding a voice."""

from threading import Event, Semaphore

from game.engine.desktop import speech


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
