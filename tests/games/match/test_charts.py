"""The chart against a perfect memory."""

from game.core.model import Score
from game.games.match.charts import against_perfect
from game.games.match.model import BoardDetails
from tests.support.simulation import any_record
from tests.support.views import plain_services


def test_the_players_moves_and_the_perfect_ones_run_from_the_oldest_round(store):
    record = any_record("match")
    for moves, perfect in ((25, 16), (20, 15)):
        result = record.result._replace(
            score=Score(moves), history_score=moves, details=BoardDetails(3, perfect)
        )
        store.add(record._replace(result=result))
    chart = against_perfect(plain_services(store), record.leaderboard_key)
    assert [(line.name, line.values) for line in chart.series] == [
        ("You", (25, 20)),
        ("Perfect memory", (16, 15)),
    ]
    assert (chart.labels, chart.summary) == (("1", "2"), "Moves. You: 22.5, Perfect memory: 15.5")


def test_versus_has_no_such_chart(store):
    store.add(record := any_record("match", "versus"))
    assert against_perfect(plain_services(store), record.leaderboard_key) is None
