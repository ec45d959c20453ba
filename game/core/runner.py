"""Runs one round from the deal to the stored result, with no screen."""

import os
from collections.abc import Callable, Mapping, Sequence
from datetime import datetime
from enum import Enum, auto
from functools import partial
from typing import Any, Generic, Protocol

from game.core.duel import Seated
from game.core.mission import MissionRecord, lead_of, mission_slot
from game.core.model import Events, M, Score, Seat, Setup
from game.core.round import Move, PlayContext, Record, Round, UnfinishedRound
from game.core.rules import Counts, Mode, Rules
from game.core.sources import AbandonedRound, RoundSource
from game.core.star_collection import Award, slot_of
from game.core.stars import StarRating

# The move that tells a real-time model that the player was kept from playing.
_INTERRUPT = "interrupt"
_COUNT_FROM, _COUNT_MS = 3, 800


class RoundState(Enum):
    """The state of a RoundRunner. The round's time runs only while it is PLAYING."""

    READY = auto()
    PLAYING = auto()
    PAUSED = auto()
    COUNTING_IN = auto()
    OVER = auto()


class RoundEvent(Enum):
    """What a RoundRunner reports, along with the events of the model."""

    DEALT = auto()  # a board is laid out, before its round has begun
    SECOND_PASSED = auto()  # on the round's timer
    COUNTED = auto()  # the count-in shows its next number
    COUNTED_IN = auto()  # the count-in is over
    FINISHED = auto()  # the round is stored


class RoundJournal(Protocol):
    """The part of the save that keeps unfinished rounds. See `storage.unfinished`."""

    def begin(self, round: UnfinishedRound) -> None: ...

    def log(self, token: str, moves: Sequence[Move]) -> None: ...

    def note_seats(self, token: str, seats: Sequence[Seat]) -> None: ...

    def note_time(self, token: str, time: int) -> None: ...

    def suspend(self, token: str, time: int) -> None: ...

    def forget(self, token: str) -> None: ...

    def left_behind(self) -> list[UnfinishedRound]: ...

    def take(self, round: UnfinishedRound) -> bool: ...


class RoundStore(Protocol):
    """The part of the save that a RoundRunner needs."""

    player: int  # the id of whoever is playing

    @property
    def journal(self) -> RoundJournal: ...

    def best(self, leaderboard_key: str) -> Record | None: ...

    def best_star_score(self, slot_key: str) -> int | None: ...

    def missions(self, prefix: str) -> Mapping[str, MissionRecord]: ...

    def add(self, record: Record) -> None: ...


class RoundRunner(Generic[M]):
    """Owns one round: its state, its pauses, the computer's turns, and its best and rating.

    RoundScene makes one for each round, passes it time and moves, and shows its state. Moves are
    journalled as they are made if the round can be ended early, or is the one attempt at its deal.
    """

    def __init__(
        self, source: RoundSource[M], pace: float, store: RoundStore, now: Callable[[], datetime]
    ) -> None:
        self.source, self.store, self.now = source, store, now
        self.state = RoundState.READY
        self.play_context = source.play_context()
        self.begun: UnfinishedRound | None = None
        self._moves_kept = 0
        self._count_in_ms = 0
        self.record: Record | None = None
        self.award: Award | None = None  # once it is over, if its mode has stars
        suspended, source.suspended = source.suspended or self._find_suspended(), None
        if suspended:
            self._resume_from(suspended)
        else:
            self._set_up(source.deal(pace))

    def _set_up(self, setup: Setup) -> None:
        self.mode = self.source.rules.mode_of(setup)
        self.model = self.mode.new_model(setup)
        self.round = Round(self.model, self.mode.computers(self.model))
        rules, mission = self.source.rules, self.source.mission
        self.slot = mission_slot(rules, self.mode, mission) if mission else slot_of(rules, setup)
        self.leaderboard_key = "" if mission else self.mode.leaderboard_key(setup)
        self.earlier_best = self.best = self.store.best(self.leaderboard_key)
        self.earlier_rating = self._held_rating()

    def _held_rating(self) -> StarRating | None:
        """The best rating that the player has in this round's slot."""
        if (slot := self.slot) is None:
            return None
        if self.source.mission:
            return self.store.missions(slot.key).get(slot.key, MissionRecord()).rating(slot.goals)
        return slot.goals.rating(self.store.best_star_score(slot.key))

    def _find_suspended(self) -> UnfinishedRound | None:
        """The player's first attempt at this deal, if they left it half played."""
        journal, setup = self.store.journal, self.source.setup()
        mode = self.source.rules.mode_of(setup)
        if setup.seats or not (self.play_context.is_practice or mode.waits_if_left):
            return None
        for round in journal.left_behind():
            is_same_deal = mode.deal_key(round.setup) == mode.deal_key(setup)
            is_first = round.play_context.is_only_attempt or waits(mode, round.play_context)
            is_theirs = round.player == self.store.player and is_first
            if is_same_deal and is_theirs and journal.take(round):
                return round
        return None

    def _resume_from(self, round: UnfinishedRound) -> None:
        """Go on with an unfinished round from its last move."""
        self._set_up(round.setup)
        self.round.replay(round.moves, round.time)
        self.begun, self.play_context = round, round.play_context
        self._moves_kept = len(self.round.moves)
        self.state = RoundState.PLAYING
        if self.mode.real_time:
            self.pause()

    @property
    def count(self) -> int:
        """The number that the count-in shows, or 0 if there is none."""
        return -(-self._count_in_ms // _COUNT_MS) if self.state is RoundState.COUNTING_IN else 0

    @property
    def is_new_best(self) -> bool:
        return self.record is not None and self.best is self.record

    @property
    def is_journalled(self) -> bool:
        """Whether the round would count for something if the program were killed now."""
        counts = self.mode.end_move or waits(self.mode, self.play_context)
        return self.begun is not None and bool(counts)

    def start(self) -> None:
        # Asked again, since another copy of the game may have spent the attempt by now.
        self.play_context = self.source.play_context()
        self.source.round_started()
        self.state = RoundState.PLAYING
        self.begun = UnfinishedRound(
            token=os.urandom(8).hex(),
            setup=self.model.setup,
            started_at=self.timestamp(),
            play_context=self.play_context,
            day=self.source.day_text,
            seed_text=self.source.seed_text,
            player=self.store.player,
            mission=self.source.mission,
        )
        if self.is_journalled:
            self.store.journal.begin(self.begun)

    def play(self, move: str) -> Events:
        """Make the player's move. A round that is still READY starts with its first move."""
        if self.state not in (RoundState.READY, RoundState.PLAYING):
            return []
        events = self.round.play(move)
        if events and self.state is RoundState.READY:
            self.start()
        return events + self.save()

    def add_latecomer(self, seat: Seat) -> None:
        if isinstance(self.model, Seated):
            self.model.add_latecomer(seat)
            self._note_seats()

    def reseat(self, seats: tuple[Seat, ...]) -> None:
        """Give the seats other names, during the round or after it."""
        if seats != self.model.setup.seats:
            self.model.setup = self.model.setup._replace(seats=seats)
            if self.record:
                self.record = self.record._replace(setup=self.record.setup._replace(seats=seats))
            self._note_seats()

    def _note_seats(self) -> None:
        if self.begun and self.is_journalled:
            self.store.journal.note_seats(self.begun.token, self.model.setup.seats)

    def update(self, ms: int) -> Events:
        if self.state is RoundState.COUNTING_IN:
            return self.count_in(ms)
        if self.state is not RoundState.PLAYING:
            return []
        seconds = self.model.seconds_left
        events = self.round.advance(self.model.now + ms)
        if events and self.begun and self.play_context is PlayContext.PARTY:  # it may have scored
            self.store.journal.note_time(self.begun.token, self.model.now)
        if self.model.seconds_left < seconds and not self.model.over:
            events.append(RoundEvent.SECOND_PASSED)
        return events + self.save()

    def interrupt(self) -> Events:
        """Tell a real-time model of a pause or a stall, so that it drops the reaction timing."""
        return self.play(_INTERRUPT) if self.mode.real_time and self.begun else []

    def pause(self) -> None:
        self.interrupt()
        if self.state is not RoundState.OVER:
            self.state = RoundState.PAUSED

    def resume(self) -> None:
        if self.state is not RoundState.PAUSED:
            return
        if self.begun is None:
            self.state = RoundState.READY
        elif self.mode.real_time:
            self.state, self._count_in_ms = RoundState.COUNTING_IN, _COUNT_FROM * _COUNT_MS
        else:
            self.state = RoundState.PLAYING

    def end_early(self) -> Events:
        """End a round that has begun and keep its score, if its mode allows that."""
        if not (self.begun and self.mode.end_move):
            return []
        return self.round.play(self.mode.end_move) + self.save()

    def leave(self) -> Events:
        """The player leaves. A first attempt is suspended, and a streak is ended."""
        events = [] if waits(self.mode, self.play_context) else self.end_early()
        if self.begun and self.is_journalled and self.state is not RoundState.OVER:
            self.store.journal.suspend(self.begun.token, self.model.now)
        return events

    def give_up(self) -> None:
        """Drop the round for good, without a result."""
        if self.begun and self.is_journalled:
            self.store.journal.forget(self.begun.token)
        self.begun = None

    def count_in(self, ms: int) -> Events:
        before = self.count
        self._count_in_ms -= ms
        if self._count_in_ms <= 0:
            self.state = RoundState.PLAYING
            return [RoundEvent.COUNTED_IN]
        return [RoundEvent.COUNTED] if self.count != before else []

    def save(self) -> Events:
        """Journal any new moves, or store the round if it is over, before its result is drawn."""
        if self.begun is None or self.state is RoundState.OVER:
            return []
        if self.model.over:
            self.finish(self.begun)
            return [RoundEvent.FINISHED]
        if self.is_journalled and len(self.round.moves) > self._moves_kept:
            self.store.journal.log(self.begun.token, self.round.moves[self._moves_kept :])
            self._moves_kept = len(self.round.moves)
        return []

    def finish(self, begun: UnfinishedRound) -> None:
        record = self.round.record()
        if self.mode.counts is Counts.WINS_ONLY and not record.result.won:
            # Or charts and codes would take the few moves of an early loss for a fine score.
            record = record._replace(result=record.result._replace(score=Score(0)))
        self.state = RoundState.OVER
        is_practice = self.play_context.is_practice
        self.record = record._replace(
            setup=record.setup._replace(options=self.mode.distinguishing_options(record.setup)),
            played_at=self.timestamp(),
            started_at=begun.started_at,
            play_context=self.play_context,
            day=begun.day,
            seed_text=begun.seed_text,
            leaderboard_key=self.leaderboard_key,
            rank=None if is_practice or begun.mission else self.mode.rank(record.result),
            star_score=self.star_score(),
            player=begun.player,
            mission=begun.mission,
        )
        if self.slot:
            self.award = Award(self.slot, self.record.star_score, self._held_rating(), is_practice)
        self.earlier_best = self.best = self.store.best(self.leaderboard_key)
        if self.is_journalled:
            self.store.journal.forget(begun.token)
        self.source.round_finished(self.record)  # what it writes goes in with the round
        if self.model.is_worth_keeping:
            self.store.add(self.record)
        if beats(self.record, self.best):
            self.best = self.record

    def star_score(self) -> int | None:
        is_rival = self.slot and self.mode.is_duel
        return lead_of(self.model) if is_rival else self.mode.star_score(self.model)

    def timestamp(self) -> str:
        return self.now().isoformat(timespec="seconds")


def waits(mode: Mode[Any], play_context: PlayContext) -> bool:
    """Whether a round that is left half played is kept, to be continued."""
    if play_context is PlayContext.PARTY:
        return mode.is_for_party or mode.waits_if_left
    return play_context.is_only_attempt or (mode.waits_if_left and play_context is PlayContext.FREE)


def beats(record: Record, best: Record | None) -> bool:
    """Whether a round is a new best. Equalling the best is not enough."""
    if record.rank is None:
        return False
    return best is None or best.rank is None or record.rank > best.rank


def end_abandoned_streaks(store: RoundStore, games: Sequence[Rules[Any]]) -> int:
    """End and store each round with an `end_move` that a killed game left. Returns how many."""
    ended = 0
    for round in store.journal.left_behind():
        rules = next(rules for rules in games if rules.id == round.setup.game)
        mode = rules.mode_of(round.setup)
        if mode.end_move and not waits(mode, round.play_context):
            ended += end_abandoned(store, rules, round)
    return ended


def end_abandoned(store: RoundStore, rules: Rules[Any], round: UnfinishedRound) -> bool:
    """Store a round as if End Game had been pressed. False if another copy has taken it."""
    if is_ours := store.journal.take(round):
        then = partial(datetime.fromisoformat, round.started_at)
        RoundRunner(AbandonedRound(rules, round), round.setup.pace, store, then).end_early()
    return is_ours
