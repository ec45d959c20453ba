"""Match Color's own chart on the records screen."""

from game.engine.ui.theme import Tone
from game.engine.widgets.chart import Chart, ChartKind, Series
from game.games.match.model import BoardDetails
from game.play.game import DETAILED_ROUNDS
from game.services import Services


def against_perfect(services: Services, leaderboard_key: str) -> Chart | None:
    """The player's moves in each round, and those of a perfect memory on the same deal."""
    t = services.t
    rounds = services.store.latest_figures(DETAILED_ROUNDS, leaderboard_key=leaderboard_key)
    rounds = [round for round in rounds if round.score]  # a lost round has none
    # A lone perfect memory is a measure only of one player who turns pairs.
    if not rounds or type(rounds[0].details) is not BoardDetails:
        return None
    perfect_moves = tuple(BoardDetails.of(round.details).perfect_moves for round in rounds)
    series = (
        Series(t("You"), tuple(round.history_score for round in rounds)),
        Series(t.in_context("chart line", "Perfect memory"), perfect_moves, Tone.HIGHLIGHT),
    )
    means = (t.labelled(each.name, t.number(sum(each.values) / len(rounds), 1)) for each in series)
    return Chart(
        kind=ChartKind.LINES,
        title=t("Against a perfect memory"),
        summary=t("Moves") + ". " + ", ".join(means),
        x_title=t("Round"),
        y_title=t("Moves"),
        labels=tuple(str(number + 1) for number in range(len(rounds))),
        series=series,
    )
