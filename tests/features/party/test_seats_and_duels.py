"""What the lobby shows of each seat and choice, and what a duel does between its moves."""

import pytest

from game.engine.desktop.audio import CommonSound
from tests.features.screens import effects_started, keys_of, selected, values, widget
from tests.support import SAMPLES


@pytest.fixture
def p(play):
    return play("--size", "640x480").click("party-button")


def corners(p):
    return [seat.corner for seat in p.app.scenes.top.seating.seats]


def test_keys_a_tap_and_the_computer_each_take_their_own_corner_with_a_sound(p):
    p.sounds = []
    assert p.do("key j").sounds.count(CommonSound.NOTICE.value) == 1
    assert corners(p.click("computer-1").do("tap corner-2")) == [3, 0, 1]
    assert not {"seat-2-pace", "seat-1-player", "seat-2-level"} & p.widgets.keys()


def test_a_seated_pair_takes_no_second_seat_with_its_other_key(p):
    assert corners(p.do("key q", "key a", "key q")) == [0]


def test_the_free_seat_offers_a_pair_that_is_free(p):
    assert corners(p.do("pad a", "key q")) == [0, 1]
    assert (keys_of(p, "corner-3"), "F / V" in widget(p, "corner-3").speech) == ("F / V", True)


def test_a_guest_is_called_that_until_a_saved_player_takes_the_seat(p):
    p.services.store.players.add("Ada", "sun")
    p.do("key q", "key p")
    assert p.click("seat-2")["seat-2-player"]["text"] == "Guest"
    p.click("seat-2-player", "seat-2-pace")
    assert (p["seat-2-player"]["text"], p.value("seat-2-symbol")) == ("Ada", "turtle")
    assert p["seat-2-pace"]["text"] == "More time ×1.5"
    assert p.click("back-button", "seat-1")["seat-1-pace"]["text"] == "Standard timing"


def test_a_seat_says_that_its_pad_is_lost(p):
    assert p.do("key q", "pad a", "unplug")["seat-2-label"]["text"] == "Pad lost"


def test_start_on_a_pad_starts_wherever_the_focus_is(p):
    p.do("key q", "pad a").wait(800).do("pad up", "pad up")
    assert p.do("pad start").scene == "reflex"


def test_a_newcomer_puts_the_focus_back_on_start(p):
    p.do("key q", "key tab", "key tab", "key p")
    assert p.do("key return").scene == "reflex"


def test_one_choice_is_lit_and_the_cup_can_be_chosen_again(p):
    about = p["party-options"]["text"]
    assert selected(p, "party-") == ["party-cup"]
    assert selected(p.click("party-match"), "party-") == ["party-match"]
    assert p["party-options"]["text"] != about
    p.click("party-cup").do("key q", "key p").click("start-button")
    assert (p.scene, "1 of 3" in p["round-label"]["text"]) == ("reflex", True)


def test_the_cups_options_are_those_of_every_game_that_has_some_and_follow_a_press(play):
    p = play().click("party-button", "change-button")
    assert ("reflex-title" in p, "higher-lower-title" in p) == (False, True)
    assert selected(p.choose("pairs-6"), "pairs-") == ["pairs-6"]


def test_a_duel_can_go_back_from_an_own_table_to_the_countries(play):
    p = play("higher-lower", "--mode", "duel").play_table(SAMPLES / "lists" / "years.csv")
    assert "year-button" in p.click("change-button")
    assert "year-button" not in p.click("built-in-button")
    p.click("done-button").do("key q", "key p").click("start-button")
    assert p.model.setup.list_id == ""


def test_a_lobby_with_no_cup_under_way_is_empty_the_next_time(p):
    assert corners(p.do("key q", "key p").click("back-button", "party-button")) == []


def test_between_two_games_the_next_is_named_and_late_presses_are_ignored(p, monkeypatch):
    effects = effects_started(p.do("key q", "key p").click("start-button"), monkeypatch)
    while not p.finished:
        if not p.await_circle("green", 200).finished:
            p.do("key p")
        while not p.finished and p["circle"]["state"] == "green":
            p.wait(200)
    assert p.do("key p").finished
    assert (effects[-1].anchor, p["next-button"]["text"]) == ("seat-2", "Next game")
    assert "Higher or Lower" in p["next-game"]["text"]
    p.wait(1000).do("key p", "key q")
    assert [p[f"seat-{n}-ready"]["state"] for n in (1, 2)] == ["ready", "ready"]
    p.do("key p")
    assert (p.scene, "2 of 3" in p["round-label"]["text"]) == ("higher-lower", True)


def test_a_cup_waits_through_a_lone_duel_and_notices_a_pad_lost_on_the_menu(p):
    p.do("key q", "pad a").click("start-button").play_duel().click("back-button").wait(400)
    assert "continue-button" not in p.choose("party-match")
    p.click("start-button")
    assert (p.scene, " of " in p["round-label"]["text"]) == ("match", False)
    p.to_menu().do("unplug").click("party-button").choose("party-cup")
    assert ("continue-button" in p, p["seat-2-label"]["text"]) == (True, "Pad lost")


def test_the_tally_counts_the_duel_that_has_just_ended_here_and_in_the_lobby(p):
    p.services.store.players.add("Ada", "sun")
    p.do("key q", "key p").click(
        "seat-2", "seat-2-player", "back-button", "party-reflex", "start-button"
    ).play_duel("p")
    assert p["party-tally"]["text"].split()[-4:-1] == ["0", ":", "1"]
    assert p["rematch-button"]["text"] == "Rematch"
    assert p.click("back-button").find("party-tally")["party-tally"]["text"].split()[-2] == "1"


def test_seats_are_changed_from_the_pause_and_no_key_reaches_menu_or_pause_in_a_duel(p):
    p.do("key q", "key p").click("start-button")
    assert "back-button" not in p
    assert [widget(p, id).control.focusable for id in ("menu-button", "pause-button")] == [
        False
    ] * 2
    assert ("resume-button" in p.click("menu-button"), p.click("menu-button").scene) == (
        True,
        "party",
    )


def test_a_duel_counts_in_aloud_and_a_seats_key_ends_its_pause(p):
    p.do("key q", "key p").click("party-reflex", "start-button").await_circle("green", 200)
    p.click("pause-button").wait(600).do("key p")
    assert ("resume-button" in p, values(p, "seat-1", "seat-2")) == (False, [0, 0])
    count, p.sounds = int(p["count-in"]["text"]), []
    assert (int(p.wait(800)["count-in"]["text"]), len(p.sounds)) == (count - 1, 1)


@pytest.mark.parametrize(
    ("comeback", "label"), [("click touch-button", "Touch"), ("key j", "J / N")]
)
def test_a_seat_is_labelled_with_what_took_over_from_its_pad(p, comeback, label):
    p.do("key q", "pad a").click("start-button").do("unplug", comeback).click("resume-button")
    assert p["seat-2-label"]["text"] == label


@pytest.mark.parametrize(("second", "by_tap"), [("click computer-2", True), ("key p", False)])
def test_the_hint_is_for_tapping_only_if_every_person_taps(p, second, by_tap):
    p.do("tap corner-1", second).click("party-higher-lower", "start-button")
    assert p["hint"]["text"].startswith("Tap an arrow" if by_tap else "Your upper key")


def test_a_duel_against_the_clock_keeps_its_title_unspoken_and_tells_each_pair_its_keys(p):
    p.do("key j", "key q").click("party-higher-lower", "start-button")
    assert (widget(p, "game-title").speech, widget(p, "game-title").detail) == (
        "",
        "Higher or Lower",
    )
    assert [p[f"seat-{n}-label"]["text"][0] for n in (1, 2)] == ["J", "Q"]


def test_nobody_turns_a_card_with_the_keys_of_a_rival_or_of_no_seat(p):
    p.do("key q", "key p").click("party-match", "start-button")
    assert p.do(f"key {'la'[p.value('turn') - 1]}", "key v", "pad a").cards("up") == []
