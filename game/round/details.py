"""All about a finished round that its result leaves out."""

from collections.abc import Sequence
from typing import Any

from game.arcade import Arcade
from game.core.runner import RoundRunner
from game.engine.gfx import icons
from game.engine.ui.adaptive import by_width
from game.engine.ui.layout import Column, Node, Row, Sized, with_text
from game.engine.ui.scene import Push
from game.engine.ui.theme import Tone
from game.engine.widgets.buttons import main_button
from game.engine.widgets.panels import panel
from game.engine.widgets.text import fine_print, text
from game.round.replay import ReplayScene
from game.ui.page import Page
from game.ui.stars import goal_list
from game.ui.wording import describe_setup


class DetailsScene(Page):
    """The best and the goals, the rows of the mode and of the features, and the replay."""

    name = "details"

    def __init__(
        self, arcade: Arcade, runner: RoundRunner[Any], rows: Sequence[Node | None] = ()
    ) -> None:
        super().__init__(arcade.services)
        self._arcade, self._runner, self._rows = arcade, runner, rows
        self._game = arcade.game(runner.source.rules.id)
        self.accent, self.sky = self._game.accent, self._game.sky

    def view(self) -> Node:
        t, setup = self.t, self._runner.model.setup
        best, goals = self._best(), self._goals()
        rows: Node = Sized(self.paged("details", *self._rows, best, goals, gap=16), with_text(720))
        if any(self._rows) and (best or goals):
            left = panel("round-panel", self.paged("details", *self._rows, gap=22))
            right = panel("goals-panel", Column(best, goals, gap=18))
            both = Sized(Row(left.grow(1.4), right.grow(), gap=20), 1140)
            rows = by_width(with_text(1100), both, rows)
        watch = main_button("replay-button", t("Watch Replay"), self._watch, icon=icons.EYE)
        header = self.header(t("Details"), subtitle=describe_setup(t, self._game.rules, setup))
        return self.page(header, rows, buttons=Row(watch))

    def _watch(self) -> Push | None:
        record = self._runner.record
        return record and Push(ReplayScene(self._arcade, record))

    def _best(self) -> Node | None:
        """The round against the player's best. The widget's value is the best as it now stands."""
        t, runner = self.t, self._runner
        if runner.best is None:
            return None
        describe, score = runner.mode.scoring.describe, runner.best.result.score
        if not runner.is_new_best:
            words = t("Best: {result}", result=describe(t, score))
        elif runner.earlier_best:
            before = describe(t, runner.earlier_best.result.score)
            words = t("Your best was {result}", result=before)
        else:
            words = t("Your first score")
        return text("best-result", words, 24, Tone.HIGHLIGHT, bold=True, value=score.value)

    def _goals(self) -> Node | None:
        if (award := self._runner.award) is None:
            return None
        held = award.rating if award.is_new else award.earlier_rating
        goals = goal_list(self.t, award.slot, held, most=self._runner.model.most_points)
        meaning = award.slot.star_rules.meaning
        note = fine_print("goal-meaning", self.t(meaning), 16) if meaning else None
        return Column(Sized(goals, with_text(460)), note, gap=6)
