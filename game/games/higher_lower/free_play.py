"""Free play in Higher or Lower, which draws on the player's own list and their past misses."""

from collections.abc import Sequence
from typing import cast

from game.core.model import Setup
from game.core.rules import Rules
from game.core.sources import FreePlay
from game.countries.builtin import built_in
from game.countries.country import Country
from game.games.higher_lower import dealing
from game.games.higher_lower.model import Streak
from game.games.higher_lower.rules import DIFFICULTIES, POOL, Dealer
from game.scenes.game import remembered_options
from game.services import Services

ROUNDS_REMEMBERED = 1000


class CountryFreePlay(FreePlay[Streak]):
    """Deals from the player's own list while there is one, and else from the built-in list."""

    def __init__(self, services: Services, rules: Rules[Streak], mode_id: str) -> None:
        super().__init__(rules, services.seeds, mode_id, remembered_options(services, rules))
        self.services = services
        self.dealt: Setup | None = None

    @property
    def countries(self) -> Sequence[Country]:
        return (self.services.own_list or built_in()).countries

    def offers(self, option_id: str, value: str) -> bool:
        """A player's own list may have too few countries in a pool."""
        return option_id != POOL.id or len(dealing.pool(self.countries, value)) >= 2

    def setup(self) -> Setup:
        setup, own = super().setup(), self.services.own_list
        if own is None:
            return setup
        pools = (setup.options[POOL.id], *reversed(DIFFICULTIES))
        options = setup.options | {POOL.id: next(p for p in pools if self.offers(POOL.id, p))}
        return setup._replace(options=options, list_id=own.id, list_name=own.name)

    def deal(self, pace: float) -> Setup:
        """The last deal is kept, since the result screen looks ahead at it to fetch its flags."""
        setup = self.setup()._replace(pace=pace)
        if self.dealt is None or self.dealt._replace(items=()) != setup:
            weights = self.miss_weights() if self.mode.personal else {}
            items = cast(Dealer, self.mode.dealer).deal(setup, self.countries, weights)
            self.dealt = setup._replace(items=tuple(items))
        return self.dealt

    def miss_weights(self) -> dealing.MissWeights:
        rounds = self.services.store.summaries(ROUNDS_REMEMBERED, game=self.rules.id)
        return dealing.miss_weights(round.details for round in rounds)
