"""Dealing Higher or Lower from a list of the player's own, in place of the built-in one."""

from typing import Any

from game.core.code_format import TableChoice
from game.core.model import Setup
from game.core.rules import Mode, PastRounds
from game.core.sources import ItemSource
from game.countries.country import CountryList
from game.games.higher_lower.dealing import Dealer
from game.games.higher_lower.options import DIFFICULTY_NAMES, MEASURE, POOL
from game.games.higher_lower.rules import RULES


class OwnCountries(ItemSource):
    """Deals from a player's own list. A FreePlay uses it as its `items`."""

    def __init__(self, countries: CountryList, table: TableChoice | None = None) -> None:
        self.countries, self.table = countries, table

    def offers(self, option_id: str, value: str) -> bool:
        """Only pools that are a part of the list. An own list has columns in place of measures."""
        if option_id == POOL.id:
            is_whole = len(self.countries.pool(value)) == len(self.countries.countries)
            return self._can_deal(value) and (value == POOL.everything_value or not is_whole)
        return option_id != MEASURE.id

    def _can_deal(self, pool: str) -> bool:
        return len(self.countries.pool(pool)) >= 2

    def adapt(self, setup: Setup) -> Setup:
        pools = (setup.options[POOL.id], *reversed(DIFFICULTY_NAMES))
        pool = next(pool for pool in pools if self._can_deal(pool))
        options = setup.options | {POOL.id: pool, MEASURE.id: MEASURE.default}
        versions = (mode.version for mode in RULES.all_versions if mode.id == setup.mode)
        setup = setup._replace(options=options, rules_version=max(versions))
        return setup._replace(list_id=self.countries.id, list_name=self.countries.name)

    def deal(self, mode: Mode[Any], setup: Setup, past: PastRounds) -> Setup:
        """Raises LookupError if the list cannot deal the setup, as it may for a mistaken code."""
        if not (isinstance(mode.dealer, Dealer) and self._can_deal(setup.options[POOL.id])):
            raise LookupError
        items = tuple(mode.dealer.deal(setup, self.countries, past))
        return setup._replace(items=items, list_id=self.countries.id, list_name=self.countries.name)
