"""A mission: a round that is set for the player, with goals of its own. It sets no best.

A stop of the world tour is one, and so is a day's twist.
"""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from game.core.duel import DuelDetails
from game.core.model import JsonObject, Model, Setup
from game.core.rules import Mode, Rules
from game.core.star_collection import StarSlot, slot_of
from game.core.stars import Goals, MissionTag, StarRating, StarRules
from game.engine.text import Translate


class MissionRecord(NamedTuple):
    """How a player has done in a mission, over all of their rounds of it."""

    tries: int = 0
    best: int | None = None  # star score
    stars_then: int = 0  # by the goals of the day on which each round was played

    def with_rounds(self, count: int, best: int | None, goals: Goals) -> "MissionRecord":
        scores = [score for score in (self.best, best) if score is not None]
        stars = max(self.stars_then, goals.rating(best) or 0)
        return MissionRecord(self.tries + count, max(scores, default=None), stars)

    def rating(self, goals: Goals) -> StarRating | None:
        stars = max(self.stars_then, goals.rating(self.best) or 0)
        return StarRating(stars) if stars else None


def lead_of(duel: Model) -> int:
    own, *others = DuelDetails.of(duel.details()).points
    return own - max(others)


def _describe_lead(t: Translate, lead: int) -> str:
    by_more = t.plural("Win by {n} point", "Win by {n} points", lead)
    return t("Win the duel") if lead == 1 else by_more


_BY_LEAD = StarRules(lead_of, _describe_lead, {})


def mission_slot(rules: Rules[Any], mode: Mode[Any], tag: MissionTag) -> StarSlot:
    """A mission's stars go by what its mode's go by. A duel's go by the first seat's lead."""
    return StarSlot(tag.id, rules, mode, {}, mode.star_rules or _BY_LEAD, tag.goals)


class Mission(NamedTuple):
    """A mode with its options and its goals, as an entry of a file in data/ describes it."""

    tag: MissionTag
    rules: Rules[Any]
    mode: Mode[Any]
    options: Mapping[str, str]
    only: tuple[str, ...] = ()  # the animals or the countries to deal from, if not all
    questions: int = 0  # the most that are asked, if there is a limit

    @property
    def slot(self) -> StarSlot:
        return mission_slot(self.rules, self.mode, self.tag)

    def setup(self, seed: int) -> Setup:
        return self.rules.new_setup(self.mode.id, self.options, seed)

    def deal(self, setup: Setup) -> Setup:
        items = self.mode.deal(setup._replace(only=self.only)).items
        return setup._replace(items=items[: self.questions + 1] if self.questions else items)


def read_tag(id: str, entry: JsonObject) -> MissionTag:
    """The goals that an entry states. Reading them needs no mode."""
    goals = entry.get("at_least") or [-most for most in entry.get("at_most", ())]
    if len(goals) != len(StarRating) or goals != sorted(set(goals)):
        raise ValueError(f"{id}: it needs three goals, each harder than the last")
    return MissionTag(id, Goals(min(0, 2 * goals[0]), *goals))


def read_mission(id: str, entry: JsonObject, games: Sequence[Rules[Any]]) -> Mission:
    """Raises ValueError for an entry that cannot be played. docs/data.md has the format."""
    modes = {f"{rules.id}/{mode.id}": (rules, mode) for rules in games for mode in rules.modes}
    if entry.get("mode") not in modes:
        raise ValueError(f"{id}: there is no mode {entry.get('mode')}")
    (rules, mode), options = modes[entry["mode"]], entry.get("options", {})
    possible = {(option.id, value) for option in mode.options for value in option.values}
    if unknown := options.items() - possible:
        raise ValueError(f"{id}: its mode has no option {unknown}")
    if "at_least" in entry or "at_most" in entry:
        tag = read_tag(id, entry)
    elif slot := slot_of(rules, rules.new_setup(mode.id, options)):
        tag = MissionTag(id, slot.goals)
    else:
        raise ValueError(f"{id}: its mode has no goals to go by")
    only, questions = tuple(entry.get("only", "").split()), entry.get("questions", 0)
    return Mission(tag, rules, mode, options, only, questions)
