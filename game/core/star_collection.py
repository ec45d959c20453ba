"""The stars that there are to win, and those that a player holds."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from game.core.model import Setup
from game.core.rules import Mode, Rules
from game.core.stars import Goals, StarRating, StarRules


class StarSlot(NamedTuple):
    """One rating that there is to win: for a mode, at one of its difficulties or board sizes."""

    key: str  # stored with each round that competes for this rating
    rules: Rules[Any]
    mode: Mode[Any]
    options: dict[str, str]
    star_rules: StarRules
    goals: Goals

    @property
    def is_daily_only(self) -> bool:
        groups = ((option.id, group) for option in self.mode.options for group in option.groups)
        return any(group.is_hidden and self.options.get(id) in group.values for id, group in groups)


def slot_of(rules: Rules[Any], setup: Setup) -> StarSlot | None:
    """The star slot that a round competes in. None if it has none, as on a player's own list."""
    mode = rules.mode(setup.mode)
    if mode.star_rules is None or setup.list_id:
        return None
    options = mode.valid_options(setup.options)
    if any(options[id] == mode.valid_options({})[id] for id in mode.star_rules.needs_options):
        return None
    values = tuple(options[id] for id in mode.star_rules.by)
    has_goals = values in mode.star_rules.goals
    return _new_slot(rules, mode, mode.star_rules, values) if has_goals else None


def _new_slot(
    rules: Rules[Any], mode: Mode[Any], star_rules: StarRules, values: tuple[str, ...]
) -> StarSlot:
    options = dict(zip(star_rules.by, values, strict=True))
    # An option that is added later must leave the keys of the stored rounds as they are.
    named = [o.id for o in mode.options if o.id in options and o.is_named_in_keys(options[o.id])]
    key = "/".join([rules.id, mode.id, *(options[id] for id in named)])
    return StarSlot(key, rules, mode, options, star_rules, star_rules.goals[values])


def all_slots(games: Sequence[Rules[Any]]) -> list[StarSlot]:
    for rules in games:
        names = [mode.id for mode in rules.modes]
        owned = [id(mode.star_rules) for mode in rules.modes if mode.star_rules]
        if len({*names}) < len(names) or len({*owned}) < len(owned):
            raise ValueError(f"{rules.id}: each mode needs an id, and star rules, of its own")
    return [
        _new_slot(rules, mode, mode.star_rules, values)
        for rules in games
        for mode in rules.modes
        if mode.star_rules
        for values in mode.star_rules.goals
    ]


class StarCollection:
    """One player's stars, which follow from their best star score in each slot."""

    def __init__(self, slots: Sequence[StarSlot], star_scores: Mapping[str, int]) -> None:
        self.slots, self.star_scores = slots, star_scores

    def rating(self, slot: StarSlot | None) -> StarRating | None:
        return slot.goals.rating(self.star_scores.get(slot.key)) if slot else None

    def held(self, mode: Mode[Any] | None = None) -> list[StarRating]:
        """The best rating of each slot, in one mode or in all."""
        slots = (c for c in self.slots if c.key in self.star_scores)
        ratings = (self.rating(c) for c in slots if mode is None or c.mode is mode)
        return [rating for rating in ratings if rating]

    def stars(self, rules: Rules[Any] | None = None) -> int:
        """The number of stars that the player holds, in one game or in all."""
        return sum(sum(self.held(mode)) for mode in rules.modes) if rules else sum(self.held())


def next_rating(held: StarRating | None) -> StarRating | None:
    return None if held is StarRating.THREE else StarRating((held or 0) + 1)


class Award(NamedTuple):
    """A finished round's rating and the one held before it. The runner makes it for the result."""

    slot: StarSlot
    star_score: int | None
    earlier_rating: StarRating | None  # the player's best before this round
    is_practice: bool

    @property
    def rating(self) -> StarRating | None:
        return None if self.is_practice else self.slot.goals.rating(self.star_score)

    @property
    def is_new(self) -> bool:
        return (self.rating or 0) > (self.earlier_rating or 0)

    @property
    def next_rating(self) -> StarRating | None:
        return next_rating(self.rating if self.is_new else self.earlier_rating)

    @property
    def progress(self) -> float:
        """How far the round came towards the next rating, from 0 to 1. In practice it is 0."""
        if self.is_practice or self.next_rating is None:
            return 0
        return self.slot.goals.progress(self.star_score, self.next_rating)
