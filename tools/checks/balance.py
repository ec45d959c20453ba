"""Print the table of docs/balance.md."""

from statistics import fmean, quantiles, stdev

from game.core.model import PACES
from tests.support.simulation import (
    new_round,
    play_higher_lower,
    play_match,
    play_reflex,
    tap_until_warned,
)


def perfect_memory(games: int) -> tuple[float, float, int]:
    """The mean number of moves, its standard error, and all slips."""
    rounds = (play_match(new_round("match", "classic", seed), "perfect") for seed in range(games))
    results = [round.model.result() for round in rounds]
    moves = [result.score.value for result in results]
    return fmean(moves), stdev(moves) / games**0.5, sum(r.details.slips for r in results)


def share_won(better: str, worse: str, games: int) -> float:
    """Each starts half of the games. A draw is not a win."""
    wins = 0
    for seed in range(games):
        levels, wanted = ((better, worse), "won") if seed % 2 else ((worse, better), "lost")
        wins += (
            play_match(new_round("match", "versus", seed), *levels).model.result().outcome == wanted
        )
    return wins / games


def mean_streak(mode: str, error: float, games: int) -> float:
    rounds = (new_round("higher-lower", mode, seed, pool="easy") for seed in range(games))
    return fmean(play_higher_lower(round, error).model.points for round in rounds)


def survival_seconds(reaction_ms: int, games: int) -> list[float]:
    """The 5th, 50th and 95th percentiles."""
    rounds = (new_round("reflex", "survival", seed) for seed in range(games))
    lengths = [play_reflex(round, reaction_ms, 30).model.now / 1000 for round in rounds]
    return quantiles(lengths, n=20)[::9]


def childs_wins(pace: float, games: int) -> float:
    rounds = (tap_until_warned(new_round("reflex", "classic", seed, pace)) for seed in range(games))
    return fmean(round.model.result().won for round in rounds)


def row(what: str, result: str) -> None:
    print(f"| {what} | {result} |")


def main() -> None:
    print("| Simulated | Result |\n|---|---|")
    mean, error, slips = perfect_memory(20_000)
    row("Perfect memory, 20,000 games", f"{mean:.3f} ± {error:.3f} moves, {slips} slips")
    for better, worse in (("sharp", "forgetful"), ("perfect", "sharp")):
        won = share_won(better, worse, 4000)
        row(f"{better.title()} against {worse.title()}, 4,000 games", f"wins {won:.0%}")
    for error in (0.3, 0.7):
        classic, close = (mean_streak(mode, error, 2000) for mode in ("classic", "close-call"))
        scores = f"{classic:.1f} points in Classic, {close:.1f} in Close Call"
        row(f"Guessing error {error} on Easy, 2,000 games", scores)
    for reaction in (200, 250, 300, 350):
        low, middle, high = survival_seconds(reaction, 1000)
        row(f"Survival at {reaction} ms, 1,000 games", f"{middle:.0f} s ({low:.0f} to {high:.0f})")
    for pace in PACES:
        row(f"A child's Classic at ×{pace:g}, 2,000 games", f"wins {childs_wins(pace, 2000):.0%}")


if __name__ == "__main__":
    main()
