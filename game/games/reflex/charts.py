"""Reaction times, summed up and charted."""

from bisect import bisect_left
from itertools import pairwise

from game.engine.ui.translation import Translator
from game.engine.widgets.chart import Chart, ChartKind, Series
from game.games.reflex.model import Circle, CircleDetails, median, milliseconds
from game.play.game import DETAILED_ROUNDS
from game.services import Services

# The first and the last bin take all that lies beyond them.
BINS = range(100, 601, 25)


def reaction_summary(t: Translator, times: list[int]) -> str:
    middle, best = milliseconds(t, median(times)), milliseconds(t, min(times))
    return t("Reaction: median {median}, best {best}", median=middle, best=best)


def histogram(services: Services, leaderboard_key: str) -> Chart | None:
    """How the times of many rounds are spread, for the records screen."""
    rounds = services.store.latest_figures(DETAILED_ROUNDS, leaderboard_key=leaderboard_key)
    t = services.t
    times = [time for round in rounds for time in CircleDetails.of(round.details).reactions_ms]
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
