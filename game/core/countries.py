"""Countries, and what makes a pair of them a fair question."""

from typing import Any, NamedTuple

DIFFICULTIES = ("very-easy", "easy", "medium", "hard")
REGIONS = ("africa", "americas", "asia", "europe", "oceania")
FAIR_PERCENT = 115


class Country(NamedTuple):
    name: str
    code: str  # two capitals, or empty for an entry of a player's list that has none
    population: int
    difficulty: str
    low: int
    high: int
    region: str = ""

    @property
    def key(self) -> str:
        return self.code or self.name

    def to_json(self) -> dict[str, Any]:
        return self._asdict() | {"code": self.code or None, "region": self.region or None}


class CountryList(NamedTuple):
    """The built-in list has neither id nor name. A player's own has both."""

    countries: tuple[Country, ...]
    id: str = ""
    name: str = ""


def is_fair(a: Country, b: Country) -> bool:
    """Whether the two are so far apart that sources agree on which is larger."""
    return a.low * 100 >= b.high * FAIR_PERCENT or b.low * 100 >= a.high * FAIR_PERCENT


def ratio(a: Country, b: Country) -> float:
    return max(a.population, b.population) / min(a.population, b.population)
