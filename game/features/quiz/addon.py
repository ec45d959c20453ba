"""What Higher or Lower's screens add for a quiz."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from game.core.challenge import Challenge
from game.core.model import Score, Setup
from game.core.round import Occasion
from game.core.runner import RoundRunner
from game.engine.ui.layout import Node, Row
from game.engine.ui.scene import Replace
from game.engine.ui.theme import Tone
from game.engine.widgets.buttons import button
from game.features.challenge.addon import CodeAddon
from game.features.challenge.model import code_of
from game.features.challenge.scene import open_challenge
from game.features.quiz.model import waiting_quiz
from game.features.tables.entry import TablesFeature
from game.play.addon import Place, first_attempt_note, practice_note
from game.play.arcade import Arcade
from game.play.wording import practice


class QuizAddon(CodeAddon):
    """Adds the quiz's code, which a teacher can hand out unplayed, and a button to its results."""

    code_style = 19, Tone.TEXT

    def __init__(
        self, arcade: Arcade, runner: RoundRunner[Any], results_button: Callable[[], Node]
    ) -> None:
        super().__init__(arcade.services, runner)
        self.arcade, self.waiting = arcade, waiting_quiz(self.services.store)
        self.results_button, self.code = results_button, code_of(runner, self.services.rules)

    def go_on(self, setup: Setup) -> Replace:
        table = (
            self.arcade.feature(TablesFeature).tables.choice_of(setup) if setup.list_id else None
        )
        return Replace(open_challenge(self.arcade, Challenge(setup, Score(0), table)))

    def title(self) -> str:
        return self.services.t("The code of this quiz")

    def subtitle(self) -> str:
        return practice(self.services.t, self.runner.occasion)

    def nodes(self, place: Place) -> Sequence[Node | None]:
        t, occasion = self.services.t, self.runner.occasion
        repeat = practice_note(t) if occasion.is_practice else None
        if place is Place.START_NOTE:
            rule = first_attempt_note(t) if occasion.is_only_attempt else repeat
            return [rule, Row(*self.code_and_button()) if self.code else None]
        if place is Place.START_BUTTONS and self.waiting and occasion is Occasion.FREE:
            return [
                button(
                    "continue-button",
                    t("Continue"),
                    partial(self.go_on, self.waiting),
                    tone=Tone.HIGHLIGHT,
                )
            ]
        if place is Place.RESULT_ROWS:
            return [Row(self.results_button()), repeat]
        return super().nodes(place)
