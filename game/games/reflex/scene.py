"""Reflex Click's screens, and the view of each of its modes."""

from typing import Any

from game.core.runner import RoundState
from game.engine.ui.adaptive import by_shape, by_text_size, dropped_first
from game.engine.ui.layout import Column, Node, Row, entering
from game.engine.ui.theme import Tone
from game.engine.ui.widget import Entrance
from game.engine.widgets.text import caption, text
from game.games.reflex.charts import histogram
from game.games.reflex.classic.model import CLASSIC
from game.games.reflex.classic.view import ClassicView
from game.games.reflex.duel.model import REFLEX_DUEL
from game.games.reflex.duel.view import ReflexDuelView
from game.games.reflex.figures import lead_lines, pip_row
from game.games.reflex.layout import AroundTheCircle
from game.games.reflex.model import GREEN, Circle
from game.games.reflex.reaction.model import REACTION
from game.games.reflex.reaction.view import ReactionView
from game.games.reflex.rules import RULES
from game.games.reflex.survival.model import SURVIVAL
from game.games.reflex.survival.view import SurvivalView
from game.games.reflex.view import CircleView, ReflexSound
from game.play.awards import award_rows
from game.play.game import ModeView, Screens
from game.play.game_scene import GameScene
from game.play.result import comparison


class ReflexScene(GameScene[Circle]):
    """Reflex Click's screens. The circle stays in the middle, from the start to the result."""

    round_view: CircleView[Any]
    finale_anchor = "timer-ring"

    def update(self, ms: int) -> None:
        model = self.runner.model
        was_safe = model.is_safe
        super().update(ms)
        if was_safe and not model.is_safe and model.colour is GREEN:
            self.round_view.sound(ReflexSound.TICK)  # so that the inner ring can be heard

    def start_view(self) -> Node:
        view, (number, words) = self.round_view, self.round_view.goal()
        goal = Column(
            caption("goal", str(number), 140, Tone.DARK, bold=True),
            text("goal-words", words, 26, rows=2, tone=Tone.DARK, speech=f"{number} {words}"),
            gap=-19,
        )
        rules = self.rule_rows(*map(self.t, view.sound_guide))
        layout = AroundTheCircle(
            view.stage.resting(),
            left=self.column("options", *self.mode_cards(), *self.option_rows()),
            right=self.column("rules", *rules, gap=30),
            on_circle=goal,
            under=Row(self.start_button()),
            sides_may_cover_footer=True,
        )
        return self.screen(layout)

    def play_view(self) -> Node:
        t, view, lead = self.t, self.round_view, self.round_view.lead()
        if self.runner.state is RoundState.COUNTING_IN:
            stage = view.stage.counting_in(self.runner.count)
        else:
            stage = view.stage.live(view.word())
        layout = AroundTheCircle(
            stage,
            left=lead and by_shape(lead_lines(t, lead, align=1), lead_lines(t, lead, align=0.5)),
            right=by_shape(view.remarks(align=0), view.remarks(align=0.5)),
            under=pip_row(view.pips()),
            tall_side_height=230,
        )
        return self.play_screen(layout)

    def result_view(self) -> Node:
        """The result, on the circle. With large text, its lesser lines go beside the circle."""
        t, view, runner = self.t, self.round_view, self.runner
        rows, facts = view.result_rows(runner.has_best_to_cheer), view.facts()
        verdict = Column(*rows, dropped_first(comparison(t, runner, Tone.DARK)), gap=6)
        moved = (by_text_size(None, row) for row in (*facts, comparison(t, runner)))
        appearing = Entrance(offset=(0, 14), delay_ms=view.stage.hold_ms, fades=True)
        layout = AroundTheCircle(
            view.stage.resting(),
            left=Column(view.round_picture(), *map(dropped_first, facts)),
            right=self.result_column(*award_rows(t, runner.award, large=True), *moved),
            on_circle=entering(verdict, appearing),
        )
        return self.screen(layout, self.result_footer(centred=True))

    def again_button(self) -> tuple[str, str]:
        return "start-button", self.t("Play Again") if self.next_step else self.t("Start Game")


SCREENS = Screens(
    RULES,
    ReflexScene,
    views=[
        ModeView(CLASSIC, ClassicView),
        ModeView(REACTION, ReactionView),
        ModeView(SURVIVAL, SurvivalView),
        ModeView(REFLEX_DUEL, ReflexDuelView),
    ],
    chart=histogram,
)
