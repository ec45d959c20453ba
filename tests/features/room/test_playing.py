"""Whole parties and quizzes, through the real loop and real sockets on loopback."""

import json
import socket
import sys
from datetime import datetime, timedelta
from pathlib import Path

import pygame
import pytest

from tests.support import SAMPLES
from tests.support.phones import NAMES, Handset, exchange, host_of, joined
from tests.support.player import Process, populations

pytestmark = pytest.mark.usefixtures("patient_room")


@pytest.fixture
def patient_room(monkeypatch):
    """The game's time is virtual here, so the real one must not decide anything."""
    monkeypatch.setattr("game.features.room.model.AWAY_AFTER_MS", 600_000)
    monkeypatch.setattr("game.features.room.server.BURST", 100_000)
    monkeypatch.setattr("game.features.room.clock.PhoneClock.lag_of", lambda *_: 0)
    yield
    Handset.hang_up_all()


def party(play, count, game="cup"):
    p = play().click("party-button", "phones-button")
    phones = joined(p, *NAMES[:count])
    p.click(f"party-{game}", "start-button")
    exchange(p, *phones)
    return p, phones


def quiz(p, *names):
    phones = joined(
        p.click("menu-higher-lower").options("mode-quiz").click("phones-button"), *names
    )
    exchange(p.click("start-button"), *phones, ms=400)
    return phones


def go_on(p, *phones):
    exchange(p.click("next-button"), *phones, ms=400)


def play_duel(p, phones):
    """The first phone is always the quickest, and knows every answer."""
    seen = {}
    while not p.finished:
        exchange(p, *phones, ms=300)
        for phone in phones:
            cards = phone.screen.get("cards", [])
            seen |= {card["id"]: card["text"] for card in cards if card["text"] != "?"}
            if phone.screen.get("status") == "Tap!":
                exchange(p.wait(100), phone.tap("circle"), ms=20)
            elif phone.choices and not cards:
                phone.answer(phone is phones[0])
            elif phone.choices:
                up = [card["text"] for card in cards if card["state"] == "up"]
                wanted = phone.screen.get("wanted", {}).get("text") or (up or [None])[0]
                good = [id for id in phone.choices if seen.get(id) == wanted]
                new = [id for id in phone.choices if id not in seen]
                phone.tap((good or new or phone.choices)[0])
    exchange(p, *phones, ms=700)


def is_listening(url):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", int(url.split(":")[2].split("/")[0]))) == 0


@pytest.mark.parametrize("count", [2, 6])
def test_a_whole_cup_is_played_stored_and_replayed(play, run, count):
    p, phones = party(play, count)
    for _ in range(3):
        play_duel(p, phones)
        assert p.history()[-1].result.details.points[0] > 0
        go_on(p, *phones)
    assert p.scene == "podium"
    assert [phones[0].screen[each] for each in ("status", "detail")] == [
        "Ada wins the cup!",
        f"Place 1 of {count}",
    ]
    rounds = p.history()
    assert [[seat.name for seat in r.setup.seats] for r in rounds] == [NAMES[:count]] * 3
    for record in rounds:
        whole = p.services.store.record(record.id)
        rules = next(each for each in p.services.rules if each.id == whole.setup.game)
        assert rules.replayed(whole).scores == record.result.details.points
    assert len(p.services.store.players.all) == 1


def test_a_whole_quiz_ends_with_the_hardest_questions_and_every_answer_in_the_export(play, home):
    p = play()
    ada, formula, silent = phones = quiz(p, "Ada", "=1+1<b>", "Cy")
    for n in range(10):
        exchange(p, ada.answer(n != 3), formula.answer(n > 3))
        assert p["answered"]["text"] == "2 of 3 answered"
        go_on(p, *phones)
        assert not any(name in str(p.widgets) for name in ("Ada", "=1+1"))
        assert (ada.screen["status"] == "Correct", silent.screen["status"]) == (n != 3, "No answer")
        go_on(p, *phones)
    assert [each.screen["status"] for each in phones] == [f"{n} of 10 right" for n in (9, 6, 0)]
    assert p.model.hardest(1) == [(p.model.questions[3], 2, 2)]
    p.wait(600).click("marks-button", "no-pin-button").wait(400)
    assert [p.value(f"pupil-{n}") for n in (1, 2, 3)] == [6, 9, 0]
    assert len(p.services.store.players.all) == 1


def test_a_port_that_is_taken_is_a_notice(play):
    with socket.create_server(("127.0.0.1", 0)) as other:
        p = play("--listen", f"127.0.0.1:{other.getsockname()[1]}")
        p.click("party-button", "phones-button")
    assert "Phones cannot be invited (another program is using that port)" in p["notice"]["text"]


def test_a_saved_players_seat_needs_the_hosts_consent(play):
    p = play().click("player-button", "add-player-button").do("type Ada").click("done-button")
    joined(p.click("party-button", "phones-button"), "ada")
    seating = p.app.scenes.top.seating
    assert seating.seats[0].player == 0
    p.click("consent-button")
    assert seating.seats[0].player == p.services.player.id


def test_the_host_removes_a_player_and_locks_the_room(play):
    p = play().click("party-button", "phones-button")
    _, ben = joined(p, "Ada", "Ben")
    p.click("lock-button", "seat-2", "seat-2-leave")
    while ben.read()["type"] != "removed":
        pass
    assert joined(p, "Ben")[0].received[-1]["problem"] == "The host has locked the room."
    assert p.value("player-count") == 1


def test_a_phone_comes_back_to_its_points_and_the_open_question_and_answers_once(play):
    p = play()
    (ada,) = quiz(p, "Ada")
    exchange(p, ada.answer())
    go_on(p, ada), go_on(p, ada)
    before = ada.screen
    ada.hang_up()
    exchange(p, again := Handset(ada.url, ada.secret))
    assert (again.screen["points"], again.screen["answers"]) == (1, before["answers"])
    exchange(p, again.answer(False).answer(True))
    go_on(p, again)
    assert (again.screen["points"], again.screen["status"]) == (1, "Not this time")


def test_a_tap_that_was_meant_for_the_last_question_does_not_answer_the_next(play):
    p = play()
    (ada,) = quiz(p, "Ada")
    go_on(p.wait(1500)), go_on(p)
    exchange(p, ada.answer())
    assert p.model.answers == {}


def test_a_latecomer_joins_between_questions_and_is_in_the_replay(play):
    p = play()
    quiz(p, "Ada")
    go_on(p.wait(1500)), go_on(p)
    (ben,) = joined(p.click("room-button"), "Ben")
    exchange(p.click("continue-button"), ben)
    exchange(p, ben.answer())
    p.click("end-button", "confirm-button").wait(600)
    assert p.history()[0].result.details.marks == ["--", "-1"]
    assert play("replay", p.history()[0].id).wait(60_000).scene == "replay"


def test_a_duel_does_not_wait_for_a_phone_that_has_gone(play):
    p, (ada, ben) = party(play, 2, "higher-lower")
    host_of(p).room.phones[1].link.heard_at = -1e9
    exchange(p, ada)
    exchange(p, ada.answer())
    assert ada.screen["status"] == "Correct"
    exchange(p, ben)
    assert p.model.present == [0, 1]


def test_a_phone_is_sent_no_answer_and_no_hidden_card(play):
    p, (ada, _) = party(play, 2, "match")
    exchange(p, ada.tap("card-3"))
    shown = {json.dumps(card | {"id": "", "label": ""}) for card in ada.screen["cards"]}
    assert len(shown) == 2
    p = play()
    (ada,) = quiz(p, "Ada")
    exchange(p, ada.answer())
    assert [side["state"] for side in ada.screen["answers"]].count("right") == 0
    assert (ada.screen["answers"][1]["figure"], ada.screen["points"]) == ("?", 0)
    assert str(populations()[ada.screen["answers"][1]["text"]]) not in str(ada.received)


def test_a_quiz_on_an_own_table_reaches_the_phones(play):
    p = play().play_table(SAMPLES / "small" / "years-bc.csv").wait(8000).click("menu-button")
    (ada,) = quiz(p, "Ada")
    assert ada.screen["status"] == "Which came later?"


def test_a_show_of_hands_needs_no_phone_and_nothing_listens(play):
    p = play().open_class().click("new-quiz-button", "give-button").wait(400).click("hands-button")
    assert host_of(p).server is None
    while not p.wait(400).finished:
        p.click("country-next")
        go_on(p)
    assert len(p.history()[0].result.details.marks[0].replace("-", "")) == 10


def test_next_pupil_hands_the_same_quiz_to_a_new_player(play):
    p = play().click("menu-higher-lower").options("mode-quiz").click("start-button")
    first = p.value("country-next")
    p.play_higher_lower().wait(600).choose("next-pupil-button").do("type Ben")
    p.click("done-button", "start-button")
    assert (p.services.player.name, p.value("country-next")) == ("Ben", first)


def test_a_latecomer_sits_out_a_board_of_pairs_which_can_still_be_paused(play):
    p = play().click("party-button", "phones-button")
    url = joined(p, "Ada", "Ben")[0].url
    exchange(p.click("party-match", "start-button"), late := Handset(url).join("Cy"))
    assert late.screen["detail"] == "You play in the next round."
    assert "resume-button" in p.click("pause-button")
    p.click("resume-button").play_duel().click("rematch-button")
    assert len(p.model.seats) == 3


def test_the_class_stays_in_the_room_for_another_topic(play):
    p = play()
    (ada,) = quiz(p, "Ada")
    p.click("end-button", "confirm-button").wait(600).click("menu-button").options("measure-area")
    exchange(p.click("done-button", "start-button"), ada)
    assert (p.model.countries[0].measure, len(ada.choices)) == ("area", 2)


def test_a_class_quiz_is_not_handed_over_to_another_saved_player(play):
    p = play().click("player-button", "add-player-button", "done-button")
    quiz(p, "Ada")
    assert p.click("end-button", "confirm-button").wait(600).finished
    assert "turn-button" not in p


def test_the_duel_on_the_big_screen_asks_for_the_keys_and_names_a_phones_choice(play):
    p, phones = party(play, 2, "higher-lower")
    assert p["asked"]["text"].endswith("more people, or fewer?")
    first = phones[0].screen["answers"][0]
    exchange(p, *(phone.tap(first["id"]) for phone in phones))
    assert p["seat-1-remark"]["text"].startswith(first["text"][:4])


def test_the_room_is_open_from_the_invitation_until_it_is_closed_and_serves_any_game(play, sql):
    p = play().click("party-button")
    assert host_of(p).server is None
    pygame.display.set_allow_screensaver(True)
    (ada,) = joined(p.click("phones-button"), "Ada")
    assert (p.do("key escape").value("room-button"), is_listening(ada.url)) == (1, True)
    assert not pygame.display.get_allow_screensaver()
    quiz(p)
    exchange(p, ada)
    assert len(ada.choices) == 2
    p.to_menu().click("room-button", "close-room-button", "confirm-button")
    while (message := ada.read())["type"] != "closed":
        pass
    assert ("closed the room" in message["status"], is_listening(ada.url)) == (True, False)
    assert (p.scene, "room-button" in p, sql("SELECT * FROM documents")) == ("menu", False, [])
    assert pygame.display.get_allow_screensaver()


def test_leaving_a_running_quiz_pauses_and_then_asks(play):
    (ada,) = quiz(p := play(), "Ada")
    exchange(p, ada.answer())
    assert p.click("end-button").scene == "dialog"
    assert p.click("cancel-button", "menu-button", "resume-button").value("answered") == 1
    assert p.click("menu-button", "menu-button").scene == "dialog"
    assert p.click("confirm-button").history()[0].result.details.marks == ["1"]


def killed_in_a_quiz():
    p = Process([sys.executable, "-m", "game", "--flags", "offline"])
    (ada,) = quiz(p, "Ada")
    exchange(p, ada.answer())
    go_on(p, ada), go_on(p, ada)
    exchange(p, ada.answer(False))
    p.do("live 100").process.kill()
    p.close()
    return ada


def test_a_killed_host_continues_on_the_same_port_with_every_answer(play, home):
    ada = killed_in_a_quiz()
    assert all(ada.secret.encode() not in path.read_bytes() for path in home.glob("save*"))
    p = play()
    assert not is_listening(ada.url)
    exchange(p.click("continue-button"), again := Handset(ada.url, ada.secret))
    assert (again.screen["points"], again.screen["status"]) == (1, "Answered")


def test_after_a_day_the_room_is_forgotten_and_the_marks_are_stored(play, sql):
    killed_in_a_quiz()
    p = play().do(f"clock {datetime.now() + timedelta(hours=25):%FT%T}").wait(1100)
    assert ("continue-button" in p, sql("SELECT * FROM documents")) == (False, [])
    assert p.history()[0].result.details.marks == ["10"]


def test_quitting_between_games_closes_the_room(play):
    joined(play().click("party-button", "phones-button"), "Ada")
    assert "continue-button" not in play()


def test_a_cup_outlives_the_menu_and_a_restart_in_mid_duel(play):
    p, phones = party(play, 3)
    play_duel(p, phones)
    table = [each.screen["points"] for each in phones]
    exchange(p.to_menu().click("party-button", "continue-button"), *phones)
    exchange(p, *(each.answer(each is phones[1]) for each in phones))
    p = play().click("continue-button")
    exchange(p, *(phones := [Handset(each.url, each.secret) for each in phones]))
    assert ("resume-button" in p, [each.screen["points"] for each in phones]) == (True, [0, 12, 0])
    exchange(p.click("menu-button"), *phones)
    assert (
        [each.screen["points"] for each in phones]
        == table
        == [p.value(f"seat-{n}") for n in (1, 2, 3)]
    )


def test_a_cup_on_keys_outlives_a_restart_too(play):
    p = play().click("party-button").do("key q", "key p").click("start-button").play_duel()
    p = play().click("continue-button").wait(400).click("continue-button").play_duel()
    assert p.value("cup-1") >= 2
    assert [each.setup.game for each in p.history()] == ["reflex", "higher-lower"]


def test_a_double_click_on_go_on_leaves_the_next_question_open(play):
    (ada,) = quiz(p := play(), "Ada")
    go_on(p, ada), go_on(p, ada), go_on(p, ada)
    assert (p.value("progress"), len(ada.choices)) == (2, 2)


def test_a_duel_goes_on_without_the_focus_unless_someone_plays_at_the_machine(play):
    p, _ = party(play, 2)
    assert "resume-button" not in p.do("blur")
    p.click("menu-button", "menu-button").do("key q").wait(800).click("start-button")
    assert "resume-button" in p.do("blur")


def test_the_turn_of_a_phone_that_does_nothing_passes(play):
    p, phones = party(play, 2, "match")
    first = p.value("turn")
    exchange(p.wait(15_000), phones[first - 1].tap("card-0"))
    assert p.wait(19_000).value("turn") == first
    assert (p.wait(1500).value("turn"), p.cards("up")) == (3 - first, [])


def test_another_browser_gets_the_seat_back_with_one_press_on_any_screen(play):
    (ada,) = quiz(p := play(), "Ada")
    exchange(p, ada.answer())
    exchange(p, other := Handset(ada.url).join("ada"))
    exchange(p.click("admit-button"), other)
    go_on(p, other)
    assert (other.screen["points"], len(p.model.seats), "admit-button" in p) == (1, 1, False)


def test_a_latecomer_is_welcomed_and_everywhere_marked_out_of_their_own_questions(play):
    p = play()
    quiz(p)
    url = p.click("room-button").value("join-address")
    p.click("continue-button")
    go_on(p), go_on(p), go_on(p.wait(1500))
    exchange(p, ben := Handset(url).join("Ben"))
    assert (ben.screen["status"], ben.screen["detail"]) == (
        "You are in!",
        "The next question is yours.",
    )
    go_on(p, ben)
    exchange(p, ben.answer())
    go_on(p, ben), go_on(p, ben)
    exchange(p.click("end-button", "confirm-button"), ben)
    assert (ben.screen["status"], "teacher" in ben.screen["detail"]) == ("1 of 1 right", True)
    assert [seat.name for seat in p.history()[0].setup.seats] == ["Ben"]
    assert (
        "1 of 1" in p.wait(600).click("marks-button", "no-pin-button").wait(40)["pupil-1"]["text"]
    )


def test_a_rude_name_leaves_the_screen_and_the_save_and_a_new_name_keeps_its_marks(play, home):
    phones = quiz(p := play(), "Rudeword", "Sillyword", "Cy")
    exchange(p, *(each.answer(each is not phones[2]) for each in phones))
    go_on(p)
    p.click("room-button", "seat-1", "confirm-button").wait(400).click("seat-1", "rename-button")
    p.do("type Ben").click("done-button").wait(400).click("cancel-button", "continue-button")
    assert not any(
        b"deword" in each or b"lyword" in each
        for each in map(Path.read_bytes, home.glob("save.sqlite3*"))
    )
    (record,) = p.wait(400).click("end-button", "confirm-button").history()
    assert ([s.name for s in record.setup.seats], record.result.details.marks) == (
        ["Ben", "Cy"],
        ["1", "0"],
    )
    assert p.services.store.record(record.id)


def test_a_new_name_reaches_the_duels_that_are_over(play):
    p, phones = party(play, 2, "higher-lower")
    play_duel(p, phones)
    p.click("room-button", "animals-button", "confirm-button").wait(400).click("continue-button")
    assert [seat.name for seat in p.history()[0].setup.seats] == ["Frog", "Frog 2"]
    assert p["party-winner"]["text"] == "Frog wins!"


def test_a_tap_within_100_ms_of_green_is_a_false_start(play):
    p, (ada, ben) = party(play, 2, "reflex")
    exchange(p.await_circle("green", 10), ada.tap("circle"), ms=150)
    exchange(p, ben.tap("circle"), ada)
    assert (ada.screen["status"], p.model.scores) == ("Too soon", [0, 1])


def test_a_deciding_green_shows_the_same_point_on_the_phone(play):
    p, (ada, ben) = party(play, 2)
    cup = p.app.scenes.open_scenes[1].cup
    cup.duels = [dict.fromkeys(cup.seating.identities, 1)] * 3
    p.click("menu-button", "menu-button", "continue-button").wait(600).click("decider-button")
    exchange(p.await_circle("green").wait(200), ada)
    exchange(p, ada.tap("circle"), ben, ms=4000)
    assert (p.value("seat-1"), ada.screen["points"], ben.screen["points"]) == (1, 1, 0)


def test_a_phone_is_told_that_its_own_time_is_up_and_a_figures_unit(play):
    p = play().click("party-button", "phones-button")
    ada, ben = joined(p, "Ada", "Ben")
    p.click("seat-2", "seat-2-pace", "back-button", "party-higher-lower", "start-button")
    exchange(p, ada, ben, ms=15_500)
    assert (ada.screen["status"], ada.choices, len(ben.choices)) == ("Time's Up", [], 2)
    assert ben.screen["answers"][0]["unit"].startswith("people")


def test_neither_a_new_room_nor_a_stray_key_nor_one_click_loses_a_cup_that_waits(play):
    p, phones = party(play, 2)
    play_duel(p, phones)
    p = play().click("party-button", "phones-button")
    assert (p.value("player-count"), "Continue" in p["notice"]["text"]) == (0, True)
    assert p.to_menu().click("continue-button").value("join-address") == phones[0].url
    p.do("key q").wait(800)
    assert p.click("start-button").scene == "dialog"
    assert p.click("cancel-button", "continue-button").scene == "higher-lower"


def test_a_cup_is_kept_until_its_podium_has_shown_the_winner(play):
    p = play().click("party-button").do("key q", "key p").click("start-button").play_duel()
    p.click("next-button").play_duel().click("next-button").play_duel()
    p = play().click("party-button", "continue-button")
    assert p.wait(400).click("rematch-button").scene == "podium"
    assert "continue-button" not in play()


def test_closing_the_room_ends_its_game_and_keeps_the_marks(play):
    (ada,) = quiz(p := play(), "Ada")
    exchange(p, ada.answer())
    p.click("room-button", "close-room-button", "confirm-button").wait(100)
    assert ("next-button" in p, p.to_menu().history()[0].result.details.marks) == (False, ["1"])


def test_a_removed_player_wins_no_duel(play):
    p, phones = party(play, 3, "higher-lower")
    exchange(p, phones[0].answer(), phones[1].answer(False), phones[2].answer(False))
    p.click("pause-button", "room-button", "seat-1", "confirm-button").wait(400)
    p.click("continue-button", "resume-button")
    while not p.finished:
        p.wait(20_000)
    assert p.value("party-winner") == 0
