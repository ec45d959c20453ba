"""The computer player."""

from game.core.rng import Rng
from game.games.match.model import Card
from game.games.match.opponent import Opponent
from tests.support.simulation import new_round


def test_the_computer_knows_only_the_cards_that_were_turned():
    guesses = set()
    for seed in range(60):
        board = new_round("match", "versus", 1).model
        board.cards = [Card(face, False) for face in "abcabc"]
        computer = Opponent(board, 1, "perfect", Rng(seed))
        for up in ([1, 2], [0]):
            board.up = up
            computer.watch()
        guesses.add(computer.choose())
        board.up = [4]
        computer.watch()
        assert computer.choose() == "1"
    assert guesses == {"3", "4", "5"}
