"""Dealing Match Color from a player's own pairs of words."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from game.core.model import Setup
from game.core.rng import Rng
from game.core.rules import Mode, PastRounds
from game.core.sources import ItemSource
from game.games.match.decks import EVERYWHERE, WORDS
from game.games.match.options import DECK, PAIRS, REGION, SIZES

Pair = tuple[str, str]
_MOST_PAIRS, MAX_WORD = 18, 200


class OwnWords(ItemSource):
    """A FreePlay uses it as its `items`. It deals the words until another deck is chosen."""

    def __init__(self, pairs: Sequence[Pair], id: str, name: str) -> None:
        self.pairs, self.id, self.name = sorted(pairs), id, name
        self._supply = len(fair_pairs(self.pairs, self.pairs, _MOST_PAIRS))

    def offers(self, option_id: str, value: str) -> bool:
        return option_id != PAIRS.id or int(value) <= max(self._supply, int(PAIRS.easiest))

    def after_choosing(self, option_id: str) -> ItemSource:
        return ItemSource() if option_id == DECK.id else self

    def adapt(self, setup: Setup) -> Setup:
        options = setup.options | {DECK.id: WORDS, REGION.id: EVERYWHERE}
        if not self.offers(PAIRS.id, options.get(PAIRS.id, PAIRS.easiest)):
            options[PAIRS.id] = [size for size in SIZES if self.offers(PAIRS.id, size)][-1]
        return setup._replace(options=options, list_id=self.id, list_name=self.name)

    def deal(self, mode: Mode[Any], setup: Setup, past: PastRounds) -> Setup:
        rng, count = Rng("words", setup.seed), int(setup.options.get(PAIRS.id, _MOST_PAIRS))
        dealt = fair_pairs(rng.shuffled(self.pairs), self.pairs, count)
        if len(dealt) < min(count, self._supply):  # an unlucky order has ruled out too many
            dealt = fair_pairs(self.pairs, self.pairs, count)
        return setup._replace(items=tuple({"word": word, "other": other} for word, other in dealt))


def fair_pairs(in_order: Iterable[Pair], table: Iterable[Pair], count: int) -> list[Pair]:
    """So many pairs, or all there are, of which no word looks like or goes with one of another."""
    partners = defaultdict(set)
    for word, other in table:
        partners[word.casefold()].add(other.casefold())
        partners[other.casefold()].add(word.casefold())
    dealt: list[Pair] = []
    barred: set[str] = set()
    for pair in in_order:
        if len(dealt) < count and not (words := {word.casefold() for word in pair}) & barred:
            dealt.append(pair)
            barred = barred.union(words, *(partners[word] for word in words))
    return dealt
