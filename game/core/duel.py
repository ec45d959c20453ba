"""What every game's duel has in common: its seats, its points and who wins."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from game.core.details import Details, JsonObject
from game.core.model import PACES, Outcome, Seat, Setup
from game.core.players import SYMBOLS
from game.engine.text import N_

# The id of a game's mode for several players.
DUEL = "duel"
CORNERS = range(4)  # of the screen, in reading order
MIN_SEATS = 2
MAX_STORED_SEATS = 1000  # a file with more is damaged, and would take very long to check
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
    return next(((name, seat) for seat in range(len(seats)) if number == str(seat + 1)), None)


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
    return [seat._asdict() for seat in seats]


def read_seats(entries: Any) -> tuple[Seat, ...]:
    """Raises ValueError or TypeError for anything but what `write_seats` could have written."""
    seats = tuple(Seat(**entry) for entry in entries)
    for symbol, pace, level, player, _ in seats:
        if not (
            symbol in SYMBOLS
            and level in ("", *LEVELS, *RIVALS)
            and pace in PACES
            and type(player) is int
        ):
            raise ValueError("an impossible seat")
    corners = [seat.corner for seat in seats if seat.corner is not None]
    if len({corner for corner in corners if type(corner) is int} & {*CORNERS}) < len(corners):
        raise ValueError("an impossible corner, or two seats in one")
    if len(seats) > MAX_STORED_SEATS:
        raise ValueError("too many seats")
    return seats


class SeatKey(Enum):
    """Which of its keys a seat has pressed. Every device gives a seat an upper and a lower one."""

    UPPER = auto()
    LOWER = auto()
    OTHER = auto()  # a further button of a pad, or the seat's card
