"""Random columns of each kind, in each language's way and in mixed units."""

import csv
import io
from datetime import date, timedelta
from decimal import Decimal
from itertools import combinations
from pathlib import Path
from random import Random

import pytest

from game.engine.ui.translation import translator
from game.features.tables.reader.dates import DAY_FIRST, MONTH_FIRST
from game.features.tables.reader.reading import read_list
from game.features.tables.source import Source

# By language: million, billion, day, year, and the mark for thousands.
WORDS = {
    "en": ("million", "billion", "days", "years", ","),
    "de": ("Mio.", "Milliarden", "Tage", "Jahre", "."),
    "es": ("millones", "mil millones", "días", "años", "."),
    "fr": ("millions", "milliards", "jours", "ans", "\u202f"),
    "it": ("milioni", "miliardi", "giorni", "anni", "."),
    "pt": ("milhões", "bilhões", "dias", "anos", "."),
    "ro": ("milioane", "miliarde", "zile", "ani", "."),
    "uk": ("млн", "млрд", "днів", "років", "\xa0"),
}


def amount(rng, language, units):
    """A number in one of some units. The truth is None for a unit that cannot be compared."""
    pattern, size = rng.choice(list(units.items()))
    number = Decimal(rng.randrange(1, 10 ** rng.randrange(2, 7))) / rng.choice([1, 10, 100])
    marks = {ord(","): WORDS[language][4], ord("."): translator(language).cldr["decimal"]}
    text = pattern.format(f"{number:,.2f}".translate(marks))
    return text, size and number * Decimal(size)


def number(rng, language):
    million, billion, *_ = WORDS[language]
    return amount(rng, language, {"{}": 1, f"{{}} {million}": 10**6, f"{{}} {billion}": 10**9})


def money(rng, language):
    units = {"{} €": 1, "€{}": 1, "{} EUR": 1, "{} cents": "0.01", "{}c": "0.01"}
    if language == "en":
        units = {"£{}": 1, "{}p": "0.01", "{} p": "0.01", "£{}m": 10**6, "£{} bn": 10**9}
    return amount(rng, language, units if rng.random() < 0.85 else {"{} CHF": None, "¥{}": None})


def length(rng, language):
    units = {"{} m": 1, "{}km": 1000, "{} cm": "0.01", "{} mm": "0.001", "{} metres": 1}
    units = {"{} м": 1, "{} км": 1000, "{} см": "0.01"} if language == "uk" else units
    return amount(rng, language, units if rng.random() < 0.85 else {"{} ft": None, "{} kg": None})


def duration(rng, language):
    days, years, seconds = *WORDS[language][2:4], rng.randrange(60, 40_000)
    if rng.random() < 0.3:
        clock = rng.choice(["{}:{:02}:{:02}", "{} h {} min {} s"])
        return clock.format(seconds // 3600, seconds // 60 % 60, seconds % 60), seconds
    units = {
        "{} s": 1,
        "{} min": 60,
        "{} h": 3600,
        f"{{}} {days}": 86_400,
        f"{{}} {years}": 31_557_600,
    }
    return amount(rng, language, units)


def day(rng, language):
    t, then = translator(language), date(1900, 1, 1) + timedelta(rng.randrange(900))
    digits = f"{then:%m/%d/%Y}" if language == "en" else f"{then:%d/%m/%Y}"
    named = f"{then.day} {t.cldr['whole_months'][then.month - 1]} {then.year}"
    return rng.choice([t.date(then), then.isoformat(), digits, digits, named]), then.toordinal()


def year(rng, language):
    era = {"en": "BC", "de": "v. Chr.", "fr": "av. J.-C.", "ro": "î.Hr.", "uk": "до н. е."}
    start = 20 * rng.randrange(-40, 100) or 20
    if start < 0:
        return f"{-start} {era.get(language, 'a. C.')}", start
    return rng.choice([f"{start}", f"{start}–{start + 9}", f"c. {start}"]), start


def span(rng, language):
    low, (unit, size) = 10 * rng.randrange(1, 90), rng.choice([("g", 1), ("kg", 1000)])
    return rng.choice(["{}–{} {u}", "{} {u} - {} {u}", "{} to {}{u}"]).format(
        low, low + 5, u=unit
    ), low * size


@pytest.mark.parametrize("kind", [number, money, length, duration, day, year, span])
@pytest.mark.parametrize("language", WORDS)
def test_either_the_order_is_right_or_the_row_is_named(kind, language):
    played = comparable = 0
    for seed in range(12):
        rng = Random(f"{seed} {language}")
        cells = {row: kind(rng, language) for row in range(2, 16)}
        lines = [("Name", "Year" if kind is year else "Thing")]
        lines += [(f"Item {'ABCDEFGHIJKLMNOP'[row]}", text) for row, (text, _) in cells.items()]
        csv.writer(saved := io.StringIO(), delimiter=rng.choice(",;\t")).writerows(lines)
        own = read_list(Source(Path("a.csv"), pasted=saved.getvalue().encode()))
        if own.open_date:  # the player is asked
            order = MONTH_FIRST if language == "en" else DAY_FIRST
            own = own.read_as(own.source._replace(date_order=order))
        assert sorted([*own.by_row, *own.left_out]) == list(cells)
        for a, b in combinations(own.by_row, 2):
            first, second = cells[a][1], cells[b][1]
            assert None not in (first, second), (cells[a], cells[b])
            if first != second:
                assert (own.by_row[a].figure < own.by_row[b].figure) == (first < second), (
                    cells[a],
                    cells[b],
                )
        played += len(own.by_row)
        comparable += sum(truth is not None for _, truth in cells.values())
    assert played == comparable  # so it does not pass by naming every row


def pasted(text):
    return read_list(Source(Path("a.csv"), pasted=text.encode()))


def test_a_column_of_figures_alone_comes_before_one_with_words_among_them():
    own = pasted("Record,Race\n9.58,100 m\n1:40.91,800 m\n3:26.00,1500 m\n2:00:35,Marathon\n")
    assert (own.column, own.count) == ("Record", 4)


def test_markup_around_a_figure_is_neither_read_nor_shown():
    own = pasted("| Item | Price |\n|--|--|\n| Tea | **£2.10** |\n| Jam | <b>£3</b> |\n")
    assert [(each.figure, each.text) for each in own.countries] == [(2.1, "£2.10"), (3, "£3")]


@pytest.mark.parametrize(
    ("heading", "cells", "figures"),
    [
        ("Year BC", "2589|1332|1279", [-2589, -1332, -1279]),
        ("Jahr v. Chr.", "333|44|480", [-333, -44, -480]),
        ("Reign (BCE)", "2589–2567|1332–1324", [-2578, -1328]),
        ("Year", "1066|753 (BC)|43 (AD)", [1066, -753, 43]),
        ("Cold (°C)", "10 (below zero)|9|–7|3 (2020)", [None, 9, -7, 3]),
        ("Time", "2:15|2:03:59|59:30|2:45:10", [None, 7439, 3570, 9910]),
        ("Length (h:mm)", "3:14|2:04:00", [11640, 7440]),
        ("Trip", "1h56|1:30 h|45 min", [6960, 5400, 2700]),
        ("Price", "1€20|2€50|1.299,- €", [1.2, 2.5, 1299]),
        ("Month", "2008-07|2009-01|2001-01", [2008.497, 2009, 2001]),
        ("Season", "2008-09|2010-11", [2008.5, 2010.5]),
        ("Population (millions)", "8.9|800,000|1.1", [8_900_000, None, 1_100_000]),
        ("Amount", "2 1/2 cups|¾ cup|2 cups|1 cup|3 cups", [None, None, 2, 1, 3]),
    ],
)
def test_each_cell_has_its_true_figure_or_is_left_out(heading, cells, figures):
    rows = (f"Item {'ABCDE'[n]}\t{cell}\n" for n, cell in enumerate(cells.split("|")))
    own = pasted(f"Item\t{heading}\n{''.join(rows)}")
    found = dict.fromkeys(own.left_out) | {n: e.figure for n, e in own.by_row.items()}
    assert [found[row] for row in sorted(found)] == pytest.approx(figures, abs=0.001)


def test_links_formulas_and_struck_words_lose_their_markup():
    names = r"[Nile](https://example.org/a_(b))", r"\(x^2\)", "[$]y[/$]", "~~moon~~"
    own = pasted("Item\tSize\n" + "".join(f"{name}\t{n + 7}\n" for n, name in enumerate(names)))
    assert [each.name for each in own.countries] == ["Nile", "x^2", "y", "moon"]
