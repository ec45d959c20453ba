"""Higher or Lower's own chart on the records screen."""

from game.countries.builtin import built_in
from game.engine.widgets.chart import Chart, ChartKind, Series
from game.games.higher_lower.rules import RULES
from game.play.game import CHARTED_ROUNDS
from game.services import Services

MAX_BARS = 6


def most_missed(services: Services, leaderboard_key: str) -> Chart | None:
    """A chart of the countries missed most often, over every mode and difficulty."""
    t = services.t
    misses = services.store.most_often_in("missed", RULES.id, CHARTED_ROUNDS, MAX_BARS)
    if not misses:
        return None
    names = {country.key: t.country(country.name) for country in built_in().countries}
    worst = [(names.get(key, key), count) for key, count in misses]
    return Chart(
        kind=ChartKind.BARS,
        title=t("Most often missed"),
        summary=", ".join(t.labelled(name, count) for name, count in worst),
        x_title=t("Misses"),
        y_title=t("Country"),
        labels=tuple(name for name, _count in worst),
        series=(Series("", tuple(count for _name, count in worst)),),
    )
