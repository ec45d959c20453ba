"""What every game's duel has in common: its seats, its points and who wins."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from game.core.model import PACES, Details, Events, JsonObject, Model, Outcome, Score, Seat, Setup
from game.core.players import AVATARS, MAX_NAME_LENGTH, SYMBOLS, tidy_name
from game.core.round import Move
from game.engine.text import N_

# The id of a game's mode for several players.
DUEL = "duel"
CORNERS = range(4)  # of the screen, in reading order
MIN_SEATS, MAX_SEATS = 2, 40
# The rules tell a phone's seat by its having a name, so one whose name is erased gets this.
NAMELESS = "Guest"
# The option, and its value, of a duel that has more seats than the screen has corners.
CROWD, YES = "crowd", "yes"
_MAX_STORED_SEATS = 1000  # a file with more is damaged, and would take very long to check
LEVELS = {"easy": N_("Easy"), "medium": N_("Medium"), "hard": N_("Hard")}


# The rivals of the world tour. Each is the level of a computer player in one game, and an avatar.
RIVALS = {
    "squirrel": N_("Forgetful"),
    "leopard": N_("Quick but rash"),
    "elephant": N_("Slow but never wrong"),
    "parrot": N_("Remembers a lot"),
    "shark": N_("Quick and careful"),
}


class Ending(Outcome):
    """The outcomes of a round that goes to whoever has most points, as the first player sees it."""

    WON = "won", True
    DRAW = "draw", True
    LOST = "lost", False


@dataclass(frozen=True)
class DuelDetails(Details):
    """What is stored about a duel, in every game."""

    points: list[int]  # of each seat


def seats_of(setup: Setup) -> tuple[Seat, ...]:
    if len(setup.seats) < MIN_SEATS:
        raise ValueError("a duel needs two seats or more")
    return setup.seats


def seat_move(name: str, seat: int) -> str:
    """A move that says whose it is, such as "hit 2". Seat 0 is written as 1."""
    return f"{name} {seat + 1}"


def read_seat_move(move: str, seats: Sequence[Seat]) -> tuple[str, int] | None:
    name, _, number = move.partition(" ")
    is_seat = re.fullmatch("[1-9][0-9]{0,3}", number) and int(number) <= len(seats)
    return (name, int(number) - 1) if is_seat else None


def without_seat(setup: Setup, moves: Iterable[Move], gone: int) -> tuple[Setup, tuple[Move, ...]]:
    """A round as if one seat had never been in it. Only for a game whose seats play apart."""
    kept = []
    for move in moves:
        name, seat = read_seat_move(read_lag(move.name)[0], setup.seats) or ("", -1)
        if seat != gone:
            kept.append(move._replace(name=seat_move(name, seat - 1)) if seat > gone else move)
    return setup._replace(seats=setup.seats[:gone] + setup.seats[gone + 1 :]), tuple(kept)


def with_lag(move: str, ms: int) -> str:
    """A phone's move says how long before it arrived it was made, as in "hit 2 -35"."""
    return f"{move} -{ms}" if ms else move


def read_lag(move: str) -> tuple[str, int]:
    found = re.fullmatch(r"(.+) -([0-9]{1,4})", move)
    return (found[1], int(found[2])) if found else (move, 0)


class Presence(Enum):
    """The event of a seat's phone going or coming. The value is the move, as in "away 2"."""

    AWAY = "away"
    BACK = "back"


class Seated(Model):
    """Gives a game's model its seats. It does not wait for one that is away."""

    takes_latecomers = True

    def take_seats(self, seats: Sequence[Seat]) -> None:
        self.away = {n for n, seat in enumerate(seats) if seat.is_late}
        self.earned = Counter[int]()

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self.setup.seats

    @property
    def scores(self) -> list[int]:
        return [self.earned[seat] for seat in range(len(self.seats))]

    @property
    def present(self) -> list[int]:
        return [seat for seat in range(len(self.seats)) if seat not in self.away]

    @property
    def seat_to_move(self) -> int | None:
        """Whose turn it is, or None where all play at once."""
        return None

    def add_latecomer(self, seat: Seat) -> None:
        """Add a seat in mid-round, as if it had been there from the start but away."""
        self.away.add(len(self.seats))
        self.setup = self.setup._replace(seats=(*self.seats, seat._replace(is_late=True)))

    def apply(self, move: str) -> Events:
        name, seat = read_seat_move(move, self.seats) or ("", 0)
        if self.over or name != (Presence.BACK if seat in self.away else Presence.AWAY).value:
            return super().apply(move)
        self.away ^= {seat}
        return [Presence(name), *self.on_presence()]

    def on_presence(self) -> Events:
        """Somebody has gone or come, so there may be nobody left to wait for."""
        return []

    def score(self) -> Score:
        return Score(sum(self.scores[:1]))

    def details(self) -> Details:
        return DuelDetails(self.scores)


def places(points: Sequence[int]) -> list[int]:
    """Each seat's place, from 1. Seats with equal points share the better one."""
    return [1 + sum(other > own for other in points) for own in points]


def winner(points: Sequence[int]) -> int | None:
    """The seat with the most points, or None for a draw."""
    return points.index(max(points)) if points.count(max(points)) == 1 else None


def ending_of(points: Sequence[int]) -> Ending:
    if points[0] < max(points):
        return Ending.LOST
    return Ending.DRAW if winner(points) is None else Ending.WON


def write_seats(seats: Iterable[Seat]) -> list[JsonObject]:
    """The seats as JSON. Only a phone's seat has a name and an avatar there."""
    entries = (seat._asdict().items() for seat in seats)
    optional = "name", "avatar", "phone", "is_late"
    return [{k: v for k, v in entry if v or k not in optional} for entry in entries]


def read_seats(entries: Any) -> tuple[Seat, ...]:
    """Raises ValueError or TypeError for anything but what `write_seats` could have written."""
    seats = tuple(Seat(**entry) for entry in entries)
    for symbol, pace, level, player, _, name, avatar, phone, is_late in seats:
        is_named = name == tidy_name(name)[:MAX_NAME_LENGTH] and avatar in ("", *AVATARS)
        if not is_named or (type(phone), type(is_late)) != (int, bool):
            raise ValueError("an impossible phone")
        is_known = symbol in SYMBOLS and level in ("", *LEVELS, *RIVALS) and pace in PACES
        if not is_known or type(player) is not int:
            raise ValueError("an impossible seat")
    corners = [seat.corner for seat in seats if seat.corner is not None]
    if len({corner for corner in corners if type(corner) is int} & {*CORNERS}) < len(corners):
        raise ValueError("an impossible corner, or two seats in one")
    if len(seats) > _MAX_STORED_SEATS:
        raise ValueError("too many seats")
    return seats


class SeatKey(Enum):
    """Which of its keys a seat has pressed. Every device gives a seat an upper and a lower one."""

    UPPER = auto()
    LOWER = auto()
    OTHER = auto()  # a further button of a pad, or the seat's card
