"""What a game's screens add for a daily round, or for a friend's challenge."""

from datetime import date
from typing import Any

from game.core.round import Occasion, Record
from game.core.runner import RoundRunner
from game.core.sources import DailyRound, FriendChallenge
from game.scenes.daily_run import DailyRun
from game.scenes.page import dotted
from game.scenes.wording import describe_score, practice, relaxed
from game.services import Services
from game.ui.layout import Flow, Node, Row
from game.ui.theme import Tone
from game.ui.translation import Translator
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
    """The date, whether this attempt counts, and what it adds to the run."""

    def __init__(self, services: Services, day: date, runner: RoundRunner[Any]) -> None:
        self.services, self.day, self.runner = services, day, runner

    def label(self) -> str:
        t = self.services.t
        return dotted(t("Daily run"), t.date(self.day), practice(t, self.runner.occasion))

    def before(self) -> Node:
        t = self.services.t
        if self.runner.occasion.is_practice:
            return practice_note(t, "occasion")
        rules = [t("Everyone gets the same round. Only your first attempt counts.")]
        if self.runner.mode.end_move:
            rules.append(t("Leaving ends it."))
        return note("occasion", " ".join(rules))

    def after(self, record: Record) -> list[Node | None]:
        t, run = self.services.t, DailyRun(self.services, self.day)
        share = button("share-button", t("Copy result"), run.share)
        if record.occasion.is_practice:
            return [Row(self.before().grow(), share)]
        return [Flow(leg_points(t, run, record), share, gap=18)]


def leg_points(t: Translator, run: DailyRun, record: Record) -> Node:
    points = next(leg.points for leg in run.legs if leg.rules.id == record.setup.game)
    words = t("+{n} for the run", n=points)
    return text("leg-points", words, 22, bold=True, rows=2, tone=Tone.HIGHLIGHT, value=points)


class QuizNotes(RoundNotes):
    """A quiz from a code has nobody to beat. Only the first attempt goes into its table."""

    def __init__(self, t: Translator, occasion: Occasion) -> None:
        self.t, self.occasion = t, occasion

    def label(self) -> str:
        return practice(self.t, self.occasion)

    def before(self) -> Node:
        if self.occasion.is_practice:
            return practice_note(self.t, "occasion")
        return note(
            "occasion", self.t("Everyone gets the same round. Only your first attempt counts.")
        )

    def after(self, record: Record) -> list[Node | None]:
        return [self.before()] if self.occasion.is_practice else []


class ChallengeNotes(RoundNotes):
    """The score to beat, and who won, unless the player had met the deal before."""

    def __init__(
        self, services: Services, source: FriendChallenge[Any], runner: RoundRunner[Any]
    ) -> None:
        self.services, self.t, self.source = services, services.t, source
        self.pace, self.occasion = runner.model.setup.pace, runner.occasion

    def label(self) -> str:
        """Their timing is named in brackets whenever either of the two is relaxed."""
        t, theirs = self.t, self.source.challenge
        score = describe_score(t, self.source.rules, theirs.setup, theirs.score)
        if self.pace != 1 or theirs.setup.pace != 1:
            timing = relaxed(t, theirs.setup.pace) or t("Standard timing")
            score += f" ({timing})"
        return dotted(t("To beat: {result}", result=score), practice(t, self.occasion))

    def before(self) -> Node:
        if self.occasion.is_practice:
            return practice_note(self.t, "occasion")
        return note("occasion", self.t("This is the very round that your friend played."))

    def after(self, record: Record) -> list[Node | None]:
        if self.occasion.is_practice:
            return [practice_note(self.t, "challenge-repeat")]
        lead = self.source.lead(record.result.score)
        if lead > 0:
            state, words = "won", self.t("You beat your friend!")
        elif lead < 0:
            state, words = "lost", self.t("Your friend wins")
        else:
            state, words = "draw", self.t("A draw")
        verdict = text(
            "challenge-result", words, 30, bold=True, rows=2, tone=Tone.HIGHLIGHT, state=state
        )
        day = self.source.day
        gain = leg_points(self.t, DailyRun(self.services, day), record) if day else None
        return [verdict, gain, self.timing_note()]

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
        case FriendChallenge() if runner.mode.is_quiz:
            return QuizNotes(services.t, runner.occasion)
        case FriendChallenge() as source:
            return ChallengeNotes(services, source, runner)
    return RoundNotes()


def practice_note(t: Translator, id: str) -> Node:
    return note(id, t("You have met this round before, so it is practice."))
