"""Match Color's screens, and the view of each of its modes."""

from game.core.runner import RoundRunner, RoundState
from game.core.sources import RoundSource
from game.engine.ui.adaptive import Flow, by_text_size
from game.engine.ui.intents import Intent
from game.engine.ui.layout import Node, Row
from game.engine.ui.scene import Push
from game.engine.ui.widget import SceneChange
from game.engine.widgets.buttons import button
from game.games.match.charts import against_perfect
from game.games.match.classic.model import CLASSIC
from game.games.match.duel.model import MATCH_DUEL
from game.games.match.duel.view import MatchDuelView
from game.games.match.layout import OptionsBesideBoard
from game.games.match.model import Board
from game.games.match.rules import RULES
from game.games.match.versus.model import VERSUS
from game.games.match.versus.view import VersusView
from game.games.match.view import BoardView, MatchSound
from game.play.addon import RoundAddon
from game.play.arcade import Arcade
from game.play.dialog import Confirmation, DialogScene
from game.play.game import ModeView, NextStep, Screens
from game.play.game_scene import GameScene
from game.play.layout import StageAndSide
from game.play.result import comparison


class MatchScene(GameScene[Board]):
    """The game's screens. It opens on a dealt board, and the first card turned starts the round."""

    round_view: BoardView
    finale_anchor = "game-board"

    def __init__(
        self, arcade: Arcade, source: RoundSource[Board], next_step: NextStep | None
    ) -> None:
        self.shows_options = False
        self.half_played: tuple[RoundRunner[Board], BoardView, list[RoundAddon]] | None = None
        super().__init__(arcade, source, next_step)
        self.start()

    def on_choice(self) -> None:
        """A mode can be chosen on the first board too, which then deals another."""
        super().on_choice()
        if not self.shows_options:
            self.start()

    def show_start(self) -> None:
        is_half_played = self.runner.begun and not self.runner.record
        self.half_played = (self.runner, self.round_view, self.addons) if is_half_played else None
        super().show_start()
        self.shows_options = True

    def on_back(self) -> SceneChange | None:
        """Backing out of the options returns to a board that was being played."""
        if not self.half_played:
            return super().on_back()
        self.runner, self.round_view, self.addons = self.half_played
        self.half_played, self.shows_options = None, False
        self.reset_focus()
        return None

    def start(self) -> None:
        """Only lay out the cards, so that looking at the board spends no attempt."""
        self.use_round()
        self.half_played, self.shows_options = None, False
        self.round_view.sound(MatchSound.DEAL)

    def ask_to_reset(self) -> Push | None:
        """Reset the board, but ask first if that would end the one attempt that counts."""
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

    def start_view(self) -> Node:
        """The first board, with the modes and the rules beside it, or else the options."""
        if self.shows_options:
            return self.options_view()
        view = self.round_view
        side = self.column("options", view.counts(30), *self.mode_cards(), *self.rule_rows())
        return self.play_screen(StageAndSide(view.board(), side, may_cover_footer=True), stats=[])

    def options_view(self) -> Node:
        rule = self.rule_rows()[0]  # with large text, the footer has room for the button alone
        rows = *self.mode_cards(), *self.option_rows(), by_text_size(None, rule)
        start = Row(by_text_size(rule, Node()).grow(), self.start_button())
        options = self.column("options", *rows, gap=8)
        return self.screen(OptionsBesideBoard(self.round_view.preview(), options, start))

    def play_view(self) -> Node:
        view = self.round_view
        return self.play_screen(
            StageAndSide(view.board(), view.tally(), may_cover_footer=True), stats=[]
        )

    def result_view(self) -> Node:
        view = self.round_view
        *rows, new_best = view.result_rows(self.runner.has_best_to_cheer)
        best = Flow(new_best, comparison(self.t, self.runner, size=17))
        return self.screen(
            StageAndSide(view.board(), self.result_column(*rows, best, *self.award_rows())),
            self.result_footer(),
            header=[*view.result_header(), self.reset_button()],
        )


SCREENS = Screens(
    RULES,
    MatchScene,
    views=[
        ModeView(CLASSIC, BoardView),
        ModeView(VERSUS, VersusView),
        ModeView(MATCH_DUEL, MatchDuelView),
    ],
    chart=against_perfect,
)
