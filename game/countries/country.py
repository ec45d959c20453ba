"""The plain record of a country, and what makes a pair of them a fair question."""

import re
from typing import Any, NamedTuple

from game.core.text import printable

DIFFICULTIES = ("very-easy", "easy", "medium", "hard")
REGIONS = ("africa", "americas", "asia", "europe", "oceania")
FAIR_PERCENT = 115
CODE = re.compile("([A-Z]{2})?")


class Country(NamedTuple):
    """An entry of the built-in list, or of a player's own."""

    name: str
    code: str  # two capitals, or empty for an entry of a player's list that has none
    population: int
    difficulty: str
    # Sources disagree about the population. These are their lowest and highest figures.
    low: int
    high: int
    region: str = ""

    @property
    def key(self) -> str:
        """What stands for it in the details of a stored round."""
        return self.code or self.name

    def to_json(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "code": self.code or None,
            "population": self.population,
            "difficulty": self.difficulty,
            "low": self.low,
            "high": self.high,
            "region": self.region or None,
        }

    @classmethod
    def from_json(cls, entry: dict[str, Any]) -> "Country":
        """Raises ValueError for an impossible entry, since it may come from anybody's replay."""
        name, code = entry.get("name"), entry.get("code") or ""
        if not isinstance(name, str) or not name or name != printable(name):
            raise ValueError("name")
        if not isinstance(code, str) or not CODE.fullmatch(code):
            raise ValueError("code")
        for key in ("population", "low", "high"):
            if type(entry.get(key)) is not int or not 1 <= entry[key] <= 10**15:
                raise ValueError(key)
        return cls(
            name=name,
            code=code,
            population=entry["population"],
            difficulty=str(entry.get("difficulty") or ""),
            low=entry["low"],
            high=entry["high"],
            region=str(entry.get("region") or ""),
        )


class CountryList(NamedTuple):
    """Countries to play with. The built-in list has neither id nor name; a player's has both."""

    countries: tuple[Country, ...]
    id: str = ""
    name: str = ""


def is_fair(a: Country, b: Country) -> bool:
    """Whether the two are so far apart that sources agree on which is larger."""
    return a.low * 100 >= b.high * FAIR_PERCENT or b.low * 100 >= a.high * FAIR_PERCENT


def ratio(a: Country, b: Country) -> float:
    """How many times as many people the larger of the two has."""
    return max(a.population, b.population) / min(a.population, b.population)
