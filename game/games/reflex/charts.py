"""Reaction times, summed up and charted."""

from bisect import bisect_left
from itertools import pairwise

from game.games.reflex.model import Circle, median
from game.games.reflex.rules import milliseconds
from game.services import Services
from game.ui.translation import Translator
from game.widgets.chart import DETAILED_ROUNDS, Chart, ChartKind, Series

# The first and the last bin take all that lies beyond them.
BINS = range(100, 601, 25)


def reaction_summary(t: Translator, times: list[int]) -> str:
    middle, best = milliseconds(t, median(times)), milliseconds(t, min(times))
    return t("Reaction: median {median}, best {best}", median=middle, best=best)


def trials_chart(t: Translator, times: list[int]) -> Chart:
    """The trials of one reaction test, for its result."""
    return Chart(
        kind=ChartKind.COLUMNS,
        title=t("Reaction times"),
        summary=", ".join(milliseconds(t, time) for time in times),
        x_title=t("Trials"),
        y_title=t("Milliseconds"),
        labels=tuple(str(number + 1) for number in range(len(times))),
        series=(Series("", tuple(times)),),
    )


def histogram(services: Services, leaderboard_key: str) -> Chart | None:
    """How the times of many rounds are spread, for the records screen."""
    rounds = services.store.summaries(DETAILED_ROUNDS, leaderboard_key=leaderboard_key)
    t, times = services.t, [time for round in rounds for time in round.details["reactions_ms"]]
    times = [time for time in times if time >= Circle.MIN_REACTION_MS]  # old rounds kept those too
    if not times:
        return None
    times.sort()
    edges = [0, *(bisect_left(times, start) for start in BINS[1:]), len(times)]
    return Chart(
        kind=ChartKind.COLUMNS,
        title=t("Reaction times"),
        summary=reaction_summary(t, times),
        x_title=t("Milliseconds"),
        y_title=t("Hits"),
        labels=(f"≤{BINS[0]}", *map(str, BINS[1:-1]), f"≥{BINS[-1]}"),
        series=(Series("", tuple(end - start for start, end in pairwise(edges))),),
    )
