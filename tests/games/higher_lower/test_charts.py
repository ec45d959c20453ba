"""The chart of the countries that were missed most often."""

from game.games.higher_lower.charts import most_missed
from game.games.higher_lower.model import StreakDetails
from tests.support.simulation import any_record
from tests.support.views import plain_services


def chart_of(store, *rounds):
    record = any_record("higher-lower")
    for missed in rounds:
        details = StreakDetails(right=["JP"], missed=missed.split())
        store.add(record._replace(result=record.result._replace(details=details)))
    return most_missed(plain_services(store), record.leaderboard_key)


def test_the_six_worst_countries_are_named_with_the_worst_first(store):
    chart = chart_of(store, "PE FR AT BE CA", "PE FR DE ES", "PE")
    assert chart.labels == ("Peru", "France", "Austria", "Belgium", "Canada", "Germany")
    assert chart.series[0].values == (3, 2, 1, 1, 1, 1)
    assert chart.summary.startswith("Peru: 3, France: 2, Austria: 1")


def test_without_a_miss_there_is_no_chart(store):
    assert chart_of(store, "") is None
