"""Runs one round from the deal to the stored result, with no screen."""

from collections.abc import Callable
from datetime import datetime
from enum import Enum, auto
from typing import Generic, Protocol

from game.core.model import Events, M
from game.core.round import Record, Round
from game.core.sources import RoundSource

# The move that tells a real-time model that the player was kept from playing.
INTERRUPT = "interrupt"
COUNT_FROM, COUNT_MS = 3, 800


class RoundState(Enum):
    """Where a round is. Its time runs only while it is PLAYING."""

    READY = auto()
    PLAYING = auto()
    PAUSED = auto()
    COUNTING_IN = auto()
    OVER = auto()


class RoundEvent(Enum):
    """What a RoundRunner reports, along with the events of the model."""

    SECOND_PASSED = auto()  # on the round's timer
    COUNTED = auto()  # the count-in shows its next number
    COUNTED_IN = auto()  # the count-in is over
    FINISHED = auto()  # the round is stored


class RoundStore(Protocol):
    """The part of the save that a RoundRunner needs."""

    def best(self, leaderboard_key: str) -> Record | None: ...

    def add(self, record: Record) -> None: ...


class RoundRunner(Generic[M]):
    """Owns one round: its state, its pauses, the computer's turns, and whether it is a best.

    A GameScene makes one for each round, passes it time and moves, and shows what it finds there.
    """

    def __init__(
        self, source: RoundSource[M], pace: float, store: RoundStore, now: Callable[[], datetime]
    ) -> None:
        self.source, self.store, self.now = source, store, now
        setup = source.deal(pace)
        self.mode = source.rules.mode_of(setup)
        self.model = self.mode.new_model(setup)
        self.round = Round(self.model, self.mode.computers(self.model))
        self.occasion = source.occasion()
        self.leaderboard_key = self.mode.leaderboard_key(setup)
        self.best = store.best(self.leaderboard_key)
        self.state = RoundState.READY
        self.after_pause = RoundState.READY
        self.count_in_ms = 0
        self.record: Record | None = None

    @property
    def count(self) -> int:
        """The number that the count-in shows."""
        return -(-self.count_in_ms // COUNT_MS)

    @property
    def is_new_best(self) -> bool:
        return self.record is not None and self.best is self.record

    def start(self) -> None:
        # Asked again, since another copy of the game may have spent the daily attempt by now.
        self.occasion = self.source.occasion()
        self.source.round_started()
        self.state = RoundState.PLAYING
        self.after_pause = RoundState.COUNTING_IN if self.mode.real_time else RoundState.PLAYING

    def play(self, move: str) -> Events:
        """Make the player's move. A round that is still READY starts with its first move."""
        if self.state not in (RoundState.READY, RoundState.PLAYING):
            return []
        events = self.round.play(move)
        if events and self.state is RoundState.READY:
            self.start()
        return events + self.finish_if_over()

    def update(self, ms: int) -> Events:
        if self.state is RoundState.COUNTING_IN:
            return self.count_in(ms)
        if self.state is not RoundState.PLAYING:
            return []
        seconds = self.model.seconds_left
        events = self.round.advance(self.model.now + ms)
        if self.model.seconds_left < seconds and not self.model.over:
            events.append(RoundEvent.SECOND_PASSED)
        return events + self.finish_if_over()

    def interrupt(self) -> Events:
        """The player was kept from playing, so a reaction that is being timed must not count."""
        timing = self.mode.real_time and self.state is RoundState.PLAYING
        return self.round.play(INTERRUPT) if timing else []

    def pause(self) -> None:
        if self.state is not RoundState.OVER:
            self.interrupt()
            self.state = RoundState.PAUSED

    def resume(self) -> None:
        if self.state is RoundState.PAUSED:
            self.state = self.after_pause
            self.count_in_ms = COUNT_FROM * COUNT_MS

    def end_early(self) -> Events:
        """End a round that has started and keep its score, if its mode allows that."""
        if not self.mode.end_move or self.after_pause is RoundState.READY:
            return []
        return self.round.play(self.mode.end_move) + self.finish_if_over()

    def count_in(self, ms: int) -> Events:
        before = self.count
        self.count_in_ms -= ms
        if self.count_in_ms <= 0:
            self.state = RoundState.PLAYING
            return [RoundEvent.COUNTED_IN]
        return [RoundEvent.COUNTED] if self.count != before else []

    def finish_if_over(self) -> Events:
        """The round is stored here, before its result can be drawn."""
        if not self.model.over or self.state is RoundState.OVER:
            return []
        self.state = RoundState.OVER
        self.record = self.source.round_finished(self.make_record())
        self.best = self.store.best(self.leaderboard_key)
        self.store.add(self.record)
        if beats(self.record, self.best):
            self.best = self.record
        return [RoundEvent.FINISHED]

    def make_record(self) -> Record:
        record = self.round.record()
        score = record.result.score
        sets_best = self.occasion.sets_bests and score.value > 0
        return record._replace(
            played_at=self.now().isoformat(timespec="seconds"),
            occasion=self.occasion,
            leaderboard_key=self.leaderboard_key,
            rank=self.mode.scoring.rank(score) if sets_best else None,
        )


def beats(record: Record, best: Record | None) -> bool:
    """Whether a round is a new best. Equalling the best is not enough."""
    if record.rank is None:
        return False
    return best is None or best.rank is None or record.rank > best.rank
