"""Texts, numbers, dates and country names in the player's language."""

import gettext
import json
import os
import re
from datetime import date
from functools import cache
from math import floor, log10
from unicodedata import normalize

from game.engine.files import bundled
from game.engine.text import UserError, without_accents

_LOCALES = bundled("assets") / "locales"
# Letters that an alphabet has in places of their own, each spelled so as to sort there.
OWN_LETTERS = {
    "es": {"ñ": "n~"},
    "ro": {"ă": "a~", "â": "a~~", "î": "i~", "ș": "s~", "ş": "s~", "ț": "t~", "ţ": "t~"},
}
# Unicode has these after the rest of the Cyrillic alphabet, or would take them for accented ones.
_CYRILLIC_LETTERS = {"ґ": "гӿ", "є": "еӿ", "і": "иӿ", "ї": "иӿӿ", "й": "иӿӿӿ"}


class Translator:
    """Translates the English text that it is called with, and fills {braces} from the keywords."""

    def __init__(self, language: str) -> None:
        self.language = language
        self.cldr = json.loads((_LOCALES / f"{language}.json").read_text("utf-8"))
        self.catalogue = gettext.NullTranslations()
        if language != "en":
            with (_LOCALES / f"{language}.mo").open("rb") as file:
                self.catalogue = gettext.GNUTranslations(file)

    def __call__(self, text: str, /, **details: object) -> str:
        return self.catalogue.gettext(text).format(**details)

    def in_context(self, context: str, text: str, /, **details: object) -> str:
        """Translate an English text that has two meanings, which other languages may tell apart."""
        return self.catalogue.pgettext(context, text).format(**details)

    def plural(self, one: str, many: str, count: int, /, **details: object) -> str:
        return self.catalogue.ngettext(one, many, count).format(n=self.number(count), **details)

    def problem(self, problem: UserError) -> str:
        causes = {
            k: self.problem(v) for k, v in problem.details.items() if isinstance(v, UserError)
        }
        details = problem.details | causes
        return self(problem.template, **details)

    def number(self, value: float, decimals: int = 0) -> str:
        marks = {ord(","): self.cldr["group"], ord("."): self.cldr["decimal"]}
        return f"{value:,.{decimals}f}".translate(marks)

    def figure(self, value: float) -> str:
        """A whole number as it is, and any other to five digits."""
        decimals = max(0, 4 - floor(log10(abs(value) or 1)))
        return self.number(value, len(f"{value:.{decimals}f}".partition(".")[2].rstrip("0")))

    def rounded(self, figure: float, more_digits: int = 0) -> str:
        """A large figure in whole millions, or to two digits: "117 million", "1.4 billion"."""
        if figure < 10**6:
            return self.figure(figure)
        in_billions = figure >= 999_500_000 and not (more_digits and figure < 10**9)
        count = figure / (10**9 if in_billions else 10**6)
        decimals = (count < 9.95) + more_digits
        if (count := round(count, decimals)).is_integer() and not more_digits:
            decimals = 0
        npgettext, ngettext = self.catalogue.npgettext, self.catalogue.ngettext
        if not decimals and in_billions:
            words = ngettext("{n} billion", "{n} billion", int(count))
        elif not decimals:
            words = ngettext("{n} million", "{n} million", int(count))
        elif in_billions:
            words = npgettext("with a decimal", "{n} billion", "{n} billion", int(count))
        else:
            words = npgettext("with a decimal", "{n} million", "{n} million", int(count))
        return words.format(n=self.number(count, decimals))

    def told_apart(self, figure: float, other: float) -> str:
        """A figure, rounded to as many digits as tell it from another."""
        for more_digits in range(4 * (figure != other) or 1):
            words = self.rounded(figure, more_digits)
            if figure == other or words != self.rounded(other, more_digits):
                return words
        return self.figure(figure)

    def speakable(self, words: str) -> str:
        """Remove the spaces in "20 206 953", which a voice would read as three numbers."""
        return re.sub(r"(?<=\d)\xa0(?=\d{3})", "", words)

    def factor(self, value: float) -> str:
        return "×" + self.number(value, 0 if value == int(value) or value >= 100 else 1)

    def month(self, day: date) -> str:
        return f"{self.cldr['whole_months'][day.month - 1]} {day.year}"

    def date(self, day: date) -> str:
        month = self.cldr["months"][day.month - 1]
        return str(self.cldr["date"]).format(day=day.day, month=month, year=day.year)

    def country(self, name: str) -> str:
        """Translate a built-in country's name. Any other name is returned as it is."""
        return str(self.cldr["countries"].get(name, name))

    def labelled(self, label: str, value: object) -> str:
        """A label, a colon and a value. French puts a space before the colon."""
        return self.in_context(
            "a label and its value", "{label}: {value}", label=label, value=value
        )

    def sort_key(self, name: str) -> tuple[str, str]:
        """Sorts as the language's dictionary does: accents and case only break ties."""
        own = str.maketrans(_CYRILLIC_LETTERS | OWN_LETTERS.get(self.language, {}))
        letters = without_accents(normalize("NFC", name).casefold().translate(own))
        return re.sub("['’ʼ]", "", letters).replace("-", " "), name


@cache
def translator(language: str) -> Translator:
    return Translator(language)


@cache
def languages() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in _LOCALES.glob("*.json")))


def environment_languages() -> list[str]:
    """Those that the environment asks for, best first, whether or not the game has them."""
    variables = (os.environ.get(name, "") for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    return [name[:2].lower() for name in next(filter(None, variables), "").split(":") if name]
