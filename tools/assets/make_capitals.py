"""Build data/capitals.json, and print what is left out. Needs npm and the `assets` group."""

import html
import re
import tomllib
import unicodedata
from pathlib import Path
from typing import Any

from tools.assets.make_countries import factbook_entries
from tools.sources import DATA, LANGUAGES, built_in_countries, world_countries, write_lines

# Model-labelled: countries for which one name on a card would mislead, or give itself away.
LEFT_OUT = {
    "IL": "its capital is disputed",
    "PS": "its capital is disputed",
    "ZA": "it has three capitals",
    "SZ": "Mbabane and Lobamba are both capitals",
    "LK": "Colombo and Kotte are both capitals",
    "BI": "the government is moving from Bujumbura to Gitega",
    "BJ": "the government sits in Cotonou",
    "BO": "the government sits in La Paz",
    "CI": "the government sits in Abidjan",
    "MY": "the government sits in Putrajaya",
    "NL": "the government sits in The Hague",
    "YE": "the recognised government sits in Aden",
    "SD": "war moved the government to Port Sudan",
    "NR": "it has no official capital",
    "ID": "the capital is moving to Nusantara",
    "GQ": "the capital is moving to Ciudad de la Paz",
    "EG": "the government is moving to a new capital east of Cairo",
    **dict.fromkeys(("MC", "SG", "VA"), "it is a city-state"),
    **dict.fromkeys(
        ("DJ", "GT", "KW", "LU", "PA", "SM"), "the capital has just the country's name"
    ),
}
# The English name shown, where World Countries spells it otherwise. The Factbook must agree.
SPELLINGS = {"GD": "Saint George's", "MN": "Ulaanbaatar", "US": "Washington, D.C."}


def plain(name: str) -> str:
    """Without accents, spaces and punctuation."""
    return re.sub("[^a-z]", "", unicodedata.normalize("NFKD", name).lower())


def factbook_capital(entry: dict[str, Any]) -> str:
    """The first name given, without the remarks that follow it."""
    text = html.unescape(entry["Government"]["Capital"]["name"]["text"])
    return re.split(r" \(|;| in ", text)[0]


def main() -> None:
    places, factbook = world_countries(), factbook_entries()
    translations = tomllib.loads(Path(__file__).with_name("capitals.toml").read_text("utf-8"))
    capitals = {}
    for country in built_in_countries():
        code = country["code"]
        name = SPELLINGS.get(code, " and ".join(places[code]["capital"]))
        reason = LEFT_OUT.get(code)
        if not reason and plain(name) != plain(second := factbook_capital(factbook[code][0])):
            reason = f"World Countries has {name}, and the Factbook {second}"
        if reason:
            print(f"Left out {country['name']}: {reason}")
        else:
            assert "uk" in translations[code], code
            capitals[code] = dict.fromkeys(LANGUAGES, name) | translations[code]
    assert translations.keys() == capitals.keys()
    write_lines(DATA / "capitals.json", capitals)


if __name__ == "__main__":
    main()
