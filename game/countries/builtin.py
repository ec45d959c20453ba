"""The built-in countries: today's, and the retired lists that old rounds were dealt from."""

import json
from datetime import date
from functools import cache
from typing import Any

from game.countries.country import POPULATION, Country, CountryList
from game.engine.files import bundled

_RETIRED = "countries-until-"


def read_json(name: str) -> Any:
    return json.loads((bundled("data") / f"{name}.json").read_text("utf-8"))


read_data = cache(read_json)


@cache
def data_changes() -> tuple[date, ...]:
    """The days on which the built-in list was replaced, read from the retired files' names."""
    files = (bundled("data") / "retired").glob(f"{_RETIRED}*.json")
    return tuple(sorted(date.fromisoformat(file.stem.removeprefix(_RETIRED)) for file in files))


@cache
def built_in(version: int | None = None, measure: str = POPULATION) -> CountryList:
    """The list of a data version, counted from 1, or else today's, with one measure's figures."""
    retired = {n: f"retired/{_RETIRED}{day}" for n, day in enumerate(data_changes(), 1)}
    entries = read_data(retired.get(version or 0, "countries"))
    return CountryList(tuple(filter(None, map(MEASURES[measure], entries))))


def _by_population(entry: dict[str, Any]) -> Country:
    fields = ("name", "code", "population", "difficulty", "low", "high", "region")
    return Country(*(entry[field] for field in fields))._replace(year=entry.get("year", 0))


def _by_area(entry: dict[str, Any]) -> Country:
    """The country with its area as the figure, which is rounded unless both sources agree."""
    (area, _), low, high = entry["areas"], min(entry["areas"]), max(entry["areas"])
    figure = area if low == high else rounded(area, 3 if high < 1.05 * low else 2)
    return _by_population(entry)._replace(measure="area", figure=figure, low=low, high=high, year=0)


def _by_density(entry: dict[str, Any]) -> Country:
    return _by_population(entry)._replace(
        measure="density",
        figure=rounded(entry["population"] / entry["areas"][0], 2),
        low=rounded(entry["low"] / max(entry["areas"]), 6),
        high=rounded(entry["high"] / min(entry["areas"]), 6),
        fair_percent=125,
    )


def _by_income(entry: dict[str, Any]) -> Country | None:
    """The country with its income, if known. With one source only, a fair pair is further apart."""
    if entry["income"] is None:
        return None
    income, year = entry["income"]
    country = _by_population(entry)._replace(measure="income", year=year, fair_percent=150)
    return country._replace(figure=rounded(income, 3), low=income, high=income)


MEASURES = {
    POPULATION: _by_population,
    "area": _by_area,
    "density": _by_density,
    "income": _by_income,
}


def rounded(number: float, digits: int) -> float:
    """To so many significant digits. A whole result is an int."""
    short = float(f"{number:.{digits}g}")
    return int(short) if short.is_integer() else short


def countries_in_view(region: str) -> list[Country]:
    """The countries that a region's view must hold: not Russia, which would leave Europe small."""
    return [country for country in built_in().pool(region) if country.code != "RU"]
