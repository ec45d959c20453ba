"""Parses one cell into a value with its kind and unit. `figures.py` compares a column of them."""

import re
from decimal import Decimal
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from game.features.tables.reader.dates import Day, read_day, whole_year
from game.features.tables.reader.exports import without_markup
from game.features.tables.reader.sheet import Cell
from game.features.tables.reader.units import MONEY_SCALES, TIME, scale_of, unit_called

GROUPED = re.compile(
    r"([-+]?[1-9]\d{0,2}([,. '])\d{3}(?:\2\d{3})*|[1-9]\d?(?:,\d\d)+,\d{3})(?:(?!\2)[.,](\d+))?"
)
_PLAIN = re.compile(r"[+-]?\d*([.,])?\d+(e[+-]?\d{1,3})?", re.IGNORECASE)
DIGITS = r"[-+]?[.,]?\d(?:[\d.,' ]*\d)?(?:[eE][+-]?\d{1,3})?"
_AMOUNT = re.compile(rf"([-+]?)([^\d\s.,+-]{{0,4}}) ?({DIGITS}) ?(.*)")
UNIT_WORD = r"[^\d\s(/:.,+–—-][^\s(]{0,11}"
_CLOCK = re.compile(r"(?:(\d+) days?, )?(?:(\d{1,4}):)?(\d{1,4}):([0-5]\d(?:[.,]\d+)?)")
_POWER = re.compile(r"(?: ?[×x·*] ?|^)10(?:\^([-+]?\d{1,3})|([⁻⁰¹²³⁴⁵⁶⁷⁸⁹]{1,4}))")
_ROUGHLY = re.compile(
    r"^(?:[~≈]|(?:about|around|approx\.?|ca?\.|circa|etwa|rund|environ|aprox\.?|unos|cerca de"
    r"|близько) ) ?|(?<=\d)\+(?= |$)",
    re.IGNORECASE,
)
_RANGE = re.compile(r"(?<=[^\s(])(?: ?(?:[-–—]|\.\.) ?| (?:to|bis|à|a|al|до) )(?=\S)")
_REMARK = re.compile(r" ?\(([^)]*)\)$")
_ASIDE = re.compile(r"\d|^$|^(est|approx|ca?\b|about|up to|usually|rarely|(in|on) )", re.IGNORECASE)
_FOOTNOTE = re.compile(r"\[[^]]*\]|[*†‡]|(?<=\d)[¹²³⁴]+$")
_TIDY = re.compile(r"[-0-9.,/:]+|[-0-9.,]+ [A-Za-z]+")  # as most cells are
_OTHER_WAYS = {
    re.compile(r"^–(?=\d)"): "-",
    re.compile(r"^(\d+)(?: ?h ?(\d\d)|:(\d\d) ?h)$"): r"\1 h \2\3 min",
    re.compile(r"^(\d+) ?€ ?(\d\d)$"): r"\1,\2 €",
    re.compile(r"(?<=\d),[-–](?= €)"): ",00",
}
_SUPERSCRIPTS = str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789")
# Full-width letters and digits, and other ways of writing a minus or a mark.
_PLAIN_SIGNS = {n + 0xFEE0: n for n in range(0x21, 0x7F)} | str.maketrans("’−", "'-")
# How tables say that a figure is missing.
_BLANKS = {"", *"- – — .. ... … : ? na n/a n.a. #n/a nan null none".split()}  # noqa: SIM905


class Amount(NamedTuple):
    """A number, perhaps of money or of another unit. Its column says what its marks mean."""

    digits: str
    unit: str = ""
    scale: int = 1


class Clock(NamedTuple):
    """A duration such as "2:00:35" or "1 h 30 min"."""

    seconds: Decimal
    may_be_hours: bool = False  # as "1:40" may


End = Amount | Clock | Day


class Value(NamedTuple):
    """A cell. Its two ends are the same, unless it is a range."""

    low: End
    high: End
    is_rough: bool = False


def tidied(text: str) -> str:
    def as_exponent(power: re.Match[str]) -> str:
        return "1" * (power.start() == 0) + "e" + (power[1] or power[2]).translate(_SUPERSCRIPTS)

    if _TIDY.fullmatch(text):
        return text[:100]
    plain = without_markup(text)[:100]
    text = _POWER.sub(as_exponent, " ".join(plain.translate(_PLAIN_SIGNS).split()))
    for pattern, usual in _OTHER_WAYS.items():
        text = pattern.sub(usual, text)
    return " ".join(_FOOTNOTE.sub("", text).split())


def is_blank(cell: Cell) -> bool:
    return isinstance(cell, str) and _without_signs(cell).casefold() in _BLANKS


def looks_like_a_number(cell: Cell) -> bool:
    """Whether it is a number, with a percent sign or a currency's at most."""
    return not isinstance(cell, str) or _is_number(_without_signs(cell))


def looks_like_a_figure(cell: Cell) -> bool:
    return not isinstance(cell, str) or parse(cell) is not None


def is_a_date(cell: Cell) -> bool:
    value = parse(cell) if isinstance(cell, str) else None
    return bool(value and isinstance(value.low, Day) and not value.low.is_year)


@lru_cache(8192)  # for the rows that the first guess looks at
def parse(cell: str) -> Value | None:
    """None for anything that is no number, money, duration, date or range of these."""
    text, rough = _ROUGHLY.subn("", tidied(cell))
    if remark := _REMARK.search(text):
        # Other words may change the figure, as "(BC)" and "(below zero)" do, so they stay.
        is_aside = _ASIDE.search(remark[1])
        text = text[: remark.start()] + ("" if is_aside else f" {remark[1]}")
    if end := _read_end(text):
        return Value(end, end, bool(rough))
    for dash in islice(_RANGE.finditer(text), 6):
        low, high = _read_end(text[: dash.start()]), _read_end(text[dash.end() :])
        if low and high:
            return Value(*_completed(low, high, text[dash.end() :]), bool(rough))
    return None


def _without_signs(text: str) -> str:
    return " ".join(re.sub("[%$€£]", "", tidied(text)).split())


def _is_number(text: str) -> bool:
    return bool(_PLAIN.fullmatch(text) or GROUPED.fullmatch(text))


def _read_end(text: str) -> End | None:
    if _is_number(text):
        return Amount(text)
    return _read_clock(text) or read_day(text) or _read_amount(text)


def _read_amount(text: str) -> Amount | None:
    if not (found := _AMOUNT.fullmatch(text)) or not _is_number(digits := found[1] + found[3]):
        return None
    before, words = found[2], found[4].replace("mil millones", "mrd").split()
    unit = words.pop() if words and not before and scale_of(words[-1]) == 1 else before
    is_money, scale = bool(unit) and unit_called(unit).is_money, 1
    if words:
        scale = (is_money and MONEY_SCALES.get(words[0].lower())) or scale_of(words[0])
        words = words[scale > 1 :]
    # A letter O among digits is a slip of the finger, and noon is no larger than 9 am.
    is_unit = re.fullmatch(UNIT_WORD, unit) and not re.fullmatch(r"[Oo][\d.,Oo]*|[ap]\.?m\.?", unit)
    if words not in ([], ["de"], ["di"]) or (unit and not is_unit):
        return None
    return Amount(digits, unit, scale) if is_money or before in ("", "%") else None


def _read_clock(text: str) -> Clock | None:
    if found := _CLOCK.fullmatch(text):
        fields = found.groups("0")
        days, hours, minutes, seconds = (Decimal(each.replace(",", ".")) for each in fields)
        may_be_hours = found[2] is None and found[4].isdecimal()
        return Clock(((days * 24 + hours) * 60 + minutes) * 60 + seconds, may_be_hours)
    parts = re.findall(r"(\d+(?:[.,]\d\d?)?) ?([^\W\d]+)\.?,? ?|(.)", text)
    units = [unit_called("min" if word == "m" else word) for _, word, _ in parts]
    if len(parts) > 1 and all(unit.dimension == TIME for unit in units):
        counts = (Decimal(count.replace(",", ".")) for count, _, _ in parts)
        amounts = zip(counts, units, strict=True)
        return Clock(sum((n * unit.factor for n, unit in amounts), Decimal()))
    return None


def _completed(low: End, high: End, high_text: str) -> tuple[End, End]:
    """What a range says only once, as in "$1-2 million" or "500-400 BC", holds for both ends."""
    if isinstance(low, Amount) and isinstance(high, Amount):
        has_unit = low.unit or high.unit
        if re.fullmatch(r"(1\d|20)\d\d \d\d", f"{low.digits} {high.digits}") and not has_unit:
            return whole_year(int(low.digits)), whole_year(int(low.digits[:2] + high.digits))
        scale = high.scale if low.scale == 1 else low.scale
        first = Amount(low.digits, low.unit or high.unit, scale)
        return first, high._replace(unit=high.unit or low.unit)
    if isinstance(low, Amount) and isinstance(high, Day) and low.digits.isdecimal():
        return read_day(re.sub(r"\d+", low.digits, high_text, count=1)) or low, high
    return low, high
