"""Random numbers that are the same on every platform and in every Python version."""

import os
from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")
# A round's seed has to fit in a challenge code.
SEED_BITS = 26


class Rng:
    """The source of all chance in the models.

    It uses `Random.random` alone: the one call whose sequence Python promises to keep.
    """

    def __init__(self, *seed: str | int) -> None:
        self.random = Random("/".join(map(str, seed)).encode("utf-8", "surrogatepass")).random

    def below(self, limit: int) -> int:
        return int(self.random() * limit)

    def between(self, low: int, high: int) -> int:
        return low + self.below(high - low + 1)

    def chance(self, probability: float) -> bool:
        return self.random() < probability

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        result = list(items)
        for i in range(len(result) - 1, 0, -1):
            j = self.below(i + 1)
            result[i], result[j] = result[j], result[i]
        return result


def round_seed(*source: str | int) -> int:
    return Rng(*source).below(2**SEED_BITS)


class Seeds:
    """The seeds of free play: a sequence for each game, which follows from --seed if given."""

    def __init__(self, text: str | None) -> None:
        self.source = os.urandom(16).hex() if text is None else text
        # A command line can hold bytes that are not text, which the save would refuse.
        self.text = (text or "").encode(errors="replace").decode()
        self.used: Counter[str] = Counter()

    def peek(self, game: str) -> int:
        return round_seed(self.source, game, self.used[game])

    def use_up(self, game: str) -> None:
        self.used[game] += 1
