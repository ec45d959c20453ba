"""The rules of the Match Color duel, and its computer player."""

from game.core.duel import CROWD, YES, Seated, SeatKey, seats_of
from game.core.model import PACES, Events, Result, Setup
from game.core.rng import Rng
from game.core.round import ComputerPlayer
from game.core.rules import CROWDED, duel_mode
from game.engine.text import N_
from game.games.match.decks import deal_board
from game.games.match.model import Event
from game.games.match.modes.peek_duel import ComputerPeeker, PeekDuel
from game.games.match.modes.versus import VERSUS, Versus
from game.games.match.opponent import MEMORY, Opponent
from game.games.match.options import DECK, PAIRS, REGION, within_the_deck


class Duel(Seated, Versus):
    """Versus for any number of seats. The deal says who begins, so that no seat is favoured.

    For each step of a seat's relaxed timing, one of its misses does not end its turn.
    """

    takes_latecomers = False
    IDLE_MS = 20_000  # after which a phone that does nothing loses its turn

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.take_seats(seats_of(setup))
        self.players = len(self.seats)
        self.player = Rng("first turn", setup.seed).below(self.players)
        self.spare_tries = [PACES.index(seat.pace) for seat in setup.seats]
        self._idle_since = 0

    @property
    def scores(self) -> list[int]:
        return [self.pairs_of(player) for player in range(self.players)]

    @property
    def seat_to_move(self) -> int:
        return self.player

    @property
    def choices(self) -> list[int]:
        """The cards that can be turned now."""
        down = (card for card in range(len(self.cards)) if self.state(card) == "down")
        return [] if self.waiting else list(down)

    def deadline(self) -> int | None:
        if self.waiting or not self.seats[self.player].phone:
            return super().deadline()
        return self._idle_since + self.stretched(self.IDLE_MS)

    def play(self, move: str) -> Events:
        if events := super().play(move):
            self._idle_since = self.now
        return events

    def pass_turn(self) -> None:
        is_miss = self.tries and self.now == self.tries[-1].time + self.stretched(self.DELAY_MS)
        is_idle, self._idle_since = self.seats[self.player].phone and not is_miss, self.now
        if self.spare_tries[self.player] and self.player in self.present and not is_idle:
            self.spare_tries[self.player] -= 1
        else:
            later = [seat for seat in self.present if seat > self.player]
            self.player = (later or self.present or [self.player])[0]

    def on_presence(self) -> Events:
        return self.expire() if self.player in self.away and not self.waiting else []

    def result(self) -> Result:
        return super().result()._replace(history_score=self.scores[0])


class TwoKeyChooser:
    """Reaches any of 32 cards in five presses: each keeps the upper or the lower half of them."""

    def __init__(self) -> None:
        self._kept: list[int] | None = None

    def halves(self, cards: list[int]) -> tuple[list[int], list[int]]:
        kept = self._kept or cards
        return kept[: (len(kept) + 1) // 2], kept[(len(kept) + 1) // 2 :]

    def press(self, key: SeatKey, cards: list[int]) -> int | None:
        """Returns the card, once only one is left."""
        if key is SeatKey.OTHER:
            return None
        upper, lower = self.halves(cards)
        kept = upper if key is SeatKey.UPPER else lower or upper
        self._kept = kept if len(kept) > 1 else None
        return kept[0] if len(kept) == 1 else None


def _new_duel(setup: Setup) -> Duel | PeekDuel:
    """With over four seats a turn would be too long in coming, so all play Peek at once."""
    return PeekDuel(setup) if setup.options[CROWD] == YES else Duel(setup)


def _computer_in_seat(duel: Duel | PeekDuel, seat: int) -> ComputerPlayer:
    level = duel.seats[seat].level
    memory = {"easy": "forgetful", "medium": "sharp", "hard": "perfect"}.get(level, level)
    rng = Rng("opponent", duel.setup.seed, seat)
    if isinstance(duel, PeekDuel):
        return ComputerPeeker(duel, seat, MEMORY[memory], rng)
    return Opponent(duel, seat, memory, rng)


MATCH_DUEL = duel_mode(
    _computer_in_seat,
    summary=N_("A pair earns another turn"),
    model=_new_duel,
    scoring=VERSUS.scoring,
    options=(PAIRS, DECK, REGION, CROWDED),
    reconcile=within_the_deck,
    dealer=deal_board,
    view="game.games.match.modes.duel_view.duel_view",
    emoji="parrot",
    mistake=Event.SLIPPED,
)
