"""Random numbers that are the same on every platform and in every Python version."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")
# A round's seed has to fit in a challenge code.
SEED_BITS = 26


class Rng:
    """Built on `Random.random` alone: the one call whose sequence Python promises to keep."""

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
