"""A party with no screen: its duels, the standings of its cup, and the tally of saved players."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from itertools import combinations, permutations
from typing import Any, NamedTuple

from game.core.duel import CORNERS, CROWD, YES, DuelDetails, places, winner
from game.core.model import M, Seat, Setup
from game.core.round import PlayContext, Record
from game.core.sources import FreePlay, RoundSource
from game.features.party.seating import Identity, Seating, identity_of
from game.games.reflex.modes.duel import TARGET
from game.storage.queries import duels_between_players
from game.storage.store import Store
from game.storage.unfinished import Journal

# How often one saved player has finished ahead of another, by their two ids.
Wins = Counter[tuple[int, int]]


class PartyRound(RoundSource[M]):
    """The source of a party's duels: a FreePlay's deals and options, with the seats added."""

    def __init__(
        self, free: FreePlay[M], seats: tuple[Seat, ...], on_finished: Callable[[Record], None]
    ) -> None:
        super().__init__(free.rules)
        self.free, self.seats, self.seed_text = free, seats, free.seed_text
        self._on_finished = on_finished

    def setup(self) -> Setup:
        return with_seats(self.free, self.free.setup(), self.seats)

    def deal(self, pace: float) -> Setup:
        """Deal at the slowest seat's pace, since all seats share the timers."""
        slowest = max(seat.pace for seat in self.seats)
        return with_seats(self.free, self.free.deal(slowest), self.seats)

    def play_context(self) -> PlayContext:
        return PlayContext.PARTY

    def use_deal(self) -> None:
        self.free.use_deal()

    def round_finished(self, record: Record) -> None:
        self._on_finished(record)


def with_seats(free: FreePlay[Any], setup: Setup, seats: tuple[Seat, ...]) -> Setup:
    crowd = {CROWD: YES} if len(seats) > len(CORNERS) else {}
    return setup._replace(seats=seats, options=free.mode.valid_options(setup.options | crowd))


class Standing(NamedTuple):
    """One seat's row in the standings of a cup."""

    seat: int
    place: int
    points: int  # in the last duel
    gain: int  # the cup points for that duel
    total: int


class Cup:
    """One duel of each of its games, in their order. A lone duel is a cup of one game."""

    def __init__(
        self, games: Sequence[FreePlay[Any]], seating: Seating, *, is_decider: bool = False
    ) -> None:
        """A decider settles another cup's draw, and leads back to that cup's podium."""
        self.games, self.seating, self._is_decider = games, seating, is_decider
        self._is_crowned = False
        # Each duel's points. They include those of whoever has left since, since beating them
        # still counts.
        self.duels: list[dict[Identity, int]] = []
        self.decided_for: Identity | None = None  # who has won a deciding green
        self.round_token = ""  # of the duel that has begun and not ended, in the journal
        self.on_change: Callable[[], None] = lambda: None

    @property
    def is_lone_duel(self) -> bool:
        return len(self.games) == 1

    @property
    def ends_with_its_duel(self) -> bool:
        """Whether no further screen follows a duel's result."""
        return self.is_lone_duel and not self._is_decider

    @property
    def next_game(self) -> FreePlay[Any] | None:
        return self.games[len(self.duels)] if len(self.duels) < len(self.games) else None

    @property
    def is_under_way(self) -> bool:
        """From its first duel until its podium has shown a winner. A lone duel has no podium."""
        is_over = not self.next_game and (self.is_lone_duel or self._is_crowned)
        return bool(self.duels or self.round_token) and not is_over

    @property
    def can_go_on(self) -> bool:
        """Whoever has come since it began starts with no points."""
        return self.is_under_way and self.seating.can_start

    def note_podium(self) -> None:
        self._is_crowned = len(self.leaders) == 1
        self.on_change()

    @property
    def last_duel(self) -> dict[Identity, int]:
        """The points in it of all who are still here."""
        here = self.seating.identities
        return {who: n for duel in self.duels[-1:] for who, n in duel.items() if who in here}

    @property
    def table(self) -> dict[Identity, int]:
        """Everyone's cup points, once there are any."""
        return dict(zip(self.seating.identities, self.totals, strict=True)) if self.duels else {}

    @property
    def totals(self) -> list[int]:
        """Each seat's cup points. A deciding green is worth one."""
        earned = cup_points(self.duels)
        return [earned[each] + (each == self.decided_for) for each in self.seating.identities]

    @property
    def leaders(self) -> list[int]:
        return [n for n, place in enumerate(places(self.totals)) if place == 1]

    def decider(self, reflex: FreePlay[Any]) -> "Cup":
        """One green between the seats that share the lead. `reflex` deals Reflex Click's duel."""
        reflex.options[TARGET.id] = "1"
        decider = Cup([reflex], self.seating.only(self.leaders), is_decider=True)
        decider.on_change = partial(self._note_decider, decider)
        return decider

    def _note_decider(self, decider: "Cup") -> None:
        if decider.duels and (best := winner(list(decider.duels[-1].values()))) is not None:
            self.decided_for = list(decider.duels[-1])[best]
        self.on_change()

    def round_of(self, game: FreePlay[Any], journal: Journal) -> PartyRound[Any]:
        """The duel that was left half played, if its seats are as they were, or else a new one."""
        source = PartyRound(game, self.seating.seats, self.note_result)
        own = {seat for seat in self.seating.seats if not seat.phone}
        for round in journal.left_behind(game.mode.id) if self.round_token else ():
            is_same = own == {seat for seat in round.setup.seats if not seat.phone}
            is_same &= sum(bool(self.seating.member_of(seat)) for seat in round.setup.seats) > 1
            if round.token == self.round_token and is_same and journal.take(round):
                source.suspended = round
        return source

    def note_start(self, token: str) -> None:
        self.round_token = token
        self.on_change()

    def note_result(self, record: Record) -> None:
        self.duels.append(_points_of(record))
        self.note_start("")

    def start_over(self) -> None:
        self.duels, self.decided_for, self._is_crowned = [], None, False
        self.note_start("")

    def standings(self) -> list[Standing]:
        """A row for each seat, with the leader first."""
        last, totals = self.duels[-1], self.totals
        gains, who = cup_points([last]), self.seating.identities
        return [
            Standing(n, place, last.get(who[n], 0), gains[who[n]], totals[n])
            for n, place in ranking(totals)
        ]


def _points_of(duel: Record) -> dict[Identity, int]:
    points = DuelDetails.of(duel.result.details).points
    return dict(zip(map(identity_of, duel.setup.seats), points, strict=True))


def ranking(points: Sequence[int]) -> list[tuple[int, int]]:
    """Each seat with its place, from first to last. Equals stand in the order of joining."""
    return sorted(enumerate(places(points)), key=lambda seat_and_place: seat_and_place[1])


def cup_points(duels: Iterable[Mapping[Identity, int]]) -> Counter[Identity]:
    """From the points of each duel so far: 2 for each rival beaten, and 1 for each tied with."""
    totals = Counter[Identity]()
    for points in duels:
        ranked = sorted(points.values())
        for who, own in points.items():
            totals[who] += 2 * ranked.index(own) + ranked.count(own) - 1
    return totals


def count_wins(duels: Iterable[tuple[Sequence[Seat], Sequence[int]]]) -> Wins:
    return Counter(
        (seat.player, rival.player)
        for seats, points in duels
        for (seat, own), (rival, theirs) in permutations(zip(seats, points, strict=False), 2)
        if seat.player and rival.player and own > theirs
    )


def stored_wins(store: Store) -> Wins:
    return count_wins(duels_between_players(store))


def head_to_head(seats: Sequence[Seat], wins: Wins) -> list[tuple[int, int, int, int]]:
    """Each two seats whose players have met before, with how often either has finished ahead."""
    pairs = combinations(enumerate(seat.player for seat in seats), 2)
    return [(m, n, wins[a, b], wins[b, a]) for (m, a), (n, b) in pairs if wins[a, b] or wins[b, a]]
