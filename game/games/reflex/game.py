"""Reflex Click's entry in the catalogue."""

from collections import Counter
from collections.abc import Sequence

from game.core.model import Mark
from game.core.rules import Mode, Rules
from game.core.text import N_
from game.games.reflex.art import ART
from game.games.reflex.model import Classic, Reaction, Survival
from game.games.reflex.table import (
    ClassicTable,
    ReactionTable,
    SurvivalTable,
    milliseconds,
    reaction_summary,
)
from game.screens.game import Game
from game.screens.services import Services
from game.shell.store import Standing
from game.ui.chart import Chart, Series
from game.ui.translation import Translator

RULES = Rules(
    "reflex",
    (
        Mode(
            "classic",
            N_("Classic"),
            N_(
                "Tap fast while the circle is green, and stop before the red. "
                "Green lasts at least a second. 15 hits win."
            ),
            Classic,
        ),
        Mode(
            "reaction",
            N_("Reaction"),
            N_(
                "Wait for green, then hit as fast as you can. "
                "Five trials measure your reaction time."
            ),
            Reaction,
            lower_wins=True,
        ),
        Mode(
            "survival",
            N_("Survival"),
            N_(
                "Hit each green once, before it is gone. "
                "A missed green or a hit on red costs one of three lives."
            ),
            Survival,
        ),
    ),
    ("hit", "shown", "interrupt"),
)
# The first and the last bin take all that lies beyond them.
BINS = range(100, 601, 25)


def describe(t: Translator, mode: str, mark: Mark) -> str:
    if mode == "reaction":
        return milliseconds(t, mark.value)
    if mark.centiseconds:
        return t("{n} in {seconds} s", n=mark.value, seconds=t.number(mark.centiseconds / 100, 2))
    return t.plural("{n} point", "{n} points", mark.value)


def measure(t: Translator, mode: str) -> str:
    return t("Milliseconds") if mode == "reaction" else t("Score")


def distribution(services: Services, standings: Sequence[Standing]) -> Chart | None:
    t, times = services.t, [time for s in standings for time in s.details["reactions_ms"]]
    if not times:
        return None
    counts = Counter(min(len(BINS) - 1, max(0, time - BINS.start) // BINS.step) for time in times)
    labels = (f"≤{BINS[0]}", *map(str, BINS[1:-1]), f"≥{BINS[-1]}")
    summary = reaction_summary(t, times)
    series = (Series("", tuple(counts[i] for i in range(len(BINS)))),)
    return Chart(
        "columns", t("Reaction times"), summary, t("Milliseconds"), t("Hits"), labels, series
    )


GAME = Game(
    RULES,
    N_("Reflex Click"),
    N_("Hit green, never red"),
    "#5cffb0",
    {"classic": ClassicTable, "reaction": ReactionTable, "survival": SurvivalTable},
    ART,
    describe,
    measure,
    distribution,
)
