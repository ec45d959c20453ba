"""Who takes part in a quiz, and which one is waiting to be continued."""

from collections.abc import Collection
from datetime import datetime
from typing import Any

from game.core.duel import without_seat
from game.core.model import Seat, Setup
from game.core.players import Player, in_turn_after
from game.core.round import PlayContext, UnfinishedRound
from game.core.runner import RoundRunner, end_abandoned
from game.core.sources import RoundSource
from game.features.room.model import Room
from game.games.higher_lower.modes.live import LIVE_QUIZ
from game.games.higher_lower.modes.practice import QUIZ
from game.games.higher_lower.rules import RULES
from game.storage.documents import KEPT_FOR
from game.storage.store import Store
from game.storage.unfinished import Journal

_BY_HANDS = Seat("star")  # the whole class, where it has no phones


class LiveRound(RoundSource[Any]):
    """Deals a quiz's questions to the phones in a room, or with no room to a show of hands."""

    def __init__(
        self, questions: RoundSource[Any], room: Room | None, left_before: Collection[int] = ()
    ) -> None:
        """Phones that had `left_before`, such as the last class's, play only if they return."""
        super().__init__(questions.rules)
        self._questions, self._room, self.seed_text = questions, room, questions.seed_text
        self._left_before = left_before

    def seats(self) -> tuple[Seat, ...]:
        if self._room is None:
            return (_BY_HANDS,)
        phones = (p for p in self._room.phones if not (p.is_away and p.id in self._left_before))
        return tuple(phone.seat._replace(is_late=phone.is_away) for phone in phones)

    def setup(self) -> Setup:
        return self._as_live(self._questions.setup())

    def deal(self, pace: float) -> Setup:
        return self._as_live(self._questions.deal(1.0))

    def play_context(self) -> PlayContext:
        return PlayContext.PARTY

    def use_deal(self) -> None:
        self._questions.use_deal()

    def drop_removed(self, runner: RoundRunner[Any], journal: Journal) -> bool:
        """Have the next runner go on without a pupil who was removed. False if there is none."""
        removed = self._room.removed if self._room else {}
        gone = next((n for n, s in enumerate(runner.model.seats) if s.phone in removed), None)
        if gone is None or runner.begun is None or runner.model.over:
            return False
        setup, moves = without_seat(runner.model.setup, runner.round.moves, gone)
        round = runner.begun._replace(setup=setup, moves=moves, time=runner.model.now)
        self.suspended = round
        journal.forget(round.token)
        journal.begin(round)
        journal.log(round.token, moves)
        return True

    def _as_live(self, setup: Setup) -> Setup:
        seats = self.seats()
        return setup._replace(mode=LIVE_QUIZ.id, rules_version=LIVE_QUIZ.version, seats=seats)


def is_by_hands(setup: Setup) -> bool:
    return any(not seat.name for seat in setup.seats)


def waiting_live_quiz(
    store: Store, now: datetime, seat_ids: Collection[int]
) -> UnfinishedRound | None:
    """The one that was cut off last, if it can go on. Any other is ended, and keeps its marks."""
    waiting = None
    for round in reversed(store.journal.left_behind(LIVE_QUIZ.id)):
        has_class = is_by_hands(round.setup) or any(s.phone in seat_ids for s in round.setup.seats)
        is_recent = abs(now - datetime.fromisoformat(round.started_at).astimezone()) < KEPT_FOR
        if waiting is None and has_class and is_recent:
            waiting = round
        else:
            end_abandoned(store, RULES, round)
    return waiting


def yet_to_play(store: Store, setup: Setup) -> list[Player]:
    others = in_turn_after(store.players.all, store.player)
    return [player for player in others if not store.deals_of(player.id).has_met(setup)]


def waiting_quiz(store: Store) -> Setup | None:
    """The latest quiz that the player has left half played."""
    rounds = reversed(store.journal.left_behind(QUIZ.id))
    return next((r.setup for r in rounds if r.player == store.player and not r.mission), None)
