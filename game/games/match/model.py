"""The rules of Match Color: cards that are turned two at a time. A move is a card's number.

`Board` is the game itself, and the other modes build on it.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import takewhile
from typing import Any, NamedTuple

from game.core.duel import Ending
from game.core.model import Details, Events, Model, Score, Setup
from game.core.rng import Rng
from game.core.rules import Counts, Mode, Scoring
from game.core.stars import Goals, StarRules, at_most
from game.engine.text import N_, Translate
from game.games.match.decks import deal_board, deck_of
from game.games.match.options import DECK, PAIRS, REGION, within_the_deck


class Event(Enum):
    """What can happen in a round of Match Color."""

    TURNED = auto()
    MATCHED = auto()
    MISMATCHED = auto()
    SLIPPED = auto()  # along with MISMATCHED, if memory could have done better
    TURNED_BACK = auto()
    MOVED = auto()  # cards have changed places, or a new board is laid out
    ENDED = auto()


class Card(NamedTuple):
    """One card of the deck."""

    face: str  # a colour, an animal or a country's code, which the two cards of a pair share
    second: bool  # in some decks the second of a pair shows another side, such as the name


class _PairTry(NamedTuple):
    """One try at a pair: two cards turned. The screen counts each as one move."""

    time: int
    player: int
    found: bool
    slip: bool


@dataclass(frozen=True)
class BoardDetails(Details):
    """What is kept about a round, for the first player."""

    slips: int
    perfect_moves: int  # the moves that a perfect memory takes on the same deal


class Board(Model):
    """Classic's model and the other modes' base: cards that are turned two at a time."""

    DELAY_MS = 1000
    players = 1

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        wanted = int(setup.options["pairs"])
        faces = deck_of(setup).faces(setup, wanted)
        self.pairs = len(faces)
        is_enough = self.pairs == wanted or 0 < deck_of(setup).fewest <= self.pairs < 6
        if len(set(faces)) < self.pairs or not is_enough:
            raise ValueError("a board needs one face for each pair")
        deck = [Card(face, second) for face in faces for second in (False, True)]
        self.cards = Rng("match", setup.seed).shuffled(deck)
        self.up: list[int] = []
        self.matched: dict[int, int] = {}  # each matched card, with the player who took it
        self.seen: set[int] = set()  # the cards that were turned before the present try
        self.tries: list[_PairTry] = []
        self.player = 0

    @property
    def waiting(self) -> bool:
        """Whether two cards that do not match are up, and about to turn back."""
        return len(self.up) == 2

    def state(self, card: int) -> str:
        return "matched" if card in self.matched else "up" if card in self.up else "down"

    def face_up(self) -> dict[int, str]:
        """All that a player at the table can see."""
        return {card: self.cards[card].face for card in (*self.matched, *self.up)}

    def pairs_of(self, player: int) -> int:
        return list(self.matched.values()).count(player) // 2

    def deadline(self) -> int | None:
        return self.tries[-1].time + self.stretched(self.DELAY_MS) if self.waiting else None

    def expire(self) -> Events:
        self.up = []
        self.pass_turn()
        return [Event.TURNED_BACK]

    def pass_turn(self) -> None:
        self.player = (self.player + 1) % self.players

    def possible_moves(self) -> Sequence[str]:
        return [str(card) for card in range(len(self.cards))]

    def play(self, move: str) -> Events:
        card = next((card for card in range(len(self.cards)) if str(card) == move), None)
        if card is None or self.waiting or self.state(card) != "down":
            return []
        self.up.append(card)
        return self._complete_try() if self.waiting else [Event.TURNED]

    def _complete_try(self) -> Events:
        first, second = self.up
        face = self.cards[first].face
        found = face == self.cards[second].face
        # A miss is a slip if the player had seen the second card, or the first one's face.
        knew = second in self.seen or any(self.cards[card].face == face for card in self.seen)
        self.tries.append(_PairTry(self.now, self.player, found=found, slip=knew and not found))
        self.seen.update(self.up)
        if not found:
            return [Event.MISMATCHED, Event.SLIPPED] if knew else [Event.MISMATCHED]
        self.matched |= dict.fromkeys(self.up, self.player)
        self.up = []
        if len(self.matched) < len(self.cards):
            return [Event.MATCHED]
        self.outcome = self.final_outcome()
        return [Event.MATCHED, Event.ENDED]

    def final_outcome(self) -> Ending:
        return Ending.WON

    def score(self) -> Score:
        return Score(len(self.tries))

    @property
    def slips(self) -> int:
        """The first player's misses that memory could have avoided."""
        return sum(each.slip for each in self.tries if each.player == 0)

    @property
    def pairs_in_a_row(self) -> int:
        return len(list(takewhile(lambda each: each.found, reversed(self.tries))))

    @property
    def fewest_moves(self) -> int:
        return perfect_moves([card.face for card in self.cards])

    def details(self) -> Details:
        return BoardDetails(self.slips, self.fewest_moves)

    def dealt_values(self) -> list[Any]:
        return [(card.face, card.second) for card in self.cards]


def perfect_moves(faces: Sequence[str]) -> int:
    """The moves that a perfect memory takes, turning unknown cards row by row."""
    unknown, known, moves = iter(faces), set(), 0
    for first in unknown:
        moves += 1
        if first not in known and (second := next(unknown)) != first:
            moves += second in known  # one more, to go back for that pair
            known |= {first, second}
    return moves


# By the number of pairs: the slips at which the progress bar is empty, then bronze, silver, gold.
_CLASSIC_SLIPS = {
    "6": (14, 4, 1, 0),
    "10": (30, 9, 3, 0),
    "15": (55, 16, 5, 0),
    "18": (70, 20, 7, 0),
}


_ANY_SLIPS = 999  # as a goal, it only asks for the board to be finished


SLIP_MEANING = N_("You forget a card if you miss it after seeing it.")


def slip_score(board: Board) -> int:
    """The star score: minus the avoidable misses, which unlike moves owe nothing to luck."""
    return -board.slips


def slip_goals(slips: Mapping[str, tuple[int, int, int, int]]) -> dict[tuple[str, ...], Goals]:
    return {(pairs,): at_most(*limits) for pairs, limits in slips.items()}


def describe_slips(t: Translate, goal: int) -> str:
    if goal == -_ANY_SLIPS:
        return t("Find all the pairs")
    if goal == 0:
        return t("Remember every card")
    return t.plural("Remember all but {n} card", "Remember all but {n} cards", -goal)


def describe_moves(t: Translate, score: Score) -> str:
    return t.plural("{n} move", "{n} moves", score.value)


CLASSIC = Mode(
    id="classic",
    view="game.games.match.scene.MatchScene",
    emoji="parrot",
    name=N_("Classic"),
    summary=N_("Turn two cards. Can you find a pair?"),
    model=Board,
    details=BoardDetails,
    scoring=Scoring(N_("Moves"), describe_moves, lower_wins=True),
    counts=Counts.WINS_ONLY,
    star_rules=StarRules(
        slip_score, describe_slips, slip_goals(_CLASSIC_SLIPS), by=("pairs",), meaning=SLIP_MEANING
    ),
    options=(PAIRS, DECK, REGION),
    reconcile=within_the_deck,
    dealer=deal_board,
    mistake=Event.SLIPPED,
)
