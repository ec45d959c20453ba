"""The round that a date deals. It is the same for everyone, on every machine."""

from datetime import date
from typing import Any

from game.core.model import Setup
from game.core.rng import round_seed
from game.core.rules import Rules


def daily_setup(rules: Rules[Any], day: date) -> Setup:
    """A Classic round of a game, which follows from the date alone."""
    seed = round_seed("daily", rules.id, day.isoformat())
    setup = rules.new_setup(rules.modes[0].id, rules.daily_options(day), seed)
    return setup._replace(data_version=rules.data_version(day))


def twist_seed(day: date) -> int:
    """The seed of the bonus round that follows a day's run."""
    return round_seed("twist", day.isoformat())
