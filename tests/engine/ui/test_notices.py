"""Passing messages."""

from game.engine.ui.notices import Notices


def posted(*texts):
    notices = Notices()
    for text in texts:
        notices.post(text)
    return notices


def test_notices_that_come_together_show_once_each_and_at_most_three():
    assert posted("a", "b", "a").showing == ("b", "a")
    assert posted("a", "b", "c", "d").showing == ("b", "c", "d")


def test_a_later_notice_replaces_the_last_and_has_its_own_eight_seconds():
    notices = posted("a")
    notices.update(5000)
    notices.post("b")
    notices.update(7999)
    assert notices.showing == ("b",)
    notices.update(1)
    assert notices.showing == ()
