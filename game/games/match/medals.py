"""What Match Color's medals go by. docs/balance.md says how the goals were set."""

from game.core.duel import Ending
from game.core.medals import Medals, at_most
from game.core.text import N_, Translate
from game.games.match.model import Board
from game.games.match.opponent import MEMORY

# The slips for an empty bar, bronze, silver and gold, by the number of pairs.
CLASSIC_SLIPS = {
    "6": (14, 4, 1, 0),
    "10": (30, 9, 3, 0),
    "15": (55, 16, 5, 0),
    "18": (70, 20, 7, 0),
}
VERSUS_SLIPS = {"6": (9, 3, 1, 0), "10": (18, 6, 2, 0), "15": (27, 9, 3, 0), "18": (33, 11, 4, 0)}


def classic_merit(board: Board) -> int:
    """Slips, unlike moves, owe nothing to a lucky turn."""
    return -int(board.details()["slips"])


def versus_merit(board: Board) -> int | None:
    """A friend could turn every card for the player, and a loser may hardly have had a turn."""
    beat_computer = board.outcome is Ending.WON and board.setup.options["opponent"] in MEMORY
    return classic_merit(board) if beat_computer else None


def describe_slips(t: Translate, merit: int) -> str:
    if merit == 0:
        return t("No slips")
    return t.plural("At most {n} slip", "At most {n} slips", -merit)


CLASSIC_MEDALS = Medals(
    classic_merit,
    describe_slips,
    {(pairs,): at_most(*slips) for pairs, slips in CLASSIC_SLIPS.items()},
    by=("pairs",),
)
VERSUS_MEDALS = Medals(
    versus_merit,
    describe_slips,
    {(pairs,): at_most(*slips) for pairs, slips in VERSUS_SLIPS.items()},
    by=("pairs",),
    condition=N_("And beat the computer"),
    needs_options={"opponent": "forgetful"},
)
