"""Classic's medals and its entry in the list of modes. Its model is `Board`."""

from collections.abc import Mapping

from game.core.medals import Goals, Medals, at_most
from game.core.model import Score
from game.core.rules import Counts, Mode, Scoring
from game.engine.text import N_, Translate
from game.games.match.decks import deal_board
from game.games.match.model import Board, BoardDetails
from game.games.match.options import DECK, PAIRS, REGION, within_the_deck

# By the number of pairs: the slips at which the progress bar is empty, then bronze, silver, gold.
CLASSIC_SLIPS = {
    "6": (14, 4, 1, 0),
    "10": (30, 9, 3, 0),
    "15": (55, 16, 5, 0),
    "18": (70, 20, 7, 0),
}


ANY_SLIPS = 999  # as a goal, it only asks for the board to be finished


SLIP_MEANING = N_("You forget a card if you miss it after seeing it.")


def slip_score(board: Board) -> int:
    """The medal score: minus the avoidable misses, which unlike moves owe nothing to luck."""
    return -board.slips


def slip_goals(slips: Mapping[str, tuple[int, int, int, int]]) -> dict[tuple[str, ...], Goals]:
    return {(pairs,): at_most(*limits) for pairs, limits in slips.items()}


def describe_slips(t: Translate, goal: int) -> str:
    if goal == -ANY_SLIPS:
        return t("Find all the pairs")
    if goal == 0:
        return t("Forget no card")
    return t.plural("Forget at most {n} card", "Forget at most {n} cards", -goal)


def describe_moves(t: Translate, score: Score) -> str:
    return t.plural("{n} move", "{n} moves", score.value)


CLASSIC = Mode(
    id="classic",
    name=N_("Classic"),
    summary=N_("Turn two cards. Can you find a pair?"),
    model=Board,
    details=BoardDetails,
    scoring=Scoring(N_("Moves"), describe_moves, lower_wins=True),
    counts=Counts.WINS_ONLY,
    medals=Medals(
        slip_score, describe_slips, slip_goals(CLASSIC_SLIPS), by=("pairs",), meaning=SLIP_MEANING
    ),
    options=(PAIRS, DECK, REGION),
    reconcile=within_the_deck,
    dealer=deal_board,
)
