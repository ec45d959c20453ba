"""Print how often simulated players reach each star of each mode, as percentages of rounds."""

from itertools import groupby
from statistics import fmean

from game.core.round import Round
from game.core.star_collection import StarSlot, all_slots
from game.core.stars import StarRating
from tests.support.simulation import FIRST_GAMES, new_round
from tests.support.skills import SKILLS, Skill, play_as

CONTESTS = all_slots(FIRST_GAMES)
ROUNDS = 1000


def play(slot: StarSlot, skill: Skill, seed: int) -> Round:
    options = {**slot.star_rules.needs_options, **slot.options}
    return play_as(new_round(slot.rules.id, slot.mode.id, seed, **options), skill)


def star_scores(slot: StarSlot, skill: Skill, rounds: int) -> list[int | None]:
    return [slot.mode.star_score(play(slot, skill, seed).model) for seed in range(rounds)]


def shares(slot: StarSlot, skill: Skill, rounds: int) -> list[float]:
    """The share of rounds that reach bronze, silver and gold."""
    won = [slot.goals.rating(star_score) or 0 for star_score in star_scores(slot, skill, rounds)]
    return [sum(each >= rating for each in won) / rounds for rating in StarRating]


def row_of(slot: StarSlot) -> str:
    """The measures other than population have one row for each mode, over all of their pools."""
    measure = slot.options.get("measure", "population")
    return slot.key if measure == "population" else f"{slot.rules.id}/{slot.mode.id}/*/{measure}"


def main() -> None:
    print(f"| Contest | Goals | {' | '.join(SKILLS)} |\n" + "|---" * (2 + len(SKILLS)) + "|")
    for name, group in groupby(CONTESTS, row_of):
        slots = list(group)
        goals = " / ".join(str(abs(goal)) for goal in slots[0].goals[1:])
        cells = [f"`{name}`", goals if len(slots) == 1 else "As above"]
        for skill in SKILLS.values():
            each = (shares(slot, skill, ROUNDS // len(slots)) for slot in slots)
            cells.append(" / ".join(f"{100 * fmean(s):.0f}" for s in zip(*each, strict=True)))
        print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
