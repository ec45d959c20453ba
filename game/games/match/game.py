"""Match Color's entry in the catalogue."""

from collections.abc import Sequence

from game.core.model import Mark
from game.core.rules import Choice, Group, Mode, Rules
from game.core.text import N_
from game.games.match.art import ART
from game.games.match.dealing import deal_flags
from game.games.match.model import COLOURS, Board, Versus
from game.games.match.table import BoardTable, VersusTable
from game.screens.game import Game
from game.screens.services import Services
from game.shell.store import Standing
from game.ui.chart import Chart, Series
from game.ui.translation import Translator

SIZES = {"6": N_("6 pairs"), "10": N_("10 pairs"), "15": N_("15 pairs"), "18": N_("18 pairs")}
DECKS = {"colours": N_("Colors"), "flags": N_("Flag to flag"), "names": N_("Flag to name")}
OPPONENTS = {
    "friend": N_("A friend"),
    "forgetful": N_("Forgetful"),
    "sharp": N_("Sharp"),
    "perfect": N_("Perfect memory"),
}
BOARD = (
    Choice("pairs", "10", (Group("pairs", N_("Board"), SIZES),)),
    Choice("deck", "colours", (Group("deck", N_("Deck"), DECKS),)),
)
OPPONENT = Choice("opponent", "friend", (Group("opponent", N_("Opponent"), OPPONENTS),))
RULES = Rules(
    "match",
    (
        Mode(
            "classic",
            N_("Classic"),
            N_("Turn two cards at a time, and find every pair in as few moves as you can."),
            Board,
            BOARD,
            deal_flags,
            lower_wins=True,
        ),
        Mode(
            "versus",
            N_("Versus"),
            N_("Take turns with a friend or the computer. A pair earns another turn."),
            Versus,
            (*BOARD, OPPONENT),
            deal_flags,
        ),
    ),
    tuple(map(str, range(2 * len(COLOURS)))),
)


def describe(t: Translator, mode: str, mark: Mark) -> str:
    if mode == "versus":
        return t.plural("{n} pair", "{n} pairs", mark.value)
    return t.plural("{n} move", "{n} moves", mark.value)


def measure(t: Translator, mode: str) -> str:
    return t("Pairs") if mode == "versus" else t("Moves")


def against_perfect(services: Services, standings: Sequence[Standing]) -> Chart:
    t = services.t
    yours = Series(t("You"), tuple(standing.score for standing in standings))
    perfect = Series(
        t("Perfect memory"), tuple(s.details["perfect_moves"] for s in standings), "highlight"
    )
    means = (
        f"{s.name}: {t.number(sum(s.values) / max(1, len(s.values)), 1)}" for s in (yours, perfect)
    )
    labels = tuple(str(number + 1) for number in range(len(standings)))
    summary = f"{t('Moves')}. {', '.join(means)}"
    return Chart(
        "lines",
        t("Against a perfect memory"),
        summary,
        t("Round"),
        t("Moves"),
        labels,
        (yours, perfect),
    )


GAME = Game(
    RULES,
    N_("Match Color"),
    N_("Find all the pairs"),
    "#c4a5ff",
    {"classic": BoardTable, "versus": VersusTable},
    ART,
    describe,
    measure,
    against_perfect,
)
