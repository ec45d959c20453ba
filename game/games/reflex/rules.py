"""Reflex Click's modes and their scoring."""

from game.core.duel import DUEL, MAX_SEATS, seat_move
from game.core.model import Score
from game.core.rules import POINTS, Mode, Rules, Scoring, describe_points, in_computer_seats
from game.core.text import N_, Translate
from game.games.reflex.duel import Duel, QuickFinger
from game.games.reflex.medals import CLASSIC_MEDALS, REACTION_MEDALS, SURVIVAL_MEDALS
from game.games.reflex.model import Circle, Classic, Reaction, Survival
from game.games.reflex.retired import ClassicV1, ReactionV1, SurvivalV1


def milliseconds(t: Translate, ms: int) -> str:
    return t("{n} ms", n=t.number(ms))


def describe_classic(t: Translate, score: Score) -> str:
    """Only a win has a time."""
    if not score.centiseconds:
        return describe_points(t, score)
    return t("{n} in {seconds} s", n=score.value, seconds=t.number(score.centiseconds / 100, 2))


def describe_reaction(t: Translate, score: Score) -> str:
    return milliseconds(t, score.value) if score.value else t("No result")


CLASSIC: Mode[Circle] = Mode(
    id="classic",
    name=N_("Classic"),
    summary=N_("Tap fast while it is green"),
    model=Classic,
    version=2,
    details={"reactions_ms": [int]},
    scoring=Scoring(N_("Score"), describe_classic),
    medals=CLASSIC_MEDALS,
    real_time=True,
)
REACTION: Mode[Circle] = Mode(
    id="reaction",
    name=N_("Reaction"),
    summary=N_("Five trials, to the millisecond"),
    model=Reaction,
    version=2,
    details={"reactions_ms": [int], "false_starts": int, "lapses": int},
    scoring=Scoring(N_("Milliseconds"), describe_reaction, lower_wins=True),
    medals=REACTION_MEDALS,
    real_time=True,
)
SURVIVAL: Mode[Circle] = Mode(
    id="survival",
    name=N_("Survival"),
    summary=N_("One tap for each green, and three lives"),
    model=Survival,
    version=2,
    details={"reactions_ms": [int]},
    scoring=POINTS,
    medals=SURVIVAL_MEDALS,
    real_time=True,
)
REFLEX_DUEL: Mode[Circle] = Mode(
    id=DUEL,
    name=N_("Duel"),
    summary=N_("The first to press on green scores"),
    model=Duel,
    details={"points": [int]},
    scoring=POINTS,
    computers=in_computer_seats(QuickFinger),
    real_time=True,
)

RULES = Rules(
    id="reflex",
    title=N_("Reflex Click"),
    tagline=N_("Hit green, never red"),
    modes=(CLASSIC, REACTION, SURVIVAL, REFLEX_DUEL),
    moves=("hit", "shown", "interrupt", *(seat_move("hit", n) for n in range(MAX_SEATS))),
    retired=(
        CLASSIC._replace(version=1, model=ClassicV1),
        REACTION._replace(version=1, model=ReactionV1),
        SURVIVAL._replace(version=1, model=SurvivalV1),
    ),
)
