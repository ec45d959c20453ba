"""The medals that there are to win, and those that a player holds."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from game.core.medals import Goals, Medal, Medals
from game.core.model import Setup
from game.core.rules import Mode, Rules


class MedalSlot(NamedTuple):
    """One medal that there is to win: for a mode, at one of its difficulties or board sizes."""

    key: str  # stored with each round that competes for this medal
    rules: Rules[Any]
    mode: Mode[Any]
    options: dict[str, str]
    medals: Medals
    goals: Goals

    @property
    def is_daily_only(self) -> bool:
        groups = ((option.id, group) for option in self.mode.options for group in option.groups)
        return any(group.is_hidden and self.options.get(id) in group.values for id, group in groups)


def slot_of(rules: Rules[Any], setup: Setup) -> MedalSlot | None:
    """The medal slot that a round competes in. None if it has none, as on a player's own list."""
    mode = rules.mode(setup.mode)
    if mode.medals is None or setup.list_id:
        return None
    options = mode.valid_options(setup.options)
    if any(options[id] == mode.valid_options({})[id] for id in mode.medals.needs_options):
        return None
    values = tuple(options[id] for id in mode.medals.by)
    return new_slot(rules, mode, mode.medals, values) if values in mode.medals.goals else None


def new_slot(
    rules: Rules[Any], mode: Mode[Any], medals: Medals, values: tuple[str, ...]
) -> MedalSlot:
    options = dict(zip(medals.by, values, strict=True))
    # An option that is added later must leave the keys of the stored rounds as they are.
    named = [
        options[o.id] for o in mode.options if o.id in options and o.is_named_in_keys(options[o.id])
    ]
    return MedalSlot(
        "/".join([rules.id, mode.id, *named]), rules, mode, options, medals, medals.goals[values]
    )


def all_slots(games: Sequence[Rules[Any]]) -> list[MedalSlot]:
    return [
        new_slot(rules, mode, mode.medals, values)
        for rules in games
        for mode in rules.modes
        if mode.medals
        for values in mode.medals.goals
    ]


class Cabinet:
    """One player's medals, which follow from their best medal score in each slot."""

    def __init__(self, slots: Sequence[MedalSlot], medal_scores: Mapping[str, int]) -> None:
        self.slots, self.medal_scores = slots, medal_scores

    def medal(self, slot: MedalSlot | None) -> Medal | None:
        return slot.goals.medal(self.medal_scores.get(slot.key)) if slot else None

    def held(self, mode: Mode[Any] | None = None) -> list[Medal]:
        """The best medal of each slot, in one mode or in all."""
        slots = (c for c in self.slots if c.key in self.medal_scores)
        medals = (self.medal(c) for c in slots if mode is None or c.mode is mode)
        return [medal for medal in medals if medal]

    def stars(self, rules: Rules[Any] | None = None) -> int:
        """The stars on the medals that are held, in one game or in all."""
        return sum(sum(self.held(mode)) for mode in rules.modes) if rules else sum(self.held())


def next_medal(held: Medal | None) -> Medal | None:
    return None if held is Medal.GOLD else Medal((held or 0) + 1)


class Award(NamedTuple):
    """A finished round's medal and the one held before it. The runner makes it for the result."""

    slot: MedalSlot
    medal_score: int | None
    earlier_medal: Medal | None  # the player's best before this round
    is_practice: bool

    @property
    def medal(self) -> Medal | None:
        return None if self.is_practice else self.slot.goals.medal(self.medal_score)

    @property
    def is_new(self) -> bool:
        return (self.medal or 0) > (self.earlier_medal or 0)

    @property
    def next_medal(self) -> Medal | None:
        return next_medal(self.medal if self.is_new else self.earlier_medal)

    @property
    def progress(self) -> float:
        """How far the round came towards the next medal, from 0 to 1. In practice it is 0."""
        if self.is_practice or self.next_medal is None:
            return 0
        return self.slot.goals.progress(self.medal_score, self.next_medal)
