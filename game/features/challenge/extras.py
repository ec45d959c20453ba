"""What a round's screens add for challenges: its own code, and a friend's score to beat."""

from functools import partial
from typing import Any

from game.arcade import ResultExtras, RoundExtras
from game.core.round import Record
from game.core.runner import RoundRunner
from game.engine.text import dotted, sentences
from game.engine.ui.adaptive import Flow
from game.engine.ui.layout import Column, Node, Scaled
from game.engine.ui.translation import Translator
from game.engine.ui.widget import Widget
from game.engine.widgets.buttons import button
from game.engine.widgets.text import Label, TextArt, note, subcaption
from game.features.challenge.model import FriendChallenge, code_of
from game.features.daily.extras import leg_points, why_practice
from game.round.result import sentence
from game.services import Services
from game.ui.wording import describe_score, practice, relaxed, spelled


def challenge_extras(services: Services, runner: RoundRunner[Any]) -> RoundExtras:
    def own_code(record: Record) -> ResultExtras:
        code = code_of(runner, services.rules)
        return ResultExtras([code_row(services, services.t("Challenge a friend"), code)])

    if not isinstance(source := runner.source, FriendChallenge):
        return RoundExtras(result=own_code)

    def result(record: Record) -> ResultExtras:
        points = leg_points(services, source.day, record.setup.game) if source.day else None
        timing = _timing_note(t, record.setup.pace, source.challenge.setup.pace)
        details = [*own_code(record).details, points if is_first else None, timing]
        return ResultExtras(details, _who_won(services, source, record))

    t, is_first = services.t, not runner.play_context.is_practice
    first_time = note("occasion", t("This is the very round that your friend played."))
    rule = first_time if is_first else why_practice(services, source.day)
    return RoundExtras(_to_beat(t, source, runner), rule, result)


def code_row(services: Services, title: str, code: str) -> Node | None:
    """A code under its title, and the button that copies it."""
    t = services.t
    spoken = t("Challenge code: {code}", code=spelled(code))
    field = Widget("challenge-code", "field", code, code, art=TextArt(), detail=spoken)
    invitation = subcaption("challenge-invitation", title, 16)
    lines = Column(invitation, Label(field, Scaled(22, 16)), gap=-2)
    copy, said = partial(services.copy, code), sentences([t("Copy"), spoken])
    return Flow(lines, button("copy-button", t("Copy"), copy, spoken=said)) if code else None


def _to_beat(t: Translator, source: FriendChallenge[Any], runner: RoundRunner[Any]) -> str:
    """The friend's score, with their timing if either player's is relaxed."""
    setup, score, _ = source.challenge
    words = describe_score(t, source.rules, setup, score)
    if runner.model.setup.pace != 1 or setup.pace != 1:
        timing = relaxed(t, setup.pace) or t("Standard timing")
        words += f" ({timing})"
    return dotted(t("To beat: {result}", result=words), practice(t, runner.play_context))


def _who_won(services: Services, source: FriendChallenge[Any], record: Record) -> Node:
    t = services.t
    if (lead := source.lead_over_friend(record)) is None:
        return why_practice(services, source.day, "challenge-repeat")
    if lead > 0:
        return sentence(t("You beat your friend!"), "challenge-result", state="won")
    words, state = (t("Your friend wins"), "lost") if lead else (t("A draw"), "draw")
    return sentence(words, "challenge-result", state=state)


def _timing_note(t: Translator, own_pace: float, their_pace: float) -> Node | None:
    if own_pace > their_pace:
        return note("challenge-timing", t("You had more time than your friend."))
    if own_pace < their_pace:
        return note("challenge-timing", t("Your friend had more time than you."))
    return None
