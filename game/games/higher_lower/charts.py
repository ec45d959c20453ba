"""Higher or Lower's own chart on the records screen."""

from collections import Counter
from collections.abc import Sequence

from game.countries.builtin import built_in
from game.games.higher_lower.free_play import ROUNDS_REMEMBERED
from game.games.higher_lower.rules import RULES
from game.services import Services
from game.storage.rows import RoundSummary
from game.widgets.chart import Chart, ChartKind, Series

MAX_BARS = 6


def most_missed(services: Services, _: Sequence[RoundSummary]) -> Chart | None:
    """Over every mode and difficulty, since a country is no easier in one than in another."""
    t, rounds = services.t, services.store.summaries(ROUNDS_REMEMBERED, game=RULES.id)
    misses = Counter(key for round in rounds for key in round.details["missed"])
    if not misses:
        return None
    lists = (services.own_list or built_in(), built_in())
    names = {country.key: t.country(country.name) for each in lists for country in each.countries}
    worst = [(names.get(key, key), count) for key, count in misses.most_common(MAX_BARS)]
    return Chart(
        kind=ChartKind.BARS,
        title=t("Most often missed"),
        summary=", ".join(f"{name}: {count}" for name, count in worst),
        x_title=t("Misses"),
        y_title=t("Country"),
        labels=tuple(name for name, _count in worst),
        series=(Series("", tuple(count for _name, count in worst)),),
    )
