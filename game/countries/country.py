"""The plain record of a country, and what makes a pair of them a fair question."""

import re
from typing import Any, NamedTuple

from game.engine.text import N_, printable

DIFFICULTIES = ("very-easy", "easy", "medium", "hard")
REGIONS = ("africa", "americas", "asia", "europe", "oceania")
POPULATION = "population"
FAIR_PERCENT = 115
# The `fair_percent` of years, ranges and lists with figures below zero. None of those is so many
# times another, and any two that lie apart are fair.
NO_RATIO = 100
YEAR_STYLE, DATE_STYLE, DURATION_STYLE = "year", "date", "duration"
MONEY_STYLE, PERCENT_STYLE = "money", "percent"
MIN_FIGURE, MAX_FIGURE = 1e-60, 1e60
# A round of a longer list is dealt from this many of its entries, so that dealing stays quick.
MAX_DEALT = 300
CODE = re.compile("([A-Z]{2})?")

REGION_NAMES = {
    "africa": N_("Africa"),
    "americas": N_("Americas"),
    "asia": N_("Asia"),
    "europe": N_("Europe"),
    "oceania": N_("Oceania"),
}


class Country(NamedTuple):
    """An entry of the built-in list, or of a player's own, with the one figure that is compared."""

    name: str
    code: str  # two capitals, or empty for an entry of a player's list that has none
    figure: float
    difficulty: str
    # Sources disagree. These are their lowest and highest figures.
    low: float
    high: float
    region: str = ""
    # What the figure is: a built-in measure's id, or the heading of a column in a player's list.
    measure: str = POPULATION
    year: int = 0  # if the source gives one
    fair_percent: int = FAIR_PERCENT
    style: str = ""  # how the figure is written, if not as a plain number
    text: str = ""  # the figure as its table writes it, where it is shown that way
    question: str = ""  # a teacher's own words for what is asked

    @property
    def has_ratio(self) -> bool:
        return self.fair_percent != NO_RATIO

    @property
    def key(self) -> str:
        """The text that identifies it in the details of a stored round."""
        return self.code or self.name

    def to_json(self) -> dict[str, Any]:
        is_population = self.measure == POPULATION
        optional = {name: getattr(self, name) for name in ("year", "style", "text", "question")}
        return {
            "name": self.name,
            "code": self.code or None,
            POPULATION if is_population else "figure": self.figure,
            "difficulty": self.difficulty,
            "low": self.low,
            "high": self.high,
            "region": self.region or None,
            **({} if is_population else {"measure": self.measure}),
            **{name: value for name, value in optional.items() if value},
            **({} if self.has_ratio else {"has_ratio": False}),
        }

    @classmethod
    def from_json(cls, entry: dict[str, Any]) -> "Country":
        """Raises ValueError for an impossible entry, since it may come from anybody's replay."""
        name, code = entry.get("name"), entry.get("code") or ""
        measure, year = entry.get("measure", POPULATION), entry.get("year", 0)
        if not (is_a_line(name) and is_a_line(measure)):
            raise ValueError("name")
        if not isinstance(code, str) or not CODE.fullmatch(code):
            raise ValueError("code")
        if type(year) is not int or not 0 <= year <= 9999:
            raise ValueError("year")
        key, kinds = (POPULATION, (int,)) if measure == POPULATION else ("figure", (int, float))
        has_ratio = entry.get("has_ratio") is not False
        least = MIN_FIGURE if has_ratio else -MAX_FIGURE
        most = 10**15 if measure == POPULATION else MAX_FIGURE
        for each in (key, "low", "high"):
            if type(entry.get(each)) not in kinds or not least <= entry[each] <= most:
                raise ValueError(each)
        return cls(
            name=str(name),
            code=code,
            figure=entry[key],
            difficulty=str(entry.get("difficulty") or ""),
            low=entry["low"],
            high=entry["high"],
            region=str(entry.get("region") or ""),
            measure=measure,
            year=year,
            fair_percent=FAIR_PERCENT if has_ratio else NO_RATIO,
            style=str(entry.get("style") or ""),
            text=printable(str(entry.get("text") or ""))[:100],
            question=printable(str(entry.get("question") or ""))[:100],
        )


def is_a_line(text: object) -> bool:
    return isinstance(text, str) and bool(text) and text == printable(text)


class CountryList:
    """Countries to play with. The built-in lists have neither id nor name; a player's has both."""

    def __init__(self, countries: tuple[Country, ...], id: str = "", name: str = "") -> None:
        self.countries, self.id, self.name = countries, id, name
        self._pools: dict[str, list[Country]] = {"all": list(countries)}
        for country in countries:
            self._pools.setdefault(country.difficulty, []).append(country)
            self._pools.setdefault(country.region, []).append(country)

    def pool(self, name: str) -> list[Country]:
        """The countries of a difficulty, of a region, or of "all"."""
        return self._pools.get(name, [])


def is_fair(a: Country, b: Country) -> bool:
    """Whether the two are so far apart that sources agree on which is larger."""
    if not a.has_ratio:
        return a.low > b.high or b.low > a.high
    return a.low * 100 >= b.high * a.fair_percent or b.low * 100 >= a.high * a.fair_percent


def ratio(a: Country, b: Country) -> float:
    """How many times as large the larger of the two figures is, or 1 if that has no meaning."""
    return max(a.figure, b.figure) / min(a.figure, b.figure) if a.has_ratio and b.has_ratio else 1
