import pytest

from game.features.phones.messages import Hello, Join
from game.features.phones.model import AWAY_AFTER_MS, GUESSES, Room
from tests.support.phones import Wire


@pytest.fixture
def room():
    room = Room("en", lambda: len(room.phones) < 3)
    return room


def visit(room, secret="", spare="", languages="en", address="10.0.0.2"):
    room.greet(wire := Wire(address), Hello(languages, secret, spare))
    return wire


def join(room, name, code=None, now=0, wire=None, avatar="fox"):
    wire = wire or visit(room)
    room.ask_to_join(wire, Join(code or room.code, name, avatar))
    room.update(now)
    return wire


def test_the_code_in_any_case_gives_a_seat_and_a_secret_of_its_own(room):
    ada, ben = join(room, " Ada\n", room.code.lower()), join(room, "Ben", avatar="../../x")
    assert [(phone.name, phone.avatar) for phone in room.phones] == [("Ada", "fox"), ("Ben", "fox")]
    assert len({ada.sent[-1]["secret"], ben.sent[-1]["secret"]}) == 2


def test_asking_twice_gives_one_seat(room):
    join(room, "Ben", wire=join(room, "Ada"))
    assert [phone.name for phone in room.phones] == ["Ada"]


def test_each_obstacle_is_named(room):
    join(room, "Ada")
    assert join(room, "ADA").sent[-1]["problem"] == "Another player has this name."
    assert join(room, " \t").sent[-1]["problem"] == "Type your name."
    room.is_locked = True
    assert join(room, "Ben").sent[-1]["problem"] == "The host has locked the room."
    room.is_locked = False
    answers = [join(room, name).sent[-1].get("problem") for name in ("Ben", "Cy", "Di")]
    assert answers == [None, None, "The room is full."]


def test_wrong_codes_make_their_address_wait_longer_each_time_and_nobody_else(room):
    answered = [now for now in range(0, 20_000, 100) if len(guess_once_more(room, now).sent) > 2]
    assert answered == [0, 500, 1500, 3500, 7500, 15_500]
    join(room, "Ada", now=20_000)
    join(room, "Ben", now=20_000, wire=visit(room, address="10.0.0.3"))
    assert [phone.name for phone in room.phones] == ["Ben"]


def guess_once_more(room, now):
    wire = join(room, "Eve", "AAAA", now)
    room.lose(wire)
    return wire


def test_a_connection_that_keeps_guessing_is_closed(room):
    wire = visit(room)
    for n in range(GUESSES):
        assert not wire.is_closed
        join(room, "Eve", "ÄÄÄÄ", n * 10_000, wire)
    assert wire.is_closed


def test_only_the_secret_brings_a_seat_back_even_in_a_locked_room(room):
    first = join(room, "Ada")
    secret, room.is_locked = first.sent[-1]["secret"], True
    room.lose(first)
    assert [visit(room, guess).sent[-1]["type"] for guess in ("", secret[1:], "é")] == ["form"] * 3
    assert room.phone_on(visit(room, secret)).name == "Ada"


def test_a_second_tab_takes_the_seat_only_when_the_first_has_gone(room):
    first = join(room, "Ada")
    secret = first.sent[-1]["secret"]
    assert room.phone_on(visit(room, spare=secret)) is None
    room.lose(first)
    assert room.phone_on(visit(room, spare=secret)).name == "Ada"


def test_a_removed_phone_is_told_and_its_secret_is_void(room):
    wire = join(room, "Ada")
    secret = wire.sent[-1]["secret"]
    room.remove(room.phones[0])
    assert (wire.sent[-1]["type"], wire.is_closed) == ("goodbye", True)
    assert visit(room, secret).sent[-1]["type"] == "form"


def test_a_silent_phone_is_away_until_it_is_heard_again(room):
    wire = join(room, "Ada")
    wire.heard_at = 0
    assert (room.update(AWAY_AFTER_MS), room.update(AWAY_AFTER_MS + 1)) == (False, True)
    assert room.phones[0].is_away
    wire.heard_at = 9000
    assert room.update(9000)
    assert not room.phones[0].is_away


@pytest.mark.parametrize(("wanted", "join_word"), [("ja,de-AT,en", "Mitmachen"), ("ja", "Join")])
def test_the_page_is_in_the_first_of_the_phones_languages_that_we_have(room, wanted, join_word):
    assert visit(room, languages=wanted).sent[0]["words"]["join"] == join_word
