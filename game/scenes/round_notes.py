"""What a game's screens add for a daily round, or for a friend's challenge."""

from datetime import date
from typing import Any

from game.core.round import Occasion, Record
from game.core.runner import RoundRunner
from game.core.sources import DailyRound, FriendChallenge
from game.scenes.page import dotted
from game.scenes.wording import daily_share_text, describe_score, relaxed
from game.services import Services
from game.ui.layout import Node
from game.ui.theme import Tone
from game.widgets.buttons import button
from game.widgets.text import note, text


class RoundNotes:
    """The additions for one kind of round source. Free play has none."""

    def label(self) -> str:
        """A few words under the game's title."""
        return ""

    def before(self) -> Node | None:
        """A line on the start screen."""
        return None

    def after(self, record: Record) -> list[Node | None]:
        """Lines on the result."""
        return []


class DailyNotes(RoundNotes):
    """The date, and whether this attempt counts."""

    def __init__(self, services: Services, day: date, runner: RoundRunner[Any]) -> None:
        self.services, self.day = services, day
        self.is_practice = runner.occasion is Occasion.DAILY_PRACTICE

    def label(self) -> str:
        t = self.services.t
        practice = t.in_context("a repeated daily round", "Practice") * self.is_practice
        return dotted(t("Daily, {date}", date=t.date(self.day)), practice)

    def before(self) -> Node:
        t = self.services.t
        if self.is_practice:
            return note("occasion", t("You have had your attempt, so this round is practice."))
        return note("occasion", t("Everyone gets the same round. Only your first attempt counts."))

    def after(self, record: Record) -> list[Node | None]:
        return [self.before() if self.is_practice else None, share_button(self.services, self.day)]


class ChallengeNotes(RoundNotes):
    """The score to beat, and who won."""

    def __init__(self, services: Services, source: FriendChallenge[Any], pace: float) -> None:
        self.t, self.source, self.pace = services.t, source, pace

    def label(self) -> str:
        """Their timing is named in brackets whenever either of the two is relaxed."""
        t, theirs = self.t, self.source.challenge
        score = describe_score(t, self.source.rules, theirs.setup, theirs.score)
        if self.pace != 1 or theirs.setup.pace != 1:
            timing = relaxed(t, theirs.setup.pace) or t("Standard timing")
            score += f" ({timing})"
        return t("To beat: {result}", result=score)

    def before(self) -> Node:
        return note("occasion", self.t("This is the very round that your friend played."))

    def after(self, record: Record) -> list[Node | None]:
        lead = self.source.lead(record.result.score)
        if lead > 0:
            state, words = "won", self.t("You beat your friend!")
        elif lead < 0:
            state, words = "lost", self.t("Your friend wins")
        else:
            state, words = "draw", self.t("A draw")
        verdict = text("challenge-result", words, 32, bold=True, tone=Tone.HIGHLIGHT, state=state)
        repeat = note("challenge-repeat", self.t("You had played this round before."))
        return [verdict, self.timing_note(), repeat if self.source.attempts > 1 else None]

    def timing_note(self) -> Node | None:
        theirs = self.source.challenge.setup.pace
        if self.pace > theirs:
            return note("challenge-timing", self.t("You had more time than your friend."))
        if self.pace < theirs:
            return note("challenge-timing", self.t("Your friend had more time than you."))
        return None


def notes_for(services: Services, runner: RoundRunner[Any]) -> RoundNotes:
    match runner.source:
        case DailyRound(day=day):
            return DailyNotes(services, day, runner)
        case FriendChallenge() as source:
            return ChallengeNotes(services, source, runner.model.setup.pace)
    return RoundNotes()


def share_button(services: Services, day: date) -> Node:
    def copy() -> None:
        services.copy(daily_share_text(services, day))

    return button("share-button", services.t("Copy result"), copy)
