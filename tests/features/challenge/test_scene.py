"""A friend's challenge, through the real loop."""

import pygame
import pytest

from game.core.challenge import Challenge, write_code
from game.core.model import Score
from game.engine.ui.intents import Controller, Device, Press
from tests.support.simulation import FIRST_GAMES, RULES, any_record


def deal_of(p):
    return p.model.dealt_values()


@pytest.mark.parametrize(("streak", "verdict"), [(0, "lost"), (1, "draw"), (2, "won")])
def test_a_friend_gets_the_same_deal_and_is_told_who_won(play, home, streak, verdict):
    p = play("higher-lower", "--mode", "close-call").start_with("region-asia")
    dealt = deal_of(p)
    p.play_higher_lower(1).details().click("copy-button")
    pygame.scrap.put_text(f"Beat this: {pygame.scrap.get_text()}!")
    friend = play("--home", home / "friend", "--seed", "other").open_code_entry()
    assert deal_of(friend.do("key ctrl+v", "key return")) == dealt
    friend.click("start-button").play_higher_lower(streak)
    assert (friend["challenge-result"]["state"], friend.detail("best-result") or 0) == (
        verdict,
        streak,
    )


def test_practice_has_no_code(play):
    p = play("higher-lower", "--mode", "practice").click("start-button", "end-button")
    assert (p.finished, "challenge-code" in p) == (True, False)


def code_for(game, mode, score, pace=1.0):
    setup = RULES[game].new_setup(mode, {}, 7)._replace(pace=pace)
    return write_code(Challenge(setup, score), FIRST_GAMES)


def test_a_lost_challenge_claims_no_win(play):
    p = play("match").play_match()  # so that there is neither a new star nor a best to cheer
    (earlier,), best = p.history(), Score(10)
    rank = RULES["match"].mode("classic").scoring.rank(best)
    p.services.store.add(any_record("match", rank=rank, result=earlier.result._replace(score=best)))
    p = play("--challenge", code_for("match", "classic", Score(10))).play_match()
    assert (p["message"]["text"], p["challenge-result"]["state"], p.sounds[-1]) == (
        "Round complete",
        "lost",
        "match-lose",
    )
    p = play("--challenge", code_for("reflex", "classic", Score(15, 1))).click("start-button")
    assert p.play_reflex(hits=8)["message"]["text"] == "Round complete"


def test_each_side_is_labelled_with_its_own_timing_and_more_time_is_remarked(play):
    play().set(pace=2.0)
    p = play("--challenge", code_for("higher-lower", "classic", Score(1)))
    assert p["round-label"]["text"].endswith("More time ×2 · To beat: 1 point (Standard timing)")
    p.click("start-button").play_higher_lower(2)
    assert p.details()["challenge-timing"]["text"] == "You had more time than your friend."


def test_a_slow_median_is_carried_exactly(play):
    p = play("--challenge", code_for("reflex", "reaction", Score(2450)))
    assert "2,450 ms" in p["round-label"]["text"]
    assert p.click("start-button").play_reflex(2200, 1)["challenge-result"]["state"] == "won"


@pytest.mark.parametrize("confirm", ["key k", "key return"])
def test_a_code_can_be_confirmed_when_confirm_is_bound_to_a_letter(play, confirm):
    p = play()
    p.set(keys=p.services.settings.keys | {"confirm": "k"}).open_code_entry()
    assert p.do("key k").value("code-field") == "K"
    p.do("key backspace", *(f"key {c}" for c in code_for("match", "classic", Score(12)).lower()))
    assert p.do(confirm).scene == "match"


def test_a_second_try_is_practice_with_no_best_star_or_verdict_even_after_a_restart(play):
    code = code_for("higher-lower", "classic", Score(1))
    p = play("--challenge", code).begin()
    assert "challenge-repeat" not in p.play_higher_lower(0).wait(500)
    for restarts in (False, True):
        p = play("--challenge", code).begin() if restarts else p.click("play-again-button")
        p.play_higher_lower(6).wait(500)
        assert p["round-label"]["text"].endswith("Practice")
        assert ({"challenge-result", "medal"} & p.widgets.keys(), p.detail("best-result")) == (
            set(),
            None,
        )
    p.click("menu-button", "records-button", "records-higher-lower")
    assert p["best-classic-result"]["text"] == "No best yet"
    assert "A friend's code · Practice" in p["round-2"]["text"]


@pytest.mark.parametrize("way", ["code", "replay"])
def test_learning_the_daily_board_from_a_friend_makes_it_practice(play, run, home, way):
    code = play("match", "--daily", "--player", "Ada").play_match().detail("challenge-code")
    if way == "code":
        play("--challenge", code).play_match()
    else:
        run("replay", 1, "--save", home / "round.json")
        assert play().do(f"drop {home / 'round.json'}").scene == "replay"
    p = play("match", "--daily").play_match()
    assert (p.history()[-1].play_context, "medal" in p, "new-best" in p) == (
        "daily-practice",
        False,
        False,
    )


def test_a_code_with_en_dashes_in_a_sentence_is_taken_pasted_or_as_an_argument(play):
    code = code_for("match", "classic", Score(10)).replace("-", "–")
    message = f"Try this: {code}, if you dare"
    assert play("--challenge", message).scene == "match"
    p = play().open_code_entry()
    pygame.scrap.put_text(message)
    assert p.do("key ctrl+v", "key return").scene == "match"


def test_a_held_key_types_one_character_of_a_code(play):
    p = play().open_code_entry()
    press = Press(Controller(Device.KEYBOARD), "a", None, typed="a")
    for each in (press, press._replace(is_repeat=True)):
        p.app.scenes.top.capture(each)
    assert p.app.scenes.top.code.characters == "A"
