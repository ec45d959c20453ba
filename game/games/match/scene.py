"""Match Color's screens, and its entry in the catalogue."""

from game.core.round import Occasion, Record
from game.core.runner import RoundState
from game.core.sources import RoundSource
from game.core.text import N_
from game.games.match.art import ACCENT, EmblemArt
from game.games.match.charts import against_perfect
from game.games.match.model import Board
from game.games.match.rules import RULES
from game.games.match.view import view_of
from game.scenes.dialog import Confirmation, DialogScene
from game.scenes.game import Game
from game.scenes.game_scene import GameScene
from game.scenes.page import Hint
from game.services import Services
from game.ui.intents import Intent
from game.ui.layout import Column, Node, Row
from game.ui.scene import Push
from game.ui.viewport import Viewport
from game.widgets.buttons import button

HINT = Hint(
    N_("Click two cards to find a pair"),
    N_("Tap two cards to find a pair"),
    N_("Find the pairs · {move} to move · {confirm} to turn · {reset} to reset"),
)


class MatchScene(GameScene[Board]):
    """Opens on a dealt board, whose round starts with the first card. Options is a button away."""

    def __init__(self, services: Services, game: Game[Board], source: RoundSource[Board]) -> None:
        super().__init__(services, game, source)
        self.start()

    def show_start(self) -> None:
        super().show_start()
        self.shows_options = True

    def start(self) -> None:
        """Only lay out the cards, so that looking at the board spends no daily attempt."""
        if self.runner.record:
            self.new_round()
        self.source.use_deal()
        self.shows_options = False
        self.reset_focus()

    def ask_to_reset(self) -> Push | None:
        """Only the first attempt at a daily board is worth a question."""
        runner, t = self.runner, self.t
        if runner.occasion is Occasion.DAILY and runner.begun and not runner.record:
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

    def start_view(self, viewport: Viewport) -> Node:
        if self.shows_options:
            return self.start_screen(viewport, self.game.emblem_picture(1.5, 60, 260))
        return self.play_view(viewport)

    def play_view(self, viewport: Viewport) -> Node:
        board, buttons = self.round_view.board(viewport), self.round_buttons()
        if viewport.text_scale > 1.2 and not viewport.tall:
            # Large buttons stand beside the board, which leaves the cards larger.
            return self.play_screen(viewport, Row(board.grow(), Column(*buttons), gap=20), HINT)
        return self.play_screen(viewport, board, HINT, *buttons)

    def result_view(self, viewport: Viewport, record: Record) -> Node:
        board = self.round_view.board(viewport)
        return self.result_screen(viewport, record, board, header_buttons=[self.reset_button()])


GAME = Game(
    rules=RULES,
    accent=ACCENT,
    emblem=EmblemArt(),
    scene=MatchScene,
    round_view=view_of,
    chart=against_perfect,
)
