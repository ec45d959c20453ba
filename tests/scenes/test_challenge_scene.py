"""A friend's challenge, through the real loop."""

import pygame
import pytest


def deal_of(p):
    return p.model.deal()


@pytest.mark.parametrize(("streak", "verdict"), [(0, "lost"), (1, "draw"), (2, "won")])
def test_a_friend_gets_the_same_deal_is_told_who_won_and_sets_no_best(play, home, streak, verdict):
    p = play("higher-lower", "--mode", "close-call").click("region-asia", "start-button")
    dealt = deal_of(p)
    p.play_higher_lower(1).wait(500).click("copy-button")
    pygame.scrap.put_text(f"Beat this: {pygame.scrap.get_text()}!")
    friend = play("--home", home / "friend", "--seed", "other").click("challenge-button")
    assert deal_of(friend.do("key ctrl+v", "key return")) == dealt
    friend.click("start-button").play_higher_lower(streak)
    assert (friend["challenge-result"]["state"], friend.value("high-score")) == (verdict, 0)


def test_practice_has_no_code(play):
    p = play("higher-lower", "--mode", "practice").click("start-button", "end-button")
    assert (p.finished, "challenge-code" in p) == (True, False)
