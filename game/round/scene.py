"""The one screen of every round. A mode fills it in through its ModeView."""

from collections.abc import Callable, Sequence
from math import inf
from typing import Any, NamedTuple

from game.arcade import Arcade
from game.core.duel import Seated
from game.core.model import Events
from game.core.round import Record
from game.core.runner import RoundEvent, RoundRunner, RoundState
from game.core.sources import FreePlay, RoundSource
from game.engine.gfx import icons
from game.engine.text import dotted
from game.engine.ui.adaptive import Flow
from game.engine.ui.intents import Controller, Intent, Press
from game.engine.ui.layout import Node, Stack, Transformed, spoken_on_request
from game.engine.ui.scene import Go, Push, Replace, Scene, opener
from game.engine.ui.widget import SceneChange, Widget, without_focus
from game.engine.widgets.buttons import button, icon_button, main_button
from game.round.board import pause_panel, play_area
from game.round.details import DetailsScene
from game.round.mode_view import PlayArea, RoundContext, SeatControls, view_of
from game.round.options import OptionsScene
from game.round.result import Guard, NextStep, Result
from game.round.start import Start
from game.ui.dialog import confirm
from game.ui.mascot.model import Mood
from game.ui.mascot.widgets import speak
from game.ui.page import USUAL_HINT, Hint, Page
from game.ui.wording import describe_setup, relaxed


class Company(NamedTuple):
    """How a party or a class takes part in a round. Alone, a player has the defaults."""

    subtitle: str = ""
    controls: Callable[[], SeatControls] = SeatControls
    capture: Callable[[Press], Intent | None] = lambda press: press.intent
    on_pad_lost: Callable[[Controller], None] = lambda pad: None
    buttons: Callable[[], Sequence[Node]] = tuple  # in the header
    pause_rows: Callable[[], Sequence[Node | None]] = tuple
    is_at_this_machine: Callable[[], bool] = lambda: True
    has_gone: Callable[[], bool] = lambda: False  # as when their room is closed
    standings: Callable[[], Scene] | None = None  # shown in place of the result


_ALONE = Company()


class RoundScene(Page):
    """Starts, plays, pauses and ends one round after another, in any mode of any game."""

    def __init__(
        self, arcade: Arcade, source: RoundSource[Any], next_step: NextStep | None = None
    ) -> None:
        super().__init__(arcade.services)
        self.arcade, self.source, self.next_step = arcade, source, next_step
        self.game = arcade.game(source.rules.id)
        self.name, self.accent, self.sky = self.game.id, self.game.accent, self.game.sky
        self.company = _ALONE
        self._guard = Guard()
        self._free = source if isinstance(source, FreePlay) else None
        self._focus_before_pause = ""
        self.deal()

    # What the player can do

    def deal(self) -> None:
        """Put a new round in place, ready to start."""
        services = self.services
        runner = RoundRunner(self.source, services.settings.pace, services.store, services.now)
        self.runner = runner
        self.context = RoundContext(services, runner.model, self.play, best=runner.best)
        self.mode_view = view_of(runner.mode, self.context)
        self._result: Result | None = None
        self._ask_features()
        if self._start.is_on_board:  # whoever has seen the cards has used the deal
            self.source.use_deal()
            self.mode_view.on_events([RoundEvent.DEALT])

    def start(self) -> None:
        """Start the round that is ready, or deal one and start that."""
        if self.runner.record:
            self.deal()
        self._reset_focus()
        if not self._start.is_on_board and self.runner.state is RoundState.READY:
            self.source.use_deal()
            self.runner.start()

    def play(self, move: str) -> None:
        self._react(self.runner.play(move))

    def pause(self) -> None:
        self._focus_before_pause = "" if self.focus == "pause-button" else self.focus
        self.runner.pause()
        self._reset_focus()

    def resume(self) -> None:
        self.runner.resume()
        self.focus = self._focus_before_pause

    def _ask_features(self) -> None:
        extras = (feature.round_extras(self.runner) for feature in self.arcade.features)
        self._extras, self._language = [each for each in extras if each], self.t.language
        self._start = Start(self.context, self.runner, self.mode_view, self._extras)

    def _ask_to_end(self) -> Push | None:
        """One stray click must not end the round for a whole class."""

        def end() -> None:
            self._react(self.runner.end_early())

        t = self.t
        if self._is_shared:
            warning = t("The answers so far are kept.")
            return confirm(self.services, t("End the quiz?"), warning, t("End Game"), end)
        end()
        return None

    def _leave(self) -> SceneChange | None:
        """Where leaving would stop other people's game, or the day's one streak, it pauses."""
        runner = self.runner
        is_streak = runner.mode.end_move and not runner.mode.waits_if_left
        matters = self._is_shared or (is_streak and runner.play_context.is_only_attempt)
        if self.is_running and matters:
            self.pause()
            return None
        if self._is_shared and runner.mode.end_move and runner.state is RoundState.PAUSED:
            return self._ask_to_end()
        return Go.BACK

    def _ask_to_reset(self) -> Push | None:
        """Deal a new board, but ask first if that would end the one attempt that counts."""
        runner, t = self.runner, self.t
        if runner.play_context.is_only_attempt and runner.begun and not runner.record:
            warning = t("This ends your attempt. The same cards will be dealt again, as practice.")
            title = t("Give up this board?")
            return confirm(self.services, title, warning, t("Reset Game"), self._reset)
        self._reset()
        return None

    def _reset(self) -> None:
        self.runner.give_up()
        self.deal()
        self.start()

    def _react(self, events: Events) -> None:
        """Everything that happens in the round comes through here."""
        if events:
            self.mode_view.on_events(events)
            self.redraw()
        if RoundEvent.FINISHED in events and self.runner.record and not self.company.standings:
            self._show_result(self.runner.record)

    def _show_result(self, record: Record) -> None:
        extras = [each.result(record) for each in self._extras]
        chatter = self.arcade.chatter
        self._result = Result(self.context, self.runner, self.mode_view, extras, chatter)
        self._guard.start()
        self._reset_focus()

    def _reset_focus(self) -> None:
        self.focus, self.open_pages = "", {}

    # The screen

    def view(self) -> Node:
        self.context.count_in, self.context.controls = self.runner.count, self.company.controls()
        if self._result:
            return self._result_page(self._result)
        if self.runner.state is RoundState.PAUSED:
            return self._pause_page()
        if self.runner.state is RoundState.READY and not self._start.is_on_board:
            return self._start_page()
        return self._play_page(self.mode_view.board())

    def view_ahead(self) -> Node | None:
        ahead = self.mode_view.board().ahead if self.is_running and not self.times_input else None
        return self._play_page(ahead()) if ahead else None

    def _start_page(self) -> Node:
        t, start = self.t, self._start
        main = main_button("start-button", t("Start Game"), self.start, debounced=True)
        body = start.view(self._free, self._on_choice, main, self._options_button())
        guide = start.guide(self.hint_text)
        return self._page(Stack(body, guide), USUAL_HINT, *start.intro.figures)

    def _play_page(self, area: PlayArea) -> Node:
        name = self.t.in_context("button", "Pause")
        buttons, guide = self._round_buttons(), None
        if self._start.is_on_board:
            is_ready = self.runner.state is RoundState.READY
            guide = self._start.guide(self.hint_text) if is_ready else None
            area = self._start.around_board(area, self._free, self._on_choice, buttons, is_ready)
            buttons = []
        pause = icon_button("pause-button", icons.PAUSE, name, self.on_pause_button)
        header = *area.figures, *self.company.buttons(), pause
        return self._page(Stack(play_area(area, buttons), guide), area.hint, *header)

    def _pause_page(self) -> Node:
        resume = main_button("resume-button", self.t("Resume"), self.resume, icon=icons.PLAY)
        buttons = Flow(*self._round_buttons(), *(each.pause_button for each in self._extras))
        body = pause_panel(self.services, self.company.pause_rows(), resume, buttons)
        figures = self.mode_view.board().figures or self._start.intro.figures
        still = (each and Transformed(each, _at_rest) for each in figures)
        return self._page(body, USUAL_HINT, *still)

    def _result_page(self, result: Result) -> Node:
        def open_details() -> Push:
            return Push(DetailsScene(self.arcade, self.runner, result.details()))

        details = button("details-button", self.t("Details"), open_details, icon=icons.BARS)
        # Details would give a class's answers away.
        doors = [] if self.runner.mode.is_for_class else [self._options_button(), details]
        body = result.view(self.start, self.next_step, doors)
        return self._page(self._guard.around(body), USUAL_HINT, self._reset_button())

    def _page(self, body: Node, hint: Hint, *in_header: Node | None) -> Node:
        title = self.t(self.game.rules.title)
        header = self.game_header(title, self._subtitle(), self._leave, *in_header)
        # Naming what was just chosen would talk over the first moments of the round.
        if self._start.is_on_board and self._free:
            header = spoken_on_request(header, only=("round-label",))
        elif self.is_running and not self._start.is_on_board:
            header = spoken_on_request(header, only=("game-title", "round-label"))
        if self.is_running and self._has_company:
            header = Transformed(header, _out_of_reach_of_keys)
        return self.page(header, body, hint, id="game-container")

    def _subtitle(self) -> str:
        t, setup = self.t, self.runner.model.setup
        what = describe_setup(t, self.game.rules, setup)
        if self.source.mission:  # its options were not the player's choice
            what = dotted(t(self.runner.mode.name), relaxed(t, setup.pace))
        return dotted(self.company.subtitle, what, *(each.subtitle for each in self._extras))

    def _round_buttons(self) -> list[Node | None]:
        """They stand under the board, and on the pause."""
        if self.runner.mode.end_move:
            return [button("end-button", self.t("End Game"), self._ask_to_end)]
        reset = self._reset_button()
        return [self._options_button(), reset] if reset else []

    def _reset_button(self) -> Node | None:
        if not self._start.is_on_board:
            return None
        words = self.t("Reset Game")
        return button("reset-button", words, self._ask_to_reset, shortcut=Intent.RESET)

    def _options_button(self) -> Node | None:
        """Only free play has options."""
        if (free := self._free) is None:
            return None
        show = opener(OptionsScene, self.arcade, [free], self._reset)
        # Debounced, or a double click could start another round.
        return button("change-button", self.t("Options"), show, icon=icons.SLIDERS, debounced=True)

    def _on_choice(self) -> None:
        """A mode or a difficulty was chosen on the start."""
        if self._free:
            self.arcade.keep_choices(self._free)
        self.deal()

    # What the loop asks of a scene

    @property
    def is_running(self) -> bool:
        return self.runner.state in (RoundState.PLAYING, RoundState.COUNTING_IN)

    @property
    def is_in_play(self) -> bool:
        return self.is_running

    @property
    def _has_company(self) -> bool:
        return self.company is not _ALONE

    @property
    def _is_shared(self) -> bool:
        """Whether ending the round matters to anybody but the player."""
        return self._has_company or self.runner.mode.is_for_class

    @property
    def times_input(self) -> bool:
        return self.runner.mode.real_time and self.runner.state is RoundState.PLAYING

    @property
    def score(self) -> int:
        """The renderer draws a hit's new score from this, before the view is made again."""
        return int(self.runner.model.points)

    @property
    def always_shows_focus(self) -> bool:
        """Whoever has the turn on a pad needs the cursor, even after a rival's click."""
        model = self.runner.model
        seat = model.seat_to_move if isinstance(model, Seated) and self.is_running else None
        return seat in self.context.controls.pads

    @property
    def is_still(self) -> bool:
        is_due = self.is_running and self.runner.round.next_event_at() is not None
        return not (is_due or self._guard.is_up or self.times_input)

    @property
    def ms_until_change(self) -> float:
        is_untimed = self.runner.state is RoundState.PLAYING and not self.times_input
        due = self.runner.round.next_event_at() if is_untimed else None
        return inf if due is None else max(1, due - self.runner.model.now)

    def update(self, ms: int) -> None:
        if self._guard.update(ms):
            self.redraw()
        self._react(self.runner.update(ms))

    def due_changes(self) -> Sequence[SceneChange | None]:
        if self.company.has_gone():
            return [Go.BACK]
        standings = self.company.standings
        return [Replace(standings())] if standings and self.runner.record else ()

    def capture(self, press: Press) -> Intent | None:
        return self.company.capture(press)

    def on_press(self) -> None:
        self._guard.note_press()

    def on_back(self) -> SceneChange | None:
        if self.runner.state in (RoundState.READY, RoundState.OVER):
            return Go.BACK
        self.on_pause_button()
        return None

    def on_pause_button(self) -> None:
        state = self.runner.state
        if state is RoundState.PAUSED:
            self.resume()
        elif self.is_running or (state is RoundState.READY and self._start.is_on_board):
            self.pause()
            speak(self.services, Mood.ASLEEP)

    def on_away(self) -> None:
        if self.is_running and self.company.is_at_this_machine():
            self.pause()

    def on_pad_lost(self, pad: Controller) -> None:
        self.company.on_pad_lost(pad)

    def on_stall(self) -> None:
        self._react(self.runner.interrupt())

    def on_new_day(self) -> None:
        if self.runner.begun is None and self.source.new_day(self.services.today):
            self.deal()

    def on_enter(self) -> None:
        """Another screen may have changed the language, the options or the table."""
        if self._language != self.t.language:
            self._ask_features()
        if self._free and self.runner.state is RoundState.READY:
            dealt, due = self.runner.model.setup, self._free.setup()
            # A board that is shown has used its seed already.
            has_same_seed = self._start.is_on_board or dealt.seed == due.seed
            if not (has_same_seed and (dealt.options, dealt.list_id) == (due.options, due.list_id)):
                self.deal()

    def on_close(self) -> None:
        self.runner.leave()


def _out_of_reach_of_keys(widget: Widget) -> Widget:
    """Keep the focus off the header's buttons, or anybody's stray Space would stop the round."""
    return widget if widget.id == "room-button" else without_focus(widget)


def _at_rest(widget: Widget) -> Widget:
    return widget._replace(live_art=None)
