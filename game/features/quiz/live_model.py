"""Who sits in a live quiz. Pupils are seats of its round, and never become saved players."""

from typing import Any

from game.core.model import Seat, Setup
from game.core.players import SYMBOLS
from game.core.round import PlayContext
from game.core.sources import FreePlay, RoundSource
from game.features.phones.model import Phone, Room
from game.games.higher_lower.modes.live import LIVE_QUIZ

_BY_HANDS = Seat("star")  # the whole class, while it has no phones


def seat_of_phone(phone: Phone) -> Seat:
    return Seat(list(SYMBOLS)[phone.number % len(SYMBOLS)], name=phone.name, avatar=phone.avatar)


class LiveRound(RoundSource[Any]):
    """Deals what free play's Quiz would, to the phones in a room."""

    def __init__(self, free: FreePlay[Any], room: Room) -> None:
        super().__init__(free.rules)
        self.free, self.room, self.seed_text = free, room, free.seed_text
        self._pupils: list[Phone | None] = [None]

    @property
    def seats(self) -> tuple[Seat, ...]:
        """A pupil who was removed keeps their seat and their answers."""
        return tuple(seat_of_phone(phone) if phone else _BY_HANDS for phone in self._pupils)

    @property
    def phones(self) -> dict[Phone, int]:
        return {phone: n for n, phone in enumerate(self._pupils) if phone}

    def follow(self) -> bool:
        newcomers = [phone for phone in self.room.phones if phone not in self._pupils]
        self._pupils += newcomers
        return bool(newcomers)

    def _as_live(self, setup: Setup) -> Setup:
        return setup._replace(mode=LIVE_QUIZ.id, rules_version=LIVE_QUIZ.version, seats=self.seats)

    def setup(self) -> Setup:
        return self._as_live(self.free.setup())

    def deal(self, pace: float) -> Setup:
        self._pupils = [*self.room.phones] or [None]
        return self._as_live(self.free.deal(1.0))

    def play_context(self) -> PlayContext:
        return PlayContext.PARTY

    def use_deal(self) -> None:
        self.free.use_deal()
