"""The chart of a leaderboard's scores over time."""

from collections.abc import Sequence

from game.core.rules import Scoring
from game.engine.ui.translation import Translator
from game.engine.widgets.chart import Chart, ChartKind, Series
from game.storage.rows import DatedScore


def trend_chart(t: Translator, scoring: Scoring, rounds: Sequence[DatedScore]) -> Chart | None:
    if not rounds:
        return None
    measure, scores = t(scoring.measure), tuple(round.score for round in rounds)
    count = t.plural("{n} round", "{n} rounds", len(rounds))
    summary = t(
        "{measure}: first {first}, latest {latest}, average {average}",
        measure=measure,
        first=scores[0],
        latest=scores[-1],
        average=t.number(sum(scores) / len(scores), 1),
    )
    days = {day: t.date(day) for day in {round.day for round in rounds}}
    return Chart(
        kind=ChartKind.LINES,
        title=t("Trend"),
        summary=f"{count}. {summary}",
        x_title=count,
        y_title=measure,
        labels=tuple(days[round.day] for round in rounds),
        series=(Series(measure, scores),),
    )
