"""Taking, changing and giving up seats, and the way from one duel to the next."""

import pytest

from game.features.room.messages import Hello, Join
from game.features.room.server import Arrival
from tests.support.phones import Wire, fill, host_of


def names(p):
    return [p[f"seat-{n}"]["text"] for n in range(1, 5) if f"seat-{n}" in p]


def test_b_gives_up_a_pads_seat_and_start_starts_the_game(play):
    p = play().click("party-button").do("key q", "pad a 1", "pad a 2", "pad b 1")
    assert (p.scene, names(p), p["seat-2-label"]["text"]) == ("party", ["Star", "Heart"], "Pad 1")
    assert p.do("pad start 2").scene == "reflex"


@pytest.mark.parametrize(("wait", "scene"), [(600, "party"), (800, "reflex")])
def test_a_pad_that_has_just_joined_cannot_start_without_the_others(play, wait, scene):
    p = play().click("party-button").wait(1000).do("key q", "pad a").wait(wait)
    assert p.do("pad a").scene == scene


def test_a_full_table_seats_nobody_more_and_remove_frees_its_own_seat(play):
    p = play().click("party-button").do("key q", "key p", "key f", "key j", "pad y")
    assert names(p) == ["Star", "Drop", "Heart", "Clover"]
    assert names(p.click("seat-2", "seat-2-leave")) == ["Star", "Heart", "Clover"]
    assert [p[f"corner-2-key-{n}"]["text"] for n in (1, 2)] == ["P", "L"]


def test_a_pad_that_is_unplugged_in_the_lobby_is_shown_as_lost(play):
    p = play().click("party-button").do("key q", "pad a", "unplug")
    assert p["seat-2-label"]["text"] == "Pad lost"
    assert p.do("pad a 2")["seat-2-label"]["text"] == "Pad 1"


def test_the_steppers_of_a_seat_change_that_seat_alone(play):
    p = play().click("party-button").do("key q", "key p").click("computer-3")
    p.click(
        "seat-2",
        "seat-2-pace",
        "seat-2-pace",
        "back-button",
        "seat-3",
        "seat-3-level",
        "back-button",
    )
    seats = p.app.scenes.top.seating.seats
    assert [(seat.pace, seat.level) for seat in seats] == [(1, ""), (2, ""), (1, "hard")]


def test_options_are_offered_only_for_games_that_have_some(play):
    p = play().click("party-button", "party-reflex")
    assert not p["change-button"]["enabled"]
    p.click("party-match", "change-button")
    assert ("pairs-6" in p, "measure-area" in p) == (True, False)
    assert "6 pairs" in p.choose("pairs-6").click("done-button")["party-options"]["text"]


def after_the_first_duel(play):
    p = play("--size", "640x480").click("party-button").do("key q", "key p")
    return p.click("start-button").wait(300).play_duel()


def test_a_pads_back_cannot_leave_the_standings_and_a_new_cup_starts_from_nothing(play):
    p = after_the_first_duel(play).do("pad b")
    assert [p.value(f"cup-{n}") for n in (1, 2)] == [2, 0]
    p.click("back-button").wait(400).click("start-button").wait(400).click("confirm-button").wait(
        400
    )
    assert p["round-label"]["text"].startswith("Game 1 of 3")
    assert [p.play_duel("p").value(f"cup-{n}") for n in (1, 2)] == [0, 2]


def test_someone_else_in_a_seat_goes_on_with_no_points(play):
    p = after_the_first_duel(play)
    p.services.store.players.add("Ada", "sun")
    p.click("back-button", "seat-1", "seat-1-player", "back-button")
    assert (p.app.scenes.top.cup.totals, "continue-button" in p) == ([0, 0], True)


def test_a_rematch_starts_again_from_no_points_and_back_leads_to_the_seats(play):
    p = play("reflex", "--mode", "duel", "--size", "640x480").do("key q", "key p")
    p.click("start-button").wait(300).play_duel("p")
    assert (p.value("party-winner"), p["party-winner"]["text"]) == (2, "Drop wins!")
    assert [p.do("key a").value(f"seat-{n}") for n in (1, 2)] == [0, 0]
    assert p.wait(400).play_duel().do("key escape").scene == "party"


def test_coming_back_to_the_lobby_nobody_is_ready_any_more(play):
    p = play().click("party-button").do("key q", "key p").wait(800).do("key q", "key p")
    assert [p[f"seat-{n}-ready"]["state"] for n in (1, 2)] == ["ready"] * 2
    p.click("change-button", "back-button")
    assert [p[f"seat-{n}-ready"]["state"] for n in (1, 2)] == ["waiting"] * 2


def test_a_party_has_forty_seats_with_those_at_the_machine(play):
    p = play().click("party-button").do("key q").click("phones-button")
    fill(room := host_of(p).room, 39)
    room.greet(late := Wire(), Hello("en", "", ""), 0)
    host_of(p).server.inbox.put(Arrival(late, Join(room.code, "Late", "fox")))
    assert p.wait(200).value("player-count") == 40
    assert p.do("key p").value("player-count") == 40
