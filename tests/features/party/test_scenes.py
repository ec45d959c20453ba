import json

import pygame
import pytest

from game.engine.desktop import window
from game.engine.gfx import icons
from game.engine.ui.theme import STANDARD
from game.features.atlas.model import Atlas
from tests.features.screens import keys_of
from tests.support import SAMPLES
from tests.support.monkey import Monkey


def points(p):
    return [p.value(f"seat-{n}") for n in range(1, 5) if f"seat-{n}" in p]


def test_from_the_menu_to_the_first_green_takes_four_presses(play):
    p = play().click("party-button").do("key p", "key q", "key return").await_circle("green")
    assert p.clock.now() < 4600
    p.wait(203).do("key l").wait(14).do("key a")
    assert points(p) == [1, 0]
    assert [p[f"seat-{n}-remark"]["text"][0] for n in (1, 2)] == ["2", "+"]
    assert p["seat-2-remark"]["text"] == "+14 ms"
    assert p["seat-1"]["rect"][0] > p["seat-2"]["rect"][0]  # each sits on the side of their keys


def test_keys_pads_and_touch_play_together_and_share_a_millisecond(play):
    p = play("reflex", "--mode", "duel").do("pad x 2", "tap corner-2", "key f", "pad a 1", "key q")
    assert [p[f"seat-{n}-label"]["text"] for n in (1, 2, 4)] == ["Pad 1", "Touch", "Pad 2"]
    assert p["seat-3-label"]["text"] == "F / V"
    p.click("start-button").await_circle("green").wait(300)
    p.do("pad a 3", "key q", "key space", "tap seat-2", "pad x 1", "wait 1", "key v")
    assert points(p) == [0, 1, 0, 1]


def test_a_party_needs_two_seats_and_a_person(play):
    p = play().click("party-button", "computer-1", "computer-2")
    assert not p["start-button"]["enabled"]
    p.click("seat-1", "seat-1-leave").do("key q")
    assert p["start-button"]["enabled"]
    assert not p.click("seat-1", "seat-1-leave")["start-button"]["enabled"]


def test_pairs_go_by_place_and_can_be_remapped(play):
    p = play().click("party-button")
    p.post(pygame.KEYDOWN, key=pygame.K_m, scancode=pygame.KSCAN_Q, mod=0, unicode="m")
    assert keys_of(p.click("seat-1"), "seat-1") == "Q / A"
    p.click("controls-button", "bind-pair-1-upper").do("key escape")
    assert "needs that key" in p["notice"]["text"]
    p.click("bind-pair-1-upper").do("key w")
    p = play().click("party-button").do("key q", "key w")
    assert (points(p), p["seat-1-label"]["text"]) == ([0], "W / A")


@pytest.mark.parametrize(("comeback", "press"), [("pad a 5", "pad a 5"), ("key j", "key n")])
def test_a_lost_pad_pauses_and_its_player_comes_back(play, comeback, press):
    p = play("reflex", "--mode", "duel").do("pad a", "key q").click("start-button")
    p.do("unplug 2")
    assert "resume-button" not in p
    p.do("unplug 1")
    assert p["pad-lost"]["text"].startswith("Star")
    p.do(comeback)
    assert "pad-lost" not in p
    p.click("resume-button").wait(2500).await_circle("green").do(press)
    assert points(p) == [1, 0]


def test_no_stray_button_of_a_pad_ends_a_party(play):
    p = play().click("party-button").do("pad a 1", "pad a 2", "pad a 2", "pad a 3", "pad b 3")
    assert (p.scene, points(p)) == ("party", [0, 0])
    p.do("key q", "pad start").play_duel().do("pad b 2")
    assert p.value("party-winner") == 3


def test_a_pad_that_is_lost_between_games_is_waited_for_and_touch_can_replace_it(play):
    p = play().click("party-button").do("key q", "pad a").click("start-button").play_duel()
    p.do("unplug").click("next-button", "touch-button", "resume-button").wait(2500)
    assert p.do("tap seat-2-lower")["seat-2"]["state"] == "answered"


def test_an_answer_stays_hidden_until_the_reveal(play):
    def shown(key):
        p = (
            play("higher-lower", "--mode", "duel", pixels=True)
            .do("key q", "key p")
            .click("start-button")
        )
        return p, p.do(key).widgets, p.pixels()

    (_, *higher), (p, *lower) = shown("key q"), shown("key a")
    assert higher == lower
    assert p["seat-1"]["state"] == "answered"
    assert sorted(points(p.do("key p"))) == [0, 12]


def test_the_questions_come_from_any_measure_or_list(play):
    p = play("higher-lower", "--mode", "duel").do("key q", "key p")
    p.click("change-button", "measure-area", "done-button", "start-button")
    assert p.model.question.known.measure == "area"
    p.play_table(SAMPLES / "lists" / "class.csv")
    assert (p.scene, points(p)) == ("party", [0, 0])
    assert p.wait(300).click("start-button").play_duel().history()[0].setup.list_name == "class"


def test_a_pad_turns_cards_only_on_its_own_turn(play):
    p = play("match", "--mode", "duel").do("pad a 1", "pad a 2").click("start-button")
    turn = p.value("turn")
    assert not p.do(f"pad a {3 - turn}").cards("up")
    assert p.do(f"pad right {turn}", f"pad a {turn}").cards("up") == ["card-1"]


@pytest.mark.parametrize("card", [0, 7, 19])
def test_a_pair_of_keys_reaches_any_card_in_five_presses_by_its_arrows(play, card):
    p = play("match", "--mode", "duel").do("key q", "key p").click("start-button")
    upper, lower = ("qa", "pl")[p.value("turn") - 1]
    for _ in range(5):
        if not p.cards("up"):
            arrow = next(w.art.badge for w in p.app.scenes.widgets if w.id == f"card-{card}")
            p.do(f"key {upper if arrow is icons.UP else lower}")
    assert p.cards("up") == [f"card-{card}"]


def test_a_seat_has_its_players_relaxed_timing(play):
    play("--player", "Gran").set(pace=2.0)
    p = (
        play("reflex", "--mode", "duel")
        .do("key q", "key p")
        .click("seat-2", "seat-2-player", "back-button", "start-button")
    )
    assert (p["seat-2"]["text"], p["seat-2-label"]["text"]) == ("Gran", "P / L · More time ×2")
    p.await_circle("green", 10).wait(200).do("key q").wait(100).do("key p")
    assert points(p) == [0, 1]


def test_the_cup_is_stored_and_leaves_solo_records_alone(play, run):
    play("--player", "Ann")
    p = play("--size", "640x480").do("key f2").click("party-button").do("key q", "key p")
    p.click("seat-2", "seat-2-player", "back-button", "start-button").play_duel()
    assert (points(p), p.value("party-winner"), p.value("cup-1")) == ([5, 0], 1, 2)
    assert any("Star scores: 3" in phrase for phrase in p.said)
    p.click("next-button").play_duel().click("next-button").play_duel().click("next-button")
    assert (p.scene, sum(points(p)), p.value("party-winner")) == ("podium", 6, 1)
    store, duels = p.services.store, [r.result.details.points for r in p.history()]
    wins = sum(a > b for a, b in duels), sum(b > a for a, b in duels)
    assert "Star {}\xa0:\xa0{} Ann".format(*wins) in p["party-tally"]["text"]
    assert not (store.star_collection().held() or Atlas.of(store).answers)
    assert [(r.play_context, r.rank) for r in p.history()] == [("party", None)] * 3
    assert (p.wait(600).do("key p").scene, points(p)) == ("reflex", [0, 0])
    p.to_menu().click("records-button")
    assert p["best-classic-result"]["text"] == "Not played"
    p.choose("best-duel", "round-1").click("replay-bar").do(*["key right"] * 20)
    assert points(p) == [5, 0]
    rounds = json.loads(run("history", "--json", "--player", "ann").stdout)
    assert [(r["mode"], r["seats"]) for r in rounds] == [("duel", ["Star", "Ann"])] * 3
    assert json.loads(run("replay", "1", "--check").stdout)["points"] == [5, 0]


def test_the_monkey_holds_a_party_of_four(play):
    monkey = Monkey(play("--size", "640x480"), seed=1, finishes=True)
    monkey.draw_pixels(False)
    for _ in range(6):
        monkey.hold_party(300)
    assert {"reflex/duel/playing", "higher-lower/duel/playing"} <= set(monkey.visits)


def test_a_cup_waits_while_the_same_players_change_their_seats(play):
    p = play().click("party-button").do("key q", "key p").click("start-button").play_duel()
    assert (p["party-winner"]["text"], "Esc" in p["hint"]["text"]) == ("Star wins this game", False)
    p.click("back-button", "seat-2", "seat-2-pace", "back-button", "continue-button")
    assert (p.scene, p["seat-2-label"]["text"]) == (
        "higher-lower",
        "P\xa0Higher · L\xa0Lower · More time ×1.5",
    )
    p.do("key escape").click("menu-button", "computer-3")
    assert "continue-button" in p
    p.click("back-button", "records-button").choose("best-duel")
    assert "Star wins!" in p["round-1"]["text"]


def test_a_pad_sees_its_cursor_after_a_click(play):
    p = play("match", "--mode", "duel").do("pad a 1", "pad a 2").click("start-button")
    assert p.app.renderer.shown.focused == "card-0"


@pytest.mark.parametrize("slip", ["after a game", "in a game"])
def test_a_cup_waits_after_a_slip_on_menu(play, slip):
    p = play().click("party-button").do("key q", "key p").click("start-button").play_duel()
    if slip == "in a game":
        p.click("next-button")
    p.to_menu().click("party-button", "continue-button")
    assert p.scene == "higher-lower"
    assert p.play_duel().value("cup-1") >= 2


def test_the_lobby_does_not_call_the_cup_a_duel(play):
    p = play().click("party-button")
    assert not any("Duel" in widget["text"] for widget in p.widgets.values())


def test_a_right_answer_glows_green_whatever_the_seats_colour(play):
    p = play("higher-lower", "--mode", "duel").do("key q", "key p").click("start-button")
    p.do("key q", "key l")
    seats = (widget for widget in p.app.scenes.widgets if widget.id in ("seat-1", "seat-2"))
    (scorer,) = (seat for seat in seats if seat.state == "scored")
    assert scorer.art.colour == STANDARD.success


def test_the_duel_speaks_only_the_question_over_its_clock_and_the_rest_on_request(play):
    p = play("higher-lower", "--mode", "duel").set(speech=True).do("key q", "key p")
    known, asked, _ = p.click("start-button").model.question
    assert p.said[-1].endswith(
        f"{known.name} {p.services.t.rounded(known.figure)}. {asked.name}: more people, or fewer?"
    )
    assert len(p.said[-1].split()) <= 16
    assert all(part in p.do("key f3").said[-1] for part in ("Higher or Lower", "seconds"))


def test_pads_that_cannot_be_told_apart_are_asked_for_one_player_at_a_time(play):
    p = play("reflex", "--mode", "duel").do("pad a 1", "pad a 2").click("start-button")
    names = p["seat-1"]["text"], p["seat-2"]["text"]
    asked = [p.do("unplug 2", "unplug 1")["pad-lost"]["text"], p.do("pad a 3")["pad-lost"]["text"]]
    assert tuple(text.split(":")[0] for text in asked) == names


def test_pads_that_come_back_in_the_other_order_keep_their_seats(play, monkeypatch):
    p, sdl, serials = play("reflex", "--mode", "duel"), window.sdl(), []
    monkeypatch.setattr("game.engine.desktop.input.pad_serial", lambda _: serials[-1])

    def plug_in(serial):
        serials.append(serial)
        instance = sdl.SDL_JoystickGetDeviceInstanceID(sdl.SDL_JoystickAttachVirtual(1, 6, 15, 0))
        p.do("see")
        return press(instance)

    def press(instance):
        for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            p.post(kind, button=pygame.CONTROLLER_BUTTON_X, instance_id=instance)
        return instance

    def unplug_both():
        for index in (1, 0):
            sdl.SDL_JoystickDetachVirtual(index)
        p.do("see")

    plug_in("first")
    plug_in("second")
    p.click("start-button")
    unplug_both()
    second, _ = plug_in("second"), plug_in("first")
    p.click("resume-button").wait(2500).await_circle("green").wait(200)
    press(second)
    scored = points(p.wait(50))
    unplug_both()
    assert scored == [0, 1]


def test_a_second_press_marks_a_seat_ready_and_start_does_not_wait(play):
    p = play().click("party-button").do("key q", "key p").wait(800).do("key a")
    assert [p[f"seat-{n}-ready"]["state"] for n in (1, 2)] == ["ready", "waiting"]
    assert p.click("start-button").scene == "reflex"


def test_the_duel_of_higher_or_lower_has_the_map(play):
    p = play("higher-lower", "--mode", "duel").do("key q", "key p").click("start-button")
    assert "map" in p.wait(3500)
