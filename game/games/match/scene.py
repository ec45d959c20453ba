"""Match Color's screens."""

from game.core.runner import RoundRunner, RoundState
from game.core.sources import RoundSource
from game.core.text import N_
from game.games.match.charts import against_perfect
from game.games.match.model import Board
from game.games.match.versus_view import view_of
from game.games.match.view import BoardView, MatchSound
from game.scenes.dialog import Confirmation, DialogScene
from game.scenes.game import Game, Onward, Screens
from game.scenes.game_scene import GameScene
from game.scenes.page import Hint
from game.scenes.regions import Regions
from game.scenes.result import comparison
from game.services import Services
from game.ui.intents import Intent
from game.ui.layout import Flow, Node, Row
from game.ui.scene import Push
from game.ui.viewport import Viewport
from game.ui.widget import SceneChange
from game.widgets.buttons import button

HINT = Hint(
    N_("Click two cards to find a pair"),
    N_("Tap two cards to find a pair"),
    N_("Find the pairs · {move} to move · {confirm} to turn · {reset} to reset"),
    spoken=False,
)


class MatchScene(GameScene[Board]):
    """Opens on a dealt board, whose round starts with the first card. Options is a button away."""

    round_view: BoardView
    hint = HINT
    finale_anchor = "game-board"

    def __init__(
        self,
        services: Services,
        game: Game[Board],
        source: RoundSource[Board],
        onward: Onward | None,
    ) -> None:
        self.shows_options = False
        self.half_played: tuple[RoundRunner[Board], BoardView] | None = None
        super().__init__(services, game, source, onward)
        self.start()

    def on_choice(self) -> None:
        """A mode can be chosen on the first board too, which then deals another."""
        super().on_choice()
        if not self.shows_options:
            self.start()

    def show_start(self) -> None:
        is_half_played = self.runner.begun and not self.runner.record
        self.half_played = (self.runner, self.round_view) if is_half_played else None
        super().show_start()
        self.shows_options = True

    def on_back(self) -> SceneChange | None:
        """Backing out of the options returns to a board that was being played."""
        if not self.half_played:
            return super().on_back()
        self.runner, self.round_view = self.half_played
        self.half_played, self.shows_options = None, False
        self.reset_focus()
        return None

    def start(self) -> None:
        """Only lay out the cards, so that looking at the board spends no attempt."""
        self.use_round()
        self.half_played, self.shows_options = None, False
        self.round_view.sound(MatchSound.DEAL)

    def ask_to_reset(self) -> Push | None:
        """Only the one attempt at a daily board, or at a friend's, is worth a question."""
        runner, t = self.runner, self.t
        if runner.occasion.is_only_attempt and runner.begun and not runner.record:
            warning = t("This ends your attempt. The same cards will be dealt again, as practice.")
            reset = Confirmation(t("Reset Game"), self.reset)
            return Push(DialogScene(self.services, t("Give up this board?"), warning, reset))
        self.reset()
        return None

    def reset(self) -> None:
        self.runner.give_up()
        self.new_round()
        self.start()

    def on_pause_button(self) -> None:
        if self.runner.state is RoundState.READY and not self.shows_options:
            self.pause()
        else:
            super().on_pause_button()

    def reset_button(self) -> Node:
        return button(
            "reset-button", self.t("Reset Game"), self.ask_to_reset, shortcut=Intent.RESET
        )

    def round_buttons(self) -> list[Node]:
        return [*self.options_button(), self.reset_button()]

    def start_view(self, viewport: Viewport, regions: Regions) -> Node:
        """The first board, with the modes and the rules beside it, or else the options."""
        view, (stage, side) = self.round_view, regions.stage_and_side
        if self.shows_options:
            footer = regions.footer
            if not regions.tall:
                footer, side = footer._replace(w=stage.w), regions.down_to_the_hint(side)
            rows, rule = [*self.mode_cards(), *self.option_rows()], self.rule_rows(viewport)[0]
            if regions.is_enlarged:  # the footer has room for the button alone
                rows, rule = [*rows, rule], Node()
            options = self.column(viewport, "options", *rows, gap=8)
            start = Row(rule.grow(), self.start_button())
            return self.screen(
                viewport, regions, (stage, view.preview(viewport)), (side, options), (footer, start)
            )
        counts = view.counts(30)
        beside = self.column(
            viewport, "options", counts, *self.mode_cards(), *self.rule_rows(viewport)
        )
        areas = (
            (stage, view.board(viewport)),
            (
                regions.down_to_the_hint(side) if regions.tall or regions.is_enlarged else side,
                beside,
            ),
        )
        return self.screen(viewport, regions, *areas, header=self.play_header(stats=[]), hint=HINT)

    def play_view(self, viewport: Viewport, regions: Regions) -> Node:
        view, (stage, side) = self.round_view, regions.stage_and_side
        beside = regions.down_to_the_hint(side) if regions.is_enlarged else side
        areas = (stage, view.board(viewport)), (beside, view.tally(viewport))
        return self.screen(viewport, regions, *areas, header=self.play_header(stats=[]), hint=HINT)

    def result_view(self, viewport: Viewport, regions: Regions) -> Node:
        view, (stage, side) = self.round_view, regions.stage_and_side
        *rows, new_best = view.result_rows(self.runner.is_new_best)
        rows.append(Flow(new_best, comparison(self.t, self.runner, size=17)))
        rows += self.award_rows(regions)
        return self.screen(
            viewport,
            regions,
            (stage, view.board(viewport)),
            (side, self.result_column(viewport, regions, *rows)),
            *self.result_footer(viewport, regions),
            header=[*view.result_header(), self.reset_button()],
        )


SCREENS = Screens(scene=MatchScene, round_view=view_of, chart=against_perfect)
