"""Where rounds come from: free play, the daily run, a friend's code or a party."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from datetime import date, timedelta
from typing import Generic, Protocol

from game.core.challenge import Challenge
from game.core.code_format import TableChoice
from game.core.daily import daily_setup
from game.core.model import M, Score, Seat, Setup
from game.core.rng import Seeds
from game.core.round import Occasion, Record, UnfinishedRound
from game.core.rules import Rules


class RoundSource(ABC, Generic[M]):
    """Tells a RoundRunner which round to deal, and is told when that round starts and ends."""

    # These go into the round's record.
    day_text = ""
    seed_text = ""

    def __init__(self, rules: Rules[M]) -> None:
        self.rules = rules

    @abstractmethod
    def setup(self) -> Setup:
        """The next round, before its items are dealt."""

    @abstractmethod
    def occasion(self) -> Occasion:
        """What the next round counts as."""

    def deal(self, pace: float) -> Setup:
        """The next round with its items, at the player's own timing. An own list's has them."""
        setup = self.setup()._replace(pace=pace)
        return setup if setup.list_id else self.rules.mode_of(setup).deal(setup)

    def table(self) -> TableChoice | None:
        """The player's own table that the round is dealt from, as a code names it."""
        return None

    def use_deal(self) -> None:
        """The scene has put this deal on the screen. Free play then goes on to its next seed."""

    def round_started(self) -> None:
        """The runner has started the round's clock. An only attempt is spent from here on."""

    def round_finished(self, record: Record) -> None:
        """The round is over and stored."""

    def new_day(self, today: date) -> bool:
        """Midnight has passed before the round began. Returns whether it has to be dealt anew."""
        return False


class FreePlay(RoundSource[M]):
    """A new deal each time, in the mode and with the options that the player chooses."""

    def __init__(
        self, rules: Rules[M], seeds: Seeds, mode_id: str, options: Mapping[str, str]
    ) -> None:
        super().__init__(rules)
        self.seeds, self.seed_text = seeds, seeds.text
        self.mode = rules.mode(mode_id)
        self.options = dict(options)

    def offers(self, option_id: str, value: str) -> bool:
        """Whether a round can be dealt with this value. The start screen strikes out the rest."""
        return True

    def setup(self) -> Setup:
        return self.rules.new_setup(self.mode.id, self.options, self.seeds.peek(self.rules.id))

    def occasion(self) -> Occasion:
        return Occasion.FREE

    def use_deal(self) -> None:
        self.seeds.use_up(self.rules.id)


class KnownDeals(Protocol):
    """The part of the save that knows which deals the player has met."""

    def has_met(self, setup: Setup) -> bool: ...

    def meet(self, setup: Setup) -> None: ...


class DailyRound(RoundSource[M]):
    """A game's leg of a day's run. It counts the first time that the player meets it."""

    def __init__(self, rules: Rules[M], day: date, deals: KnownDeals, *, is_today: bool) -> None:
        """A round that was opened as today's moves on at midnight, until it has begun."""
        super().__init__(rules)
        self.day, self.day_text, self.follows_today = day, day.isoformat(), is_today
        self.deals = deals

    def setup(self) -> Setup:
        return daily_setup(self.rules, self.day)

    def occasion(self) -> Occasion:
        return Occasion.DAILY_PRACTICE if self.deals.has_met(self.setup()) else Occasion.DAILY

    def round_started(self) -> None:
        self.follows_today = False
        self.deals.meet(self.setup())

    def new_day(self, today: date) -> bool:
        if self.follows_today:
            self.day, self.day_text = today, today.isoformat()
        return self.follows_today


class FriendChallenge(RoundSource[M]):
    """The round in a friend's code, with the score to beat. It too counts only the first time."""

    def __init__(
        self, rules: Rules[M], challenge: Challenge, deals: KnownDeals, today: date
    ) -> None:
        """The code may be that of a recent daily round, which it then counts as."""
        super().__init__(rules)
        self.challenge, self.deals = challenge, deals
        deal_key = rules.mode_of(challenge.setup).deal_key
        recent = (today - timedelta(n) for n in range(31))
        same = (d for d in recent if deal_key(daily_setup(rules, d)) == deal_key(challenge.setup))
        self.day = next(same, None)
        self.day_text = self.day.isoformat() if self.day else ""

    def setup(self) -> Setup:
        return self.challenge.setup

    def occasion(self) -> Occasion:
        is_known = self.deals.has_met(self.setup())
        return Occasion.CHALLENGE_PRACTICE if is_known else Occasion.CHALLENGE

    def round_started(self) -> None:
        self.deals.meet(self.setup())

    def table(self) -> TableChoice | None:
        return self.challenge.table

    def lead(self, score: Score) -> int:
        """Above 0 if this score beats the friend's, below 0 if it loses, and 0 for a draw."""
        rank = self.rules.mode_of(self.challenge.setup).scoring.rank
        return rank(score) - rank(self.challenge.score)


class PartyRound(RoundSource[M]):
    """A duel for these seats. Free play deals it, with the options and the list that it has."""

    def __init__(
        self, free: FreePlay[M], seats: tuple[Seat, ...], on_finished: Callable[[Record], None]
    ) -> None:
        super().__init__(free.rules)
        self.free, self.seats, self.seed_text = free, seats, free.seed_text
        self.on_finished = on_finished

    def setup(self) -> Setup:
        return self.free.setup()._replace(seats=self.seats)

    def deal(self, pace: float) -> Setup:
        """The timers that all share go by whoever needs longest."""
        return self.free.deal(max(seat.pace for seat in self.seats))._replace(seats=self.seats)

    def occasion(self) -> Occasion:
        return Occasion.PARTY

    def use_deal(self) -> None:
        self.free.use_deal()

    def round_finished(self, record: Record) -> None:
        self.on_finished(record)


class AbandonedRound(RoundSource[M]):
    """A round that the program was killed in, dealt again so that it can be ended properly."""

    def __init__(self, rules: Rules[M], round: UnfinishedRound) -> None:
        super().__init__(rules)
        self.round = round

    def setup(self) -> Setup:
        return self.round.setup

    def deal(self, pace: float) -> Setup:
        return self.round.setup

    def occasion(self) -> Occasion:
        return self.round.occasion
