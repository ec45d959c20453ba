"""Reflex Click's screens, and the view of each of its modes."""

from typing import Any

from game.engine.ui.adaptive import by_text_size, dropped_first
from game.engine.ui.layout import Column, Node, Row, Sized
from game.engine.ui.pictures import Picture
from game.engine.ui.sizes import Length
from game.engine.ui.widget import Widget
from game.engine.widgets.panels import also_known_as
from game.games.reflex.art import COLOURS, ShakenArt
from game.games.reflex.beat.model import BEAT
from game.games.reflex.beat.view import BeatView
from game.games.reflex.charts import histogram
from game.games.reflex.classic.model import CLASSIC
from game.games.reflex.classic.view import ClassicView
from game.games.reflex.duel.model import REFLEX_DUEL
from game.games.reflex.duel.view import ReflexDuelView
from game.games.reflex.figures import lead_line
from game.games.reflex.model import GREEN, NEUTRAL, Circle, Ending
from game.games.reflex.reaction.model import REACTION
from game.games.reflex.reaction.view import ReactionView
from game.games.reflex.rules import RULES
from game.games.reflex.survival.model import SURVIVAL
from game.games.reflex.survival.view import SurvivalView
from game.games.reflex.targets.model import TARGETS
from game.games.reflex.targets.view import TargetsView
from game.games.reflex.view import CircleView, ReflexSound
from game.play.game import ModeView, Screens
from game.play.game_scene import GameScene
from game.play.layout import Flanked
from game.play.mascot.art import MascotArt
from game.play.mascot.model import Mood
from game.play.mascot.widgets import ASPECT, TAIL_DOWN, bubble


class ReflexScene(GameScene[Circle]):
    """Reflex Click's screens. Here the mascot is the circle."""

    round_view: CircleView[Any]

    @property
    def score(self) -> int:
        return self.runner.model.points

    def update(self, ms: int) -> None:
        model = self.runner.model
        was_safe = model.is_safe
        super().update(ms)
        if was_safe and not model.is_safe and model.colour is GREEN:
            self.round_view.sound(ReflexSound.TICK)  # for whoever cannot see the face change
            self.redraw()

    def host(self, mood: Mood, height: Length) -> Node:
        model = self.runner.model
        colour = self.round_view.result_colour if model.over else COLOURS[NEUTRAL]
        kind = ShakenArt if model.outcome is Ending.HIT_RED else MascotArt
        art = kind(mood, colour, has_rays=model.over and mood in (Mood.PROUD, Mood.CHEERING))
        circle = Widget("circle", "circle", state=NEUTRAL.value, art=art)
        return also_known_as("mascot", Picture(circle, ASPECT, 64, height), state=mood.value)

    def play_view(self) -> Node:
        view, count = self.round_view, self.runner.count
        stage = view.stage.grey(str(count)) if count else view.circle()
        # Large text lifts Start Game, and the circle must not come where that button was.
        stage = by_text_size(stage, Column(stage, Sized(Node(), min_height=36), gap=0))
        right = Column(view.remarks(), view.pressure(), lead_line(self.t, view.lead()), gap=8)
        return self.play_screen(Flanked(view.counter(), stage, right, share=view.stage_share))

    def result_rows(self) -> list[Node | None]:
        view = self.round_view
        score = also_known_as("score", view.final_score(), view.model.points)
        return [self.headline_row(), self.stars_row(), score, view.verdict(), view.round_picture()]

    def result_stage(self, offer: Node | None) -> Node:
        says = offer or bubble(self.remark(), TAIL_DOWN)
        return Column(dropped_first(says), self.host(self.mood, 430), gap=10)

    def button_row(self, before: list[Node], main: Node, after: list[Node]) -> Node:
        """The main button keeps away from where the circle will be, for a double click's sake."""
        return Row(*before, *after, main, gap=22)

    def again_button(self) -> tuple[str, str]:
        """Classic's result has the very button of its start."""
        is_classic = self.runner.mode.id == CLASSIC.id and not self.next_step
        return "start-button", self.t("Start Game") if is_classic else self.t("Play Again")


SCREENS = Screens(
    RULES,
    ReflexScene,
    views=[
        ModeView(CLASSIC, ClassicView, "bolt"),
        ModeView(REACTION, ReactionView, "stopwatch"),
        ModeView(SURVIVAL, SurvivalView, "heart"),
        ModeView(TARGETS, TargetsView, "target"),
        ModeView(BEAT, BeatView, "drum"),
        ModeView(REFLEX_DUEL, ReflexDuelView, "bolt"),
    ],
    chart=histogram,
)
