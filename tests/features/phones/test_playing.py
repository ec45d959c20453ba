"""Whole parties and quizzes, through the real loop and real sockets on loopback."""

import csv
import json
import socket
import sys

import pytest

from tests.support import SAMPLES
from tests.support.phones import NAMES, Handset, exchange, joined
from tests.support.player import Process, populations

pytestmark = pytest.mark.usefixtures("patient_room")


@pytest.fixture
def patient_room(monkeypatch):
    """The game's time is virtual here, so the real one must not decide anything."""
    monkeypatch.setattr("game.features.phones.model.AWAY_AFTER_MS", 600_000)
    monkeypatch.setattr("game.features.phones.server.BURST", 100_000)
    monkeypatch.setattr("game.features.phones.host.LONGEST_LAG_MS", 0)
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
                exchange(p, phone.tap("circle"), ms=20)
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
    assert phones[0].screen["status"] == f"Place 1 of {count}"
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
    p.details().choose("quiz-button").click("export-button").services.exporter.wait()
    assert len(p.services.store.players.all) == 1
    play.close()
    rows = [*csv.DictReader(next(home.glob("*quiz-answers*")).read_text("utf-8-sig").splitlines())]
    assert [row["player"] for row in rows] == ["Ada"] * 10 + ["'=1+1<b>"] * 10
    assert sum(int(row["right"]) for row in rows) == 15


def test_nothing_listens_before_the_invitation_or_after_the_host_has_left(play):
    p = play().click("party-button")
    assert p.app.scenes.top.host.server is None
    url = p.click("phones-button").value("join-address")
    assert url.startswith("http://127.0.0.1:")
    assert url.endswith(p.value("room-code"))
    assert is_listening(url)
    p.click("back-button")
    assert not is_listening(url)


def test_a_port_that_is_taken_is_a_notice(play):
    with socket.create_server(("127.0.0.1", 0)) as other:
        p = play("--listen", f"127.0.0.1:{other.getsockname()[1]}")
        p.click("party-button", "phones-button")
    assert "Phones cannot be invited (another program is using that port)" in p["notice"]["text"]


def test_the_usual_causes_are_shown_only_while_nobody_has_come(play):
    p = play().click("party-button", "phones-button")
    assert "join-help" not in p.wait(15_000)
    assert "guest network" in p.wait(6000)["join-help"]["text"]
    joined(p, "Ada")
    assert "join-help" not in p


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
    while ben.read()["type"] != "goodbye":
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
    go_on(p), go_on(p)
    exchange(p, ada.answer())
    assert p.model.answers == {}


def test_a_latecomer_joins_between_questions_and_is_in_the_replay(play):
    p = play()
    quiz(p, "Ada")
    go_on(p), go_on(p)
    (ben,) = joined(p.click("room-button"), "Ben")
    exchange(p.click("continue-button"), ben)
    exchange(p, ben.answer())
    p.click("end-button", "confirm-button").wait(600)
    assert p.history()[0].result.details.marks == ["--", "-1"]
    assert p.details().click("replay-button").scene == "replay"


def test_a_duel_does_not_wait_for_a_phone_that_has_gone(play):
    p, (ada, ben) = party(play, 2, "higher-lower")
    p.app.scenes.open_scenes[1].seating.room.phones[1].link.heard_at = -1e9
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
    p = play().do(f"drop {SAMPLES / 'small' / 'years-bc.csv'}").wait(8000).click("menu-button")
    (ada,) = quiz(p, "Ada")
    assert ada.screen["status"] == "Which came later?"


def test_a_show_of_hands_needs_no_phone_and_nothing_listens(play):
    p = play().click("menu-higher-lower").options("mode-quiz").click("hands-button")
    assert p.services.tasks == []
    while not p.wait(400).finished:
        p.click("country-next")
        go_on(p)
    assert len(p.history()[0].result.details.marks[0].replace("-", "")) == 10


def test_the_answers_so_far_outlive_a_host_that_is_killed(play):
    p = Process([sys.executable, "-m", "game", "--flags", "offline"])
    (ada,) = quiz(p, "Ada")
    exchange(p, ada.answer())
    go_on(p, ada), go_on(p, ada)
    exchange(p, ada.answer(False))
    p.do("live 300").process.kill()
    p.close()
    assert play().history()[0].result.details.marks == ["10"]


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
    assert late.screen["status"] == "You play in the next round."
    assert "resume-button" in p.do("blur")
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


def test_leaving_a_running_quiz_asks_first_and_tells_the_phones(play):
    (ada,) = quiz(p := play(), "Ada")
    exchange(p, ada.answer())
    assert p.click("end-button").scene == "dialog"
    assert p.click("cancel-button", "menu-button", "resume-button").value("answered") == 1
    p.to_menu()
    while (message := ada.read())["type"] != "closed":
        pass
    assert "closed the room" in message["status"]
    assert p.history()[0].result.details.marks == ["1"]


def test_the_duel_on_the_big_screen_asks_for_the_keys_and_names_a_phones_choice(play):
    p, phones = party(play, 2, "higher-lower")
    assert p["asked"]["text"].endswith("more people, or fewer?")
    first = phones[0].screen["answers"][0]
    exchange(p, *(phone.tap(first["id"]) for phone in phones))
    assert p["seat-1-remark"]["text"].startswith(first["text"][:4])
