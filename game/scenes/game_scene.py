"""The base of every game's scene: it connects a RoundRunner to the loop and to the screen."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any, Generic

from game.core.challenge import Challenge, write_code
from game.core.model import Events, M
from game.core.round import Record
from game.core.runner import RoundEvent, RoundRunner, RoundState
from game.core.sources import FreePlay, FriendChallenge, RoundSource
from game.desktop.audio import CommonSound
from game.gfx import icons
from game.scenes.game import Game
from game.scenes.options import option_rows
from game.scenes.page import USUAL_HINT, Hint, Page, beside, dotted, heading
from game.scenes.replay import ReplayScene
from game.scenes.result import best_line, code_row
from game.scenes.round_notes import notes_for
from game.scenes.round_view import RoundView
from game.scenes.settings import SettingsScene
from game.scenes.wording import describe_score, describe_setup
from game.services import Services
from game.ui.layout import Column, Flow, Node, Row, Sized, Transformed
from game.ui.narrator import sentences
from game.ui.scene import Go, Push
from game.ui.viewport import Viewport
from game.ui.widget import SceneChange
from game.widgets.buttons import IconButton, button, main_button
from game.widgets.panels import panel
from game.widgets.text import text

# After a round, for as long as the player is still tapping, nothing starts the next.
RESULT_GUARD_MS = 500


class GameScene(Page, Generic[M]):
    """A game's screens, one for each state of its round.

    A game writes `start_view`, `play_view` and `result_view`, usually as one call each of
    `start_screen`, `play_screen` and `result_screen`. The pause is the same in every game.
    """

    runner: RoundRunner[M]
    round_view: RoundView[Any]

    def __init__(self, services: Services, game: Game[M], source: RoundSource[M]) -> None:
        super().__init__(services)
        self.game, self.source = game, source
        self.name, self.accent = game.id, game.accent
        self.focus_before_pause = ""
        self.guard_ms = 0
        self.challenge_code = ""
        self.new_round()

    # What a game writes

    @abstractmethod
    def start_view(self, viewport: Viewport) -> Node:
        """The screen before a round."""

    @abstractmethod
    def play_view(self, viewport: Viewport) -> Node:
        """The screen during a round, and during the count-in after a pause."""

    @abstractmethod
    def result_view(self, viewport: Viewport, record: Record) -> Node:
        """The screen after a round."""

    def round_buttons(self) -> list[Node]:
        """The game's own buttons during a round, such as End Game. The pause offers them too."""
        return []

    # The player's actions

    def new_round(self) -> None:
        """Put a new round in place, ready to start."""
        services = self.services
        self.runner = RoundRunner(self.source, services.settings.pace, services.store, services.now)
        self.round_view = self.game.round_view(services, self.runner.model, self.play)

    def show_start(self) -> None:
        self.new_round()
        self.reset_focus()

    def start(self) -> None:
        """Start the round that is ready, or deal one and start that."""
        if self.runner.record:
            self.new_round()
        self.source.use_deal()
        self.runner.start()
        self.reset_focus()

    def play(self, move: str) -> None:
        self.react(self.runner.play(move))

    def pause(self) -> None:
        self.focus_before_pause = "" if self.focus == "pause-button" else self.focus
        self.runner.pause()
        self.reset_focus()

    def resume(self) -> None:
        self.runner.resume()
        self.focus = self.focus_before_pause

    def react(self, events: Events) -> None:
        """Everything that happens in the round comes through here."""
        if events:
            self.round_view.react(events)
            self.redraw()
        if RoundEvent.FINISHED in events and self.runner.record:
            self.on_finished(self.runner.record)

    def on_finished(self, record: Record) -> None:
        """The round is over and stored, and its result is about to be shown."""
        won = record.result.won
        if isinstance(self.source, FriendChallenge):
            lead = self.source.lead(record.result.score)
            won, self.round_view.lost_to_friend = lead >= 0, lead <= 0
        ending = CommonSound.WIN if won else CommonSound.LOSE
        self.services.audio.play(CommonSound.BEST if self.runner.is_new_best else ending)
        self.challenge_code = ""
        if not self.runner.mode.personal and not record.setup.list_id:
            challenge = Challenge(record.setup, record.result.score)
            self.challenge_code = write_code(challenge, self.services.rules)
        self.guard_ms = RESULT_GUARD_MS
        self.reset_focus()

    def reset_focus(self) -> None:
        self.focus, self.open_pages = "", {}

    # What the loop tells a scene

    @property
    def is_running(self) -> bool:
        return self.runner.state in (RoundState.PLAYING, RoundState.COUNTING_IN)

    @property
    def times_input(self) -> bool:
        return self.runner.mode.real_time and self.runner.state is RoundState.PLAYING

    def update(self, ms: int) -> None:
        if 0 < self.guard_ms <= ms:
            self.redraw()
        self.guard_ms = max(0, self.guard_ms - ms)
        self.react(self.runner.update(ms))

    def on_press(self) -> None:
        if self.guard_ms:
            self.guard_ms = RESULT_GUARD_MS

    def on_back(self) -> SceneChange | None:
        if self.runner.state in (RoundState.READY, RoundState.OVER):
            return Go.BACK
        self.on_pause_button()
        return None

    def on_pause_button(self) -> None:
        if self.runner.state is RoundState.PAUSED:
            self.resume()
        elif self.is_running:
            self.pause()

    def on_away(self) -> None:
        if self.is_running:
            self.pause()

    def on_stall(self) -> None:
        self.react(self.runner.interrupt())

    def on_new_day(self) -> None:
        if self.runner.begun is None and self.source.new_day(self.services.today):
            self.new_round()

    def on_close(self) -> None:
        self.react(self.runner.leave())

    # The screens

    def view(self, viewport: Viewport) -> Node:
        if self.runner.record:
            return self.result_view(viewport, self.runner.record)
        if self.runner.state is RoundState.PAUSED:
            return self.pause_view(viewport)
        return self.play_view(viewport) if self.is_running else self.start_view(viewport)

    def start_screen(
        self, viewport: Viewport, picture: Node, *more_rows: Node | None, spoken: Sequence[str] = ()
    ) -> Node:
        """A picture beside the mode's rules and options, and the Start Game button."""
        rules = self.t(self.runner.mode.how_to)
        how_to = text("how-to", rules, 23, speech=sentences([rules, *spoken]))
        rows = [how_to, notes_for(self.services, self.runner).before()]
        if isinstance(self.source, FreePlay):
            rows += option_rows(self.services, self.source, self.new_round)
        options = self.paged_panel(viewport, "options", *rows, *more_rows, gap=15)
        body = beside(viewport, picture, options, 2.3 * viewport.text_scale**2)
        return self.screen(viewport, body, buttons=Flow(self.start_button()))

    def play_screen(self, viewport: Viewport, board: Node, hint: Hint, *buttons: Node) -> Node:
        """The board, with these buttons and Pause in the header."""
        pause = IconButton("pause-button", icons.PAUSE, self.t("Pause"), self.pause)
        return self.screen(viewport, board, hint, header_buttons=[*buttons, pause])

    def result_screen(
        self,
        viewport: Viewport,
        record: Record,
        picture: Node,
        *,
        main: Node | None = None,
        buttons: Sequence[Node] = (),
        header_buttons: Sequence[Node] = (),
        tip: Node | None = None,
    ) -> Node:
        """A picture of the finished round beside its result. The main button is Play Again."""
        t, best = self.t, self.runner.best
        lines = self.round_view.result_rows(self.runner.is_new_best)
        if best:
            described = describe_score(t, self.game.rules, best.setup, best.result.score)
            lines.append(best_line(t, described, best.result.score.value))
        lines += notes_for(self.services, self.runner).after(record)
        code = code_row(self.services, self.challenge_code) if self.challenge_code else None
        rows = (*(Row(line) for line in lines if line), tip, code)
        result = self.paged_panel(viewport, "result", *rows, gap=13)

        def watch() -> Push:
            return Push(ReplayScene(self.services, self.game, record))

        row = Flow(
            *self.options_button(),
            *buttons,
            button("replay-button", t("Watch Replay"), watch),
            # Last, so that it is on the lowest line, where no game has its target.
            main
            or main_button("play-again-button", t("Play Again"), self.start, starts_round=True),
        )
        body = self.guarded(beside(viewport, picture, result, viewport.text_scale))
        return self.screen(viewport, body, buttons=self.guarded(row), header_buttons=header_buttons)

    def pause_view(self, viewport: Viewport) -> Node:
        t = self.t
        settings = button(
            "settings-button", t("Settings"), lambda: Push(SettingsScene(self.services))
        )
        choices = Column(
            text("paused", t("Paused"), 48, bold=True),
            Row(main_button("resume-button", t("Resume"), self.resume, icon=icons.PLAY)),
            Flow(*self.round_buttons(), settings, self.menu_button()),
            gap=24,
        )
        box = panel("pause", Sized(choices, min_height=260, max_height=300))
        return self.screen(viewport, Row(Sized(box)))

    def screen(
        self,
        viewport: Viewport,
        body: Node,
        hint: Hint = USUAL_HINT,
        *,
        buttons: Node | None = None,
        header_buttons: Sequence[Node] = (),
    ) -> Node:
        """A page under the header that all of a game's screens share."""
        t, runner, rules = self.t, self.runner, self.game.rules
        label = notes_for(self.services, runner).label()
        subtitle = dotted(describe_setup(t, rules, runner.model.setup), label)
        header = self.header(
            viewport,
            None if runner.state is RoundState.PAUSED else self.menu_button(),
            heading("game-title", t(rules.title), subtitle),
            *self.round_view.stats(runner.best.result.score if runner.best else None),
            *header_buttons,
        )
        return self.page(viewport, header, body, hint, buttons=buttons, id="game-container")

    def start_button(self) -> Node:
        return main_button("start-button", self.t("Start Game"), self.start, starts_round=True)

    def menu_button(self) -> Node:
        return button("menu-button", self.t("Menu"), lambda: Go.MENU)

    def options_button(self) -> list[Node]:
        """The way back to the start screen, which only free play has."""
        options = button("change-button", self.t("Options"), self.show_start)
        return [options] if isinstance(self.source, FreePlay) else []

    def guarded(self, node: Node) -> Node:
        """The node with its controls disabled, while the player may still be tapping."""
        return Transformed(node, lambda w: w._replace(enabled=False)) if self.guard_ms else node
