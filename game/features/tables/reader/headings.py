"""What the heading of a column says: its field, its year and its scale."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

_HEADINGS = {
    "country": """country, country name, countries, nation, country or area, country or territory,
        country territory, country or dependency, territory, country value, pais, pays, land, paese,
        tara, країна""",
    "name": "name, name common, location, entity, place, nombre, nom, nome, nume, назва",
    # The names of things that are not countries.
    "thing": """state, province, county, city, town, mountain, peak, river, lake, island, pet,
        animal, bundesland, stadt, berg, estado, provincia, ciudad, montana, departement, ville,
        montagne, citta, montagna, cidade, judet, oras, munte, область, місто, гора""",
    "code": """code, iso, iso2, iso3, iso code, iso2 code, iso3 code, country code, alpha2, alpha3,
        alpha2 code, alpha3 code, iso alpha, iso alpha2, iso alpha3, iso a2, iso a3, iso 3166,
        iso 3166 1, iso 3166 1 alpha2, iso 3166 1 alpha3, cca2, cca3, country iso3 code, codigo,
        codice, cod, код""",
    "population": """population, pop, total population, population total, population estimate,
        pop est, inhabitants, people, residents, poblacion, poblacion total, habitantes, habitants,
        population totale, einwohner, einwohnerzahl, bevolkerung, populacao, popolazione, abitanti,
        populatie, populatia, locuitori, населення, чисельність населення""",
    "difficulty": """difficulty, level, difficulty level, dificultad, difficulte, schwierigkeit,
        dificuldade, difficolta, dificultate, складність""",
    "low": "low",
    "high": "high",
    "region": "region, continent",
    "type": "type",
    "word": "word, term, front, question, english, wort, palabra, mot, parola, palavra, слово",
    "year": "year, time, time period, date, jahr, ano, annee, anno, an, anul, рік",
    "indicator": "indicator, indicator name, indicator value, series, series name",
    "value": "value, obs value, wert, valor, valeur, valore, valoare, значення",
    # Numbers that count rows, and measure nothing.
    "index": """rank, ranking, no, nr, n, id, index, unnamed 0, numeric code, ccn3, iso num, m49,
        time code, decimal, rang, platz, puesto, pos, position, posizione, loc, місце""",
}
# The words for a scale, in our languages. A long billion is a million millions, so it is left out.
_SCALES = {
    10**9: r"billions?|bn|milliarden?|milliards?|mrd|miliard[eio]|bilh(oes|ao)|mil millones"
    r"|млрд|мільярд\w*",
    10**6: r"millions?|millionen|mio|mn|m|mill|mill(on|ones)|milion[ei]|milh(oes|ao)|milioane|mln"
    r"|млн|мільион\w*",
    10**3: r"thousands?|tausend|tsd|milliers?|mille|miles|migliaia|mila|milhares|mii|k|тис\w*"
    r"|1? ?000s?",
}
# "mil" is a thousand in Spanish and Portuguese, and short for a million in Romanian and English.
_UNCLEAR_SCALE = re.compile(
    r"\b(mil|billon\w*|billionen|bilio\w+|hundreds?|lakhs?|crores?|10+|x\d+)\b"
)
_RATE = re.compile(
    r"[%/‰]|\b(per|pro|par|por|pe|je|на|km\w*|км\w*|sq|densi\w+|percent\w*|growth)\b"
)
YEAR = re.compile(r"(?<!\d)(1[5-9]|2[01])\d\d(?!\d)")
# Headings under which whole numbers are years, and those under which they only count or label.
DATED = re.compile(
    r"\b(year|date|born|died|founded|built|invented|released|jahr|ano|annee|anno|an|anul|рік)\b"
)
SPANNED = re.compile(
    r"\b(years?|dates?|reign\w*|life|lived|period\w*|era|war|term|regierung\w*|zeit\w*|regne|reinado"
    r"|regno|domnie|роки|правління)\b"
)
NO_PRICE = re.compile(
    r"value|worth|revenue|income|salary|wage|sales|budget|profit|debt|gross|gdp|pib|bip|wert|umsatz"
    r"|gehalt|valo[ar]|valeur|salari|ingres|revenu|дохід|зарплат"
)
RANKED = re.compile(r"\b(rank\w*|position|rang|platz|puesto|classement)\b")
NUMBERED = re.compile(r"(^#|\b(no|nr|id|code|zip|fips)\W*)$")
_BRACKETS = re.compile(r"\([^)]*\)|\[[^]]*\]")


def plain(text: str) -> str:
    """Without case or accents."""
    if text.isascii():
        return text.lower()
    parts = unicodedata.normalize("NFKD", text.casefold())
    return "".join(c for c in parts if not unicodedata.combining(c))


def simplified(text: str) -> str:
    """Only the letters and digits."""
    return "".join(filter(str.isalnum, plain(text)))


_FIELDS = {simplified(h): field for field, names in _HEADINGS.items() for h in names.split(",")}


class Heading(NamedTuple):
    """A heading, taken apart."""

    field: str  # one of HEADINGS, or empty
    label: str  # the heading without its year
    year: int = 0
    scale: int = 1  # of a population. It is 0 if the heading has one that is unclear.


@lru_cache(maxsize=1024)
def read_heading(text: str) -> Heading:
    text = text[:100]
    years = {int(found[0]) for found in YEAR.finditer(text)}
    year = years.pop() if len(years) == 1 else 0
    the_year = rf"\[YR{year}\]|(\bin |\best\.? ?)?{year}( est\b\.?)?"
    label = re.sub(the_year, "", text) if year else text
    label = " ".join(re.sub(r"\(\s*\)|\[\s*\]|\s+(?=\))", "", label).split()).strip(" _,-")
    words, scale = re.sub(r"[_'’.,]", " ", plain(label)), 1
    words = re.sub(r"\b1 ?000 ?000\b", "million", words)
    for factor, pattern in _SCALES.items():
        words, count = re.subn(rf"\b((in|en|em|у|в) )?({pattern})\b", " ", words)
        scale = scale if not count else factor if scale == 1 else 0
    keys = (simplified(_BRACKETS.sub("", each)) for each in (label, words))
    field = next(filter(None, map(_FIELDS.get, keys)), "")
    if simplified(label.partition(",")[0]) == "totalpopulation":  # as the UN goes on at length
        field = "population"
    if field == "population" and _RATE.search(words):
        field = ""  # such as people per km²
    return Heading(field, label, year, 0 if _UNCLEAR_SCALE.search(words) else scale)
