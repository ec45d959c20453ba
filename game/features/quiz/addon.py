"""What Higher or Lower's screens add for a quiz."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from game.core.challenge import Challenge
from game.core.model import Score, Setup
from game.core.players import Player
from game.core.round import Occasion
from game.core.runner import RoundRunner
from game.core.sources import FreePlay
from game.engine.gfx import icons
from game.engine.ui.adaptive import Flow
from game.engine.ui.layout import Node, Row
from game.engine.ui.scene import Open, Push, Replace
from game.engine.ui.theme import Tone
from game.engine.widgets.buttons import button
from game.features.challenge.addon import CodeAddon
from game.features.challenge.model import code_of
from game.features.challenge.scene import open_challenge
from game.features.phones.invitation import phones_button
from game.features.players.naming import ask_for_new_player
from game.features.quiz.model import waiting_quiz, yet_to_play
from game.features.tables.entry import TablesFeature
from game.play.addon import Place, first_attempt_note, practice_note
from game.play.arcade import Arcade
from game.play.choice import Choice, ChoiceScene
from game.play.wording import player_name, practice


class QuizAddon(CodeAddon):
    """Adds the quiz's code, which a teacher can hand out unplayed, and a button to its results."""

    code_style = 19, Tone.TEXT

    def __init__(
        self,
        arcade: Arcade,
        runner: RoundRunner[Any],
        results_button: Callable[[], Node],
        open_live: Callable[..., Push],
    ) -> None:
        super().__init__(arcade.services, runner)
        self.arcade, self.waiting = arcade, waiting_quiz(self.services.store)
        self.open_live = open_live
        self.results_button, self.code = results_button, code_of(runner, self.services.rules)

    def next_pupil(self) -> Push:
        """Hand the same quiz to a saved player who has not had it, or to a new one."""
        services, t, setup = self.services, self.services.t, self.runner.model.setup

        def open_quiz() -> Open:
            challenge = Challenge(setup, Score(0), self.runner.source.table())
            return Open(open_challenge(self.arcade, challenge))

        def hand_over(player: Player) -> Open:
            services.switch_player(player)
            return open_quiz()

        ask_for_name = partial(ask_for_new_player, services, t("Next pupil"), open_quiz)
        waiting = enumerate(yet_to_play(services.store, setup))
        choices = [
            Choice(f"pupil-{n}", player_name(t, each), partial(hand_over, each))
            for n, each in waiting
        ]
        new = Choice("add-player-button", t("New player"), ask_for_name, icon=icons.PLUS)
        if choices:
            return Push(ChoiceScene(services, t("Next pupil"), [*choices, new]))
        return ask_for_name()

    def live_buttons(self) -> list[Node]:
        t, free = self.services.t, self.runner.source
        if not isinstance(free, FreePlay):
            return []
        hands = button(
            "hands-button", t("Show of hands"), partial(self.open_live, free, on_phones=False)
        )
        return [phones_button(t, partial(self.open_live, free, on_phones=True)), hands]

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
            code = [Row(*self.code_and_button())] if self.code else []
            return [rule, Flow(*self.live_buttons(), *code, gap=14)]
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
            return [
                Flow(
                    button("next-pupil-button", t("Next pupil"), self.next_pupil),
                    self.results_button(),
                ),
                repeat,
            ]
        return super().nodes(place)
