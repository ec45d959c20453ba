"""Where rounds come from. Free play is here, and features add sources of their own."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from copy import copy
from datetime import date
from typing import Any, Generic

from game.core.code_format import TableChoice
from game.core.model import M, Setup
from game.core.rng import Seeds
from game.core.round import PlayContext, Record, UnfinishedRound
from game.core.rules import Mode, PastRounds, Rules
from game.core.stars import MissionTag


class RoundSource(ABC, Generic[M]):
    """Tells a RoundRunner which round to deal, and is told when that round starts and ends."""

    # These go into the round's record.
    day_text = ""
    seed_text = ""
    mission: MissionTag | None = None
    # A round for the next runner to resume, in place of a new deal. It has to be ours already.
    suspended: UnfinishedRound | None = None

    def __init__(self, rules: Rules[M]) -> None:
        self.rules = rules

    @abstractmethod
    def setup(self) -> Setup:
        """The next round, before its items are dealt."""

    @abstractmethod
    def play_context(self) -> PlayContext:
        """What the next round counts as."""

    def deal(self, pace: float) -> Setup:
        """The next round with its items, at this pace. A player's own list comes already dealt."""
        setup = self.setup()._replace(pace=pace)
        return setup if setup.list_id else self.rules.mode_of(setup).deal(setup)

    def table(self) -> TableChoice | None:
        """The player's own table that the round is dealt from, as a code names it."""
        return None

    def lead_over_friend(self, record: Record) -> int | None:
        """How far a round beats a friend's score: negative for a loss, None with no such score."""
        return None

    def use_deal(self) -> None:
        """The scene has put this deal on the screen. Free play then goes on to its next seed."""

    def round_started(self) -> None:
        """The runner has started the round's clock. This spends a first attempt."""

    def round_finished(self, record: Record) -> None:
        """The round is over, and is about to be stored."""

    def new_day(self, today: date) -> bool:
        """Midnight has passed before the round began. Returns whether it has to be dealt anew."""
        return False


class ItemSource:
    """Deals free play's items from a game's built-in data. A player's table has a subclass."""

    table: TableChoice | None = None

    def offers(self, option_id: str, value: str) -> bool:
        """Whether a round can be dealt with this value. Only those are offered."""
        return True

    def after_choosing(self, option_id: str) -> "ItemSource":
        """The source to go on with, once the player has chosen a value of this option."""
        return self

    def adapt(self, setup: Setup) -> Setup:
        """The setup, with the name of this source, and only with options that it offers."""
        return setup

    def deal(self, mode: Mode[Any], setup: Setup, past: PastRounds) -> Setup:
        return mode.deal(setup, past)


class FreePlay(RoundSource[M]):
    """The source of ordinary rounds: a new deal each time, in the chosen mode and options."""

    def __init__(
        self,
        rules: Rules[M],
        seeds: Seeds,
        mode_id: str,
        options: Mapping[str, str],
        past_rounds: Callable[[], PastRounds] = list,
    ) -> None:
        super().__init__(rules)
        self.seeds, self.seed_text, self.past_rounds = seeds, seeds.text, past_rounds
        self.mode: Mode[Any] = rules.mode(mode_id)
        self.options = dict(options)
        self.items = ItemSource()
        self.dealt: Setup | None = None

    def setup(self) -> Setup:
        seed = self.seeds.peek(self.rules.id)
        return self.items.adapt(self.rules.new_setup(self.mode.id, self.options, seed))

    def deal(self, pace: float) -> Setup:
        """Deal the next round. It is cached, since a result screen deals ahead to fetch flags."""
        setup = self.setup()._replace(pace=pace)
        if self.dealt is None or self.dealt._replace(items=()) != setup:
            past = self.past_rounds() if self.mode.uses_history else ()
            self.dealt = self.items.deal(self.mode, setup, past)
        return self.dealt

    def table(self) -> TableChoice | None:
        return self.items.table

    def draft(self) -> "FreePlay[M]":
        """A copy whose mode, options and items can be changed, leaving these as they are."""
        other = copy(self)
        other.options = dict(self.options)
        return other

    def adopt(self, draft: "FreePlay[M]") -> None:
        self.mode, self.options, self.items = draft.mode, draft.options, draft.items

    def choose(self, option_id: str, value: str) -> None:
        self.options[option_id] = value
        self.items = self.items.after_choosing(option_id)

    def play_context(self) -> PlayContext:
        return PlayContext.FREE

    def use_deal(self) -> None:
        self.seeds.use_up(self.rules.id)


class AbandonedRound(RoundSource[M]):
    """A round that nobody will go on with, resumed so that it can be ended properly."""

    def __init__(self, rules: Rules[M], round: UnfinishedRound) -> None:
        super().__init__(rules)
        self._round, self.suspended, self.mission = round, round, round.mission

    def setup(self) -> Setup:
        return self._round.setup

    def play_context(self) -> PlayContext:
        return self._round.play_context
