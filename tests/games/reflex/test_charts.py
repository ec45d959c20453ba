"""The chart of reaction times."""

from game.games.reflex.charts import histogram
from game.games.reflex.model import CircleDetails
from tests.support.simulation import any_record
from tests.support.views import plain_services


def chart_of(store, *rounds):
    record = any_record("reflex")
    for times in rounds:
        store.add(record._replace(result=record.result._replace(details=CircleDetails(times))))
    return histogram(plain_services(store), record.leaderboard_key)


def test_each_time_is_counted_in_the_bin_that_it_has_reached(store):
    chart = chart_of(store, [250, 100, 124, 2000], [125, 599, 600, 99])
    bins = zip(chart.labels, chart.series[0].values, strict=True)
    assert {label: n for label, n in bins if n} == {
        "≤100": 2,
        "125": 1,
        "250": 1,
        "575": 1,
        "≥600": 2,
    }
    assert chart.summary == "Reaction: median 250 ms, best 100 ms"
    assert (chart.x_title, chart.y_title) == ("Milliseconds", "Hits")


def test_another_modes_times_and_impossible_ones_make_no_chart(store):
    store.add(any_record("reflex", "reaction"))
    assert chart_of(store, [], [99]) is None
