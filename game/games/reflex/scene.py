"""Reflex Click's screens."""

from typing import Any

from game.core.round import Record
from game.core.runner import RoundState
from game.core.text import N_
from game.games.reflex.charts import histogram
from game.games.reflex.model import GREEN, Circle
from game.games.reflex.modes import view_of
from game.games.reflex.rules import CLASSIC
from game.games.reflex.view import CircleView, ReflexSound
from game.scenes.awards import award_rows
from game.scenes.game import Screens
from game.scenes.game_scene import GameScene
from game.scenes.page import Hint
from game.scenes.regions import Area, Regions
from game.scenes.result import comparison
from game.scenes.settings import SettingsScene
from game.ui.layout import Column, Node, Row, Zoomed, entering
from game.ui.scene import Push
from game.ui.theme import Tone
from game.ui.viewport import Box, Viewport
from game.ui.widget import Entrance
from game.widgets.buttons import button
from game.widgets.text import text

CLASSIC_HINT = Hint(
    N_("Click fast on green, and stop when the inner ring runs out"),
    N_("Tap fast on green, and stop when the inner ring runs out"),
    N_("Press {hit} fast on green, and stop when the inner ring runs out"),
    spoken=False,
)
ONE_HIT_HINT = Hint(
    N_("Click the circle on green"),
    N_("Tap the circle on green"),
    N_("Press {hit} on green"),
    spoken=False,
)
LOSSES_BEFORE_TIP = 3
# The text on the circle is written for a stage of this size, and grows with it.
STAGE_SIZE = 500


def stage_and_sides(regions: Regions) -> tuple[Box, Box, Box]:
    """The square that the circle keeps from the start to the result, and the boxes around it."""
    body = regions.body
    if regions.tall:
        upper, lower = body.split_down(body.h * 0.6, 8)
        size = min(upper.w * 0.86, upper.h - 30)
        return upper.centred(size, size), *lower.split_across(lower.w / 2 - 12, 24)
    size = min(body.h, body.w * 0.42)
    side = (body.w - size) / 2 - 28
    return (
        body.centred(size, size),
        body._replace(w=side),
        body._replace(x=body.right - side, w=side),
    )


def on_the_circle(stage: Box, *rows: Node | None) -> Area:
    return stage.centred(stage.w * 0.64, stage.h * 0.66), Zoomed(
        Column(*rows, gap=6), stage.w / STAGE_SIZE
    )


class ReflexScene(GameScene[Circle]):
    """The circle stays in the middle."""

    round_view: CircleView[Any]
    finale_anchor = "timer-ring"
    keeps_losing = False

    def update(self, ms: int) -> None:
        was_safe = self.round_view.is_safe
        super().update(ms)
        if was_safe and not self.round_view.is_safe and self.runner.model.colour is GREEN:
            self.round_view.sound(ReflexSound.TICK)  # the inner ring, for whoever plays by ear

    def on_finished(self, record: Record) -> None:
        super().on_finished(record)
        latest = self.services.store.latest(record.leaderboard_key, LOSSES_BEFORE_TIP)
        self.keeps_losing = sum(not round.result.won for round in latest) == LOSSES_BEFORE_TIP

    def new_round(self) -> None:
        super().new_round()
        self.hint = CLASSIC_HINT if self.runner.mode.id == CLASSIC.id else ONE_HIT_HINT

    def start_view(self, viewport: Viewport, regions: Regions) -> Node:
        (stage, left, right), (number, words) = stage_and_sides(regions), self.round_view.goal()
        goal = Column(
            text("goal", str(number), 140, bold=True, rows=1, tone=Tone.DARK, speech=""),
            text("goal-words", words, 26, rows=2, tone=Tone.DARK, speech=f"{number} {words}"),
            gap=-19,
        )
        if regions.is_enlarged and not regions.tall:
            left, right = map(regions.down_to_the_hint, (left, right))
        sounds = [self.t("A high chime means green, and a low buzz means red.")]
        if self.runner.mode.id == CLASSIC.id:
            sounds.append(self.t("A tick means that the inner ring has run out."))
        return self.screen(
            viewport,
            regions,
            (stage, self.round_view.stage()),
            on_the_circle(stage, goal),
            (left, self.column(viewport, "options", *self.mode_cards())),
            (right, self.column(viewport, "rules", *self.rule_rows(viewport, *sounds), gap=30)),
            (regions.footer.centred(stage.w, regions.footer.h), Row(self.start_button())),
        )

    def play_view(self, viewport: Viewport, regions: Regions) -> Node:
        view, (stage, left, right) = self.round_view, stage_and_sides(regions)
        if regions.tall:
            left, right = left._replace(h=min(left.h, 230)), right._replace(h=min(right.h, 230))
        counting = self.runner.state is RoundState.COUNTING_IN
        circle = view.counting_circle(self.runner.count) if counting else view.live_circle()
        return self.screen(
            viewport,
            regions,
            (stage, view.stage(circle)),
            (left, view.lead_lines(align=0.5 if regions.tall else 1)),
            (right, view.remarks(align=0.5 if regions.tall else 0)),
            (regions.footer, view.pip_row()),
            header=self.play_header(),
            hint=self.hint,
        )

    def result_view(self, viewport: Viewport, regions: Regions) -> Node:
        view, (stage, left, right) = self.round_view, stage_and_sides(regions)
        # Text on the circle does not grow, so enlarged text has the comparison beside it.
        is_enlarged = regions.is_enlarged
        against_best = comparison(self.t, self.runner, Tone.QUIET if is_enlarged else Tone.DARK)
        verdict = Column(
            *view.result_rows(self.runner.is_new_best), None if is_enlarged else against_best, gap=6
        )
        appearing = Entrance(offset=(0, 14), delay_ms=view.hold_ms, fades=True)
        picture = view.round_picture()
        beside = award_rows(
            self.t, self.runner.award, stacked=True, size=60 if is_enlarged else 132
        )
        if is_enlarged:
            beside += [*view.facts(), against_best]
        else:
            picture = Column(picture, *view.facts())
        return self.screen(
            viewport,
            regions,
            (stage, view.stage()),
            on_the_circle(stage, entering(verdict, appearing)),
            (left, picture),
            (right, self.result_column(viewport, regions, *beside, self.relaxed_timing_tip())),
            *self.result_footer(viewport, regions, centred=True),
        )

    def again_button(self) -> tuple[str, str]:
        return "start-button", self.t("Play Again") if self.onward else self.t("Start Game")

    def relaxed_timing_tip(self) -> Node | None:
        def open_settings() -> Push:
            return Push(SettingsScene(self.services, first="pace"))

        setup, t = self.runner.model.setup, self.t
        if not (self.keeps_losing and setup.mode == CLASSIC.id and setup.pace == 1):
            return None
        tip = text(
            "relaxed-tip",
            t("Too fast? Relaxed timing gives you longer."),
            17,
            align=0,
            tone=Tone.QUIET,
        )
        return Column(
            tip, Row(button("settings-button", t("Settings"), open_settings), Node().grow()), gap=8
        )


SCREENS = Screens(scene=ReflexScene, round_view=view_of, chart=histogram)
