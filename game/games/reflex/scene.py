"""Reflex Click's screens, and its entry in the catalogue."""

from collections.abc import Sequence
from typing import Any

from game.core.round import Record
from game.core.runner import RoundState
from game.core.text import N_
from game.games.reflex.art import EmblemArt
from game.games.reflex.charts import histogram
from game.games.reflex.model import ReflexModel
from game.games.reflex.rules import CLASSIC, RULES
from game.games.reflex.view import CircleView, view_of
from game.scenes.game import Game
from game.scenes.game_scene import GameScene
from game.scenes.page import Hint
from game.scenes.settings import SettingsScene
from game.ui.layout import Flow, Node
from game.ui.scene import Push
from game.ui.theme import rgb
from game.ui.viewport import Viewport
from game.ui.widget import Widget
from game.widgets.buttons import button
from game.widgets.text import note

HINT = Hint(
    N_("Click the circle on green"),
    N_("Tap the circle on green"),
    N_("Press {hit} on green"),
    spoken=False,
)
LOSSES_BEFORE_TIP = 3


class ReflexScene(GameScene[ReflexModel]):
    """Besides showing the round, it tells the model when each colour has reached the screen."""

    round_view: CircleView[Any]
    keeps_losing = False

    def on_shown(self, widgets: Sequence[Widget]) -> None:
        if any(w.id == "circle" and w.state == self.runner.model.colour for w in widgets):
            self.play("shown")

    def on_finished(self, record: Record) -> None:
        super().on_finished(record)
        latest = self.services.store.latest(record.leaderboard_key, LOSSES_BEFORE_TIP)
        self.keeps_losing = sum(not round.result.won for round in latest) == LOSSES_BEFORE_TIP

    def start_view(self, viewport: Viewport) -> Node:
        spoken = [
            self.t("A high chime means green, and a low buzz means red."),
            self.hint_text(viewport, HINT),
        ]
        return self.start_screen(viewport, self.round_view.small_circle(), spoken=spoken)

    def play_view(self, viewport: Viewport) -> Node:
        if self.runner.state is RoundState.COUNTING_IN:
            board = self.round_view.count_in(viewport, self.runner.count)
        else:
            board = self.round_view.board(viewport)
        return self.play_screen(viewport, board, HINT)

    def result_view(self, viewport: Viewport, record: Record) -> Node:
        can_relax = record.setup.mode == CLASSIC.id and record.setup.pace == 1
        tip = self.relaxed_timing_tip() if can_relax and self.keeps_losing else None
        picture = self.round_view.result_picture()
        return self.result_screen(viewport, record, picture, main=self.start_button(), tip=tip)

    def relaxed_timing_tip(self) -> Node:
        def open_settings() -> Push:
            return Push(SettingsScene(self.services, first="pace"))

        tip = note("relaxed-tip", self.t("Too fast? Relaxed timing gives you longer."))
        return Flow(tip, button("settings-button", self.t("Settings"), open_settings))


GAME = Game(
    rules=RULES,
    accent=rgb("#5cffb0"),
    emblem=EmblemArt(),
    scene=ReflexScene,
    round_view=view_of,
    chart=histogram,
)
