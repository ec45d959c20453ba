"""The quiz's entry in the catalogue."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.arcade import Feature, OptionRow, ResultExtras, RoundExtras, Unfinished
from game.core.challenge import group_code
from game.core.model import Setup
from game.core.runner import RoundRunner
from game.core.sources import FreePlay
from game.engine.ui.adaptive import Flow
from game.engine.ui.layout import Node, Row
from game.engine.ui.scene import Push
from game.engine.widgets.buttons import button
from game.features.room.entry import RoomFeature
from game.features.tables.entry import TablesFeature
from game.storage.export import ExportFile
from game.storage.queries import all_quiz_rounds, has_quizzes


class QuizFeature(Feature):
    """A page of results under Records, a file for Export, and a quiz's code on its screens."""

    def _open_results(self) -> Push | None:
        from game.features.quiz.model import latest_quizzes
        from game.features.quiz.scene import QuizScene

        quizzes = latest_quizzes(self.services.store)
        return Push(QuizScene(self.arcade, quizzes, self.code)) if quizzes else None

    def code(self, setup: Setup) -> str:
        from game.features.quiz.model import quiz_code

        if setup.seats:  # a live quiz is not played again
            return ""
        return quiz_code(self.services.rules, self.arcade.feature(TablesFeature).tables, setup)

    def _results_button(self) -> Node:
        return button("quiz-button", self.services.t("Quiz results"), self._open_results)

    def records_button(self) -> Node | None:
        return self._results_button() if has_quizzes(self.services.store) else None

    def exports(self) -> list[ExportFile]:
        from game.features.quiz.model import answers_file

        t, store = self.services.t, self.services.store
        if has_quizzes(store):
            return [answers_file(t, store, all_quiz_rounds(store), self.code)]
        return []

    def round_extras(self, runner: RoundRunner[Any]) -> RoundExtras | None:
        from game.features.quiz.extras import quiz_extras

        source, results = runner.source, self._results_button()
        if runner.mode.id == "live-quiz":
            return RoundExtras(result=lambda record: ResultExtras([Row(results)]))
        if runner.mode.id != "quiz" or source.mission:
            return None
        phones = self._phones_button(source) if isinstance(source, FreePlay) else None
        return quiz_extras(self.arcade, runner, phones, results)

    def option_rows(self, free: FreePlay[Any], on_change: Callable[[], None]) -> list[OptionRow]:
        from game.features.challenge.extras import code_row
        from game.features.quiz.live import open_live_quiz

        if free.mode.id != "quiz":
            return []
        t, rules = self.services.t, self.services.rules
        hands = button(
            "hands-button",
            t("Show of hands"),
            partial(open_live_quiz, self.arcade, free, by_hands=True),
        )
        rows = [OptionRow(t("Class"), Flow(self._phones_button(free), hands))]
        if free.table() or not free.setup().list_id:
            code = group_code(free.deal(1.0), free.table(), rules)
            rows.append(
                OptionRow(
                    t("Code"), code_row(self.services, t("The code of this quiz"), code) or Node()
                )
            )
        return rows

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

    def _phones_button(self, free: FreePlay[Any]) -> Node:
        from game.features.quiz.live import invite_class
        from game.features.room.invitation import phones_button

        return phones_button(self.services.t, partial(invite_class, self.arcade, free))
