"""How a round starts, pauses and ends in any game."""

import pytest

from game.core.challenge import Challenge, write_code
from game.core.model import Score
from tests.support.simulation import FIRST_GAMES, RULES

SMALL = "--size", "640x480"


def challenged(play, game, score, **options):
    setup = RULES[game].new_setup("classic", options, 7)
    return play(*SMALL, "--challenge", write_code(Challenge(setup, score), FIRST_GAMES))


def pairs(p):
    order = sorted(range(len(p.model.cards)), key=lambda card: p.model.cards[card].face)
    return [f"card-{card}" for card in order]


@pytest.mark.parametrize(
    ("friends_moves", "verdict", "headline", "sound"),
    [
        (7, "won", "You win!", "match-perfect"),
        (6, "draw", "Round complete", "match-perfect"),
        (5, "lost", "Round complete", "match-win"),  # for its new stars
    ],
)
def test_only_beating_a_friend_is_headlined_as_a_win(play, friends_moves, verdict, headline, sound):
    p = challenged(play, "match", Score(friends_moves), pairs="6")
    p.click(*pairs(p))
    assert (p["challenge-result"]["state"], p["message"]["text"], p.sounds[-1]) == (
        verdict,
        headline,
        sound,
    )


@pytest.mark.parametrize(("streak", "sound"), [(0, "lose"), (1, "win"), (2, "win")])
def test_a_streak_that_reaches_a_friends_ends_happily(play, streak, sound):
    p = challenged(play, "higher-lower", Score(1)).begin().play_higher_lower(streak)
    assert p.sounds[-1] == f"higher-lower-{sound}"


def test_the_stars_are_heard_after_the_finale_and_then_the_mascot(play):
    p = play("match", *SMALL).click("change-button", "pairs-6", "start-button")
    for voice in ("voice-proud", "voice-cheer"):
        *first, last = pairs(p)
        sounds = p.click(*first).wait(500).click(last).wait(1700).sounds
        assert sounds[-5:] == ["match-perfect", "medal-1", "medal-2", "medal-3", voice]
        assert "deal" in p.click("reset-button").sounds[-2:]


def test_a_pause_gives_the_focus_back_to_the_card_that_had_it(play):
    p = play("match", *SMALL).do("key return", "key right", "key down", "key escape")
    assert p["resume-button"]["focused"]
    assert p.do("key return")["card-6"]["focused"]


def test_the_board_can_be_paused_before_its_first_card(play):
    p = play("match", *SMALL).do("pad start")
    assert "resume-button" in p
    assert len(p.do("pad start").cards("down")) == 20


def test_leaving_the_window_pauses_a_count_in_but_not_a_start_screen(play):
    p = play("reflex", *SMALL).do("blur")
    assert "resume-button" not in p
    assert "resume-button" in p.begin().do("blur").click("resume-button").wait(900).do("blur")
    assert p.click("resume-button")["circle"]["text"] == "3"


@pytest.mark.parametrize(
    ("game", "mode"), [("reflex", "survival"), ("higher-lower", "close-call"), ("match", "versus")]
)
def test_the_players_relaxed_timing_reaches_the_round_and_its_title(play, game, mode):
    p = play(*SMALL).set(pace=2.0).click(f"menu-{game}").start_with(f"mode-{mode}")
    assert p.model.setup.pace == 2
    assert p["round-label"]["text"].endswith("More time ×2")
