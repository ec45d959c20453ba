"""Settings with no screen: stepping through their values, and taking it easy."""

from typing import Any

from game.core.round import Record
from game.core.rules import Rules
from game.core.star_collection import slot_of
from game.storage.settings import Settings, steps
from game.storage.store import Store

# Take it easy is offered after so many losses in a row that each took less than this.
_QUICK_LOSSES, _QUICK_MS = 3, 30_000
EASY_PACE = 2.0  # docs/balance.md says how it was chosen


def stepped(settings: Settings, name: str, by: int) -> Settings:
    """The settings with one of them stepped to another value, wrapping round at the ends."""
    values = steps(name)
    place = values.index(getattr(settings, name)) + by
    if name == "volume" and place < 0:  # or it would jump from silence to its loudest
        return settings
    return settings._replace(**{name: values[place % len(values)]})


def taking_it_easy(settings: Settings) -> Settings:
    """More time, and the easiest options in place of those that were remembered."""
    pace = max(settings.pace, EASY_PACE)
    return settings._replace(pace=pace, easy_starts=True, choices={}, was_offered_easy=True)


def at_full_speed(settings: Settings) -> Settings:
    return settings._replace(pace=1.0, easy_starts=False)


def takes_it_easy(settings: Settings) -> bool | None:
    """Whether Take it easy is on. None for a player who has set a timing of their own."""
    return settings.easy_starts if settings.easy_starts == (settings.pace > 1) else None


def should_offer_easy(store: Store, settings: Settings, rules: Rules[Any]) -> bool:
    """Whether a player who has never been offered it has just lost quickly, again and again."""

    def is_quick_loss(round: Record) -> bool:
        slot = slot_of(rules, round.setup)
        has_star = slot and slot.goals.rating(round.star_score)
        is_exempt = round.result.won or has_star or round.setup.seats
        return round.duration < _QUICK_MS and not is_exempt

    if settings.was_offered_easy or settings.pace != 1:
        return False
    return sum(map(is_quick_loss, store.recent(rules.id, _QUICK_LOSSES))) == _QUICK_LOSSES
