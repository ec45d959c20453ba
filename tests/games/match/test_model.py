"""The rules of Match Color."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.games.match.decks import COLOURS
from game.games.match.model import Board, Card, Event, perfect_moves
from tests.support.simulation import ending, new_round


def board(faces="abcabc", mode="classic", pace=1):
    round = new_round("match", mode, 1, pace)
    round.model.cards = [Card(face, False) for face in faces]
    return round


def turn(round, *cards):
    """Waits out each miss."""
    for card in cards:
        round.play(str(card))
        if round.model.waiting:
            round.model.advance(round.model.deadline())
    return round.model


def test_classic_is_a_pair_each_of_ten_colours_shuffled_anew():
    first, second = (new_round("match", "classic", seed).model.cards for seed in (1, 2))
    assert Counter(card.face for card in first) == dict.fromkeys(COLOURS[:10], 2)
    assert first != second


def test_the_second_card_completes_a_move_and_a_pair_stays_up():
    round = board()
    assert (turn(round, 0).state(0), len(round.model.tries)) == ("up", 0)
    assert (turn(round, 3).state(0), len(round.model.tries)) == ("matched", 1)


@pytest.mark.parametrize(("pace", "delay"), [(1, 1000), (2, 2000)])
def test_a_miss_locks_the_board_for_a_second_and_turns_back(pace, delay):
    round = board(pace=pace)
    round.play("0")
    round.play("1")
    round.model.advance(delay - 1)
    assert (round.play("2"), round.model.up) == ([], [0, 1])
    round.model.advance(delay)
    assert round.model.up == []


@pytest.mark.parametrize("move", ["0", "3", "1", "6", "-1", "x"])
def test_only_a_card_that_is_face_down_can_be_turned(move):
    round = board()
    turn(round, 0, 3, 1)
    assert round.play(move) == []


def test_the_round_is_won_with_the_last_pair_and_only_then():
    round = board()
    assert not turn(round, 0, 3, 1, 4, 2).over
    assert ending(turn(round, 5)) == ("won", 3)


@pytest.mark.parametrize(
    ("cards", "slip"),
    [
        ((2, 3), False),
        ((2, 4), False),
        ((0, 2), True),
        ((2, 1), True),
        ((4, 2), True),
        ((4, 0), False),
    ],
)
def test_a_slip_is_a_miss_that_memory_could_have_avoided(cards, slip):
    assert turn(board("abcdabcd"), 0, 1, *cards).tries[-1].slip is slip


@pytest.mark.parametrize(
    ("faces", "moves"), [("aabb", 2), ("abab", 3), ("abcabc", 5), ("abcdabcd", 6)]
)
def test_the_moves_of_a_perfect_memory(faces, moves):
    assert perfect_moves(faces) == moves


@given(st.lists(st.tuples(st.integers(0, 19), st.integers(0, 1200)), max_size=150), st.integers())
def test_no_order_of_clicks_leaves_three_cards_up(clicks, seed):
    round = new_round("match", "classic", seed)
    for card, pause in clicks:
        round.model.advance(round.model.now + pause)
        round.play(str(card))
        assert [round.model.state(card) for card in range(20)].count("up") <= 2


def test_in_versus_a_pair_earns_another_turn():
    round = board(mode="versus")
    assert turn(round, 0, 3).player == 0
    assert turn(round, 1, 2).player == 1
    result = turn(round, 1, 4, 2, 5).result()
    assert (result.outcome, result.details.pairs) == ("lost", [1, 2])


@pytest.mark.parametrize(
    ("faces", "cards", "outcome", "pairs"),
    [
        ("aabbccddee", (0, 1, 2, 3, 4, 5, 6, 8, 6, 7, 8, 9), "won", [3, 2]),
        ("aabbccdd", (0, 1, 2, 3, 4, 6, 4, 5, 6, 7), "draw", [2, 2]),
    ],
)
def test_versus_scores_the_first_players_pairs_and_lists_all_moves(faces, cards, outcome, pairs):
    result = turn(board(faces, "versus"), *cards).result()
    assert (result.outcome, result.won, result.details.pairs) == (outcome, True, pairs)
    assert (result.score.value, result.history_score) == (pairs[0], len(cards) // 2)


def test_a_slip_is_announced_and_only_the_first_players_are_counted():
    round, events = board("abcabc", "versus"), []
    for _ in range(4):
        round.play("0")
        events.append(round.play("1"))
        round.model.advance(round.model.deadline())
    assert events[:2] == [[Event.MISMATCHED], [Event.MISMATCHED, Event.SLIPPED]]
    assert round.model.details().slips == 1


@pytest.mark.parametrize("places", [(0, 1, 2, 3, 4), (0, 1, 2, 3, 4, 4), (0, 1, 2, 3, 4, 5, 5)])
def test_a_board_needs_exactly_one_country_for_each_pair(places):
    setup = new_round("match", "classic", 1, pairs="6", deck="flags").model.setup
    with pytest.raises(ValueError, match=r"^a board needs one face for each pair$"):
        Board(setup._replace(items=tuple(setup.items[place] for place in places)))
