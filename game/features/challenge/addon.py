"""What a game's screens add for challenges: the round's own code, and a friend's score to beat."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from game.core.round import Record
from game.core.runner import RoundRunner
from game.engine.gfx import icons
from game.engine.ui.layout import Column, Node, Row
from game.engine.ui.narrator import sentences
from game.engine.ui.theme import Tone
from game.engine.ui.widget import Widget
from game.engine.widgets.buttons import icon_button
from game.engine.widgets.text import Label, TextArt, caption, note, text
from game.features.challenge.model import FriendChallenge, code_of
from game.features.daily.addon import leg_points, why_practice
from game.play.addon import Place, RoundAddon
from game.play.wording import describe_score, dotted, practice, relaxed, spelled
from game.services import Services


class CodeAddon(RoundAddon):
    """Puts the round's code on its result, with a button to copy it."""

    code_style = 14, Tone.QUIET  # its size and its colour

    def __init__(self, services: Services, runner: RoundRunner[Any]) -> None:
        self.services, self.runner, self.code = services, runner, ""

    def on_finished(self, record: Record) -> None:
        self.code = code_of(self.runner, self.services.rules)

    def nodes(self, place: Place) -> Sequence[Node | None]:
        return [Row(*self.code_and_button())] if self.code and place is Place.RESULT_CORNER else ()

    def title(self) -> str:
        return self.services.t("Challenge a friend")

    def code_and_button(self) -> tuple[Node, Node]:
        return code_and_button(self.services, self.title(), self.code, *self.code_style)


class FriendAddon(CodeAddon):
    """A CodeAddon for a friend's code. It adds the score to beat and, unless practice, who won."""

    def __init__(
        self, services: Services, runner: RoundRunner[Any], source: FriendChallenge[Any]
    ) -> None:
        super().__init__(services, runner)
        self.source, self.theirs, self.pace = source, source.challenge, runner.model.setup.pace

    def subtitle(self) -> str:
        """The score to beat, with the friend's timing if either player's is relaxed."""
        t, (setup, score, _) = self.services.t, self.theirs
        words = describe_score(t, self.source.rules, setup, score)
        if self.pace != 1 or setup.pace != 1:
            timing = relaxed(t, setup.pace) or t("Standard timing")
            words += f" ({timing})"
        return dotted(t("To beat: {result}", result=words), practice(t, self.runner.occasion))

    def nodes(self, place: Place) -> Sequence[Node | None]:
        t, record = self.services.t, self.runner.record
        if place is Place.START_NOTE:
            first_time = note("occasion", t("This is the very round that your friend played."))
            repeat = why_practice(self.services, self.source.day)
            return [repeat if self.runner.occasion.is_practice else first_time]
        verdict = self.verdict(record) if record and place is Place.RESULT_ROWS else ()
        return [*verdict, *super().nodes(place)]

    def verdict(self, record: Record) -> list[Node | None]:
        t, day = self.services.t, self.source.day
        if (lead := self.source.lead_over_friend(record)) is None:
            return [why_practice(self.services, day, "challenge-repeat")]
        if lead > 0:
            state, words = "won", t("You beat your friend!")
        else:
            state, words = ("lost", t("Your friend wins")) if lead else ("draw", t("A draw"))
        return [
            text(
                "challenge-result", words, 26, bold=True, rows=2, tone=Tone.HIGHLIGHT, state=state
            ),
            leg_points(self.services, day, record.setup.game) if day else None,
            self.timing_note(),
        ]

    def timing_note(self) -> Node | None:
        t = self.services.t
        if self.pace > self.theirs.setup.pace:
            return note("challenge-timing", t("You had more time than your friend."))
        if self.pace < self.theirs.setup.pace:
            return note("challenge-timing", t("Your friend had more time than you."))
        return None


def code_and_button(
    services: Services, title: str, code: str, size: float, tone: Tone
) -> tuple[Node, Node]:
    """A code under its title, and the button that copies it."""
    t = services.t
    spoken = t("Challenge code: {code}", code=spelled(code))
    field = Widget("challenge-code", "field", code, value=code, art=TextArt(tone), detail=spoken)
    lines = Column(
        caption("challenge-invitation", title, 14, Tone.QUIET, align=1),
        Label(field, size, bold=True, align=1, rows=1),
        gap=-2,
    )
    copy = partial(services.copy, code)
    return lines, icon_button(
        "copy-button", icons.SHARE, t("Copy"), copy, spoken=sentences([t("Copy"), spoken])
    )
