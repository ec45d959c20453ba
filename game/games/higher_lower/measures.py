"""How each measure is put into words."""

import re
from calendar import isleap
from datetime import date, timedelta
from enum import Enum
from math import inf
from typing import NamedTuple

from game.countries.country import (
    DATE_STYLE,
    DURATION_STYLE,
    MONEY_STYLE,
    PERCENT_STYLE,
    POPULATION,
    YEAR_STYLE,
    Country,
    ratio,
)
from game.engine.text import N_, Nn_, Translate, elided
from game.engine.ui.translation import Translator


class _Gap(Enum):
    """How far apart two figures are. The value is the ratio that it stays under."""

    SMALL = 1.35
    CLEAR = 1.8
    DOUBLE = 2.5
    MANY_TIMES = inf


# For each Gap, what is said of the next figure if it is the larger, and if it is the smaller.
Comparison = dict[_Gap, tuple[str, str]]
_MORE: Comparison = {
    _Gap.SMALL: (N_("Slightly more"), N_("Slightly fewer")),
    _Gap.CLEAR: (N_("Quite a lot more"), N_("Quite a lot fewer")),
    _Gap.DOUBLE: (N_("About twice as many"), N_("About half as many")),
    _Gap.MANY_TIMES: (Nn_("About {n} times as many"), Nn_("About {n} times fewer")),
}
_LARGER: Comparison = {
    _Gap.SMALL: (N_("A little larger"), N_("A little smaller")),
    _Gap.CLEAR: (N_("Quite a lot larger"), N_("Quite a lot smaller")),
    _Gap.DOUBLE: (N_("About twice as large"), N_("About half as large")),
    _Gap.MANY_TIMES: (Nn_("About {n} times as large"), Nn_("About {n} times smaller")),
}
_HIGHER: Comparison = {
    _Gap.SMALL: (N_("A little higher"), N_("A little lower")),
    _Gap.CLEAR: (N_("Quite a lot higher"), N_("Quite a lot lower")),
    _Gap.DOUBLE: (N_("About twice as high"), N_("About half as high")),
    _Gap.MANY_TIMES: (Nn_("About {n} times as high"), Nn_("About {n} times lower")),
}
_COSTLIER: Comparison = {
    _Gap.SMALL: (N_("Costs a little more"), N_("Costs a little less")),
    _Gap.CLEAR: (N_("Costs quite a lot more"), N_("Costs quite a lot less")),
    _Gap.DOUBLE: (N_("Costs about twice as much"), N_("Costs about half as much")),
    _Gap.MANY_TIMES: (Nn_("Costs about {n} times as much"), Nn_("Costs about {n} times less")),
}
_LONGER: Comparison = {
    _Gap.SMALL: (N_("A little longer"), N_("A little shorter")),
    _Gap.CLEAR: (N_("Quite a lot longer"), N_("Quite a lot shorter")),
    _Gap.DOUBLE: (N_("About twice as long"), N_("About half as long")),
    _Gap.MANY_TIMES: (Nn_("About {n} times as long"), Nn_("About {n} times shorter")),
}


class Wording(NamedTuple):
    """The texts that differ from one measure to the next, marked with N_."""

    name: str
    unit: str  # under a figure
    question: str
    asks: str  # the same, of the next entry by name
    ends: tuple[str, str]  # of a line, from the lowest to the highest
    comparison: Comparison
    source: str
    answers: tuple[str, str] = N_("Lower"), N_("Higher")


_UN = N_("The United Nations: World Population Prospects 2024")
_BEFORE_UN = N_("Country State City, checked against the CIA World Factbook")
WORDINGS = {
    POPULATION: Wording(
        N_("People"),
        N_("people"),
        N_("Which has more people?"),
        N_("{name}: more people, or fewer?"),
        (N_("Fewer people"), N_("More people")),
        _MORE,
        _UN,
    ),
    "area": Wording(
        N_("Area"),
        N_("km²"),
        N_("Which is larger?"),
        N_("{name}: larger, or smaller?"),
        (N_("Smaller"), N_("Larger")),
        _LARGER,
        N_("World Countries, checked against the CIA World Factbook"),
    ),
    "density": Wording(
        N_("Density"),
        N_("people per km²"),
        N_("Which is more crowded?"),
        N_("{name}: more crowded, or emptier?"),
        (N_("Emptier"), N_("More crowded")),
        _HIGHER,
        _UN,
    ),
    "income": Wording(
        N_("Income"),
        N_("dollars per person"),
        N_("Which is richer?"),
        N_("{name}: richer, or poorer?"),
        (N_("Poorer"), N_("Richer")),
        _HIGHER,
        N_("The CIA World Factbook: GDP at purchasing power"),
    ),
}
# For a column of a player's own table.
_OWN_WORDING = Wording(
    name="",
    unit="",
    question=N_("Which is higher?"),
    asks=N_("{name}: higher, or lower?"),
    ends=(N_("Lower"), N_("Higher")),
    comparison=_HIGHER,
    source="",
)
_YEAR_WORDING = _OWN_WORDING._replace(
    question=N_("Which came later?"),
    asks=N_("{name}: later, or earlier?"),
    ends=(N_("Earlier"), N_("Later")),
    answers=(N_("Earlier"), N_("Later")),
)
_BY_STYLE = {
    YEAR_STYLE: _YEAR_WORDING,
    DATE_STYLE: _YEAR_WORDING,
    MONEY_STYLE: _OWN_WORDING._replace(
        question=N_("Which costs more?"),
        asks=N_("{name}: costs more, or less?"),
        comparison=_COSTLIER,
    ),
    DURATION_STYLE: _OWN_WORDING._replace(
        question=N_("Which takes longer?"),
        asks=N_("{name}: longer, or shorter?"),
        comparison=_LONGER,
    ),
}
_SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
# A short unit in brackets at the end of a heading, as in "Length (km)".
_UNIT = re.compile(r"(?<=.)[(\[]([^\d()\[\]][^()\[\]]{0,7})[)\]]$")


def wording_of(country: Country) -> Wording:
    return _BY_STYLE.get(country.style) or WORDINGS.get(country.measure, _OWN_WORDING)


def source_of(country: Country) -> str:
    """Populations with no year are from the retired list."""
    source = wording_of(country).source
    return _BEFORE_UN if source == _UN and not country.year else source


def written(
    t: Translator, country: Country, beside: Country | None = None, *, exact: bool = False
) -> str:
    """A figure as it is shown. Unless `exact`, it is rounded as far as tells it from `beside`."""

    def number(value: float) -> str:
        if country.style == YEAR_STYLE:
            return t("{year} BC", year=int(-value)) if value < 0 else str(int(value))
        if value and not 1e-6 <= abs(value) < 1e15:
            digits, power = f"{value:.4e}".split("e")
            return f"{t.figure(float(digits))}\xa0×\xa010{str(int(power)).translate(_SUPERSCRIPTS)}"
        if exact:
            return t.figure(value)
        return t.told_apart(value, beside.figure if beside else value)

    if country.text:
        return country.text
    if country.style == DATE_STYLE and 1 <= country.figure < 9999:
        first, length = date(int(country.figure), 1, 1), 365 + isleap(int(country.figure))
        return t.date(first + timedelta(round(country.figure % 1 * length)))
    is_range = not country.has_ratio and country.low < country.high
    words = f"{number(country.low)}–{number(country.high)}" if is_range else number(country.figure)
    if country.style == PERCENT_STYLE:
        return t("{n}%", n=words)
    unit = _UNIT.search(country.measure)
    return f"{words}\xa0{unit[1]}" if unit and country.style != YEAR_STYLE else words


def unit_of(t: Translate, country: Country) -> str:
    """The unit under a figure, with any year. A player's column goes by its own heading."""
    wording = WORDINGS.get(country.measure)
    unit = t(wording.unit) if wording else elided(_UNIT.sub("", country.measure).strip(), 40)
    unit = "" if re.fullmatch(r"#\d+", unit) else unit  # of a column that has no heading
    return ", ".join(filter(None, [unit, str(country.year or "")]))


def relation(t: Translate, known: Country, following: Country) -> str:
    """How the next figure compares with the known one, such as "About twice as many"."""
    if following.figure == known.figure:
        return t("Exactly the same")
    if not known.has_ratio:
        return t(wording_of(known).answers[following.figure > known.figure])
    times = ratio(known, following)
    gap = next((gap for gap in _Gap if times < gap.value), _Gap.MANY_TIMES)
    words = wording_of(known).comparison[gap][following.figure < known.figure]
    count = max(3, round(float(f"{times:.2g}")))
    return t.plural(words, words, count) if gap is _Gap.MANY_TIMES else t(words)


def map_would_tell(country: Country) -> bool:
    """Whether its shape on the map may give its figure away. Any own column could be an area."""
    return country.measure not in (POPULATION, "density", "income")


def verdict_words(t: Translate, is_right: bool) -> str:
    return t("Correct") if is_right else t("Wrong Answer")


def question_of(t: Translator, country: Country) -> str:
    """What is asked. A player's own column is named, since "Which is higher?" says too little."""
    question = t(wording_of(country).question)
    column = unit_of(t, country._replace(year=0)) if wording_of(country) is _OWN_WORDING else ""
    return country.question or (t.labelled(column, question) if column else question)
