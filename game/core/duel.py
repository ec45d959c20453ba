"""What every game's duel has in common: its seats, its points and who wins."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import permutations
from typing import Any

from game.core.model import PACES, JsonObject, Outcome, Seat, Setup
from game.core.players import SYMBOLS
from game.core.text import N_

# The id of a game's mode for several players. Its details have "points", one number for each seat.
DUEL = "duel"
MIN_SEATS, MAX_SEATS = 2, 4
LEVELS = {"easy": N_("Easy"), "medium": N_("Medium"), "hard": N_("Hard")}


class Ending(Outcome):
    """The ways in which a contest of points ends, as the first player sees them."""

    WON = "won", True
    DRAW = "draw", True
    LOST = "lost", False


def seats_of(setup: Setup) -> tuple[Seat, ...]:
    if not MIN_SEATS <= len(setup.seats) <= MAX_SEATS:
        raise ValueError("a duel needs two to four seats")
    return setup.seats


def seat_move(name: str, seat: int) -> str:
    """A move that says whose it is, such as "hit 2". Seats count from 0 here, and from 1 there."""
    return f"{name} {seat + 1}"


def read_seat_move(move: str, seats: Sequence[Seat]) -> tuple[str, int] | None:
    name, _, number = move.partition(" ")
    return next(((name, seat) for seat in range(len(seats)) if number == str(seat + 1)), None)


def places(points: Sequence[int]) -> list[int]:
    """Each seat's place, from 1. Equals share the better one."""
    return [1 + sum(other > own for other in points) for own in points]


def winner(points: Sequence[int]) -> int | None:
    """None for a draw."""
    return points.index(max(points)) if points.count(max(points)) == 1 else None


def ending_of(points: Sequence[int]) -> Ending:
    if points[0] < max(points):
        return Ending.LOST
    return Ending.DRAW if winner(points) is None else Ending.WON


def cup_points(duels: Sequence[Sequence[int]]) -> list[int]:
    """From the points of each duel so far: 2 for each rival beaten, and 1 for each tied with."""
    totals = [0] * len(duels[0])
    for points in duels:
        for seat, own in enumerate(points):
            totals[seat] += 2 * sum(own > rival for rival in points) + points.count(own) - 1
    return totals


def count_wins(duels: Iterable[tuple[Sequence[Seat], Sequence[int]]]) -> Counter[tuple[int, int]]:
    """How often each saved player has finished ahead of each other one, by their two ids."""
    return Counter(
        (seat.player, rival.player)
        for seats, points in duels
        for (seat, own), (rival, theirs) in permutations(zip(seats, points, strict=False), 2)
        if seat.player and rival.player and own > theirs
    )


def write_seats(seats: Iterable[Seat]) -> list[JsonObject]:
    return [seat._asdict() for seat in seats]


def read_seats(entries: Any) -> tuple[Seat, ...]:
    """Raises ValueError or TypeError for anything but what `write_seats` could have written."""
    seats = tuple(Seat(**entry) for entry in entries)
    for symbol, corner, pace, level, player in seats:
        is_known = symbol in SYMBOLS and level in ("", *LEVELS) and pace in PACES
        if not (is_known and type(corner) is type(player) is int and 0 <= corner < MAX_SEATS):
            raise ValueError("an impossible seat")
    if len({seat.corner for seat in seats}) < len(seats):
        raise ValueError("two seats in one corner")
    return seats
