"""Free play in Higher or Lower, which draws on the player's own list and their past misses."""

from typing import cast

from game.core.code_format import TableChoice
from game.core.model import Setup
from game.core.rules import Rules
from game.core.sources import FreePlay
from game.countries.builtin import built_in
from game.countries.country import CountryList
from game.games.higher_lower import dealing
from game.games.higher_lower.model import Streak
from game.games.higher_lower.rules import DIFFICULTIES, MEASURE, POOL, RULES, Dealer
from game.scenes.game import remembered_options
from game.services import Services

ROUNDS_REMEMBERED = 1000


class CountryFreePlay(FreePlay[Streak]):
    """Deals from the player's own list while there is one, and else from the built-in list."""

    def __init__(self, services: Services, rules: Rules[Streak], mode_id: str) -> None:
        super().__init__(rules, services.seeds, mode_id, remembered_options(services, rules))
        self.services = services
        self.dealt: Setup | None = None

    def offers(self, option_id: str, value: str) -> bool:
        """A player's own list has columns in place of measures, and may lack entries in a pool."""
        own = self.services.own_list
        return own is None or (option_id == POOL.id and len(own.pool(value)) >= 2)

    def table(self) -> TableChoice | None:
        return self.services.own_list.choice if self.services.own_list else None

    def setup(self) -> Setup:
        setup, own = super().setup(), self.services.own_list
        if own is None:
            return setup
        pools = (setup.options[POOL.id], *reversed(DIFFICULTIES))
        pool = next(pool for pool in pools if self.offers(POOL.id, pool))
        options = {POOL.id: pool, MEASURE.id: MEASURE.default}
        return setup._replace(options=options, list_id=own.id, list_name=own.name)

    def deal(self, pace: float) -> Setup:
        """The last deal is kept, since the result screen looks ahead at it to fetch its flags."""
        setup = self.setup()._replace(pace=pace)
        if self.dealt is None or self.dealt._replace(items=()) != setup:
            countries = self.services.own_list or built_in(None, setup.options[MEASURE.id])
            self.dealt = deal_from(
                setup, countries, self.miss_weights() if self.mode.personal else None
            )
        return self.dealt

    def miss_weights(self) -> dealing.MissWeights:
        rounds = self.services.store.summaries(ROUNDS_REMEMBERED, game=self.rules.id)
        return dealing.miss_weights(r.details for r in rounds if "missed" in r.details)  # no duels


def deal_from(
    setup: Setup, countries: CountryList, weights: dealing.MissWeights | None = None
) -> Setup:
    """Raises LookupError if the list lacks the setup's pool, as it may for a mistaken code."""
    if len(countries.pool(setup.options[POOL.id])) < 2:
        raise LookupError
    items = cast(Dealer, RULES.mode_of(setup).dealer).deal(setup, countries, weights or {})
    return setup._replace(items=tuple(items), list_id=countries.id, list_name=countries.name)
