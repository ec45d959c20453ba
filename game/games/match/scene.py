"""Match Color's screens, and the view of each of its modes."""

from collections.abc import Callable
from typing import Any, NamedTuple

from game.core.runner import RoundRunner, RoundState
from game.core.sources import RoundSource
from game.engine.gfx import icons
from game.engine.ui.adaptive import Flow, by_shape, by_text_size, by_width
from game.engine.ui.intents import Intent
from game.engine.ui.layout import Column, Node, Row, Transformed
from game.engine.ui.narrator import sentences
from game.engine.ui.scene import Push
from game.engine.ui.widget import SceneChange
from game.engine.widgets.buttons import icon_button
from game.engine.widgets.emoji import EmojiArt
from game.games.match.charts import against_perfect
from game.games.match.classic.model import CLASSIC
from game.games.match.decks import EVERYWHERE
from game.games.match.duel.model import MATCH_DUEL
from game.games.match.duel.view import duel_view
from game.games.match.peek.model import PEEK
from game.games.match.peek.view import PeekView
from game.games.match.rules import RULES
from game.games.match.shuffle.model import SHUFFLE
from game.games.match.shuffle.view import ShuffleView
from game.games.match.table import MatchSound, TableView
from game.games.match.versus.model import VERSUS
from game.games.match.versus.view import VersusView
from game.games.match.view import BoardView
from game.play.addon import Place, RoundAddon
from game.play.arcade import Arcade
from game.play.dialog import Confirmation, DialogScene
from game.play.game import ModeView, NextStep, Screens
from game.play.game_scene import GameScene
from game.play.how_to import in_words
from game.play.layout import Flanked
from game.play.mascot.model import Mood
from game.play.mascot.widgets import TAIL_DOWN, bubble, mascot
from game.play.regions import REGION_PICTURES


class HalfPlayed(NamedTuple):
    """A board that waits while the options are open."""

    runner: RoundRunner[Any]
    view: TableView[Any]
    addons: list[RoundAddon]
    undo_choices: Callable[[], None]


class MatchScene(GameScene[Any]):
    """The game's screens. It opens on a dealt board, and the first card turned starts the round."""

    round_view: TableView[Any]

    def __init__(
        self, arcade: Arcade, source: RoundSource[Any], next_step: NextStep | None
    ) -> None:
        self.shows_options = False
        self.half_played: HalfPlayed | None = None
        super().__init__(arcade, source, next_step)
        self.start()

    def on_choice(self) -> None:
        """A mode can be chosen on the first board too, which then deals another."""
        super().on_choice()
        if not self.shows_options:
            self.start()

    def show_start(self) -> None:
        if self.chooser and self.runner.begun and not self.runner.record:
            undo_choices = self.chooser.free.bookmark()
            self.half_played = HalfPlayed(self.runner, self.round_view, self.addons, undo_choices)
        super().show_start()
        self.shows_options = True

    def on_back(self) -> SceneChange | None:
        """Backing out of the options returns to a board that was being played."""
        if not self.half_played:
            return super().on_back()
        self.runner, self.round_view, self.addons, undo_choices = self.half_played
        undo_choices()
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
        words = self.t("Reset Game")
        return icon_button(
            "reset-button", icons.AGAIN, words, self.ask_to_reset, shortcut=Intent.RESET
        )

    def round_buttons(self) -> list[Node]:
        return [*self.options_button(), self.reset_button()]

    def start_view(self) -> Node:
        """The first board, where the mascot tells the rule, or else the options."""
        if self.shows_options:
            return super().start_view()
        view, modes = self.round_view, self.mode_buttons()
        rule = sentences(step.words for step in view.how_to())
        said = Transformed(
            Column(bubble(rule, TAIL_DOWN)), lambda w: w._replace(id="how-to", speech=rule)
        )
        friend = mascot(self.services, Mood.HELLO, 170)
        rows = *self.added(Place.START_NOTE), view.turn()
        buttons = self.chooser.mode_rows() if self.chooser else []
        large = self.paged("options", *buttons, *rows, in_words(view.how_to()))
        usual = by_shape(
            by_width(1100, Column(modes, *rows, said, friend, gap=14), Column(modes, *rows, said)),
            Column(modes, *rows, Row(friend.grow(), said.grow(1.4))),
        )
        goals = Column(self.start_card(), Flow(*view.stats())) if self.source.mission else None
        return self.around_board(self.with_guide(by_text_size(usual, large)), goals)

    def play_view(self) -> Node:
        view = self.round_view
        friend = mascot(self.services, view.mood, 170, key=view.tries)
        return self.around_board(Column(view.turn(), friend))

    def around_board(self, left: Node, right: Node | None = None) -> Node:
        view = self.round_view
        return self.play_screen(Flanked(left, view.board(), right or view.tally(), share=0.56))

    def result_header(self) -> list[Node]:
        return [self.reset_button()]


SCREENS = Screens(
    RULES,
    MatchScene,
    views=[
        ModeView(CLASSIC, BoardView, "parrot"),
        ModeView(VERSUS, VersusView, "swords"),
        ModeView(PEEK, PeekView, "eyes"),
        ModeView(SHUFFLE, ShuffleView, "tornado"),
        ModeView(MATCH_DUEL, duel_view, "parrot"),
    ],
    chart=against_perfect,
    pictures={f"region-{EVERYWHERE}": EmojiArt("globe"), **REGION_PICTURES},
)
