"""The built-in countries."""

import json
from functools import cache
from typing import Any

from game.core.countries import Country, CountryList
from game.shell.paths import bundled


@cache
def read_data(name: str) -> Any:
    return json.loads((bundled("data") / f"{name}.json").read_text("utf-8"))


@cache
def built_in() -> CountryList:
    return CountryList(tuple(Country(**entry) for entry in read_data("countries")))
