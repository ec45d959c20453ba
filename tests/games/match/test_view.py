"""What each mode of Match Color shows, says and sounds."""

import pytest

from game.core.runner import RoundEvent
from game.games.match.art import VERSUS_MARKS
from game.games.match.decks import COLOURS
from game.games.match.faces import PictureFace
from game.games.match.model import Card
from game.games.match.modes.versus import computers
from game.games.match.scene import _side
from game.ui.seats import seat_colour
from tests.support.simulation import new_duel, new_round
from tests.support.views import LARGE_TEXT, board, heard, names, shown, summary, texts, view_of


def laid_in_pairs(mode="classic", pace=1, **options):
    """Six pairs, with the two cards of each side by side."""
    round = new_round("match", mode, 1, pace, pairs="6", **options)
    faces = [item["code"] for item in round.model.setup.items] or COLOURS[:6]
    round.model.cards = [Card(face, second) for face in faces for second in (False, True)]
    return round, view_of(round)


def turn(round, *cards):
    """Waits out each miss."""
    for card in cards:
        round.play(str(card))
        if round.model.waiting:
            round.advance(round.model.deadline())


def test_a_turn_a_miss_and_a_pair_each_have_their_sound_and_only_the_pair_sparks():
    round, view = laid_in_pairs()
    sounds = [heard(view, round.play(card)) for card in "0124"]
    assert sounds == [["turn"], ["pair-1"], ["turn"], ["mismatch"]]
    assert heard(view, round.advance(1000) + round.play("7") + round.play("6")) == [
        "turn",
        "pair-1",
    ]
    sparks = [effect.anchor for effect in view.round.services.effects.take()]
    assert sparks == ["card-0", "card-1", "card-7", "card-6"]


def test_a_card_tells_its_number_its_face_and_its_place():
    round, view = laid_in_pairs()
    turn(round, 0, 1, 6)
    cards = [board(view)[f"card-{index}"] for index in (1, 6, 11)]
    assert [(card.text, card.control.spoken, card.enabled) for card in cards] == [
        ("Card 2, Red, matched", "Red, matched. Row 1, column 2.", False),
        ("Card 7, Green", "Green. Row 2, column 3.", False),
        ("Card 12, face down", "Face down. Row 3, column 4.", True),
    ]
    assert [bool(card.speech) for card in cards] == [True, True, False]


@pytest.mark.parametrize(
    ("pairs", "rows", "columns"), [("6", 3, 4), ("10", 4, 5), ("15", 5, 6), ("18", 6, 6)]
)
def test_each_board_has_its_shape(pairs, rows, columns):
    view = view_of(new_round("match", "classic", 1, pairs=pairs))
    assert board(view)["game-board"].speech == f"Rows: {rows}, columns: {columns}"


def test_a_miss_shakes_its_two_cards_and_locks_the_others():
    round, view = laid_in_pairs()
    round.play("0")
    assert not board(view)["card-0"].art.shakes
    round.play("2")
    assert [board(view)[f"card-{index}"].art.shakes for index in range(4)] == [
        True,
        False,
        True,
        False,
    ]
    assert not board(view)["card-1"].enabled
    assert board(view, LARGE_TEXT)["turned-names"].text == "Red · Orange"


def test_only_a_replay_marks_a_slip_as_it_happens():
    round, view = laid_in_pairs()
    replay = view_of(round, is_replay=True)
    turn(round, 0, 2, 4)
    round.play("0")
    assert [board(each)["card-0"].art.badge is not None for each in (view, replay)] == [False, True]


def test_flag_to_name_shows_a_flag_or_a_name_until_the_pair_is_found():
    round, view = laid_in_pairs(deck="names")
    name, code, *_ = round.model.setup.items[0].values()
    assert [_side(view.round, 0), _side(view.round, 1)] == [
        (PictureFace("", code), f"Flag: {name}"),
        (PictureFace(name), name),
    ]
    turn(round, 0)
    assert texts(board(view, LARGE_TEXT), "turned-names") == [""]
    turn(round, 1)
    assert _side(view.round, 0)[0] == _side(view.round, 1)[0] == PictureFace(name, code)


def test_flag_to_flag_names_both_cards_and_fetches_the_flags_beforehand():
    round, view = laid_in_pairs(deck="flags")
    name, code, *_ = round.model.setup.items[0].values()
    assert _side(view.round, 0)[0] == _side(view.round, 1)[0] == PictureFace(name, code)
    view.on_events([RoundEvent.DEALT])
    assert view.round.services.flags.asked_for == [item["code"] for item in round.model.setup.items]


def test_the_tally_counts_moves_and_pairs_and_lays_out_the_pairs_as_found():
    round, view = laid_in_pairs()
    turn(round, 4, 5, 0, 2, 0, 1)
    widgets = board(view)
    assert (widgets["turns-display"].text, widgets["tray"].speech) == ("3", "Pairs: 2 / 6")
    assert [face.name for face in widgets["tray"].art.found] == ["Yellow", "Red"]


def test_the_result_counts_each_kind_of_move():
    round, view = laid_in_pairs()
    turn(round, 0, 2, 4, 6, 8, 0, *range(12))
    widgets = summary(view)
    assert texts(widgets, "message", "turns-display", "unlucky", "slips") == [
        "You win!",
        "9",
        "2 unlucky guesses",
        "1 forgotten card",
    ]
    assert widgets["perfect-moves"].text == "A perfect memory takes 6 moves"
    assert not view.summary().is_perfect


@pytest.mark.parametrize(
    ("slips", "praise"), [(0, "What a memory!"), (2, "What a memory!"), (3, None)]
)
def test_a_winner_is_praised_or_left_to_the_mascot_and_never_told_what_went_wrong(slips, praise):
    round, view = laid_in_pairs()
    turn(round, *[0, 2] * (slips + 1), *range(12))
    assert (round.model.slips, texts(shown(view.summary().sentence), "praise")) == (slips, [praise])


def test_the_mascot_winces_at_a_miss_and_cheers_pairs_in_a_row():
    round, view = laid_in_pairs()
    answers = [
        (heard(view, round.play(card))[-1], board(view)["mascot"].state) for card in "012346"
    ]
    assert answers[1::2] == [
        ("pair-1", "happy"),
        ("voice-cheer", "cheering"),
        ("mismatch", "wincing"),
    ]


def test_bad_luck_does_not_spoil_a_perfect_round():
    round, view = laid_in_pairs()
    turn(round, 0, 2, *range(12))
    assert view.summary().is_perfect


@pytest.mark.parametrize(
    ("opponent", "names", "turns", "takes_input"),
    [
        ("friend", ("Player 1", "Player 2"), ["Player 1's turn", "Player 2's turn"], True),
        ("sharp", ("You", "Computer"), ["Your turn", "The computer's turn"], False),
    ],
)
def test_versus_says_whose_turn_it_is(opponent, names, turns, takes_input):
    round, view = laid_in_pairs("versus", opponent=opponent)
    first = board(view)["turn"].text
    turn(round, 0, 2)
    assert [first, board(view)["turn"].text] == turns
    assert (
        tuple(texts(board(view), "player-1-caption", "player-2-caption")),
        board(view)["card-5"].enabled,
    ) == (names, takes_input)


@pytest.mark.parametrize(
    ("own", "headline", "score"),
    [(4, "You win!", "4 : 2"), (3, "A draw", "3 : 3"), (2, "The computer wins", "2 : 4")],
)
def test_the_result_against_the_computer_gives_each_side_its_own_figures(own, headline, score):
    round, view = laid_in_pairs("versus", opponent="sharp")
    turn(round, *range(2 * own), 8, 10, *range(2 * own, 12))
    widgets = summary(view)
    assert texts(widgets, "message", "final-score") == [headline, score]
    assert (widgets["unlucky"].value, view.summary().is_perfect) == (1, False)
    assert [widgets[id].art.owner for id in ("card-0", "card-11")] == list(VERSUS_MARKS)


def test_versus_is_perfect_when_the_other_side_has_no_pair():
    round, view = laid_in_pairs("versus")
    turn(round, 0, 2, 4, 6, 8, 0, 10, 0, *range(12))
    assert (summary(view)["message"].text, view.summary().is_perfect) == ("Player 1 wins", True)


@pytest.mark.parametrize(("pace", "turns_at"), [(1, 1900), (2, 3800)])
def test_relaxed_timing_slows_the_computer_too(pace, turns_at):
    round, view = laid_in_pairs("versus", pace, opponent="sharp")
    round.computers = computers(round.model)
    turn(round, 0, 2)
    assert heard(view, round.advance(turns_at - 1)) == []
    assert heard(view, round.advance(turns_at)) == ["turn"]


def test_a_duel_shows_who_is_to_play_their_spare_tries_and_their_pairs():
    round = new_duel("match", 1, 2, "easy")
    model, view = round.model, view_of(round)
    model.player, model.cards = 1, sorted(model.cards)
    assert [heard(view, round.play(card)) for card in "01"] == [["turn"], ["pair-1"]]
    assert [view._status(n)[:3:2] for n in range(3)] == [
        ("", None),
        ("2 spare tries", "turn"),
        ("", None),
    ]
    assert [view._status(n).speech for n in range(3)] == ["", f"{names(view)[1]} scores: 1", ""]
    widgets = board(view)
    assert (widgets["turn"].text, widgets["card-2"].enabled) == (f"{names(view)[1]} to play", True)
    assert widgets["card-0"].art.owner.colour == seat_colour(model.seats[1])
    model.player = 2
    assert not board(view)["card-2"].enabled
