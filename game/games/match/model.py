"""The rules of Match Color. A move is the number of the card to turn."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import Any, NamedTuple

from game.core.duel import Ending, ending_of, seats_of
from game.core.model import PACES, Events, JsonObject, Model, Result, Score, Setup
from game.core.rng import Rng
from game.countries.country import Country

# A board takes its colours from the start of this list. Classic has the first ten.
COLOURS = (
    *("red", "orange", "yellow", "green", "cyan", "blue", "purple", "pink", "brown", "white"),
    *("lime", "teal", "magenta", "grey", "gold", "navy", "peach", "olive"),
)


class Event(Enum):
    """What can happen in a round of Match Color."""

    TURNED = auto()
    MATCHED = auto()
    MISMATCHED = auto()
    SLIPPED = auto()  # along with MISMATCHED, if memory could have done better
    TURNED_BACK = auto()
    ENDED = auto()


class Card(NamedTuple):
    """One card of the deck."""

    face: str  # a colour or a country's code, which the two cards of a pair share
    second: bool  # in the flag-to-name deck, the second of a pair shows the name


class Attempt(NamedTuple):
    """Two cards turned: what the move counter counts."""

    time: int
    player: int
    found: bool
    slip: bool


class Board(Model):
    """Classic: one player finds every pair, in as few attempts as they can."""

    DELAY_MS = 1000
    players = 1

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.pairs = int(setup.options["pairs"])
        self.countries = [Country.from_json(item) for item in setup.items]
        codes = [country.code for country in self.countries]
        faces = COLOURS[: self.pairs] if setup.options["deck"] == "colours" else codes
        if len(set(faces)) != self.pairs or len(faces) != self.pairs or not all(faces):
            raise ValueError("a board needs one face for each pair")
        deck = [Card(face, second) for face in faces for second in (False, True)]
        self.cards = Rng("match", setup.seed).shuffled(deck)
        self.up: list[int] = []
        self.matched: dict[int, int] = {}  # each matched card, with the player who took it
        self.seen: set[int] = set()  # before the attempt under way
        self.attempts: list[Attempt] = []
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
        return self.attempts[-1].time + self.stretched(self.DELAY_MS) if self.waiting else None

    def expire(self) -> Events:
        self.up = []
        self.pass_turn()
        return [Event.TURNED_BACK]

    def pass_turn(self) -> None:
        self.player = (self.player + 1) % self.players

    def play(self, move: str) -> Events:
        card = next((card for card in range(len(self.cards)) if str(card) == move), None)
        if card is None or self.waiting or self.state(card) != "down":
            return []
        self.up.append(card)
        return self.complete_attempt() if self.waiting else [Event.TURNED]

    def complete_attempt(self) -> Events:
        first, second = self.up
        face = self.cards[first].face
        found = face == self.cards[second].face
        # Having seen the first card, or its twin, comes to having seen its face.
        knew = second in self.seen or any(self.cards[card].face == face for card in self.seen)
        self.attempts.append(Attempt(self.now, self.player, found=found, slip=knew and not found))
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
        return Score(len(self.attempts))

    def details(self) -> JsonObject:
        return {
            "slips": sum(attempt.slip for attempt in self.attempts if attempt.player == 0),
            "perfect_moves": perfect_moves([card.face for card in self.cards]),
        }

    def dealt_values(self) -> list[Any]:
        return [(card.face, card.second) for card in self.cards]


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

    def details(self) -> JsonObject:
        return super().details() | {"pairs": self.scores}

    def result(self) -> Result:
        return super().result()._replace(history_score=len(self.attempts))


class Duel(Versus):
    """Versus for two to four seats. The deal says who begins, so that no seat has an advantage.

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

    def details(self) -> JsonObject:
        return {"points": self.scores}

    def result(self) -> Result:
        return super().result()._replace(history_score=self.scores[0])


def perfect_moves(faces: Sequence[str]) -> int:
    """The moves that a perfect memory takes, turning unknown cards row by row."""
    unknown, known, moves = iter(faces), set(), 0
    for first in unknown:
        moves += 1
        if first not in known and (second := next(unknown)) != first:
            moves += second in known  # one more, to go back for that pair
            known |= {first, second}
    return moves
