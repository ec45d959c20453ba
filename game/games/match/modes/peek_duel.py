"""Match Color's duel for a crowd: Peek, all at once. A move is a card and a seat, as in "5 2"."""

from collections.abc import Sequence

from game.core.duel import Seated, ending_of, read_seat_move, seat_move, seats_of
from game.core.model import Events, Setup
from game.core.rng import Rng
from game.games.match.model import Event
from game.games.match.modes.peek import LENGTH, LOOK_MS, LOOKS, Peek, Phase

_BOARDS_PLAYED = 2, 4, 6  # of Peek's own


class PeekDuel(Seated, Peek):
    """Everyone picks a card in secret. Each right pick scores a point, and there are no lives."""

    ASK_MS, TELL_MS = 12_000, 2200

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup._replace(options=setup.options | {LENGTH.id: LENGTH.default}))
        self.setup, self.boards = setup, [self.boards[n] for n in _BOARDS_PLAYED]
        self.take_seats(seats_of(setup))
        self.picks: dict[int, int] = {}
        self.show()

    @property
    def look_ms(self) -> int:
        return self.stretched(self.FIRST_LOOK_MS + LOOK_MS[LOOKS.easiest] * len(self.cards))

    @property
    def yet_to_pick(self) -> list[int]:
        return [n for n in self.present if n not in self.picks and self.phase is Phase.ASKING]

    def expire(self) -> Events:
        if self.phase is Phase.ASKING:
            return self._tell()
        self.picks, events = {}, super().expire()
        if self.over:
            self.outcome = ending_of(self.scores)
        elif self.wanted is not None:
            self.until = self.now + self.stretched(self.ASK_MS)
        return events

    def possible_moves(self) -> Sequence[str]:
        return [seat_move(str(card), n) for card in range(12) for n in range(len(self.seats))]

    def play(self, move: str) -> Events:
        name, seat = read_seat_move(move, self.seats) or ("", 0)
        card = next((card for card in self.down if str(card) == name), None)
        if card is None or seat not in self.yet_to_pick:
            return []
        self.picks[seat] = card
        return [Event.TURNED, *self.on_presence()]

    @property
    def down(self) -> list[int]:
        return [card for card in range(len(self.cards)) if self.state(card) == "down"]

    def on_presence(self) -> Events:
        if self.phase is Phase.ASKING and self.picks and not self.yet_to_pick:
            return self._tell()
        return []

    def _tell(self) -> Events:
        self.picked = self.wanted
        self.earned.update(seat for seat, card in self.picks.items() if card == self.picked)
        self.marks[-1].append(True)  # so the card stays face up
        self.enter(Phase.TELLING, self.TELL_MS)
        return [Event.MATCHED]


class ComputerPeeker:
    """A computer player, who has taken in the wanted card as often as it remembers one."""

    THINK_MS = 2000

    def __init__(self, duel: PeekDuel, seat: int, memory: float, rng: Rng) -> None:
        self.duel, self.seat, self.memory, self.rng = duel, seat, memory, rng
        self.asked_at: int | None = None

    def watch(self) -> None:
        is_asked = self.seat in self.duel.yet_to_pick
        self.asked_at = (self.asked_at or self.duel.now) if is_asked else None

    def next_move_at(self) -> int | None:
        return self.asked_at and self.asked_at + self.THINK_MS

    def choose(self) -> str:
        knows = self.rng.chance(self.memory)
        card = self.duel.wanted if knows else self.rng.choice(self.duel.down)
        return seat_move(str(card), self.seat)
