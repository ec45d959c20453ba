"""What Higher or Lower's screens add for a quiz."""

from collections.abc import Callable, Sequence
from typing import Any

from game.core.runner import RoundRunner
from game.engine.ui.adaptive import Flow
from game.engine.ui.layout import Node, Row
from game.engine.ui.theme import Tone
from game.features.challenge.addon import CodeAddon
from game.features.challenge.model import code_of
from game.play.addon import Place, first_attempt_note, practice_note
from game.play.wording import practice
from game.services import Services


class QuizAddon(CodeAddon):
    """Adds the quiz's code, which a teacher can hand out unplayed, and a button to its results."""

    code_style = 19, Tone.TEXT

    def __init__(
        self, services: Services, runner: RoundRunner[Any], results_button: Callable[[], Node]
    ) -> None:
        super().__init__(services, runner)
        self.results_button, self.code = results_button, code_of(runner, services.rules)

    def title(self) -> str:
        return self.services.t("The code of this quiz")

    def subtitle(self) -> str:
        return practice(self.services.t, self.runner.occasion)

    def nodes(self, place: Place) -> Sequence[Node | None]:
        t, occasion = self.services.t, self.runner.occasion
        repeat = practice_note(t) if occasion.is_practice else None
        if place is Place.START_NOTE:
            return [first_attempt_note(t) if occasion.is_only_attempt else repeat]
        if place is Place.START_PICTURE and self.code:
            return [Flow(*self.code_and_button(), gap=6)]
        if place is Place.RESULT_ROWS:
            return [Row(self.results_button()), repeat, *super().nodes(place)]
        return super().nodes(place)
