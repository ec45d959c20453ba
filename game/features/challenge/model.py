"""Challenges with no screen: the round in a code, its verdict, and a code that is being typed."""

from collections.abc import Sequence
from datetime import date
from typing import Any

from game.core.challenge import Challenge, group_code, write_code
from game.core.code_format import MAX_LENGTH, TableChoice, find_code, is_whole, normalised
from game.core.model import M, Score, Setup
from game.core.round import PlayContext, Record
from game.core.rules import CodeKind, Rules
from game.core.runner import RoundRunner
from game.core.sources import RoundSource
from game.engine.text import UserError
from game.features.daily.model import nearby_day_of
from game.storage.deals import Deals


class FriendChallenge(RoundSource[M]):
    """The round in somebody's code. It counts only the first time that the player meets it."""

    def __init__(self, rules: Rules[M], challenge: Challenge, deals: Deals, today: date) -> None:
        """If the code is that of a recent daily round, the round counts for that day too."""
        super().__init__(rules)
        self.challenge, self.deals = challenge, deals
        self.day = nearby_day_of(rules, challenge.setup, today)
        self.is_early = bool(self.day and self.day > today)
        self.day_text = self.day.isoformat() if self.day else ""

    def setup(self) -> Setup:
        return self.challenge.setup

    def play_context(self) -> PlayContext:
        is_known = self.is_early or self.deals.has_met(self.setup())
        return PlayContext.CHALLENGE_PRACTICE if is_known else PlayContext.CHALLENGE

    def round_started(self) -> None:
        if not self.is_early:  # or it would spend the attempt of a day that is yet to come
            self.deals.meet(self.setup())

    def table(self) -> TableChoice | None:
        return self.challenge.table

    def lead_over_friend(self, record: Record) -> int | None:
        """How far a round beats the friend's. None in practice; with no result, it cannot win."""
        mode = self.rules.mode_of(self.challenge.setup)
        if record.play_context.is_practice or mode.code is not CodeKind.CHALLENGE:
            return None
        if not mode.is_counted(record.result):
            return -1 if self.challenge.score.value else 0
        if not self.challenge.score.value and mode.scoring.lower_wins:
            return 1
        return mode.scoring.rank(record.result.score) - mode.scoring.rank(self.challenge.score)


def code_of(runner: RoundRunner[Any], games: Sequence[Rules[Any]]) -> str:
    """A round's code, or "" if it has none."""
    setup, table = runner.model.setup, runner.source.table()
    if runner.mode.code is CodeKind.GROUP and (table or not setup.list_id):
        return group_code(setup, table, games)
    if runner.mode.code is CodeKind.CHALLENGE and runner.record and not setup.list_id:
        result = runner.record.result
        score = result.score if runner.mode.is_counted(result) else Score(0)
        return write_code(Challenge(setup, score), games)
    return ""


class TypedCode:
    """The characters of a code so far, without its dashes."""

    def __init__(self) -> None:
        self.characters = ""
        self.deleted = ""  # the character, if the last change took one away
        self.problem: UserError | None = None  # why it could not be played, until it is changed

    def replace(self, text: str) -> None:
        self.characters, self.problem = normalised(text[:500])[:MAX_LENGTH], None
        self.deleted = ""

    def type(self, character: str) -> None:
        self.replace(self.characters + character)

    def delete(self) -> None:
        last = self.characters[-1:]
        self.replace(self.characters[:-1])
        self.deleted = last

    def paste(self, text: str) -> None:
        self.replace(find_code(text))

    @property
    def is_complete(self) -> bool:
        return is_whole(self.characters)
