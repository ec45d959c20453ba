"""The rules of the Match Color duel, and its computer player."""

from game.core.details import Details
from game.core.duel import DuelDetails, seats_of
from game.core.model import PACES, Result, Setup
from game.core.rng import Rng
from game.core.rules import duel_mode
from game.engine.text import N_
from game.games.match.decks import deal_board
from game.games.match.model import Board
from game.games.match.opponent import Opponent
from game.games.match.options import DECK, PAIRS, REGION, within_the_deck
from game.games.match.versus.model import VERSUS, Versus


class Duel(Versus):
    """Versus for any number of seats. The deal says who begins, so that no seat is favoured.

    For each step of a seat's relaxed timing, one of its misses does not end its turn.
    """

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.players = len(seats_of(setup))
        self.player = Rng("first turn", setup.seed).below(self.players)
        self.spare_tries = [PACES.index(seat.pace) for seat in setup.seats]

    def pass_turn(self) -> None:
        if self.spare_tries[self.player]:
            self.spare_tries[self.player] -= 1
        else:
            super().pass_turn()

    def details(self) -> Details:
        return DuelDetails(self.scores)

    def result(self) -> Result:
        return super().result()._replace(history_score=self.scores[0])


def computer_in_seat(board: Board, seat: int) -> Opponent:
    level = board.setup.seats[seat].level
    memory = {"easy": "forgetful", "medium": "sharp", "hard": "perfect"}.get(level, level)
    return Opponent(board, seat, memory, Rng("opponent", board.setup.seed, seat))


MATCH_DUEL = duel_mode(
    N_("A pair earns another turn"),
    Duel,
    computer_in_seat,
    VERSUS.scoring,
    options=(PAIRS, DECK, REGION),
    reconcile=within_the_deck,
    dealer=deal_board,
)
