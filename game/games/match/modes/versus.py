"""The rules of Versus, its stars and its entry in the list of modes."""

from dataclasses import dataclass, replace

from game.core.duel import Ending, ending_of
from game.core.model import Details, Result, Score, Setup
from game.core.rng import Rng
from game.core.rules import Counts, Scoring, simple_option
from game.core.stars import StarRules
from game.engine.text import N_, Translate
from game.games.match.model import (
    CLASSIC,
    SLIP_MEANING,
    Board,
    BoardDetails,
    describe_slips,
    slip_goals,
    slip_score,
)
from game.games.match.opponent import MEMORY, Opponent
from game.games.match.options import DECK, PAIRS, REGION

_OPPONENTS = {
    "friend": N_("A friend"),
    "forgetful": N_("Forgetful"),
    "sharp": N_("Sharp"),
    "perfect": N_("Perfect memory"),
}
_OPPONENT = simple_option(
    "opponent", N_("Opponent"), _OPPONENTS, "friend", easiest="forgetful", in_first_release=True
)
# By the number of pairs: the slips at which the progress bar is empty, then bronze, silver, gold.
_VERSUS_SLIPS = {"6": (9, 3, 1, 0), "10": (18, 6, 2, 0), "15": (27, 9, 3, 0), "18": (33, 11, 4, 0)}


@dataclass(frozen=True)
class _VersusDetails(BoardDetails):
    """What is kept about a round of Versus."""

    pairs: list[int]  # of each player


class Versus(Board):
    """Two players take turns, and a pair earns another. The result is the first player's."""

    players = 2

    @property
    def scores(self) -> list[int]:
        return [self.pairs_of(player) for player in range(self.players)]

    def final_outcome(self) -> Ending:
        return ending_of(self.scores)

    def score(self) -> Score:
        return Score(self.pairs_of(0))

    def details(self) -> Details:
        return _VersusDetails(self.slips, self.fewest_moves, self.scores)

    def result(self) -> Result:
        return super().result()._replace(history_score=len(self.tries))


def computer_level(setup: Setup) -> str | None:
    """The computer opponent's level, or None in a game between two people."""
    level = _OPPONENT.value_in(setup.options)
    return level if level in MEMORY else None


def computers(board: Board) -> list[Opponent]:
    level = computer_level(board.setup)
    return [Opponent(board, 1, level, Rng("opponent", board.setup.seed))] if level else []


def _describe_pairs(t: Translate, score: Score) -> str:
    return t.plural("{n} pair", "{n} pairs", score.value)


def _versus_star_score(board: Board) -> int | None:
    """None unless the computer was beaten: a friend could help, and a loser may hardly play."""
    beat_computer = board.outcome is Ending.WON and board.setup.options["opponent"] in MEMORY
    return slip_score(board) if beat_computer else None


VERSUS = replace(
    CLASSIC,
    id="versus",
    view="game.games.match.modes.versus_view.VersusView",
    emoji="swords",
    name=N_("Versus"),
    summary=N_("Play a friend, or the computer!"),
    model=Versus,
    details=_VersusDetails,
    scoring=Scoring(N_("Pairs"), _describe_pairs),
    counts=Counts.EVERY_ROUND,
    star_rules=StarRules(
        _versus_star_score,
        describe_slips,
        slip_goals(_VERSUS_SLIPS),
        by=("pairs",),
        meaning=SLIP_MEANING,
        condition=N_("and beat the computer"),
        needs_options={"opponent": "forgetful"},
    ),
    options=(PAIRS, DECK, _OPPONENT, REGION),
    computers=computers,
)
