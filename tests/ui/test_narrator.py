"""What is spoken."""

import pytest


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
