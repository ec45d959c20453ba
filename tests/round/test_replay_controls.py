"""Moving about in a replay."""

import pytest

from game.engine.ui.scene import Push
from game.round.replay import ReplayScene, clock_time
from tests.support.simulation import new_round


@pytest.fixture
def p(play):
    """Twenty seconds of Match Color, with a slip after five."""
    round = new_round("match", "classic", 1, pairs="6")
    order = sorted(range(12), key=lambda card: round.model.cards[card].face)
    for time, cards in ((1000, order[:3:2]), (5000, order[:3:2]), (20_000, order)):
        round.advance(time)
        for card in cards:
            round.play(str(card))
    p = play("--size", "640x480")
    p.app.scenes.change(Push(ReplayScene(p.app.scenes.top.arcade, round.record())))
    return p.do("see")


def test_the_speeds_go_round_and_half_speed_takes_twice_as_long(p):
    assert [p.click("speed-button").value("speed-button") for _ in range(3)] == [2, 4, 0.5]
    assert p.wait(200).value("replay-bar") == 100
    assert p.click("speed-button").value("speed-button") == 1


def test_an_arrow_moves_a_twentieth_in_silence_and_back_undoes_the_moves(p):
    p.do("key right")
    assert (p["replay-time"]["text"], len(p.cards("up")), p.sounds) == ("0:01 / 0:20", 2, [])
    p.do("key left", "key left")
    assert (p.value("replay-bar"), p.cards("up")) == (0, [])
    assert p.wait(1100).sounds == ["turn", "mismatch"]


def test_the_bar_marks_the_slip_and_the_cards_take_no_input(p):
    bar = next(widget for widget in p.app.scenes.widgets if widget.id == "replay-bar")
    assert (bar.art.markers, p.click("card-0").cards("up")) == ((0.25,), [])


def test_it_stops_on_the_headline_and_plays_again_from_the_start(p):
    p.app.scenes.top.seek(19_950)
    p.wait(200)
    assert (p["message"]["text"], p["play-button"]["text"], p.value("replay-bar")) == (
        "You win!",
        "Play",
        20_000,
    )
    assert p.click("play-button").wait(100).value("replay-bar") == 100


def test_leaving_the_window_pauses_it(p):
    assert p.wait(100).do("blur").wait(100).value("replay-bar") == 100


def test_a_time_is_rounded_down_to_minutes_and_seconds():
    assert [clock_time(ms) for ms in (999, 59_999, 60_000, 605_000)] == [
        "0:00",
        "0:59",
        "1:00",
        "10:05",
    ]
