"""With speech on, a start takes at most 40 words and a result 25, in every language."""

import pytest

from game.engine.ui.translation import languages
from tests.support.simulation import RULES, SOLO_MODES

START_WORDS, RESULT_WORDS = 40, 25


def too_long(p, limit, stays=()):
    """What the screen says in each language where that is too much.

    A start is heard as on the first visit of a launch. A result follows its round, so what has
    stayed on the screen since then is not said again.
    """
    narrator, found = p.app.narrator, {}
    for language in languages():
        p.set(language=language).said.clear()
        kept = {id: narrator.said[id] for id in stays if id in narrator.said}
        narrator.start_over()
        narrator.said = kept
        if not stays:
            narrator.said_once.clear()
        said = " ".join(p.set(speech=True).said)
        assert said
        if sum(any(map(str.isalnum, word)) for word in said.split()) > limit:
            found[language] = said
    p.set(language="en")
    return found


def long_result(p):
    return too_long(p.wait(600), RESULT_WORDS, stays=("game-title", "round-label"))


@pytest.fixture
def listen(play):
    def start(*arguments):
        p = play(*arguments).set(speech=True, reduced_motion=True)
        return p.do("key f3")

    return start


@pytest.mark.parametrize(("game", "mode"), SOLO_MODES)
def test_the_start_and_the_result_of_every_mode(listen, game, mode):
    p = listen(game, "--mode", mode)
    starts = too_long(p, START_WORDS)
    assert (starts, long_result(p.begin().play_to_the_end())) == ({}, {})


def test_a_win_with_stars_that_beats_the_best(listen):
    p = listen("reflex").begin().play_reflex(hits=1).wait(600).begin().play_reflex(hits=8)
    assert (long_result(p), "medal" in p) == ({}, True)


@pytest.mark.parametrize("game", ["reflex", "higher-lower"])
def test_a_result_that_offers_to_take_it_easy(listen, game):
    p = listen(game)
    for _ in range(3):
        p.wait(600).click("start-button" if "start-button" in p else "play-again-button")
        if game == "reflex":
            p.play_reflex(hits=1, greens=1).click("circle")
        else:
            p.play_higher_lower(1)
    assert (long_result(p), "easy-button" in p) == ({}, True)


@pytest.mark.parametrize("game", RULES)
def test_a_daily_leg(listen, game):
    p = listen(game, "--daily")
    assert (long_result(p.begin().play_to_the_end()), "leg-points" in p) == ({}, True)


@pytest.mark.parametrize("game", RULES)
def test_a_friends_challenge_with_several_players_at_home(play, listen, game):
    code = play(game, "--player", "Ana").begin().play_to_the_end().detail("challenge-code")
    p = listen("--challenge", code, "--player", "Ben").begin().play_to_the_end()
    assert (long_result(p), "challenge-result" in p) == ({}, True)
