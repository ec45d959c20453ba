"""Match Color's modes, their options and their scoring."""

import pytest

from game.core.duel import Ending
from game.core.model import Score
from game.core.round import Round
from game.countries.builtin import built_in
from game.engine.ui.translation import translator
from game.games.match.modes.versus import computer_level
from game.games.match.rules import RULES
from tests.support.simulation import new_round


@pytest.mark.parametrize(
    ("mode", "words"), [("classic", ["1 move", "2 moves"]), ("versus", ["1 pair", "2 pairs"])]
)
def test_a_score_in_words(mode, words):
    describe = RULES.mode(mode).scoring.describe
    assert [describe(translator("en"), Score(n)) for n in (1, 2)] == words


@pytest.mark.parametrize(("mode", "best"), [("classic", 6), ("versus", 9)])
def test_the_best_is_the_fewest_moves_or_the_most_pairs(mode, best):
    assert max([Score(7), Score(6), Score(9)], key=RULES.mode(mode).scoring.rank) == Score(best)


def test_a_draw_is_no_loss():
    assert {ending.id: ending.won for ending in Ending} == {
        "won": True,
        "draw": True,
        "lost": False,
    }


def test_the_options_keep_the_defaults_and_the_order_that_codes_rely_on():
    assert [(o.id, o.default, list(o.values)) for o in RULES.mode("versus").options] == [
        ("pairs", "10", ["6", "10", "15", "18"]),
        (
            "deck",
            "colours",
            ["colours", "flags", "names", "animals", "capitals", "outlines", "words"],
        ),
        ("opponent", "friend", ["friend", "forgetful", "sharp", "perfect"]),
        ("region", "all", ["all", "africa", "americas", "asia", "europe", "oceania"]),
    ]


@pytest.mark.parametrize(("deck", "count"), [("colours", 0), ("flags", 6)])
def test_only_a_deck_of_flags_is_dealt_countries(deck, count):
    assert len(new_round("match", "classic", 1, pairs="6", deck=deck).model.setup.items) == count


def test_flags_are_dealt_from_the_data_that_the_setup_names(monkeypatch):
    monkeypatch.setattr("game.games.match.decks.built_in", {7: built_in()}.get)
    setup = RULES.new_setup("classic", {"deck": "flags"})._replace(data_version=7)
    assert len(RULES.mode("classic").deal(setup).items) == 10


def test_against_a_friend_there_is_no_computer():
    board = new_round("match", "versus", 1).model
    assert (computer_level(board.setup), RULES.mode("versus").computers(board)) == (None, [])


@pytest.mark.parametrize(("level", "memory"), [("forgetful", 0.3), ("sharp", 0.65), ("perfect", 1)])
def test_the_computer_is_the_second_player_at_the_chosen_level(level, memory):
    board = new_round("match", "versus", 1, opponent=level).model
    (computer,) = RULES.mode("versus").computers(board)
    assert (computer.player, computer.memory) == (1, memory)


def test_the_computers_guesses_follow_from_the_seed():
    def first_guess(seed):
        board = new_round("match", "versus", seed, opponent="sharp").model
        board.player = 1
        round = Round(board, RULES.mode("versus").computers(board))
        round.advance(900)
        return round.moves[0].name

    guesses = [first_guess(seed) for seed in range(5)]
    assert guesses == [first_guess(seed) for seed in range(5)]
    assert len(set(guesses)) > 1
