"""Players, rounds and scores in words, as several screens need them."""

from collections.abc import Sequence
from datetime import date
from typing import Any

from game.core.model import Score, Setup
from game.core.players import SYMBOLS, Player
from game.core.round import PlayContext
from game.core.rules import Counts, Rules
from game.engine.text import dotted, elided
from game.engine.ui.translation import Translator

# More of a name than this would not fit on a button.
SHORT_NAME_LENGTH = 18


def player_name(t: Translator, player: Player) -> str:
    """A player's name. A ready-made one, such as "Star" or "Star 2", is translated."""
    word, space, number = player.name.partition(" ")
    is_ready_made = word in SYMBOLS.values() and (not space or number.isdigit())
    return t(word) + space + number if is_ready_made else player.name


def short_name(t: Translator, player: Player) -> str:
    return elided(player_name(t, player), SHORT_NAME_LENGTH)


def winning_words(t: Translator, names: Sequence[str], winner: int | None) -> str:
    return t("A draw") if winner is None else t("{name} wins!", name=names[winner])


def spelled(code: str) -> str:
    """A challenge code for a voice: one character at a time, with a breath between groups."""
    return ", ".join(" ".join(group) for group in code.split("-"))


def relaxed(t: Translator, pace: float) -> str:
    return t("More time {factor}", factor=t.factor(pace)) if pace != 1 else ""


def describe_score(t: Translator, rules: Rules[Any], setup: Setup, score: Score) -> str:
    mode = rules.mode_of(setup)
    has_none = mode.counts is Counts.WINS_ONLY and not score.value
    return t("No result") if has_none else mode.scoring.describe(t, score)


def describe_setup(t: Translator, rules: Rules[Any], setup: Setup) -> str:
    """What sets a round apart from its game's others: "Classic · Easy"."""
    return dotted(t(rules.mode_of(setup).name), describe_options(t, rules, setup))


def describe_options(t: Translator, rules: Rules[Any], setup: Setup) -> str:
    """What sets a round apart from the others of its mode: its options, its list and its timing."""
    mode = rules.mode_of(setup)
    named = mode.distinguishing_options(setup)
    values = ((option, named[option.id]) for option in mode.options if option.id in named)
    chosen = (t(o.values[v]) for o, v in values if not (setup.list_id and v == o.everything_value))
    timing = "" if setup.seats else relaxed(t, setup.pace)  # each seat shows its own
    return dotted(*chosen, setup.list_name, timing, t("Old rules") if mode in rules.retired else "")


def describe_play_context(t: Translator, play_context: PlayContext) -> str:
    """Why a round was played, unless it was free play."""
    names = {
        PlayContext.DAILY: t("Daily run"),
        PlayContext.CHALLENGE: t("A friend's code"),
        PlayContext.PARTY: t("Party"),
        PlayContext.TOUR: t("World tour"),
        PlayContext.TWIST: t("Daily twist"),
    }
    name = names.get(PlayContext(play_context.removesuffix("-practice")), "")
    return dotted(name, practice(t, play_context))


def practice(t: Translator, play_context: PlayContext) -> str:
    return t.in_context("a repeated daily round", "Practice") if play_context.is_practice else ""


def day_of(t: Translator, played_at: str) -> str:
    return t.date(date.fromisoformat(played_at[:10]))


def day_in_words(t: Translator, day: date, today: date) -> str:
    return {0: t("Today"), 1: t("Yesterday")}.get((today - day).days) or t.date(day)
