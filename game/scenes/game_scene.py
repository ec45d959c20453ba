"""The base of every game's scene: its start screen, its play, its pause and its result."""

from collections.abc import Sequence

from game.core.model import M
from game.core.runner import RoundState
from game.gfx import icons
from game.scenes.awards import award_rows
from game.scenes.page import USUAL_HINT, Hint, dotted, heading
from game.scenes.regions import Area, Regions
from game.scenes.replay import ReplayScene
from game.scenes.result import code_with_copy, comparison, footer_areas
from game.scenes.round_notes import notes_for
from game.scenes.round_scene import RoundScene
from game.scenes.settings import SettingsScene
from game.scenes.start import rule_rows
from game.scenes.wording import describe_setup
from game.ui.layout import Areas, Column, Flow, Node, Row, Sized, Transformed
from game.ui.scene import Go, Push
from game.ui.viewport import Box, Viewport
from game.widgets.buttons import MIN_TARGET, IconButton, button, main_button
from game.widgets.panels import group, panel
from game.widgets.text import text


class GameScene(RoundScene[M]):
    """A game's screens, one for each state of its round.

    As it is, it shows the board on the left and a column on the right. A game overrides
    `start_view`, `play_view` or `result_view` to arrange the same parts in its own way.
    """

    hint = USUAL_HINT  # how to make a move

    def view(self, viewport: Viewport) -> Node:
        regions = Regions.of(viewport)
        if self.runner.record:
            return self.result_view(viewport, regions)
        if self.runner.state is RoundState.PAUSED:
            return self.pause_view(viewport, regions)
        return (
            self.play_view(viewport, regions)
            if self.is_running
            else self.start_view(viewport, regions)
        )

    def start_view(self, viewport: Viewport, regions: Regions) -> Node:
        stage, side = regions.stage_and_side
        rows = *self.mode_cards(), *self.option_rows(), *self.rule_rows(viewport)
        return self.screen(
            viewport,
            regions,
            (stage, self.game.emblem_picture(120, 320)),
            (side, self.column(viewport, "options", *rows)),
            (regions.footer, Row(self.start_button())),
        )

    def play_view(self, viewport: Viewport, regions: Regions) -> Node:
        """The screen during a round, and during the count-in after a pause."""
        board = regions.stage_and_side[0], self.round_view.board(viewport)
        return self.screen(viewport, regions, board, header=self.play_header(), hint=self.hint)

    def result_view(self, viewport: Viewport, regions: Regions) -> Node:
        stage, side = regions.stage_and_side
        rows = (
            *self.round_view.result_rows(self.runner.is_new_best),
            comparison(self.t, self.runner),
            *self.award_rows(regions),
        )
        return self.screen(
            viewport,
            regions,
            (stage, self.round_view.board(viewport)),
            (side, self.result_column(viewport, regions, *rows)),
            *self.result_footer(viewport, regions),
        )

    def pause_view(self, viewport: Viewport, regions: Regions) -> Node:
        t = self.t
        settings = button(
            "settings-button", t("Settings"), lambda: Push(SettingsScene(self.services))
        )
        choices = Column(
            self.pause_heading(),
            text("paused", t("Paused"), 52, bold=True),
            Row(main_button("resume-button", t("Resume"), self.resume, icon=icons.PLAY)),
            Flow(*self.round_buttons(), settings, self.menu_button()),
            gap=18,
        )
        box = Sized(panel("pause", choices, pad=(28, 28)), 620 * viewport.text_scale)
        return self.screen(viewport, regions, (regions.down_to_the_hint(regions.body), box))

    def screen(
        self,
        viewport: Viewport,
        regions: Regions,
        *areas: Area,
        header: Sequence[Node] | None = None,
        hint: Hint = USUAL_HINT,
        behind: Node | None = None,
    ) -> Node:
        """The areas, between the title and the hint. By default the header has the stats."""
        menu = None if self.runner.state is RoundState.PAUSED else self.menu_button()
        name = heading("game-title", self.t(self.game.rules.title), self.subtitle())
        title = Row(menu, name.grow(), gap=20)
        others = Row(*(self.round_view.stats() if header is None else header), gap=18)
        is_stacked = regions.tall and others.width(viewport) > MIN_TARGET
        top = Column(title, others, gap=4) if is_stacked else Row(title.grow(), others, gap=20)
        foot = self.footer(viewport, hint)
        # A long notice grows upwards, over whatever is there.
        height = max(regions.hint.h, foot.heights(viewport, regions.hint.w).minimum)
        foot_box = Box(regions.hint.x, regions.hint.bottom - height, regions.hint.w, height)
        parts = Areas((regions.window, behind), (regions.header, top), *areas, (foot_box, foot))
        return group("game-container", parts)

    # The parts that the screens are made of

    def subtitle(self) -> str:
        setup = describe_setup(self.t, self.game.rules, self.runner.model.setup)
        return dotted(setup, notes_for(self.services, self.runner).label())

    def column(self, viewport: Viewport, id: str, *rows: Node | None, gap: float = 14) -> Node:
        """Rows that are read at a glance. Only enlarged text makes them turn pages."""
        whole = viewport.chosen_text_scale == 1
        return group(
            id, Column(*rows, gap=gap) if whole else self.paged(id, *rows, gap=gap), "panel"
        )

    def pause_heading(self) -> Node:
        return self.game.emblem_picture(0, 150)

    def mode_cards(self) -> list[Node]:
        """In a daily round or a challenge, there is a note in their place."""
        if self.chooser:
            return self.chooser.mode_cards()
        return [note for note in [notes_for(self.services, self.runner).before()] if note]

    def option_rows(self) -> list[Node]:
        return self.chooser.option_rows() if self.chooser else []

    def rule_rows(self, viewport: Viewport, *also_spoken: str) -> list[Node]:
        return rule_rows(
            self.round_view.rules(), [*also_spoken, self.hint_text(viewport, self.hint)]
        )

    def round_buttons(self) -> list[Node]:
        """The game's own buttons during a round, such as End Game. The pause offers them too."""
        return []

    def play_header(self, stats: Sequence[Node] | None = None) -> list[Node]:
        name = self.t.in_context("button", "Pause")
        pause = IconButton("pause-button", icons.PAUSE, name, self.pause)
        return [
            *(self.round_view.stats() if stats is None else stats),
            *self.round_buttons(),
            pause,
        ]

    def award_rows(self, regions: Regions) -> list[Node | None]:
        return award_rows(self.t, self.runner.award, stacked=regions.is_enlarged)

    def result_column(self, viewport: Viewport, regions: Regions, *rows: Node | None) -> Node:
        """The rows, and then whatever a daily round or a challenge adds."""
        record = self.runner.record
        notes = notes_for(self.services, self.runner).after(record) if record else []
        code = self.code(stacked=True) if regions.is_enlarged else None
        return self.guarded(self.column(viewport, "result", *rows, *notes, code, gap=10))

    def result_footer(
        self, viewport: Viewport, regions: Regions, *buttons: Node, centred: bool = False
    ) -> list[Area]:
        """The code, these buttons, Watch Replay, and Play Again or the way onward."""
        replay = button("replay-button", self.t("Watch Replay"), self.watch)
        others = [*self.options_button(), *buttons, replay]
        id, words = self.again_button()
        if self.onward:
            others.append(button(id, words, self.start, starts_round=True))
            main = main_button("next-button", self.onward.label(), self.onward.action)
        else:
            main = main_button(id, words, self.start, starts_round=True)
        code = None if regions.is_enlarged else self.code(stacked=False)
        areas = footer_areas(viewport, regions, code, others, main, centred=centred)
        return [(box, node and self.guarded(node)) for box, node in areas]

    def again_button(self) -> tuple[str, str]:
        """The id and the words of the result's button that starts another round."""
        return "play-again-button", self.t("Play Again")

    def code(self, stacked: bool) -> Node | None:
        code = self.challenge_code
        return (
            code_with_copy(self.services, code, stacked, is_quiz=self.runner.mode.is_quiz)
            if code
            else None
        )

    def watch(self) -> Push | None:
        return self.runner.record and Push(
            ReplayScene(self.services, self.game, self.runner.record)
        )

    def start_button(self) -> Node:
        return main_button("start-button", self.t("Start Game"), self.start, starts_round=True)

    def menu_button(self) -> Node:
        return button("menu-button", self.t("Menu"), lambda: Go.MENU)

    def options_button(self) -> list[Node]:
        """The way back to the start screen, which only free play has."""
        return [button("change-button", self.t("Options"), self.show_start)] if self.chooser else []

    def guarded(self, node: Node) -> Node:
        """The node with its controls disabled, while the player may still be tapping."""
        return Transformed(node, lambda w: w._replace(enabled=False)) if self.guard_ms else node
