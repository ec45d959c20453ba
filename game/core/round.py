"""A round: a model with the log of its moves, and the record that is left when it ends."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import Generic, NamedTuple, Protocol

from game.core.model import Events, M, Result, Setup
from game.core.stars import MissionTag

# The id of the player who is there from the first launch.
FIRST_PLAYER = 1
# Stands for the player of a guests' duel or a class's quiz whose host has been removed.
NOBODY = 0


class Move(NamedTuple):
    """One entry in a round's log."""

    time: int
    name: str


class PlayContext(StrEnum):
    """Why a round was played. The values are stored, and printed by `history`."""

    FREE = "free"
    DAILY = "daily"
    DAILY_PRACTICE = "daily-practice"
    CHALLENGE = "challenge"
    CHALLENGE_PRACTICE = "challenge-practice"
    PARTY = "party"
    TOUR = "tour"
    TWIST = "twist"

    @property
    def is_practice(self) -> bool:
        """Whether the player had met the deal before. The round then sets no best or rating."""
        return self in (PlayContext.DAILY_PRACTICE, PlayContext.CHALLENGE_PRACTICE)

    @property
    def is_only_attempt(self) -> bool:
        """Whether this is the one attempt that counts at a shared deal, such as a daily round."""
        return self in (PlayContext.DAILY, PlayContext.CHALLENGE, PlayContext.TWIST)


class Record(NamedTuple):
    """A finished round, as the save keeps it. Its setup and its moves are its replay."""

    setup: Setup
    moves: tuple[Move, ...]
    duration: int
    result: Result
    played_at: str = ""  # when it ended
    started_at: str = ""  # empty if version 2.0 or an earlier one stored it
    play_context: PlayContext = PlayContext.FREE
    day: str = ""  # of a daily round
    seed_text: str = ""  # from --seed
    # Rounds with the same key compete for one best, which is the one with the highest rank.
    leaderboard_key: str = ""
    rank: int | None = None  # from `Mode.rank`; None for a round that sets no best
    star_score: int | None = None  # what stars go by
    player: int = FIRST_PLAYER  # in whose history it is
    id: int = 0
    mission: MissionTag | None = None

    def was_played_by(self, player: int) -> bool:
        return player == self.player or any(seat.player == player for seat in self.setup.seats)


class UnfinishedRound(NamedTuple):
    """A round that has begun and not ended, as the save's journal keeps it."""

    token: str  # a random id, unique among all running copies of the game
    setup: Setup
    started_at: str
    play_context: PlayContext
    day: str = ""
    seed_text: str = ""
    moves: tuple[Move, ...] = ()
    time: int = 0
    player: int = FIRST_PLAYER
    mission: MissionTag | None = None


class ComputerPlayer(Protocol):
    """The interface of a computer opponent. Its moves are logged, so a replay does not need it."""

    def watch(self) -> None:
        """Look at the model, which has just changed."""

    def next_move_at(self) -> int | None:
        """When it will move, or None while it is not its turn."""

    def choose(self) -> str:
        """A move that the rules allow."""


class Round(Generic[M]):
    """Feeds a model with time and moves, and logs the moves that it took."""

    def __init__(self, model: M, computers: Sequence[ComputerPlayer] = ()) -> None:
        self.model = model
        self.computers = computers
        self.moves: list[Move] = []

    def play(self, move: str) -> Events:
        events = self.model.apply(move)
        if events:
            self.moves.append(Move(self.model.now, move))
        return self._notify_computers(events)

    def advance(self, time: int) -> Events:
        """Let time pass up to a moment. Each computer player moves when its turn is due."""
        events: Events = []
        while not self.model.over:
            turns = [(computer.next_move_at(), computer) for computer in self.computers]
            stop = time if (due := self.next_event_at()) is None else min(time, due)
            if expired := self.model.advance(stop):
                events += self._notify_computers(expired)
            elif mover := next((computer for at, computer in turns if at == stop), None):
                if not (played := self.play(move := mover.choose())):
                    raise ValueError(f"the rules ignore the computer's move {move!r}")
                events += played
            elif stop == time:
                break
        return events

    def next_event_at(self) -> int | None:
        """When something next happens without the player, if anything will."""
        due = [self.model.deadline(), *(computer.next_move_at() for computer in self.computers)]
        return min((at for at in due if at is not None), default=None)

    def _notify_computers(self, events: Events) -> Events:
        if events:
            for computer in self.computers:
                computer.watch()
        return events

    def replay(self, moves: Iterable[Move], until: int) -> Events:
        """Make logged moves at their times, up to a moment."""
        events: Events = []
        for move in moves:
            if move.time > until:
                break
            events += self.advance(move.time) + self.play(move.name)
        return events + self.advance(until)

    def record(self) -> Record:
        model = self.model
        setup = model.setup._replace(items=model.items_used())
        return Record(setup, tuple(self.moves), model.now, model.result())
