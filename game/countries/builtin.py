"""The built-in countries: today's, and the retired lists that old rounds were dealt from."""

import json
from datetime import date
from functools import cache
from typing import Any

from game.countries.country import Country, CountryList
from game.files import bundled

RETIRED = "countries-until-"


def read_json(name: str) -> Any:
    return json.loads((bundled("data") / f"{name}.json").read_text("utf-8"))


read_data = cache(read_json)


@cache
def data_changes() -> tuple[date, ...]:
    """The days on which a list was replaced, which the names of the retired files give."""
    files = (bundled("data") / "retired").glob(f"{RETIRED}*.json")
    return tuple(sorted(date.fromisoformat(file.stem.removeprefix(RETIRED)) for file in files))


@cache
def built_in(version: int | None = None) -> CountryList:
    """The list of a data version, counted from 1, or else today's."""
    retired = {n: f"retired/{RETIRED}{day}" for n, day in enumerate(data_changes(), 1)}
    name = retired.get(version or 0, "countries")
    return CountryList(tuple(Country(**entry) for entry in read_data(name)))
