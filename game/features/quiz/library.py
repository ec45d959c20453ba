"""A teacher's quizzes and sittings in the save."""

import os
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from game.core.model import JsonObject
from game.core.players import same_name
from game.engine.text import N_, UserError, dotted, printable
from game.engine.ui.translation import Translator
from game.features.quiz.marks import Marks, Pupil, Sitting, deal_of
from game.features.quiz.model import MAX_TEXT, Quiz, quiz_of, read_quiz
from game.games.higher_lower.options import MEASURE, POOL
from game.games.higher_lower.rules import RULES
from game.storage.database import Write
from game.storage.queries import first_quiz_rounds
from game.storage.store import Store

_QUIZ, _GROUP = "quiz", "group"  # kinds of document


def countries_name(t: Translator, measure: str, pool: str) -> str:
    return dotted(t(MEASURE.values[measure]), t(POOL.values[pool]))


class Listed(NamedTuple):
    """A line of the list of quizzes. `Library.quiz` reads the rest, which takes longer."""

    id: str
    name: str
    made_at: str
    sittings: list[Sitting]  # newest first


class _Deleted(NamedTuple):
    quiz: Quiz
    groups: dict[str, str]
    rounds: list[Write]


class Library:
    """Every change is stored at once. A deleted quiz stays in memory, for Undo."""

    def __init__(self, store: Store) -> None:
        self._store, self._documents = store, store.documents
        self._kept: dict[str, JsonObject] = {}
        self.deleted: list[_Deleted] = []

    def all(self, t: Translator) -> list[Listed]:
        """Newest first, with those that Higher or Lower dealt."""
        self._store.players.reload()  # a pupil may have been added in another copy of the game
        self._kept = self._documents.all(_QUIZ)
        listed = {
            id: Listed(id, _text(each, "name"), _text(each, "made_at"), [])
            for id, each in self._kept.items()
        }
        for sitting in self._sittings():
            id, first = sitting.quiz_id, sitting.first
            if id not in listed:
                options = (each.value_in(first.setup.options) for each in (MEASURE, POOL))
                name = first.setup.list_name[:MAX_TEXT] or countries_name(t, *options)
                listed[id] = Listed(id, name, first.played_at, [])
            listed[id].sittings.insert(0, sitting)
        return sorted(listed.values(), key=lambda each: each.made_at)[::-1]

    def _sittings(self) -> list[Sitting]:
        groups = {key: _text(each, "name") for key, each in self._documents.all(_GROUP).items()}
        found: dict[str, Sitting] = {}
        for round in first_quiz_rounds(self._store):
            key = Sitting(round).key
            group = groups.get(key, groups.get(deal_of(round.setup), ""))
            found.setdefault(key, Sitting(round, group))
        return list(found.values())

    def quiz(self, listed: Listed) -> Quiz | None:
        """One that is not kept, or is damaged, is read from a sitting."""
        with suppress(UserError):
            quiz = read_quiz(self._kept.get(listed.id))
            return quiz._replace(id=listed.id, made_at=listed.made_at)
        for round in filter(None, (self._store.record(s.first.id) for s in listed.sittings)):
            with suppress(ValueError):
                return quiz_of(*listed[:3], RULES.mode_of(round.setup).new_model(round.setup).pairs)
        return None

    def keep(self, quiz: Quiz) -> Quiz:
        quiz = quiz._replace(id=quiz.id or os.urandom(8).hex())
        self._documents.put(_QUIZ, quiz.id, quiz.to_json() | {"made_at": quiz.made_at})
        return quiz

    def add(self, quiz: Quiz) -> None:
        """Keep a colleague's quiz, unless the very same is here already."""
        wanted, kept = quiz.to_json().items(), self._documents.all(_QUIZ).values()
        if not any(wanted <= each.items() for each in kept):
            self.keep(quiz)

    def delete(self, quiz: Quiz) -> None:
        """Its sittings go with it."""
        sittings = [each for each in self._sittings() if each.quiz_id == quiz.id]
        if (rounds := self.delete_sittings(*sittings)) is not None:
            self._documents.delete(_QUIZ, quiz.id)
            self.deleted.append(_Deleted(quiz, {s.key: s.group for s in sittings}, rounds))

    def undo(self) -> None:
        quiz, groups, rounds = self.deleted.pop()
        self._store.database.write(*rounds, Write("DELETE FROM digests"))
        self.keep(quiz)
        for key, group in groups.items():
            self.name_group(key, group)

    def name_group(self, key: str, name: str) -> None:
        self._documents.put(_GROUP, key, {"name": name})

    def delete_sittings(self, *sittings: Sitting) -> list[Write] | None:
        """Returns the writes that would put their rounds back, or None if they had to stay."""
        ids = [round.id for each in sittings for round in each.rounds(self._store)]
        undo = self._store.eraser.change_rounds(dict.fromkeys(ids)) if ids else []
        for each in sittings if undo else ():
            self._documents.delete(_GROUP, each.key)
        return undo

    def delete_pupil(self, marks: Marks, pupil: Pupil) -> None:
        """A saved player's later attempts go too."""
        rounds = marks.sitting.rounds(self._store) if pupil.seat is None else []
        theirs = dict.fromkeys(each.id for each in rounds if each.player == pupil.round.player)
        self._store.eraser.change_rounds(theirs | {pupil.round.id: pupil.round_without_them()})

    def rename_pupil(self, marks: Marks, pupil: Pupil, name: str) -> None:
        """Raises a UserError if the name is somebody else's."""
        players = self._store.players
        others = [each.name for each in marks.pupils if each is not pupil]
        if pupil.seat is None:
            others += [each.name for each in players.all if each.id != pupil.round.player]
        if not name:
            raise UserError(N_("Type a name with letters or digits."))
        if any(same_name(name, other) for other in others):
            raise UserError(N_("Another pupil has this name."))
        if pupil.seat is None:
            players.keep(players.by_id[pupil.round.player]._replace(name=name))
        else:
            self._store.eraser.change_rounds({pupil.round.id: pupil.renamed(name)})

    def records(self, t: Translator) -> Iterator[JsonObject]:
        """For the command `marks`: each pupil in each sitting, oldest first."""
        sittings = [(sitting, quiz.name) for quiz in self.all(t) for sitting in quiz.sittings]
        for sitting, name in sorted(sittings, key=lambda each: each[0].first.id):
            for pupil in Marks(self._store, sitting).pupils:
                yield {
                    "quiz": name,
                    "given_at": sitting.first.played_at,
                    "group": sitting.group or None,
                    "pupil": pupil.label(t),
                    "right": pupil.right,
                    "asked": pupil.asked,
                    "marks": pupil.marks,
                }


def _text(document: JsonObject, key: str) -> str:
    return printable(str(document.get(key, "")))
