"""Recognises countries, territories and sums under the names that public tables give them.

The names are in data/names.json, which tools.assets.make_names builds.
"""

import re
from functools import lru_cache

from game.countries.builtin import read_data
from game.features.tables.reader.headings import plain

_FOOTNOTES = re.compile(r"\s*(\[[^]]{0,20}\]|[*†‡]+$)")
_BRACKETS = re.compile(r"\s*\([^)]*\)")
_SPELLED_OUT = {"st": "saint", "rep": "republic", "dem": "democratic", "is": "islands"}
_FILLERS = {"the", "of", "and"}
# Words that only the name of a group of countries has, once no country is found under the name.
_GROUP_WORDS = re.compile(
    r"\b(income|countries|economies|regions?|total|average|union|members|oecd|ida|ibrd|excl\w*"
    r"|dividend|euro area|small states|sub-saharan|middle east|latin america|world)\b",
    re.IGNORECASE,
)
_TOTALS = """total, grand total, sum, all, world, world total, total general, total mundial, mundo,
    suma, monde, ensemble, somme, welt, insgesamt, gesamt, summe, zusammen, totale, mondo, soma,
    totais, lume, lumea, світ, усього, всього, разом"""
# The World Bank's codes for its regions and income groups.
_GROUP_CODES = """
    AFE AFW ARB CEB CSS EAP EAR EAS ECA ECS EMU EUU FCS HIC HPC IBD IBT IDA IDB IDX INX LAC LCN
    LDC LIC LMC LMY LTE MEA MIC MNA NAC OED OSS PRE PSS PST SAS SSA SSF SST TEA TEC TLA TMN TSA
    TSS UMC WLD
"""


def _words_of(text: str) -> list[str]:
    """Without case, accents or punctuation."""
    return re.findall(r"[^\W_]+", re.sub(r"['’]|(?<=\b\w)\.", "", plain(text).casefold()))


@lru_cache(maxsize=1024)
def name_key(name: str) -> str:
    """The same for "Korea, Rep." and "Republic of Korea"."""
    words = (_SPELLED_OUT.get(word, word) for word in _words_of(name[:100]))
    return " ".join(sorted(word for word in words if word not in _FILLERS))


_TOTAL_KEYS = set(map(name_key, _TOTALS.split(",")))


def without_footnotes(name: str) -> str:
    return _FOOTNOTES.sub("", name).strip() or name


def code_of_name(name: str) -> str:
    return str(read_data("names")["names"].get(name_key(name), ""))


def code_without_brackets(name: str) -> str:
    """For "Czech Republic (Czechia)" or "Greenland (Denmark)"."""
    return code_of_name(_BRACKETS.sub("", name)) if "(" in name else ""


def real_code(text: str) -> str:
    """The two letters for a country's or a territory's code of two or three, or else nothing."""
    return str(read_data("names")["codes"].get(text.upper(), ""))


def could_be_code(text: str) -> bool:
    """ISO leaves some codes free for anybody to give to a place."""
    return bool(real_code(text) or re.fullmatch("AA|Q[M-Z]|X[A-Z]|ZZ", text.upper()))


def is_total(name: str) -> bool:
    return len(name) < 40 and name_key(name) in _TOTAL_KEYS


def says_total(name: str) -> bool:
    """Whether a name can mean nothing but a sum. "Somme" and "Soma" are places too."""
    return bool(re.search("total|totais|gesamt|summe|zusammen|усього|всього|разом", name.lower()))


def is_group(name: str, code: str) -> bool:
    """Whether a row that is no country, in a table of countries, is a continent or the like."""
    is_listed = name_key(_BRACKETS.sub("", name)) in read_data("names")["groups"]
    return is_listed or code.upper() in _GROUP_CODES.split() or bool(_GROUP_WORDS.search(name))


def is_group_of_states(name: str) -> bool:
    return bool(re.search(r"\b(developing|developed|nations|income groups?)\b", name.lower()))


def is_state(name: str) -> bool:
    """Half of the codes of the United States' states are countries' codes too."""
    return name_key(name) in read_data("names")["states"]


def region_of(code: str) -> str:
    return str(read_data("names")["regions"].get(code, ""))
