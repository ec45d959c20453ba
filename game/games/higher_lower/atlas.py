"""What a player has learned of each country. It follows from their stored rounds."""

from collections.abc import Iterable
from enum import StrEnum

from game.core.round import Record
from game.countries.builtin import built_in
from game.countries.country import Country
from game.storage.digests import Digest
from game.storage.store import Store

RIGHT, MISSED, ANSWERS_KEPT = "+", "-", 6


class Knowledge(StrEnum):
    """How well a country is known."""

    NOT_MET = "not-met"
    LEARNING = "learning"
    KNOWN = "known"  # right in the last two rounds that asked about it


def note_answers(answers: Digest, record: Record) -> None:
    """A round gives each country one mark, and a miss outweighs a right answer."""
    if not (record.setup.list_id or record.setup.seats):
        details = record.result.details
        marks = dict.fromkeys(details["right"], RIGHT) | dict.fromkeys(details["missed"], MISSED)
        for code, mark in marks.items():
            answers[code] = (answers.get(code, "") + mark)[-ANSWERS_KEPT:]


class Atlas:
    """The latest answers about each built-in country, in any mode and on any measure."""

    def __init__(self, answers: Digest) -> None:
        self.answers, self.countries = answers, built_in().countries

    @classmethod
    def of(cls, store: Store) -> "Atlas":
        return cls(store.digest("higher-lower", "atlas", note_answers))

    def knowledge(self, country: Country) -> Knowledge:
        if (answers := self.answers.get(country.code)) is None:
            return Knowledge.NOT_MET
        return Knowledge.KNOWN if answers.endswith(2 * RIGHT) else Knowledge.LEARNING

    def count(self, knowledge: Knowledge, among: Iterable[Country] | None = None) -> int:
        return sum(self.knowledge(country) is knowledge for country in among or self.countries)
