"""What a player has learned of each country. It follows from their stored rounds."""

from collections.abc import Iterable
from enum import StrEnum
from functools import cache

from game.core.model import Setup
from game.core.round import Record
from game.core.sources import FreePlay, ItemSource
from game.countries.builtin import built_in
from game.countries.country import Country
from game.engine.text import Translate
from game.games.higher_lower.model import Streak, StreakDetails
from game.games.higher_lower.modes.practice import PRACTICE
from game.games.higher_lower.options import POOL
from game.storage.store import Store
from game.storage.summaries import Summary

RIGHT, _MISSED, _ANSWERS_KEPT = "+", "-", 6


class Knowledge(StrEnum):
    """How well a country is known."""

    NOT_MET = "not-met"
    LEARNING = "learning"
    KNOWN = "known"  # right in the last two rounds that asked about it


def fills_atlas(setup: Setup) -> bool:
    """Whether a round counts. An own table has other figures, and a duel has others' answers."""
    return not (setup.list_id or setup.seats)


def note_answers(answers: Summary, record: Record) -> None:
    """Add a round to the summary: one mark for each country, and a miss outweighs a right one."""
    if fills_atlas(record.setup):
        for opening in record.setup.items[:1]:  # it was shown with its figure, though not asked
            answers.setdefault(str(opening.get("code")), "")
        details = StreakDetails.of(record.result.details)
        marks = dict.fromkeys(details.right, RIGHT) | dict.fromkeys(details.missed, _MISSED)
        for code, mark in marks.items():
            answers[code] = (answers.get(code, "") + mark)[-_ANSWERS_KEPT:]


class Atlas:
    """The latest answers about each built-in country, in any mode and on any measure."""

    def __init__(self, answers: Summary) -> None:
        self.answers, self.countries = answers, built_in().countries

    @classmethod
    def of(cls, store: Store) -> "Atlas":
        return cls(store.summary("higher-lower", "atlas-with-openings", note_answers))

    def knowledge(self, country: Country) -> Knowledge:
        if (answers := self.answers.get(country.code)) is None:
            return Knowledge.NOT_MET
        return Knowledge.KNOWN if answers.endswith(2 * RIGHT) else Knowledge.LEARNING

    def count(self, knowledge: Knowledge, among: Iterable[Country] | None = None) -> int:
        countries = self.countries if among is None else among
        return sum(self.knowledge(country) is knowledge for country in countries)

    @property
    def finished_regions(self) -> set[str]:
        """The regions of which every country is known."""
        unfinished = {c.region for c in self.countries if self.knowledge(c) is not Knowledge.KNOWN}
        return {country.region for country in self.countries} - unfinished

    def gain_since(self, earlier: "Atlas") -> tuple[int, int]:
        """The change in the numbers of countries known (which can fall) and met."""
        known = self.count(Knowledge.KNOWN) - earlier.count(Knowledge.KNOWN)
        return known, earlier.count(Knowledge.NOT_MET) - self.count(Knowledge.NOT_MET)


@cache
def ranked(measure: str) -> dict[str, tuple[Country, int]]:
    """Each country with its rank. Equal figures share one."""
    countries = built_in(None, measure).countries
    figures = sorted((country.figure for country in countries), reverse=True)
    return {country.code: (country, 1 + figures.index(country.figure)) for country in countries}


def aim_at_region(free: FreePlay[Streak], region: str) -> None:
    """Make free play a Practice of a region. Only the built-in countries fill the atlas."""
    free.mode, free.items = PRACTICE, ItemSource()
    free.options[POOL.id] = region


def describe_known(t: Translate, known: int, countries: int) -> str:
    return t.plural("{n} of {all} known", "{n} of {all} known", known, all=countries)
