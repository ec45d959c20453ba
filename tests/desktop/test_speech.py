"""Finding a voice."""

from threading import Event

from game.desktop import speech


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
