"""A teacher's quiz: its questions, the ways to change them, and the file that hands it on."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain, combinations
from typing import Any, NamedTuple

from game.core.model import JsonObject
from game.core.rng import Rng
from game.countries.country import MAX_DEALT, Country, is_fair, ratio
from game.engine.text import N_, UserError, printable
from game.games.higher_lower.dealing import sample
from game.games.higher_lower.model import IN_PAIRS

FEWEST, USUAL, MOST = 5, 10, 30  # questions
MAX_TEXT = 60  # characters of a name or a wording
FORMAT, _VERSION = "wits-arcade-quiz", 1
_TRIED, _TOO_EASY = 40, 10  # entries for each new question; and a ratio that anyone would guess

Pair = tuple[Country, Country]  # the one whose figure is shown, and the one that is asked about


class Quiz(NamedTuple):
    """It has its own copy of the entries, so it needs no table. A change makes a new Quiz."""

    id: str
    name: str
    made_at: str
    table: str = ""  # what the entries came from, in words
    wording: str = ""  # in place of the entries' usual question
    entries: tuple[Country, ...] = ()  # what new questions are made of
    questions: tuple[Pair, ...] = ()

    def with_count(self, count: int, rng: Rng) -> "Quiz":
        """With so many questions, or as many as the entries give. The first ones stay."""
        count = min(MOST, max(FEWEST, count))
        questions = list(self.questions[:count])
        while len(questions) < count and (pair := _new_pair(self.entries, questions, rng)):
            questions.append(pair)
        return self._replace(questions=tuple(questions))

    def with_questions(self, pairs: Iterable[Pair], rng: Rng) -> "Quiz":
        """With the questions of a round, and further ones if those are too few."""
        questions = _without_wording(pairs)
        return self._replace(questions=questions).with_count(len(questions), rng)

    def replaced(self, index: int, rng: Rng) -> "Quiz":
        """With another question in one place. It is the same quiz if no pair is left."""
        questions = list(self.questions)
        questions[index] = _new_pair(self.entries, questions, rng) or questions[index]
        return self._replace(questions=tuple(questions))

    def with_table(self, table: str, entries: Sequence[Country], rng: Rng) -> "Quiz":
        """With a table's figures. A question stays if the table has both of its names.

        Raises a UserError if the table gives too few questions.
        """
        by_name = {each.name: each for each in entries}
        found = [(by_name.get(a.name), by_name.get(b.name)) for a, b in self.questions]
        kept = [(a, b) if a and b and _has_answer(a, b) else None for a, b in found]
        others = sample(MAX_DEALT, entries, rng.below(2**20))
        pool = tuple(dict.fromkeys(chain(*filter(None, kept), others)))
        for place, pair in enumerate(kept):
            kept[place] = pair or _new_pair(pool, [*filter(None, kept)], rng)
        asks_the_same = any(old.measure == new.measure for old in self.entries[:1] for new in pool)
        wording = self.wording if asks_the_same else ""
        quiz = self._replace(table=table, wording=wording, entries=pool)
        quiz = quiz._replace(questions=tuple(filter(None, kept)))
        quiz = quiz.with_count(len(self.questions) or USUAL, rng)
        if len(quiz.questions) < FEWEST:
            raise UserError(N_("A quiz needs at least four entries with different figures."))
        return quiz

    def shared_with(self, other: "Quiz") -> int:
        """How many questions the two have in common, whatever their figures."""
        mine, theirs = ({(a.name, b.name) for a, b in each.questions} for each in (self, other))
        return len(mine & theirs)

    def items(self) -> tuple[JsonObject, ...]:
        """The questions as a round is dealt them."""
        entries = (each._replace(question=self.wording) for each in chain(*self.questions))
        return tuple(each.to_json() | {IN_PAIRS: True} for each in entries)

    def to_json(self) -> JsonObject:
        """All but its id and its date, which are this computer's own."""
        entries = dict.fromkeys(chain(self.entries, *self.questions))
        places = {entry: place for place, entry in enumerate(entries)}
        return {
            "format": FORMAT,
            "version": _VERSION,
            "name": self.name,
            "table": self.table,
            "wording": self.wording,
            "entries": [each.to_json() for each in entries],
            "questions": [[places[a], places[b]] for a, b in self.questions],
        }


def quiz_of(id: str, name: str, made_at: str, pairs: Sequence[Pair]) -> Quiz:
    """The quiz that a round has asked."""
    questions = _without_wording(pairs)
    entries = tuple(dict.fromkeys(chain(*questions)))
    return Quiz(id, name, made_at, name, pairs[0][0].question, entries, questions)


def _without_wording(pairs: Iterable[Pair]) -> tuple[Pair, ...]:
    return tuple((a._replace(question=""), b._replace(question="")) for a, b in pairs)


def read_quiz(document: Any) -> Quiz:
    """Raises a UserError for anything but what `to_json` writes, since a file may be anybody's."""
    try:
        if document["format"] == FORMAT and document["version"] > _VERSION:
            raise UserError(N_("This quiz needs a newer version of Wits Arcade."))
        entries = dict(enumerate(map(Country.from_json, document["entries"])))
        questions = tuple((entries[a], entries[b]) for a, b in document["questions"])
        name, table, wording = (printable(document[key]) for key in ("name", "table", "wording"))
        is_sound = document["format"] == FORMAT and len(entries) <= 2 * MAX_DEALT
        if not (is_sound and name and 0 < len(questions) <= MOST):
            raise ValueError
    except (ValueError, TypeError, LookupError, AttributeError):
        raise damaged() from None
    texts = name[:MAX_TEXT], "", table[:200], wording[:MAX_TEXT]
    return Quiz("", *texts, tuple(entries.values()), questions)


def damaged() -> UserError:
    return UserError(N_("This quiz is damaged. Ask for a new copy."))


def _has_answer(a: Country, b: Country) -> bool:
    """Equal figures have no right answer, and nor have years or ranges that overlap."""
    return a.figure != b.figure and (a.has_ratio or is_fair(a, b))


def _new_pair(entries: Sequence[Country], asked: Sequence[Pair], rng: Rng) -> Pair | None:
    """A pair that is not asked yet: fair if possible, of fresh entries, and not too far apart."""
    uses, taken = Counter(chain(*asked)), set(map(frozenset, asked))
    fresh = sorted(rng.shuffled(entries), key=uses.__getitem__)
    unlike = [each for each in fresh[_TRIED:] if each.figure != fresh[0].figure][:1]  # if all tie
    pairs = (pair for pair in combinations(fresh[:_TRIED] + unlike, 2) if _has_answer(*pair))

    def faults(pair: Pair) -> tuple[bool, int, bool, float]:
        is_easy = ratio(*pair) > _TOO_EASY
        return not is_fair(*pair), uses[pair[0]] + uses[pair[1]], is_easy, rng.random()

    best = min((pair for pair in pairs if frozenset(pair) not in taken), key=faults, default=None)
    return best and (best if rng.chance(0.5) else (best[1], best[0]))
