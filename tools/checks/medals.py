"""Print the table of medals in docs/balance.md: how often simulated players reach each."""

from itertools import groupby
from statistics import fmean
from typing import NamedTuple

from game.core.cabinet import Contest, all_contests
from game.core.medals import Medal
from game.core.rng import Rng
from game.core.round import Round
from game.games.match.opponent import Opponent
from tests.support.simulation import (
    FIRST_GAMES,
    new_round,
    play_higher_lower,
    play_reflex,
    tap_reflex,
)


class Skill(NamedTuple):
    """A simulated player."""

    reaction_ms: int
    taps_a_second: float
    guessing_error: float
    memory: float  # the chance of remembering a card, each time that it is turned


SKILLS = {
    "Newcomer": Skill(370, 4.5, 0.6, 0.35),
    "Practised": Skill(285, 6, 0.3, 0.65),
    "Expert": Skill(230, 7.7, 0.16, 0.9),
}
CONTESTS = all_contests(FIRST_GAMES)
ROUNDS = 1000


def play(contest: Contest, skill: Skill, seed: int) -> Round:
    options = {**contest.medals.needs_options, **contest.options}
    round = new_round(contest.rules.id, contest.mode.id, seed, **options)
    if contest.key == "reflex/classic":
        return tap_reflex(round, skill.reaction_ms, skill.taps_a_second)
    if contest.rules.id == "reflex":
        return play_reflex(round, skill.reaction_ms, skill.reaction_ms // 7)
    if contest.rules.id == "higher-lower":
        return play_higher_lower(round, skill.guessing_error, obscurity=1 / 3)
    player = Opponent(round.model, 0, "perfect", Rng("simulated", seed))
    player.memory = skill.memory
    round.computers = [player, *contest.mode.computers(round.model)]
    round.advance(10**9)
    return round


def merits(contest: Contest, skill: Skill, rounds: int) -> list[int | None]:
    return [contest.mode.merit(play(contest, skill, seed).model) for seed in range(rounds)]


def shares(contest: Contest, skill: Skill, rounds: int) -> list[float]:
    """The share of rounds that reach bronze, silver and gold."""
    won = [contest.goals.medal(merit) or 0 for merit in merits(contest, skill, rounds)]
    return [sum(each >= medal for each in won) / rounds for medal in Medal]


def row_of(contest: Contest) -> str:
    """The measures other than population have one row for each mode, over all of their pools."""
    measure = contest.options.get("measure", "population")
    return (
        contest.key
        if measure == "population"
        else f"{contest.rules.id}/{contest.mode.id}/*/{measure}"
    )


def main() -> None:
    print(f"| Contest | Goals | {' | '.join(SKILLS)} |\n" + "|---" * (2 + len(SKILLS)) + "|")
    for name, group in groupby(CONTESTS, row_of):
        contests = list(group)
        goals = " / ".join(str(abs(goal)) for goal in contests[0].goals[1:])
        cells = [f"`{name}`", goals if len(contests) == 1 else "As above"]
        for skill in SKILLS.values():
            each = (shares(contest, skill, ROUNDS // len(contests)) for contest in contests)
            cells.append(" / ".join(f"{100 * fmean(s):.0f}" for s in zip(*each, strict=True)))
        print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
