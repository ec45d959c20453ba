"""The quiz's entry in the catalogue."""

from collections.abc import Callable
from typing import Any

from game.core.model import Setup
from game.core.runner import RoundRunner
from game.core.sources import FreePlay
from game.engine.ui.layout import Node
from game.engine.ui.scene import Push
from game.engine.widgets.buttons import button
from game.features.quiz.model import (
    all_quiz_rounds,
    answers_file,
    has_quizzes,
    latest_quizzes,
    quiz_code,
)
from game.features.tables.entry import TablesFeature
from game.games.higher_lower.quiz.model import QUIZ
from game.play.addon import RoundAddon
from game.play.arcade import Feature
from game.storage.export import ExportFile


class QuizFeature(Feature):
    """A page of results under Records, a file for Export, and a quiz's code on its screens."""

    def open_results(self) -> Push | None:
        from game.features.quiz.scene import QuizScene

        quizzes = latest_quizzes(self.services.store)
        return Push(QuizScene(self.arcade, quizzes, self.code)) if quizzes else None

    def code(self, setup: Setup) -> str:
        if setup.seats:  # a live quiz is not played again
            return ""
        return quiz_code(self.services.rules, self.arcade.feature(TablesFeature).tables, setup)

    def results_button(self) -> Node:
        return button("quiz-button", self.services.t("Quiz results"), self.open_results)

    def records_button(self) -> Node | None:
        return self.results_button() if has_quizzes(self.services.store) else None

    def exports(self) -> list[ExportFile]:
        t, store = self.services.t, self.services.store
        if has_quizzes(store):
            return [answers_file(t, store, all_quiz_rounds(store), self.code)]
        return []

    def round_addon(
        self, runner: RoundRunner[Any], redeal: Callable[[], None]
    ) -> RoundAddon | None:
        if runner.mode.id != QUIZ.id or runner.source.mission:
            return None
        from game.features.quiz.addon import QuizAddon

        return QuizAddon(self.arcade, runner, self.results_button, self.open_live)

    def open_live(self, free: FreePlay[Any], *, on_phones: bool) -> Push:
        """The quiz for a whole class at once: on their phones, or by a show of hands."""
        from game.features.phones.host import Host
        from game.features.quiz.live import LiveScene

        host = Host(self.services, self.args.listen, others=lambda: 0)
        scene = LiveScene(self.arcade, free, host, self.results_button)
        (host.invite if on_phones else scene.start)()
        return Push(scene)
