"""The quiz's entry in the catalogue."""

from argparse import Namespace
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.arcade import Arcade, Feature, MenuTile, OptionRow, ResultExtras, RoundExtras, Unfinished
from game.core.challenge import group_code
from game.core.model import JsonObject
from game.core.round import Record
from game.core.runner import RoundRunner
from game.core.sources import FreePlay
from game.engine.ui.adaptive import Flow
from game.engine.ui.scene import Push
from game.engine.ui.translation import translator
from game.engine.ui.widget import Action, SceneChange
from game.engine.widgets.buttons import button
from game.features.room.entry import RoomFeature
from game.features.tables.entry import QuizMaker, TablesFeature
from game.storage.store import Store

if TYPE_CHECKING:
    from game.features.quiz.desk import Desk
    from game.features.quiz.model import Quiz
    from game.features.tables.reader.reading import OwnList


class QuizFeature(Feature):
    """The door to Class, quizzes' files, and what the rounds of a quiz have on their screens."""

    def __init__(self, arcade: Arcade, args: Namespace) -> None:
        super().__init__(arcade, args)
        self._desk: Desk | None = None
        self._offer_to_tables()

    @property
    def desk(self) -> "Desk":
        from game.features.quiz.desk import Desk
        from game.features.quiz.scene import ClassScene

        self._desk = self._desk or Desk(self.arcade, ClassScene)
        return self._desk

    def menu_tile(self) -> MenuTile:
        t = self.services.t
        line = t("Quizzes and marks")
        return MenuTile("class-button", t("Class"), line, "school", lambda: self.desk.open())

    def _offer_to_tables(self) -> None:
        def make(own: "OwnList") -> SceneChange:
            from game.features.quiz.editor import quiz_from_table

            return quiz_from_table(self.desk, own)

        def is_wanted() -> bool:
            return bool(self._desk and self._desk.is_open)

        self.arcade.feature(TablesFeature).quiz_maker = QuizMaker(make, is_wanted)

    def read_file(self, path: Path) -> Action | None:
        from game.features.quiz.files import read_quiz_file

        def add(quiz: "Quiz") -> SceneChange:
            self.desk.library.add(quiz._replace(made_at=self.desk.timestamp()))
            self.services.notices.post(self.services.t("“{name}” is in the list.", name=quiz.name))
            return self.desk.from_the_list()

        quiz = read_quiz_file(path)
        return quiz and partial(add, quiz)

    @staticmethod
    def marks(store: Store) -> Iterable[JsonObject]:
        from game.features.quiz.library import Library

        return Library(store).records(translator("en"))

    def round_extras(self, runner: RoundRunner[Any]) -> RoundExtras | None:
        source, t = runner.source, self.services.t
        if runner.mode.id == "live-quiz":

            def result(record: Record) -> ResultExtras:
                marks = button("marks-button", t("Marks"), partial(self._open_marks, record))
                return ResultExtras(button=marks if runner.model.is_worth_keeping else None)

            return RoundExtras(result=result)
        if runner.mode.id != "quiz" or source.mission:
            return None
        from game.features.quiz.extras import quiz_extras

        return quiz_extras(self.arcade, runner)

    def _open_marks(self, round: Record) -> SceneChange:
        from game.features.quiz.marks import Sitting
        from game.features.quiz.marks_scene import MarksScene

        desk, id = self.desk, Sitting(round).quiz_id
        return desk.from_the_list(partial(desk.guarded, lambda: Push(MarksScene(desk, id))))

    def option_rows(self, free: FreePlay[Any], on_change: Callable[[], None]) -> list[OptionRow]:
        from game.features.challenge.extras import code_row
        from game.features.quiz.live import invite_class
        from game.features.room.invitation import phones_button

        if free.mode.id != "quiz":
            return []
        t, has_code = self.services.t, free.table() or not free.setup().list_id
        code = group_code(free.deal(1.0), free.table(), self.services.rules) if has_code else ""
        phones = phones_button(t, partial(invite_class, self.arcade, free))
        code_and_copy = code_row(self.services, t("The code of this quiz"), code)
        return [OptionRow(t("Quiz"), Flow(code_and_copy, phones))]

    def unfinished(self) -> Unfinished | None:
        if not self.services.store.journal.left_behind("live-quiz"):
            return None
        from game.features.quiz.live import open_live_quiz
        from game.features.quiz.live_model import is_by_hands, waiting_live_quiz

        services, host = self.services, self.arcade.feature(RoomFeature).host
        if (round := waiting_live_quiz(services.store, services.now(), host.seat_ids())) is None:
            return None

        def go_on() -> Push | None:
            by_hands = is_by_hands(round.setup)
            if not ((by_hands or host.reopen()) and services.store.journal.take(round)):
                return None
            later = self.arcade.free_play(self.arcade.game(round.setup.game).rules, "quiz")
            return open_live_quiz(self.arcade, later, by_hands, round)

        return Unfinished(services.t("Your quiz is not over."), go_on)
