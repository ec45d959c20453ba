"""The rules of Peek, its stars and its entry in the list of modes.

The moves are "look" or "listen" to begin, "ready" to have the cards turned over, and the number of
a card. After "listen", every board stays face up until "ready", to be read out at leisure.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import product, takewhile
from typing import Any

from game.core.model import Details, Events, Model, Outcome, Score, Setup
from game.core.rng import Rng
from game.core.rules import Mode, simple_option, stars_for_points
from game.core.stars import Goals
from game.engine.text import N_
from game.games.match.decks import deck_of
from game.games.match.model import Event
from game.games.match.options import DECK, REGION, within_the_deck

LOOK, LISTEN, READY = "look", "listen", "ready"
# Each board's number of cards, and how many of them are asked for.
_BOARDS = (
    (4, 2),
    (4, 3),
    (6, 3),
    (6, 3),
    (8, 3),
    (9, 3),
    (12, 4),
    (12, 4),
    (15, 4),
    (16, 4),
    (16, 4),
    (16, 4),
)
_MOST_CARDS = max(cards for cards, _ in _BOARDS)
# How long a board is shown for each of its cards.
LOOK_MS = {"long": 1100, "normal": 650, "short": 350}
LENGTH = simple_option(
    "boards", N_("Length"), {"4": N_("Short"), "8": N_("Usual"), "12": N_("Long")}, "8"
)
LOOKS = simple_option(
    "look",
    N_("Look"),
    {"long": N_("A long look"), "normal": N_("A peek"), "short": N_("A glimpse")},
    "normal",
    easiest="long",
)
_STAR_POINTS = {"4": (7, 10, 11), "8": (8, 16, 24), "12": (8, 18, 33)}


class Ending(Outcome):
    """The ways in which a round of Peek ends."""

    FINISHED = "finished", True
    LOST = "lost", False


class Phase(Enum):
    """What a round of Peek is doing."""

    WAITING = auto()  # to begin
    SHOWING = auto()
    ASKING = auto()
    TELLING = auto()  # whether the card was the right one


@dataclass(frozen=True)
class _PeekDetails(Details):
    """What is kept about a round of Peek."""

    marks: list[int]  # 1 or 0 for each card that was asked for


class Peek(Model):
    """A board is shown and turned over, and then some of its cards are asked for."""

    LIVES = 3
    FIRST_LOOK_MS, RIGHT_MS, WRONG_MS = 1400, 800, 1700

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        rng, faces = Rng("peek", setup.seed), deck_of(setup).faces(setup, _MOST_CARDS)
        if not _BOARDS[0][0] <= len(set(faces)) == len(faces):
            raise ValueError("a board needs a face for each card")
        # Each board's faces, and the cards of it that are asked for, in order.
        self.boards: list[tuple[list[str], list[int]]] = []
        for size, questions in _BOARDS[: int(setup.options[LENGTH.id])]:
            cards = rng.shuffled(faces)[: max(n for n, _ in _BOARDS if n <= min(size, len(faces)))]
            self.boards.append((cards, rng.shuffled(range(len(cards)))[:questions]))
        self.phase, self.is_timed = Phase.WAITING, True
        self.until: int | None = None  # when the phase ends by itself
        self.marks: list[list[bool]] = [[]]  # for each board so far
        self.picked: int | None = None
        self.points, self.lives = 0, self.LIVES

    @property
    def cards(self) -> list[str]:
        return self.boards[len(self.marks) - 1][0]

    @property
    def asked(self) -> list[int]:
        """The cards of this board that have been asked for and answered. They stay face up."""
        return self.boards[len(self.marks) - 1][1][: len(self.marks[-1])]

    @property
    def wanted(self) -> int | None:
        """The card to find, while one can be chosen."""
        questions = self.boards[len(self.marks) - 1][1]
        return questions[len(self.asked)] if self.phase is Phase.ASKING else None

    @property
    def look_ms(self) -> int:
        for_the_cards = LOOK_MS[self.setup.options[LOOKS.id]] * len(self.cards)
        return self.stretched(self.FIRST_LOOK_MS + for_the_cards)

    @property
    def time_left(self) -> int:
        return self.until - self.now if self.until and self.phase is Phase.SHOWING else 0

    def state(self, card: int) -> str:
        if card in self.asked and self.marks[-1][self.asked.index(card)]:
            return "matched"
        is_up = self.phase is Phase.SHOWING or card in (self.picked, *self.asked) or self.over
        return "up" if is_up else "down"

    def enter(self, phase: Phase, length: int | None = None) -> None:
        self.phase, self.until = phase, None if length is None else self.now + length

    def show(self) -> Events:
        self.enter(Phase.SHOWING, self.look_ms if self.is_timed else None)
        return [Event.MOVED]

    def deadline(self) -> int | None:
        return self.until

    def expire(self) -> Events:
        self.picked = None
        is_done = len(self.asked) == len(self.boards[len(self.marks) - 1][1])
        if not self.lives or (is_done and len(self.marks) == len(self.boards)):
            self.outcome = Ending.FINISHED if self.lives else Ending.LOST
            return [Event.ENDED]
        if is_done:
            self.marks.append([])
            return self.show()
        self.enter(Phase.ASKING)
        return [Event.TURNED_BACK]

    def possible_moves(self) -> Sequence[str]:
        return LOOK, LISTEN, READY, *map(str, range(_MOST_CARDS))

    def play(self, move: str) -> Events:
        if self.phase is Phase.WAITING and move in (LOOK, LISTEN):
            self.is_timed = move == LOOK
            return self.show()
        if self.phase is Phase.SHOWING and move == READY:
            return self.expire()
        card = next((card for card in range(len(self.cards)) if str(card) == move), None)
        if card is None or self.wanted is None or self.state(card) != "down":
            return []
        is_right, self.picked = card == self.wanted, card
        self.marks[-1].append(is_right)
        self.points, self.lives = self.points + is_right, self.lives - (not is_right)
        self.enter(Phase.TELLING, self.stretched(self.RIGHT_MS if is_right else self.WRONG_MS))
        return [Event.MATCHED] if is_right else [Event.MISMATCHED, Event.SLIPPED]

    @property
    def all_marks(self) -> list[bool]:
        return [mark for marks in self.marks for mark in marks]

    @property
    def in_a_row(self) -> int:
        return len(list(takewhile(bool, reversed(self.all_marks))))

    def score(self) -> Score:
        return Score(self.points)

    def details(self) -> Details:
        return _PeekDetails([*map(int, self.all_marks)])

    def dealt_values(self) -> list[Any]:
        return list(self.boards)


PEEK = Mode(
    id="peek",
    view="game.games.match.modes.peek_view.PeekView",
    emoji="eyes",
    name=N_("Peek"),
    summary=N_("Take a good look. Where was it?"),
    model=Peek,
    details=_PeekDetails,
    star_rules=stars_for_points(
        {
            (length, look): Goals(0, *_STAR_POINTS[length])
            for length, look in product(LENGTH.values, LOOKS.values)
        },
        by=(LENGTH.id, LOOKS.id),
    ),
    options=(DECK._replace(default="animals", in_first_release=False), REGION, LENGTH, LOOKS),
    reconcile=within_the_deck,
    dealer=lambda setup, _: deck_of(setup).deal(setup, _MOST_CARDS),
    mistake=Event.SLIPPED,
)
