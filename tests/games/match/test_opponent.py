"""The computer player."""

from game.core.rng import Rng
from game.games.match.model import Card
from game.games.match.opponent import Opponent
from tests.support.simulation import new_round, play_match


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


def test_a_perfect_memory_never_slips_and_a_forgetful_one_does():
    def slips(level):
        rounds = (play_match(new_round("match", "classic", seed), level) for seed in range(3))
        return sum(round.model.details().slips for round in rounds)

    assert slips("perfect") == 0 < slips("forgetful")


def test_the_computer_goes_first_for_a_pair_that_it_knows():
    board = new_round("match", "versus", 1).model
    board.cards = [Card(face, False) for face in "abcabc"]
    computer = Opponent(board, 1, "perfect", Rng(1))
    for up in ([0, 1], [2, 4], []):
        board.up = up
        computer.watch()
    assert computer.choose() in ("1", "4")


def test_the_computer_thinks_before_each_card_and_longer_under_relaxed_timing():
    round = play_match(new_round("match", "classic", 1, 2.0, pairs="6"), "perfect")
    assert [move.time for move in round.moves[:2]] == [1800, 3600]


def test_a_forgetful_computer_has_one_chance_at_a_card_however_long_it_is_up():
    def remembers(seed):
        board = new_round("match", "versus", 1).model
        computer = Opponent(board, 1, "forgetful", Rng("opponent", seed))
        board.apply("0")
        for _ in range(10):
            computer.watch()
        return 0 in computer.known

    assert 40 < sum(map(remembers, range(200))) < 80


def test_the_computer_guesses_among_the_cards_that_it_has_not_seen():
    board = new_round("match", "versus", 1, pairs="6").model
    board.cards.sort()
    computer = Opponent(board, 1, "perfect", Rng("opponent", 1))
    computer.known = {card: board.cards[card].face for card in (0, 2, 4, 6)}
    assert {int(computer.choose()) for _ in range(200)} == {1, 3, 5, 7, 8, 9, 10, 11}
