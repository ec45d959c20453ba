"""Reads dates and years, as each of our languages writes them."""

import re
from collections.abc import Iterable, Sequence
from datetime import date
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from game.engine.ui.translation import languages, translator
from game.features.tables.reader.headings import plain, simplified

DAY_FIRST, MONTH_FIRST = "day-first", "month-first"
# Before Christ and after, in our languages, without dots or spaces.
_BC = {"bc", "bce", "vchr", "vuz", "avjc", "ac", "aec", "ihr", "ien", "доне", "рдоне"}
_AD = {"ad", "ce", "nchr", "apjc", "aprjc", "dc", "dhr", "en", "не", "р"}
_CLOCK = r"(?:[T ](\d\d?):(\d\d)(?::(\d\d)[.\d]*)?Z?)?"
_YEAR_FIRST = re.compile(rf"(\d{{4}})([-/.])(\d\d?)\2(\d\d?){_CLOCK}")
_YEAR_LAST = re.compile(rf"(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{{4}}){_CLOCK}")
_FILLERS = {"st", "nd", "rd", "th", "er", "o", "de", "del", "of", "the", "року"}


class Day(NamedTuple):
    """A day, a month or a year, as years. It lasts from `start` to `end`."""

    start: Decimal
    end: Decimal
    is_year: bool = False
    order: str = ""  # that its digits prove the column to have, as 25/12/1914 does
    month_first: Decimal | None = None  # the other day that it may be, as 01/07/1916 may


def whole_year(year: int, years: int = 1) -> Day:
    return Day(Decimal(year), year + years - Decimal("0.001"), is_year=True)


def with_era(text: str) -> int | None:
    """A year such as "900 BC" or "AD 410". One before Christ is negative."""
    if found := re.fullmatch(r"(\D{0,4}?)(\d{1,3}[,. ]\d{3}|\d{1,6})(\D{0,16})", text):
        era, year = simplified(found[1] + found[3]), int(re.sub(r"\D", "", found[2]))
        return -year if era in _BC else year if era in _AD else None
    return None


def ends_with_bc(heading: str) -> bool:
    """As "Year (BC)" does."""
    words = re.findall(r"\w+", heading)
    return any(simplified("".join(words[-count:])) in _BC for count in range(1, 5))


def months_among(texts: Iterable[str]) -> dict[str, Day]:
    """Cells such as 2008-11, if all can be months and not all are seasons, as 2008-09 is."""
    found = [each for text in texts if (each := re.fullmatch(r"(\d{4})-(\d\d)", text))]
    months = {each[0]: _month(int(each[1]), int(each[2])) for each in found}
    are_seasons = all(int(each[2]) == int(each[1]) % 100 + 1 for each in found)
    real = {text: month for text, month in months.items() if month}
    return real if real == months and not are_seasons else {}


def read_day(text: str) -> Day | None:
    if found := _YEAR_FIRST.fullmatch(text):
        day = _as_years(int(found[1]), int(found[3]), int(found[4]), found.groups()[4:])
        return None if day is None else Day(day, day)
    if found := _YEAR_LAST.fullmatch(text):
        first, second, year, clock = int(found[1]), int(found[3]), int(found[4]), found.groups()[4:]
        day, swapped = _as_years(year, second, first, clock), _as_years(year, first, second, clock)
        if day is None:
            return None if swapped is None else Day(swapped, swapped, order=MONTH_FIRST)
        if swapped is None or found[2] == ".":  # nobody puts the month first with dots
            return Day(day, day, order=DAY_FIRST)
        return Day(day, day, month_first=swapped if swapped != day else None)
    found = re.fullmatch(r"(\d\d(\d\d))-(0[1-9]|1[0-2])", text)
    if found and found[3] < found[2]:  # or else it is a range of years
        return _month(int(found[1]), int(found[3]))
    if (era := with_era(text)) is not None:
        return whole_year(era)
    if re.fullmatch(r"\d{3}0'?s", text):
        return whole_year(int(text[:4]), 10)
    return _read_words(text)


def _read_words(text: str) -> Day | None:
    """Such as "28 June 1914", "June 28th, 1914", "28 de junio de 1914" or "June 1914"."""
    dated = re.sub(r"^[^\W\d]{2,}\.?, (?=.*\d\D+\d)", "", text)  # without a weekday
    if not (found := re.fullmatch(r"(.*?)(?<!\d)(\d{2,4})(\D{0,16})", dated)):
        return None
    words = [each for each in re.findall(r"\d+|[^\W\d]+", plain(found[1])) if each not in _FILLERS]
    months, days = [*filter(None, map(_month_of, words))], [*filter(str.isdecimal, words)]
    year = with_era(found[2] + found[3])
    if year is None and len(found[2]) > 2 and simplified(found[3]) in ("", *_FILLERS):
        year = int(found[2])
    if year is None or len(months) != 1 or len(words) != 1 + len(days) or days[1:]:
        return None
    if not days:
        return _month(year, months[0])
    return None if (day := _as_years(year, months[0], int(days[0][:3]))) is None else Day(day, day)


def _month(year: int, month: int) -> Day | None:
    first, ends = _as_years(year, month, 1), (_as_years(year, month, n) for n in (31, 30, 29, 28))
    return None if first is None else Day(first, next(filter(None, ends)))


def _as_years(year: int, month: int, day: int, clock: Sequence[str] = ()) -> Decimal | None:
    """The year, plus the part of it that is gone. None for a day that there is not."""
    try:
        then = date(abs(year), month, day)
    except ValueError:
        return None
    seconds = sum(int(part or 0) * each for part, each in zip(clock, (3600, 60, 1), strict=False))
    gone = then.timetuple().tm_yday - 1 + Decimal(seconds) / 86_400
    return year + gone / then.replace(month=12, day=31).timetuple().tm_yday


@lru_cache(256)
def _month_of(word: str) -> int:
    """From 1, or 0 for another word. Ukrainian changes the end of a month's name in a date."""
    start = word if word.isascii() else word[:3]
    names = (enumerate(translator(each).cldr["whole_months"], 1) for each in languages())
    months = {n for each in names for n, name in each if plain(name).startswith(start)}
    return months.pop() if len(word) > 2 and len(months) == 1 else 0
