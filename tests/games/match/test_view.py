"""What each mode of Match Color shows, says and sounds."""

import pytest

from game.games.match.art import VERSUS_MARKS
from game.games.match.decks import COLOURS
from game.games.match.faces import PictureFace
from game.games.match.model import Card
from game.games.match.versus.model import computers
from game.play.seats import seat_colour
from tests.support.simulation import new_duel, new_round
from tests.support.views import heard, shown, texts, view_of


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
    sparks = [effect.anchor for effect in view.services.effects.take()]
    assert sparks == ["card-0", "card-1", "card-7", "card-6"]


def test_a_card_tells_its_number_its_face_and_its_place():
    round, view = laid_in_pairs()
    turn(round, 0, 1, 6)
    cards = [view.card(index) for index in (1, 6, 11)]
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
    assert shown(view.board())["game-board"].speech == f"Rows: {rows}, columns: {columns}"


def test_a_miss_shakes_its_two_cards_and_locks_the_others():
    round, view = laid_in_pairs()
    round.play("0")
    assert not view.card(0).art.shakes
    round.play("2")
    assert [view.card(index).art.shakes for index in range(4)] == [True, False, True, False]
    assert not view.card(1).enabled
    assert shown(view.turned_names())["turned-names"].text == "Red · Orange"


def test_only_a_replay_marks_and_counts_a_slip_as_it_happens():
    round, view = laid_in_pairs()
    replay = view_of(round, is_replay=True)
    turn(round, 0, 2, 4)
    round.play("0")
    assert (view.card(0).art.badge is not None, replay.card(0).art.badge is not None) == (
        False,
        True,
    )
    assert [texts(shown(*each.stats()), "slips") for each in (view, replay)] == [[None], ["1"]]


def test_flag_to_name_shows_a_flag_or_a_name_until_the_pair_is_found():
    round, view = laid_in_pairs(deck="names")
    name, code, *_ = round.model.setup.items[0].values()
    assert [view.face(0), view.face(1)] == [
        (PictureFace("", code), f"Flag: {name}"),
        (PictureFace(name), name),
    ]
    turn(round, 0)
    assert texts(shown(view.turned_names()), "turned-names") == [""]
    turn(round, 1)
    assert view.face(0)[0] == view.face(1)[0] == PictureFace(name, code)


def test_flag_to_flag_names_both_cards_and_fetches_the_flags_beforehand():
    round, view = laid_in_pairs(deck="flags")
    name, code, *_ = round.model.setup.items[0].values()
    assert view.face(0)[0] == view.face(1)[0] == PictureFace(name, code)
    assert view.services.flags.asked_for == [item["code"] for item in round.model.setup.items]


def test_the_tally_counts_moves_and_pairs_and_lays_out_the_pairs_as_found():
    round, view = laid_in_pairs()
    turn(round, 4, 5, 0, 2, 0, 1)
    widgets = shown(view.tally())
    assert texts(widgets, "turns-display", "pairs-found") == ["3", "2 / 6"]
    assert [face.name for face, _ in widgets["tray"].art.found] == ["Yellow", "Red"]


def result_of(view):
    return shown(view.headline_row(), view.final_score(), view.verdict(), view.round_picture())


def test_the_result_counts_each_kind_of_move():
    round, view = laid_in_pairs()
    turn(round, 0, 2, 4, 6, 8, 0, *range(12))
    widgets = result_of(view)
    assert texts(widgets, "message", "turns-display", "unlucky", "slips") == [
        "You win!",
        "9",
        "2 unlucky guesses",
        "You forgot 1 card that you had seen",
    ]
    assert widgets["perfect-moves"].text == "A perfect memory takes 6 moves"
    assert not view.is_perfect


def test_a_lucky_round_with_a_forgotten_card_is_not_likened_to_a_perfect_memory():
    round, view = laid_in_pairs()
    round.model.cards.sort(key=lambda card: card.second)  # so that a perfect memory misses too
    turn(round, 0, 1, 2, 0, *(card for first in range(6) for card in (first, first + 6)))
    widgets = result_of(view)
    assert widgets["turns-display"].value <= widgets["perfect-moves"].value
    assert widgets["perfect-moves"].text == "Stars go by what you remember, not by moves"


def test_the_mascot_winces_at_a_miss_and_cheers_pairs_in_a_row():
    round, view = laid_in_pairs()
    answers = [(heard(view, round.play(card))[-1], view.mood) for card in "012346"]
    assert answers[1::2] == [
        ("pair-1", "happy"),
        ("voice-cheer", "cheering"),
        ("mismatch", "wincing"),
    ]


def test_bad_luck_does_not_spoil_a_perfect_round():
    round, view = laid_in_pairs()
    turn(round, 0, 2, *range(12))
    assert view.is_perfect


@pytest.mark.parametrize(
    ("opponent", "names", "turns", "takes_input"),
    [
        ("friend", ("Player 1", "Player 2"), ["Player 1's turn", "Player 2's turn"], True),
        ("sharp", ("You", "Computer"), ["Your turn", "The computer's turn"], False),
    ],
)
def test_versus_says_whose_turn_it_is(opponent, names, turns, takes_input):
    round, view = laid_in_pairs("versus", opponent=opponent)
    first = shown(view.turn())["turn"].text
    turn(round, 0, 2)
    assert [first, shown(view.turn())["turn"].text] == turns
    assert (view.names, view.card(5).enabled) == (names, takes_input)


@pytest.mark.parametrize(
    ("own", "headline", "score"),
    [(4, "You win!", "4 : 2"), (3, "A draw", "3 : 3"), (2, "The computer wins", "2 : 4")],
)
def test_the_result_against_the_computer_gives_each_side_its_own_figures(own, headline, score):
    round, view = laid_in_pairs("versus", opponent="sharp")
    turn(round, *range(2 * own), 8, 10, *range(2 * own, 12))
    widgets = result_of(view)
    assert texts(widgets, "message", "final-score") == [headline, score]
    ids = "player-1", "player-2", "unlucky"
    assert [widgets[id].value for id in ids] == [own, 6 - own, 1]
    assert ((view.owner(0), view.owner(11)), view.is_perfect) == (tuple(VERSUS_MARKS), False)


def test_versus_is_perfect_when_the_other_side_has_no_pair():
    round, view = laid_in_pairs("versus")
    turn(round, 0, 2, 4, 6, 8, 0, 10, 0, *range(12))
    assert (view.headline(), view.is_perfect) == ("Player 1 wins", True)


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
    assert [view.status(n)[::2] for n in range(3)] == [
        ("", None),
        ("2 spare tries", "turn"),
        ("", None),
    ]
    assert [view.announcement(n) for n in range(3)] == ["", f"{view.names[1]} scores: 1", ""]
    widgets = shown(view.board())
    assert (widgets["turn"].text, widgets["card-2"].enabled) == (f"{view.names[1]} to play", True)
    assert view.cards.owner(0).colour == seat_colour(view.seats[1])
    model.player = 2
    assert not shown(view.board())["card-2"].enabled
