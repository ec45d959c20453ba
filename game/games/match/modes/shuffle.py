"""The rules of Shuffle, its stars and its entry in the list of modes."""

from dataclasses import replace

from game.core.model import Events, Setup
from game.core.rng import Rng
from game.core.rules import simple_option
from game.core.stars import StarRules
from game.engine.text import N_
from game.games.match.model import (
    CLASSIC,
    SLIP_MEANING,
    Board,
    Event,
    describe_slips,
    perfect_moves,
    slip_goals,
    slip_score,
)
from game.games.match.options import DECK, PAIRS, REGION

_SWAPS = simple_option(
    "swaps",
    N_("Swaps"),
    {"5": N_("Few swaps"), "3": N_("Some swaps"), "2": N_("Many swaps")},
    "3",
    easiest="5",
)
# By the number of pairs: the slips at which the progress is nothing, and then those of each star.
_SHUFFLE_SLIPS = {
    "6": (16, 5, 2, 0),
    "10": (36, 13, 5, 1),
    "15": (65, 23, 9, 2),
    "18": (85, 29, 12, 3),
}


class Shuffle(Board):
    """After every few moves, two face-down cards change places. Meanwhile none can be turned."""

    SWAP_MS, FEWEST_CARDS = 1500, 4

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._every, self.rng = int(setup.options[_SWAPS.id]), Rng("swaps", setup.seed)
        self.dealt = [card.face for card in self.cards]
        self.swapped: tuple[int, ...] = ()  # the two places, until the next card is turned
        self._swap_ends_at: int | None = None

    @property
    def is_swapping(self) -> bool:
        return self._swap_ends_at is not None

    @property
    def fewest_moves(self) -> int:
        return perfect_moves(self.dealt)

    def deadline(self) -> int | None:
        return self._swap_ends_at or super().deadline()

    def expire(self) -> Events:
        if not self.is_swapping:
            return super().expire() + self._swap_if_due()
        self._swap_ends_at = None
        return [Event.TURNED_BACK]

    def play(self, move: str) -> Events:
        if self.is_swapping or not (events := super().play(move)):
            return []
        self.swapped = ()
        return events + (self._swap_if_due() if Event.MATCHED in events else [])

    def _swap_if_due(self) -> Events:
        """One of the two is a card that was seen, if there is one, or the swap would not matter."""
        down = [card for card in range(len(self.cards)) if card not in self.matched]
        if len(self.tries) % self._every or len(down) < self.FEWEST_CARDS:
            return []
        first = self.rng.choice([card for card in down if card in self.seen] or down)
        second = self.rng.choice([c for c in down if self.cards[c].face != self.cards[first].face])
        self.cards[first], self.cards[second] = self.cards[second], self.cards[first]
        self.seen = {{first: second, second: first}.get(card, card) for card in self.seen}
        self.swapped, self._swap_ends_at = (first, second), self.now + self.stretched(self.SWAP_MS)
        return [Event.MOVED]


SHUFFLE = replace(
    CLASSIC,
    id="shuffle",
    view="game.games.match.modes.shuffle_view.ShuffleView",
    emoji="tornado",
    name=N_("Shuffle"),
    summary=N_("Watch closely. The cards change places!"),
    model=Shuffle,
    star_rules=StarRules(
        slip_score, describe_slips, slip_goals(_SHUFFLE_SLIPS), by=(PAIRS.id,), meaning=SLIP_MEANING
    ),
    options=(PAIRS, DECK, REGION, _SWAPS),
)
