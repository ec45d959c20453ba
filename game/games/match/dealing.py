"""Chooses the countries for a board of flags."""

from collections.abc import Sequence

from game.core.details import JsonObject
from game.core.model import Setup
from game.core.rng import Rng
from game.core.rules import PastRounds
from game.countries.builtin import built_in
from game.countries.country import Country

# Flags that are easily taken for one another. Model-labelled; a test checks them by their pixels.
LOOK_ALIKES = [
    set(group.split())
    for group in (
        "ID MC PL SG",
        "RO TD AD MD BE",
        "NL LU HR PY",
        "IE CI IT MX",
        "ML GN SN CM",
        "AU NZ TV FJ",
        "CO EC VE LT",
        "RU SI SK RS BG",
        "EG IQ YE SY SD",
        "JO PS SD KW AE",
        "SV NI HN AR GT",
        "QA BH",
        "US LR MY",
        "NO IS",
        "IN NE",
        "AT LV LB",
        "BO GH LT MM ET",
        "HU TJ IR BG",
        "TR TN",
        "CN VN MA KG AL ME",
        "HT LI",
        "TW WS TO",
        "CR TH KP",
        "CU CZ PH",
        "SO FM",
        "CA PE",
        "DK CH",
        "KE SS MW",
        "JP KR CY",
        "BD PW",
        "PK DZ MR SA TM ZM",
    )
]


def look_alike(a: str, b: str) -> bool:
    return any(a in group and b in group for group in LOOK_ALIKES)


def deal_flags(setup: Setup, countries: Sequence[Country]) -> list[Country]:
    wanted = 0 if setup.options["deck"] == "colours" else int(setup.options["pairs"])
    candidates = Rng("flags", setup.seed).shuffled(countries)
    dealt: list[Country] = []
    while len(dealt) < wanted:
        country = candidates.pop()
        if not any(look_alike(country.code, other.code) for other in dealt):
            dealt.append(country)
    return dealt


def deal_board(setup: Setup, _: PastRounds) -> list[JsonObject]:
    countries = deal_flags(setup, built_in(setup.data_version).countries)
    return [country.to_json() for country in countries]
