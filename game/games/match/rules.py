"""Match Color's modes, their options and their scoring."""

from game.core.duel import DUEL, LEVELS
from game.core.model import JsonObject, Score, Setup
from game.core.rng import Rng
from game.core.rules import Mode, Option, OptionGroup, Rules, Scoring, in_computer_seats
from game.core.text import N_, Translate
from game.countries.builtin import built_in, data_changes
from game.games.match.dealing import deal_flags
from game.games.match.medals import CLASSIC_MEDALS, VERSUS_MEDALS
from game.games.match.model import COLOURS, Board, Duel, Versus
from game.games.match.opponent import MEMORY, Opponent

SIZES = {"6": N_("6 pairs"), "10": N_("10 pairs"), "15": N_("15 pairs"), "18": N_("18 pairs")}
DECKS = {"colours": N_("Colors"), "flags": N_("Flag to flag"), "names": N_("Flag to name")}
OPPONENTS = {
    "friend": N_("A friend"),
    "forgetful": N_("Forgetful"),
    "sharp": N_("Sharp"),
    "perfect": N_("Perfect memory"),
}
PAIRS = Option("pairs", "10", (OptionGroup("pairs", N_("Board"), SIZES),), in_first_release=True)
DECK = Option("deck", "colours", (OptionGroup("deck", N_("Deck"), DECKS),), in_first_release=True)
OPPONENT = Option(
    "opponent",
    "friend",
    (OptionGroup("opponent", N_("Opponent"), OPPONENTS),),
    in_first_release=True,
)


def deal(setup: Setup) -> list[JsonObject]:
    countries = deal_flags(setup, built_in(setup.data_version).countries)
    return [country.to_json() for country in countries]


def computer_level(setup: Setup) -> str | None:
    """None in a game between two people."""
    level = OPPONENT.value_in(setup.options)
    return level if level in MEMORY else None


def computers(board: Board) -> list[Opponent]:
    level = computer_level(board.setup)
    return [Opponent(board, 1, level, Rng("opponent", board.setup.seed))] if level else []


def computer_in_seat(board: Board, seat: int) -> Opponent:
    level = dict(zip(LEVELS, MEMORY, strict=True))[board.setup.seats[seat].level]
    return Opponent(board, seat, level, Rng("opponent", board.setup.seed, seat))


def describe_moves(t: Translate, score: Score) -> str:
    return t.plural("{n} move", "{n} moves", score.value)


def describe_pairs(t: Translate, score: Score) -> str:
    return t.plural("{n} pair", "{n} pairs", score.value)


CLASSIC: Mode[Board] = Mode(
    id="classic",
    name=N_("Classic"),
    summary=N_("Every pair, in as few moves as you can"),
    model=Board,
    scoring=Scoring(N_("Moves"), describe_moves, lower_wins=True),
    medals=CLASSIC_MEDALS,
    options=(PAIRS, DECK),
    details={"slips": int, "perfect_moves": int},
    dealer=deal,
)
VERSUS: Mode[Board] = Mode(
    id="versus",
    name=N_("Versus"),
    summary=N_("Against a friend or the computer"),
    model=Versus,
    scoring=Scoring(N_("Pairs"), describe_pairs),
    medals=VERSUS_MEDALS,
    options=(PAIRS, DECK, OPPONENT),
    details={"slips": int, "perfect_moves": int, "pairs": [int]},
    dealer=deal,
    computers=computers,
)
MATCH_DUEL: Mode[Board] = Mode(
    id=DUEL,
    name=N_("Duel"),
    summary=N_("A pair earns another turn"),
    model=Duel,
    scoring=VERSUS.scoring,
    options=(PAIRS, DECK),
    details={"points": [int]},
    dealer=deal,
    computers=in_computer_seats(computer_in_seat),
)

RULES = Rules(
    id="match",
    title=N_("Match Color"),
    tagline=N_("Find all the pairs"),
    modes=(CLASSIC, VERSUS, MATCH_DUEL),
    moves=tuple(map(str, range(2 * len(COLOURS)))),
    data_changes=data_changes(),
)
