"""The room's rules, with no screen and no socket."""

import json

import pytest

from game.engine.text import as_drawn, as_spoken, told_apart
from game.features.room.messages import Hello, Join
from game.features.room.model import AWAY_AFTER_MS, FREE_GUESSES, Room
from tests.support.phones import Wire, fill

TAKEN, NO_NAME = "Another player has this name.", "Type a name with letters or digits."


@pytest.fixture
def room():
    return Room("en")


def visit(room, secret="", code="", address="10.0.0.2", now=0):
    room.greet(wire := Wire(address), Hello("en", secret, code), now)
    return wire


def join(room, name, code=None, now=0, wire=None, avatar="fox"):
    wire = wire or visit(room, now=now)
    room.ask_to_join(wire, Join(code or room.code, name, avatar), now)
    return wire


def test_the_code_in_any_case_gives_a_seat_and_a_secret_of_its_own(room):
    ada, ben = join(room, " Ada\n", room.code.lower()), join(room, "Ben", avatar="../../x")
    assert [(phone.name, phone.avatar) for phone in room.phones] == [("Ada", "fox"), ("Ben", "fox")]
    assert len({ada.sent[-1]["secret"], ben.sent[-1]["secret"]}) == 2


def test_asking_twice_gives_one_seat(room):
    join(room, "Ben", wire=join(room, "Ada"))
    assert [phone.name for phone in room.phones] == ["Ada"]


@pytest.mark.parametrize("name", ["", " \t", "\u3164", "Anna\u3164", "\u2800", "...", "\u0301"])
def test_a_name_that_shows_as_nothing_or_hides_a_letter_is_refused(room, name):
    assert join(room, name).sent[-1]["problem"] == NO_NAME


@pytest.mark.parametrize(
    "name", ["Аnna", "Anna\u2800", "Computer", "computer 2", "Ordinateur", "Star"]
)
def test_a_name_that_shows_as_another_seats_is_refused(room, name):
    join(room, "Anna")
    room.other_names = ["Star"]
    assert join(room, name).sent[-1]["problem"] == TAKEN


@pytest.mark.parametrize("name", ["Anna B", "Ánna", "Лев", "نور", "李", "प्रिया", "Mia ❤️", "<b>7"])
def test_an_ordinary_name_in_any_script_is_taken_as_it_is(room, name):
    join(room, "Anna"), join(room, name)
    assert room.phones[-1].name == name


def test_long_names_that_begin_alike_can_be_told_apart():
    names = "Maximiliana-Rose Schmidt", "Maximiliana-Rose Schulz", "Maximiliana A", "Ann"
    short = told_apart(names, 18)
    assert [as_drawn(short[name]) for name in names] == ["Max…chmi…", "Max…chulz", "Max…A", "Ann"]
    assert tuple(as_spoken(short[name]) for name in names) == names


def test_a_locked_room_says_so_before_the_form_is_filled_in_and_again_when_it_opens(room):
    room.toggle_lock()
    wire = visit(room)
    assert "locked" in wire.sent[-1]["problem"]
    assert ("locked" in join(room, "Ben", wire=wire).sent[-1]["problem"], room.phones) == (True, [])
    room.toggle_lock()
    assert wire.sent[-1]["problem"] == "The room is open. You can join now."


def test_the_seats_at_the_machine_count_towards_a_full_room(room):
    fill(room, 39)
    room.other_names = ["Star"]
    assert join(room, "Zed").sent[-1]["problem"] == "The room is full."


def test_a_class_on_one_address_gets_in_at_once_although_a_third_mistype(room):
    for n in range(30):
        wire = visit(room)
        for _ in range(3 * (n < 10)):
            assert join(room, "x", "AAAA", wire=wire).sent[-1]["asks_code"]
        assert join(room, f"Pupil {n}", wire=wire).sent[-1]["type"] == "seated"


def test_guessing_is_slow_however_it_is_done_and_holds_up_no_other_address(room):
    def is_judged(now):
        wire = visit(room, code="ÄÄÄÄ", now=now) if now % 20 else join(room, "Eve", "AAAA", now)
        return wire.sent[-1]["asks_code"]

    assert sum(map(is_judged, range(0, 60_000, 10))) == FREE_GUESSES + 30
    assert "Too many" in join(room, "Eve", now=59_990).sent[-1]["problem"]
    join(room, "Ben", now=59_990, wire=visit(room, address="10.0.0.3"))
    assert [phone.name for phone in room.phones] == ["Ben"]


def test_only_the_secret_brings_a_seat_back_unasked_even_in_a_locked_room(room):
    secret = join(room, "Ada").sent[-1]["secret"]
    room.toggle_lock()
    guesses = "", secret[1:], "é\ud800", room.phones[0].secret_hash
    assert [visit(room, guess).sent[-1]["type"] for guess in guesses] == ["form"] * 4
    assert room.phone_on(visit(room, secret)).name == "Ada"


def test_a_second_tab_takes_the_seat_over_and_the_first_says_so(room):
    first = join(room, "Ada")
    assert room.phone_on(visit(room, first.sent[-1]["secret"])).name == "Ada"
    assert (first.sent[-1]["status"], first.is_closed) == ("You are playing in another tab.", True)


@pytest.mark.parametrize("is_admitted", [True, False])
def test_without_its_secret_a_seat_takes_the_hosts_consent_even_after_a_renaming(room, is_admitted):
    first = join(room, "Ada")
    secret, (phone,) = first.sent[-1]["secret"], room.phones
    room.give_animal_names(), room.toggle_lock()
    second = join(room, "ADA")
    assert (second.sent[-1]["type"], room.claim, phone.link) == ("asking", phone, first)
    room.answer_claim(phone, is_admitted)
    assert (room.phones, room.claim, phone.link is second) == ([phone], None, is_admitted)
    assert (room.phone_on(visit(room, secret)) is None) == is_admitted


def test_everyone_gets_another_animals_name_and_so_does_a_latecomer(room):
    join(room, "Fox 2"), join(room, "Ben")
    room.give_animal_names()
    join(room, "Rude")
    assert [phone.name for phone in room.phones] == ["Fox", "Fox 2", "Fox 3"]
    assert "Rude" not in json.dumps(room.to_json())


def test_somebody_who_was_removed_while_away_is_told_when_they_return(room):
    wire = join(room, "Ada")
    room.lose(wire)
    room.remove(room.phones[0])
    assert visit(room, wire.sent[-1]["secret"]).sent[-1]["type"] == "removed"


def test_a_page_of_the_last_room_is_asked_for_the_new_code(room):
    secret = join(room, "Ada").sent[-1]["secret"]
    room.close()
    form = visit(room, secret, "AAAA").sent[-1]
    assert (form["asks_code"], form["problem"]) == (True, "This is a new room. Type its code.")
    assert not visit(room, secret, room.code).sent[-1]["asks_code"]


def test_a_stored_room_has_no_secret_and_still_knows_each(room):
    secret = join(room, "Ada").sent[-1]["secret"]
    stored = json.dumps(room.to_json())
    assert secret not in stored
    (again := Room("en")).restore(json.loads(stored), 0)
    assert (again.code, again.phone_on(visit(again, secret)).seat) == (
        room.code,
        room.phones[0].seat,
    )


def test_a_silent_phone_is_away_until_it_is_heard_again(room):
    def is_away(now):
        room.update(now)
        return room.phones[0].is_away

    wire = join(room, "Ada")
    wire.heard_at = 0
    assert (is_away(AWAY_AFTER_MS), is_away(AWAY_AFTER_MS + 1)) == (False, True)
    wire.heard_at = 9000
    assert not is_away(9000)
