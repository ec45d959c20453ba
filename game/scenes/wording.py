"""Rounds and scores in words, as several screens need them."""

from datetime import date
from typing import Any

from game.core.model import Score, Setup
from game.core.round import Occasion
from game.core.rules import Rules
from game.core.text import N_
from game.scenes.page import dotted
from game.services import Services
from game.storage.store import DailyAttempt
from game.ui.translation import Translator

DAILY_STATUSES = {
    DailyAttempt.UNUSED: N_("Not played"),
    DailyAttempt.PUT_ASIDE: N_("Underway"),
    DailyAttempt.GIVEN_UP: N_("Left unfinished"),
    DailyAttempt.FINISHED: N_("Played"),
}


def spelled(code: str) -> str:
    """A challenge code for a voice: one character at a time, with a breath between groups."""
    return ", ".join(" ".join(group) for group in code.split("-"))


def relaxed(t: Translator, pace: float) -> str:
    return t("Relaxed {factor}", factor=t.factor(pace)) if pace != 1 else ""


def describe_score(t: Translator, rules: Rules[Any], setup: Setup, score: Score) -> str:
    return rules.mode_of(setup).scoring.describe(t, score)


def describe_setup(t: Translator, rules: Rules[Any], setup: Setup) -> str:
    """What sets a round apart from its game's others: "Classic · Easy"."""
    mode = rules.mode_of(setup)
    return dotted(
        t(mode.name),
        *(t(option.values[option.value_in(setup.options)]) for option in mode.options),
        setup.list_name,
        relaxed(t, setup.pace),
        t("Old rules") if mode in rules.retired else "",
    )


def describe_occasion(t: Translator, occasion: Occasion) -> str:
    """Why a round was played, unless it was free play."""
    practice = t.in_context("a repeated daily round", "Practice")
    names = {
        Occasion.DAILY: t("Daily challenge"),
        Occasion.DAILY_PRACTICE: dotted(t("Daily challenge"), practice),
        Occasion.CHALLENGE: t("A friend's code"),
    }
    return names.get(occasion, "")


def daily_status(services: Services, rules: Rules[Any], day: date) -> str:
    t, store = services.t, services.store
    if record := store.daily(day, rules.id):
        score = describe_score(t, rules, record.setup, record.result.score)
        return dotted(score, relaxed(t, record.setup.pace))
    return t(DAILY_STATUSES[store.daily_attempt(day, rules.id)])


def is_daily_done(services: Services, game: str, day: date) -> bool:
    attempt = services.store.daily_attempt(day, game)
    return attempt in (DailyAttempt.FINISHED, DailyAttempt.GIVEN_UP)


def daily_share_text(services: Services, day: date) -> str:
    """Scores only, which give no answer away."""
    t = services.t
    lines = (f"{t(rules.title)}: {daily_status(services, rules, day)}" for rules in services.rules)
    return "\n".join([f"Wits Arcade {day.isoformat()}", *lines])
