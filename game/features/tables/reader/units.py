"""The units that can be put into one another: metric ones, times, and a currency's coins."""

import re
from collections.abc import Mapping
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple, TypeVar
from unicodedata import category

from game.features.tables.reader.headings import plain

T = TypeVar("T")
TIME, CENTS = "time", "cents"


class Unit(NamedTuple):
    """Two units can be compared if they have one dimension. Any unknown word is its own."""

    dimension: str
    factor: Decimal = Decimal(1)
    is_money: bool = False


def _by_word(table: Mapping[T, str]) -> dict[str, T]:
    return {plain(word): key for key, words in table.items() for word in words.split()}


_SCALES = _by_word(
    {
        10**3: "thousand thousands tausend tsd mille milliers mila mii mie тис тисяч тисячі",
        10**6: """million millions millionen mio mn mln millón millones milione milioni milhão
            milhões milion milioane млн мільйон мільйони мільйонів""",
        10**9: """billion billions bn milliarde milliarden mrd milliard milliards md miliardo
            miliardi mld bilhão bilhões miliard miliarde млрд мільярд мільярди мільярдів""",
        10**12: "trillion trillions tn billionen bio billón billones trilhão trilhões трлн",
    }
)
# These are scales only beside a currency, as in "$5m", since they are also units.
MONEY_SCALES = {"k": 10**3, "m": 10**6, "b": 10**9, "t": 10**12}
_DAY = 86_400
_SECONDS = _by_word(
    {
        1: """s sec secs second seconds sek sekunde sekunden seg segundo segundos seconde secondes
            secondo secondi secundă secunde с сек секунда секунди секунд""",
        60: """min mins minute minutes minuten minuto minutos minuti minut хв хвилина хвилини
            хвилин""",
        3600: """h hr hrs hour hours std stunde stunden hora horas heure heures ora ore год година
            години годин""",
        _DAY: "d day days tag tage tagen día días j jour jours giorno giorni zi zile день дні днів",
        7 * _DAY: """wk wks week weeks woche wochen semana semanas semaine semaines settimana
            settimane săptămână săptămâni тиждень тижні тижнів""",
        2_629_800: """month months monat monate monaten mes meses mois mese mesi lună luni місяць
            місяці місяців""",
        31_557_600: """y yr yrs year years jahr jahre jahren año años an ans anno anni ani рік роки
            років""",
    }
)
_CURRENCIES = _by_word(
    {
        "$": "us$ usd dollar dollars dólar dólares dollari dolari",
        "€": "eur euro euros євро",
        "£": "gbp",
        "₴": "uah грн",
        "lei": "lei leu ron",
        "r$": "brl reais",
        **{code: code for code in ("chf", "cad", "aud", "jpy", "cny", "inr", "mxn", "zł", "kr")},
    }
)
# A hundredth of each currency. Cents are those of whichever the column has.
_COINS = _by_word(
    {
        "£": "p pence penny",
        "₴": "коп",
        "lei": "ban bani",
        CENTS: "c ¢ ct cent cents céntimo céntimos centavo centavos centime centimes centesimi",
    }
)
_PREFIXES = {
    "n": -9,
    "μ": -6,
    "m": -3,
    "c": -2,
    "d": -1,
    "": 0,
    "h": 2,
    "k": 3,
    "M": 6,
    "G": 9,
    "T": 12,
}
_METRIC = re.compile(f"([{''.join(_PREFIXES)}]?)(m|g|[lL]|s|Wh?|Hz|J|Pa|V|B|cal)([²³23]?)")
# Each pattern is a way of spelling out the symbol beside it.
_SPELLED_OUT = {
    r"^(kilo|quilo|chilo|кіло)": "k",
    r"^([cz]enti|санти)": "c",
    r"^(mill?i|мілі)": "m",
    r"(met(er|re|ro|ri|ru)[sn]?|метр\w*)$": "m",
    r"(gram(m?[eoia]?s?)|грам\w*)$": "g",
    r"(lit(er|re|ro|ri|ru)[sn]?|літр\w*)$": "l",
    r"^(t|т|tonn?e[sn]?|toneladas?|tonnellate)$": "Mg",  # a "ton" may be another weight
}
_CYRILLIC = str.maketrans("кмсглµ", "kmcglμ")


def scale_of(word: str) -> int:
    """1 for a word that is no scale."""
    return {"k": 10**3, "M": 10**6}.get(word) or _SCALES.get(plain(word).rstrip("."), 1)


@lru_cache(1024)
def unit_called(name: str) -> Unit:
    word = plain(name).rstrip(".")
    if name != "C" and word in _COINS:
        return Unit(_COINS[word], Decimal("0.01"), is_money=True)
    if word in _CURRENCIES or (category(name[-1:] or " ") == "Sc" and len(name) < 4):
        return Unit(_CURRENCIES.get(word, word), is_money=True)
    if word in _SECONDS and not (len(name) == 1 and name.isupper()):
        return Unit(TIME, Decimal(_SECONDS[word]))
    symbol = word if len(word) > 3 or word in ("km", "kg", "cm") else name.rstrip(".")
    for pattern, short in _SPELLED_OUT.items():
        symbol = re.sub(pattern, short, symbol)
    if metric := _METRIC.fullmatch(symbol.translate(_CYRILLIC).replace("KB", "kB")):
        base, power = metric[2].replace("L", "l"), 1 + ("²2³3".find(metric[3] or "-") + 2) // 2
        factor = Decimal(10) ** (_PREFIXES[metric[1]] * power)
        return Unit(TIME if base == "s" else f"{base}^{power}", factor)
    return Unit(word.removesuffix("s") if len(word) > 3 else name)
