"""Build data/names.json: what players' tables call countries. Needs npm and the `assets` group."""

from collections import defaultdict

from babel import Locale

from game.features.tables.reader.names import name_key
from tools.assets.make_countries import country_name
from tools.sources import (
    ASSETS,
    DATA,
    built_in_countries,
    country_facts,
    country_package,
    read_json,
    world_countries,
    write_lines,
)

# Names in the tables of the World Bank, the UN and others that the packages lack.
FURTHER_NAMES = {
    "BQ": "Bonaire, Sint Eustatius and Saba; Bonaire",
    "BS": "Bahamas, The",
    "CD": "Congo, Dem. Rep.; Zaire; Congo DR; Congo (DRC)",
    "CG": "Congo, Rep.; Congo Republic",
    "CI": "Ivory Coast",
    "CV": "Cabo Verde",
    "EG": "Egypt, Arab Rep.",
    "FM": "Micronesia, Fed. Sts.; Micronesia (Fed. States of); Micronesia (country)",
    "FO": "Faeroe Islands",
    "GB": "UK; Great Britain",
    "HK": "Hong Kong, China; China, Hong Kong SAR; Hong Kong SAR",
    "IR": "Iran, Islamic Rep.",
    "KP": "Korea, Dem. People's Rep.; Korea, Dem. Rep.",
    "KR": "Korea, Rep.",
    "LA": "Lao PDR",
    "MK": "Macedonia; Macedonia, FYR; TFYR Macedonia",
    "MO": "Macao, China; China, Macao SAR; Macau SAR, China",
    "PS": "West Bank and Gaza; State of Palestine",
    "SH": "Saint Helena",
    "SO": "Somalia, Fed. Rep.",
    "SZ": "Swaziland",
    "TC": "Turks and Caicos",
    "TL": "East Timor",
    "TR": "Turkey",
    "TW": "Taiwan, China; Chinese Taipei",
    "US": "US; USA",
    "VA": "Holy See; Vatican",
    "VE": "Venezuela, RB",
    "VG": "Virgin Islands (British); Virgin Islands (UK)",
    "VI": "Virgin Islands (U.S.)",
    "YE": "Yemen, Rep.",
}
# Each of these could be either of two.
AMBIGUOUS = ("Congo", "Kongo", "Конго", "Korea", "Virgin Islands")
OTHER_CODES = {"UK": "GB", "EL": "GR", "XKX": "XK", "XKK": "XK", "KOS": "XK", "ROM": "RO"}


def main() -> None:
    locales = [Locale("en"), *(Locale(p.stem) for p in sorted((ASSETS / "locales").glob("*.po")))]
    places, facts = world_countries(), country_facts()
    claims: defaultdict[str, set[str]] = defaultdict(set)
    for code, place in places.items():
        names = [
            place["name"]["common"],
            place["name"]["official"],
            facts.get(code, {}).get("name"),
        ]
        names += [name for name in place["altSpellings"] if len(name) > 2]
        for spellings in (place["translations"], place["name"]["native"]):
            names += [name["common"] for name in spellings.values()]
        for name in filter(None, names):
            claims[name_key(name)].add(code)
    names = {key: codes.pop() for key, codes in claims.items() if key and len(codes) == 1}
    for code in places:
        usual = [
            name for each in locales for name in (country_name(each, code), each.territories[code])
        ]
        names |= dict.fromkeys(map(name_key, usual), code)
    for code, further in FURTHER_NAMES.items():
        names |= dict.fromkeys(map(name_key, further.split(";")), code)
    for name in AMBIGUOUS:
        names.pop(name_key(name), None)
    groups = {
        name_key(name)
        for each in locales
        for code, name in each.territories.items()
        if code.isdigit() or code in ("EU", "EZ")
    }
    states = read_json(next(country_package().glob("dist/data/*-US/states.json")))
    codes = {form: code for code, place in places.items() for form in (code, place["cca3"])}
    regions = {code: place["region"].lower() for code, place in places.items()}
    regions |= {country["code"]: country["region"] for country in built_in_countries()}
    content = {
        "codes": dict(sorted((codes | OTHER_CODES).items())),
        "names": dict(sorted(names.items())),
        "regions": {
            code: region for code, region in sorted(regions.items()) if region != "antarctic"
        },
        "groups": dict.fromkeys(sorted(groups - names.keys()), 1),
        "states": dict.fromkeys(
            sorted({name_key(state["name"]) for state in states} - names.keys()), 1
        ),
    }
    write_lines(DATA / "names.json", content)


if __name__ == "__main__":
    main()
