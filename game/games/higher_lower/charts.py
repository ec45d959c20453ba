"""Higher or Lower's own chart on the records screen."""

from game.countries.builtin import built_in
from game.countries.country import MAX_DEALT
from game.games.higher_lower.free_play import ROUNDS_REMEMBERED
from game.games.higher_lower.rules import RULES
from game.services import Services
from game.widgets.chart import Chart, ChartKind, Series

MAX_BARS = 6


def most_missed(services: Services, leaderboard_key: str) -> Chart | None:
    """Over every mode and difficulty, since a country is no easier in one than in another."""
    t = services.t
    misses = services.store.most_often_in("missed", RULES.id, ROUNDS_REMEMBERED, MAX_BARS)
    if not misses:
        return None
    own = services.own_list.countries[:MAX_DEALT] if services.own_list else ()
    names = {country.key: t.country(country.name) for country in (*own, *built_in().countries)}
    worst = [(names.get(key, key), count) for key, count in misses]
    return Chart(
        kind=ChartKind.BARS,
        title=t("Most often missed"),
        summary=", ".join(f"{name}: {count}" for name, count in worst),
        x_title=t("Misses"),
        y_title=t("Country"),
        labels=tuple(name for name, _count in worst),
        series=(Series("", tuple(count for _name, count in worst)),),
    )
