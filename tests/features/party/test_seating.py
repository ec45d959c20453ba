"""Who sits where in a party, and what each plays with."""

import pytest

from game.core.duel import SeatKey
from game.core.model import Seat
from game.core.players import SYMBOLS, Player
from game.engine.ui.intents import Controller, Device, Intent, Press
from game.features.party.seating import Seating, read_press
from game.features.room.messages import Hello, Join
from game.features.room.model import Room
from game.storage.settings import DEFAULT_PAIRS
from tests.support.phones import Wire

HOST, ADA, BEN = Player(1, "Star", "star"), Player(2, "Ada", "drop"), Player(3, "Ben", "star")
PAIRS = [Controller(Device.KEYBOARD, number) for number in range(4)]
PADS = [Controller(Device.PAD, number) for number in range(3)]
TOUCH, COMPUTER = Controller(Device.TOUCH), None


class SavedPlayers:
    """Stands in for the save's list. Ada has relaxed timing, and Ben's is damaged."""

    all = (HOST, ADA, BEN)

    def settings(self, player):
        return {HOST.id: {}, ADA.id: {"pace": 2}, BEN.id: {"pace": 7}}[player]


def seated(*owners, host=HOST):
    seating = Seating(SavedPlayers(), host, Room("en"))
    for owner in owners:
        seating.join(owner)
    return seating


def owners(seating):
    return [member.owner for member in seating.members]


def test_the_first_person_is_the_host_and_the_others_are_guests():
    assert seated(COMPUTER, PADS[0], PAIRS[0], host=ADA).seats == (
        Seat("heart", level="medium", corner=0),
        Seat("drop", pace=2.0, player=ADA.id, corner=1),
        Seat("club", corner=2),
    )


def test_a_seat_gets_the_corner_asked_for_or_else_the_first_free_one():
    seating = seated()
    for corner in (2, 2, 3):
        seating.join(TOUCH, corner)
    assert ([seat.corner for seat in seating.seats], seating.free_corners) == ([2, 0, 3], [1])


def test_seats_beyond_the_fourth_have_no_corner():
    seating = seated(*PAIRS, *PADS)
    assert [seat.corner for seat in seating.seats] == [0, 1, 2, 3, None, None, None]
    assert (seating.free_corners, seating.can_start) == ([], True)


def test_guests_take_a_saved_players_symbol_only_when_no_other_is_left():
    symbols = seated(*[COMPUTER] * len(SYMBOLS)).symbols
    assert symbols == [*list(SYMBOLS)[2:], "star", "drop"]


@pytest.mark.parametrize(
    ("joined", "can_start"),
    [([], False), ([TOUCH], False), ([COMPUTER] * 2, False), ([COMPUTER, TOUCH], True)],
)
def test_a_party_needs_two_seats_and_a_person(joined, can_start):
    assert seated(*joined).can_start is can_start


def test_seats_are_found_by_what_they_are_played_with():
    seating = seated(PADS[1], COMPUTER, PAIRS[1], PADS[0])
    assert [seating.number_of(owner) for owner in (*PADS, PAIRS[1])] == [3, 0, None, 2]
    assert seating.using(Device.PAD) == {0: PADS[1], 3: PADS[0]}


def test_an_empty_corner_suggests_its_own_pair_of_keys_unless_that_is_taken():
    seating = seated(PAIRS[2], PADS[0])
    assert [seating.free_pair(corner) for corner in seating.free_corners] == [0, 3]


def test_a_pad_that_comes_back_gets_its_own_seat():
    seating = seated(*PADS[:2])
    assert [seating.lose_pad(pad) for pad in PADS] == [True, True, False]
    assert seating.reclaim_seat(PADS[1])
    assert (owners(seating), seating.without_pads) == (PADS[:2], seating.members[:1])


def test_a_spare_pair_gets_the_first_seat_that_lost_its_pad():
    seating = seated(TOUCH, *PADS[:2])
    for pad in PADS[:2]:
        seating.lose_pad(pad)
    assert seating.reclaim_seat(PAIRS[0])
    assert owners(seating) == [TOUCH, PAIRS[0], PADS[1]]
    assert seating.without_pads == seating.members[2:]


def test_nobody_takes_over_a_second_seat_or_one_that_has_its_pad():
    seating = seated(*PADS[:2])
    assert not seating.reclaim_seat(PADS[2])
    seating.lose_pad(PADS[0])
    assert (seating.reclaim_seat(PADS[1]), owners(seating)) == (False, PADS[:2])


def test_a_seat_that_lost_its_pad_can_go_on_by_touch():
    seating = seated(*PADS)
    for pad in PADS[1:]:
        seating.lose_pad(pad)
    seating.go_on_by_touch()
    assert owners(seating) == [PADS[0], TOUCH, PADS[2]]
    assert seating.without_pads == seating.members[2:]


def test_a_seat_steps_through_the_saved_players_who_have_no_other_seat():
    seating, seats = seated(*PADS[:2]), []
    for by in (1, 1, 1, -1):
        seating.step_player(seating.members[1], by)
        seats.append(seating.seats[1])
    ben = Seat("heart", player=BEN.id, corner=1)  # the host has his symbol
    assert seats == [Seat("drop", 2.0, player=ADA.id, corner=1), ben, Seat("heart", corner=1), ben]


def test_the_timing_and_the_computers_level_step_round_in_either_direction():
    seating, steps = seated(TOUCH, COMPUTER), []
    person, computer = seating.members
    for by in (1, 1, -1, -1, -1):
        seating.step_pace(person, by)
        seating.step_level(computer, by)
        steps.append((person.seat.pace, computer.seat.level))
    assert steps == [(1.5, "hard"), (2, "easy"), (1.5, "hard"), (1, "medium"), (3, "easy")]


@pytest.mark.parametrize(
    ("name", "intent", "key"),
    [
        ("dpup", Intent.UP, SeatKey.UPPER),
        ("dpdown", Intent.DOWN, SeatKey.LOWER),
        ("y", None, SeatKey.UPPER),
        ("a", Intent.CONFIRM, SeatKey.LOWER),
        ("a", Intent.UP, SeatKey.UPPER),
        ("x", None, SeatKey.OTHER),
    ],
)
def test_a_pad_plays_with_its_d_pad_or_its_face_buttons(name, intent, key):
    assert read_press(Press(PADS[1], name, intent), DEFAULT_PAIRS) == (PADS[1], key)


@pytest.mark.parametrize("intent", [Intent.BACK, Intent.PAUSE, Intent.SPEECH, Intent.READ])
def test_a_pads_back_pause_and_speech_are_no_moves(intent):
    assert read_press(Press(PADS[0], "a", intent), DEFAULT_PAIRS) is None


def test_a_key_belongs_to_a_pair_by_its_place_whatever_its_letter():
    presses = (Press(PAIRS[0], "a", None, place=place) for place in "qlnz")
    assert [read_press(press, DEFAULT_PAIRS) for press in presses] == [
        (PAIRS[0], SeatKey.UPPER),
        (PAIRS[1], SeatKey.LOWER),
        (PAIRS[3], SeatKey.LOWER),
        None,
    ]


def with_phones(*names):
    seating = seated(PAIRS[0])
    room = seating.room
    for name in names:
        room.greet(wire := Wire(), Hello("en", "", ""), 0)
        room.ask_to_join(wire, Join(room.code, name, "frog"), 0)
    room.update(0)
    return seating


def test_each_phone_gets_one_seat_and_loses_it_with_the_room():
    seating = with_phones("Kim", "Lee")
    seating.follow(), seating.follow()
    assert [(seat.name, seat.avatar) for seat in seating.seats[1:]] == [
        ("Kim", "frog"),
        ("Lee", "frog"),
    ]
    seating.room.remove(seating.room.phones[0])
    seating.follow()
    assert [seat.name for seat in seating.seats[1:]] == ["Lee"]


def test_a_phone_can_claim_only_a_saved_player_who_has_no_seat():
    seating = with_phones("star", "ADA")
    seating.follow()
    assert seating.claim() == (seating.members[2], ADA)
    seating.give_to(*seating.claim())
    assert seating.claim() is None


def test_everyone_is_ready_without_the_computer_and_a_phone_that_is_away():
    seating = with_phones("Kim")
    seating.follow()
    seating.join(COMPUTER)
    seating.note_ready(PAIRS[0])
    assert not seating.all_ready
    seating.room.phones[0].is_away = True
    assert seating.all_ready
    seating.forget_ready()
    assert not seating.all_ready
