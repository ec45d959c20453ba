"""A party's duels, the standings of its cup, and the tally between saved players."""

from collections import Counter
from datetime import UTC, datetime

import pytest

from game.core.duel import DuelDetails
from game.core.rng import Seeds
from game.core.round import PlayContext
from game.core.runner import RoundRunner
from game.core.sources import FreePlay
from game.engine.ui.intents import Controller, Device
from game.features.party.model import (
    Cup,
    PartyRound,
    Standing,
    count_wins,
    cup_points,
    head_to_head,
    ranking,
    stored_wins,
)
from game.features.party.seating import Member, Seating
from game.features.room.model import Room
from tests.support.simulation import FIRST_GAMES, RULES, any_record, seats

MATCH, DUEL = RULES["match"], any_record("reflex", "duel")


def new_cup(*kinds, games=FIRST_GAMES):
    seating = Seating(None, None, Room("en"))
    seating.members = [
        Member(seat, Controller(Device.PAD, n)) for n, seat in enumerate(seats(*kinds))
    ]
    return Cup([FreePlay(rules, Seeds("cup"), "duel", {}) for rules in games], seating)


def seats_of(*players):
    each = seats(*[1] * len(players))
    return tuple(seat._replace(player=id) for seat, id in zip(each, players, strict=True))


def duel(points, players=()):
    result = DUEL.result._replace(details=DuelDetails(points))
    return DUEL._replace(setup=DUEL.setup._replace(seats=seats_of(*players)), result=result)


def after(cup, *duels):
    for points in duels:
        record = duel(points)
        cup.note_result(record._replace(setup=record.setup._replace(seats=cup.seating.seats)))
    return cup


def play_out(source, store):
    """The computer players play it, on a screen that shows each colour at once."""
    runner = RoundRunner(source, 1.0, store, lambda: datetime(2027, 1, 31, tzinfo=UTC))
    runner.start()
    while runner.record is None:
        runner.play("shown")
        runner.update(runner.round.next_event_at() - runner.model.now)


def test_a_party_deals_for_its_seats_at_the_slowest_timing_and_hears_of_the_result():
    finished, seated = [], seats(1, 2, "easy")
    party = PartyRound(FreePlay(MATCH, Seeds("a"), "duel", {}), seated, finished.append)
    dealt = party.deal(1)
    assert (party.setup().seats, dealt.seats, dealt.pace) == (seated, seated, 2)
    assert (party.rules, party.seed_text, party.play_context()) == (MATCH, "a", PlayContext.PARTY)
    party.use_deal()
    assert party.setup().seed != dealt.seed
    party.round_finished(DUEL)
    assert finished == [DUEL]


@pytest.mark.parametrize(
    ("levels", "duels", "order"),
    [
        ("easy hard", [[0, 5], [94, 96], [0, 10]], [(1, 1, 6), (0, 2, 0)]),
        (
            "easy medium hard easy medium",
            [[9, 22, 30, 9, 20], [90, 70, 120, 80, 100], [4, 8, 10, 2, 6]],
            [(2, 1, 24), (4, 2, 14), (1, 3, 12), (0, 4, 7), (3, 5, 3)],
        ),
    ],
    ids=["two seats", "five seats"],
)
def test_a_whole_cup_stores_a_duel_of_each_game_and_ends_in_standings(store, levels, duels, order):
    cup = new_cup(*levels.split())
    while cup.next_game:
        play_out(cup.round_of(cup.next_game, store.journal), store)
    stored = list(store.history())
    assert [record.setup.game for record in stored] == ["reflex", "higher-lower", "match"]
    assert {(r.play_context, r.setup.seats) for r in stored} == {
        (PlayContext.PARTY, cup.seating.seats)
    }
    assert (
        [[*each.values()] for each in cup.duels]
        == [record.result.details.points for record in stored]
        == duels
    )
    assert [(row.seat, row.place, row.total) for row in cup.standings()] == order


def test_the_standings_go_by_the_whole_cup_and_show_the_last_duel():
    cup = after(new_cup(1, 1, 1), [1, 3, 5], [20, 10, 90], [6, 3, 1])
    assert cup.standings() == [
        Standing(seat=2, place=1, points=1, gain=0, total=8),
        Standing(seat=0, place=2, points=6, gain=4, total=6),
        Standing(seat=1, place=3, points=3, gain=2, total=4),
    ]


def test_among_six_seats_equals_share_a_place_and_stand_in_the_order_of_joining():
    cup = after(new_cup(*[1] * 6), [0, 2, 1, 2, 0, 5], [10, 30, 20, 30, 10, 50])
    assert [(row.seat, row.place, row.total) for row in cup.standings()] == [
        (5, 1, 20),
        (1, 2, 14),
        (3, 2, 14),
        (2, 4, 8),
        (0, 5, 2),
        (4, 5, 2),
    ]


def test_a_whole_class_is_ranked_from_first_to_last():
    assert ranking(range(28)) == [(28 - place, place) for place in range(1, 29)]


@pytest.mark.parametrize(
    ("points", "gains"),
    [([5, 3], [2, 0]), ([4, 4], [1, 1]), ([1, 5, 5], [0, 3, 3]), ([0, 0, 5, 2], [1, 1, 6, 4])],
)
def test_a_duel_gives_two_points_for_each_rival_beaten_and_one_for_a_tie(points, gains):
    assert [*cup_points([dict(enumerate(points))]).values()] == gains


def test_a_cup_counts_places_and_not_the_size_of_a_win():
    assert after(new_cup(1, 1), [5, 4], [0, 120], [6, 4]).totals == [4, 2]


def test_winning_every_duel_gives_the_most_points_that_there_are():
    cup = after(new_cup(*[1] * 5), *[[0, 0, 0, 0, 1]] * 3)
    assert cup.totals == [9, 9, 9, 9, 24]


def test_a_cup_can_be_gone_on_with_only_while_it_is_half_played():
    cup, steps = new_cup(1, 1), []
    while cup.next_game:
        steps.append((cup.next_game.rules.id, cup.can_go_on))
        after(cup, [1, 0])
    assert steps == [("reflex", False), ("higher-lower", True), ("match", True)]
    assert cup.can_go_on  # to its podium
    cup.note_podium()
    assert (cup.can_go_on, cup.is_lone_duel) == (False, False)


def test_a_cup_cannot_go_on_alone_and_the_computer_takes_over_nobodys_points():
    cup = after(new_cup(1, 1), [0, 1])
    leaver = cup.seating.members.pop()
    assert not cup.can_go_on
    cup.seating.members.append(Member(leaver.seat._replace(level="easy"), None))
    assert (cup.can_go_on, cup.totals) == (True, [0, 0])


def test_a_seats_new_timing_holds_from_the_next_duel_of_the_cup(store):
    cup = after(new_cup(1, 1), [1, 0])
    cup.seating.step_pace(cup.seating.members[1], 1)
    assert (cup.can_go_on, cup.round_of(cup.next_game, store.journal).setup().seats) == (
        True,
        seats(1, 1.5),
    )


def test_a_lone_duel_starts_over_with_no_points():
    cup = after(new_cup(1, 1, games=[MATCH]), [6, 4])
    assert (cup.is_lone_duel, cup.next_game) == (True, None)
    cup.start_over()
    assert after(cup, [3, 7]).totals == [0, 2]


def test_wins_are_counted_between_saved_players_only():
    duels = [(seats_of(7, 8, 0), (3, 1, 5)), (seats_of(8, 7), (2, 2)), (seats_of(8, 7), (1, 2))]
    assert count_wins(duels) == {(7, 8): 2}


def test_a_damaged_duel_with_too_few_points_counts_for_the_seats_that_have_some():
    assert count_wins([(seats_of(7, 8, 9), (3, 1))]) == {(7, 8): 1}


def test_the_tally_counts_every_sound_duel_between_saved_players(store, sql):
    for points in ([5, 1, 0], [5, 2, 0], [1, 5, 0], [5, 3, 0]):
        store.add(duel(points, players=(1, 2, 0)))
    store.add(duel([5, 0, 0], players=(1, 0, 0)))
    sql("""UPDATE rounds SET details = '{"points": [5, 3.5, 0]}' WHERE id = 4""")
    assert stored_wins(store) == {(1, 2): 2, (2, 1): 1}


def test_a_duel_counts_while_it_waits_for_a_locked_file(store, lock):
    store.add(duel([0, 5, 0], players=(1, 2, 0)))
    store.add(any_record("match"))
    assert stored_wins(store) == {(2, 1): 1}


def test_head_to_head_lists_the_seats_whose_players_have_met():
    wins = Counter({(7, 8): 2, (8, 7): 1, (9, 7): 4, (8, 6): 3, (7, 5): 9})
    met = head_to_head(seats_of(7, 0, 8, 9, 6), wins)
    assert met == [(0, 2, 2, 1), (0, 3, 0, 4), (2, 4, 3, 0)]


def test_a_cup_goes_on_when_a_lost_pad_is_replaced(store):
    seating = Seating(store.players, store.players.all[0], Room("en"))
    for pad in (0, 1):
        seating.join(Controller(Device.PAD, pad))
    cup = after(Cup(new_cup().games, seating), [0, 1])
    seating.lose_pad(Controller(Device.PAD, 1))
    seating.go_on_by_touch()
    assert cup.can_go_on


def test_a_deciding_green_is_between_the_leaders_and_worth_one_point():
    cup = new_cup(1, 1, 1)
    after(cup, [0, 5, 5])
    decider = cup.decider(FreePlay(RULES["reflex"], Seeds("cup"), "duel", {}))
    setup = decider.round_of(decider.next_game, None).setup()
    assert (setup.seats, setup.options["target"]) == (cup.seating.seats[1:], "1")
    assert not decider.ends_with_its_duel
    after(decider, [0, 1])
    assert cup.totals == [0, 3, 4]


def test_whoever_leaves_takes_no_cup_points_from_the_others():
    cup = after(new_cup(1, 1, 1), [5, 2, 2])
    assert cup.totals == [4, 1, 1]
    cup.seating.leave(cup.seating.members[2])
    assert (cup.totals, cup.can_go_on) == ([4, 1], True)
    assert after(cup, [0, 9]).totals == [4, 3]
