"""The rules of the Reflex duel, and its computer player. A seat's move is as in "hit 2"."""

from collections.abc import Sequence
from math import ceil
from typing import Any

from game.core.duel import (
    CROWD,
    YES,
    Seated,
    ending_of,
    read_lag,
    read_seat_move,
    seat_move,
    seats_of,
)
from game.core.model import Events, Setup
from game.core.rng import Rng
from game.core.rules import CROWDED, duel_mode, simple_option
from game.engine.text import N_
from game.games.reflex.model import GREEN, NEUTRAL, RED, Circle, Event, Light, memoryless_wait

# For each level: the quickest and the slowest reaction, and the chance of falling for a decoy.
_SKILLS = {
    "easy": (380, 620, 0.25),
    "medium": (270, 400, 0.12),
    "hard": (200, 280, 0.04),
    "leopard": (265, 390, 0.6),
    "shark": (275, 385, 0.02),
}

# A drawn cup is decided by one green.
TARGET = simple_option(
    "target", N_("Duel"), {"5": N_("Duel"), "1": N_("Deciding green")}, "5", is_hidden=True
)


class Duel(Seated, Circle):
    """The duel: each turn is a wait with red decoys, one green, and a rest to read the times in.

    A seat's relaxed timing divides its time.
    """

    WAIT_MS = 1000, 1200, 4500  # the minimum, the mean beyond that, and the maximum
    DECOY_MS, DECOY_CHANCE = 650, 0.3
    # How long green stays after the first press, how long if nobody presses, and the rest after it.
    STRAGGLERS_MS, GIVE_UP_MS, REST_MS = 800, 3000, 1700
    LAG_MS = 450  # how long a phone's tap may be on its way, and still be first
    QUICKEST_MS = 100  # nobody reacts sooner

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup, NEUTRAL)
        self.take_seats(seats_of(setup))
        self.target = int(TARGET.value_in(setup.options))
        self.turn = 0
        self.begin_turn()
        self.coming = GREEN  # no decoy at first, so that a party is under way within seconds

    def begin_turn(self) -> Events:
        self.turn += 1
        self.is_resting, self._turn_began = False, self.now
        self.out: set[int] = set()  # after a false start
        self.times: dict[int, int] = {}  # each seat's reaction time, divided by its pace
        self.scorers: list[int] = []
        return self.wait()

    def _draw_signal(self, rng: Rng) -> tuple[int, Light]:
        return memoryless_wait(rng, *self.WAIT_MS), RED if rng.chance(self.DECOY_CHANCE) else GREEN

    def wait(self) -> Events:
        length, self.coming = self._draw_signal(self.rng)
        return self.switch(NEUTRAL, length)

    def rest(self) -> Events:
        self.is_resting = True
        return self.switch(NEUTRAL, self.REST_MS)

    @property
    def yet_to_press(self) -> list[int]:
        seats = () if self.is_resting else self.present
        return [seat for seat in seats if seat not in self.out and seat not in self.times]

    @property
    def decided_at(self) -> int | None:
        """When the best time so far can no longer be beaten, even with a handicap."""
        if self.scorers or not self.times or self.green_since is None:
            return None
        best, seats = min(self.times.values()), (self.seats[n] for n in self.yet_to_press)
        waits = (ceil(best * seat.pace) + self.LAG_MS * bool(seat.name) for seat in seats)
        return max(self.now, self.green_since + max(waits, default=0))

    @property
    def is_won(self) -> bool:
        return max(self.scores) == self.target

    def deadline(self) -> int | None:
        return self.decided_at or self.switch_at

    def expire(self) -> Events:
        if self.decided_at:
            return self.award()
        if self.is_resting:
            return self.end(ending_of(self.scores)) if self.is_won else self.begin_turn()
        if self.colour is NEUTRAL:
            return self.switch(self.coming, None)
        return self.wait() if self.colour is RED else self.rest()

    def on_shown(self, before: Light) -> Events:
        if self.seen is not NEUTRAL:
            length = self.DECOY_MS if self.seen is RED else self.stretched(self.GIVE_UP_MS)
            self.switch_at = self.now + length
        return []

    def possible_moves(self) -> Sequence[str]:
        return "shown", "interrupt", *(seat_move("hit", n) for n in range(len(self.seats)))

    def play(self, move: str) -> Events:
        plain, lag = read_lag(move)
        name, seat = read_seat_move(plain, self.seats) or ("", 0)
        if name != "hit":
            return super().play(move)
        if seat not in self.yet_to_press or self.now - lag < self._turn_began:
            return []
        events = self.press(seat, self.now - lag)
        if lag and self.decided_at == self.now:  # the last that could have won tapped too soon
            events += self.award()
        return events if self.yet_to_press else events + self.rest()

    def lag_to_log(self, lag: int) -> int:
        """A phone's tap that is too quick to be a reaction is dated before the green."""
        since = None if self.green_since is None else self.now - self.green_since
        return since + 1 if since is not None and 0 <= since - lag < self.QUICKEST_MS else lag

    def press(self, seat: int, at: int) -> Events:
        if self.green_since is None or at < self.green_since:
            self.out.add(seat)
            self.earned[seat] = max(0, self.earned[seat] - 1)
            return [Event.FAULTED]
        self.times[seat] = int((at - self.green_since) / self.seats[seat].pace)
        return self.award() if self.scorers or self.decided_at == self.now else [Event.PRESSED]

    def award(self) -> Events:
        """A point for each seat with the best time that has not had it yet."""
        if not self.scorers:
            self.switch_at = self.now + self.stretched(self.STRAGGLERS_MS)
        best = min(self.times.values())
        new = [seat for seat, ms in self.times.items() if ms == best and seat not in self.scorers]
        for seat in new:
            self.earned[seat] += 1
        self.scorers += new
        return [Event.SCORED if new else Event.PRESSED]

    def interrupt(self) -> None:
        """Abandon the turn after a pause or a stall. A point that has been awarded stays."""
        if not self.scorers:
            self.times = {}
        self.rest()

    def dealt_values(self) -> list[Any]:
        rng = Rng("reflex", self.setup.seed)
        return [self._draw_signal(rng) for _ in range(20)]


class CrowdDuel(Duel):
    """For over four seats. Each green gives a point for every seat that was no quicker."""

    GREENS = 6
    GIVE_UP_MS, REST_MS = 2200, 2800

    def begin_turn(self) -> Events:
        self.gains: dict[int, int] = {}
        return super().begin_turn()

    @property
    def decided_at(self) -> None:
        return None

    @property
    def is_won(self) -> bool:
        return self.turn == self.GREENS

    def rest(self) -> Events:
        if self.is_resting:
            return super().rest()
        times, players = self.times.values(), len({*self.present, *self.times})
        ahead = {n: sum(other < ms for other in times) for n, ms in self.times.items()}
        self.gains = {n: players - count for n, count in ahead.items()}
        self.earned.update(self.gains)
        self.scorers = [seat for seat, ms in self.times.items() if ms == min(times)]
        return super().rest() + ([Event.SCORED] if self.gains else [])

    def interrupt(self) -> None:
        if not self.is_resting:  # a green that was cut short is played again
            self.turn -= 1
        super().interrupt()


def _new_duel(setup: Setup) -> Duel:
    is_crowd = setup.options[CROWD] == YES and setup.options[TARGET.id] == TARGET.default
    return CrowdDuel(setup) if is_crowd else Duel(setup)


class ComputerPresser:
    """A computer player. Like a person, it reacts to a colour only once that is on the screen."""

    def __init__(self, duel: Duel, seat: int) -> None:
        self.duel, self.seat = duel, seat
        self.rng = Rng("computer", duel.setup.seed, seat)
        self.quickest, self.slowest, self.gullibility = _SKILLS[duel.seats[seat].level]
        self.colours_seen = 0
        self.presses_at: int | None = None

    def watch(self) -> None:
        duel = self.duel
        if self.colours_seen != len(duel.colours):
            self.colours_seen = len(duel.colours)
            presses = duel.seen is GREEN or (duel.seen is RED and self.rng.chance(self.gullibility))
            reaction = self.rng.between(self.quickest, self.slowest)
            self.presses_at = duel.now + reaction if presses else None
        if self.seat not in duel.yet_to_press:
            self.presses_at = None

    def next_move_at(self) -> int | None:
        return self.presses_at

    def choose(self) -> str:
        return seat_move("hit", self.seat)


REFLEX_DUEL = duel_mode(
    ComputerPresser,
    summary=N_("The first to press on green scores"),
    model=_new_duel,
    options=(TARGET, CROWDED),
    real_time=True,
    view="game.games.reflex.modes.duel_view.ReflexDuelView",
    emoji="bolt",
)
