"""Connects a RoundRunner to the loop and to the player's actions."""

from collections.abc import Sequence
from typing import Any, Generic

from game.core.model import Events, M
from game.core.round import Record
from game.core.runner import RoundEvent, RoundRunner, RoundState
from game.core.sources import FreePlay, RoundSource
from game.engine.ui.scene import Go
from game.engine.ui.widget import SceneChange, Widget
from game.play.arcade import Arcade
from game.play.game import NextStep
from game.play.mascot.model import Moment, Mood, moment_after, mood_at
from game.play.mascot.widgets import speak
from game.play.page import Page
from game.play.result import play_finale
from game.play.round_view import RoundView
from game.play.start import ModeChooser

# After a round, its buttons wait until the player has not pressed anything for this long.
RESULT_GUARD_MS = 500


class RoundScene(Page, Generic[M]):
    """Starts, pauses and ends one round after another. `GameScene` adds the screens."""

    runner: RoundRunner[M]
    round_view: RoundView[Any]

    def __init__(self, arcade: Arcade, source: RoundSource[M], next_step: NextStep | None) -> None:
        super().__init__(arcade.services)
        self.arcade, self.source, self.next_step = arcade, source, next_step
        self.game = arcade.game(source.rules.id)
        self.name, self.accent, self.sky = self.game.id, self.game.accent, self.game.sky
        self.focus_before_pause = ""
        self.guard_ms = 0
        self.mood, self.line = Mood.HELLO, ""  # the mascot's, on the pause and on the result
        self.new_round()

    # The player's actions

    def new_round(self) -> None:
        """Put a new round in place, ready to start."""
        services = self.services
        self.runner = RoundRunner(self.source, services.settings.pace, services.store, services.now)
        self.round_view = self.game.screens().round_view(services, self.runner.model, self.play)
        self.round_view.best = self.runner.best
        free = self.source if isinstance(self.source, FreePlay) else None
        self.chooser = (
            ModeChooser(services, self.game.screens(), free, self.on_choice) if free else None
        )
        addons = (f.round_addon(self.runner, self.on_choice) for f in self.arcade.features)
        self.addons = [addon for addon in addons if addon]

    def on_choice(self) -> None:
        """The player has chosen another mode or option."""
        self.new_round()

    def show_start(self) -> None:
        self.new_round()
        self.reset_focus()

    def start(self) -> None:
        """Start the round that is ready, or deal one and start that."""
        self.use_round()
        self.runner.start()

    def use_round(self) -> None:
        if self.runner.record:
            self.new_round()
        self.source.use_deal()
        self.reset_focus()

    def play(self, move: str) -> None:
        self.react(self.runner.play(move))

    def pause(self) -> None:
        self.focus_before_pause = "" if self.focus == "pause-button" else self.focus
        self.runner.pause()
        self.remark_on(Moment.PAUSE)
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
        if (lead := self.source.lead_over_friend(record)) is not None:
            won, self.round_view.lost_to_friend = lead >= 0, lead <= 0
        self.round_view.best = self.runner.best
        self.remark_on(moment_after(self.runner, won))
        play_finale(self.round_view, self.runner, won, self.mood)
        for addon in self.addons:
            addon.on_finished(record)
        self.guard_ms = RESULT_GUARD_MS
        self.reset_focus()

    def remark_on(self, moment: Moment) -> None:
        self.mood, self.line = mood_at(moment), self.arcade.chatter.line(moment)

    def reset_focus(self) -> None:
        self.focus, self.open_pages = "", {}

    # What the loop tells a scene

    @property
    def is_running(self) -> bool:
        return self.runner.state in (RoundState.PLAYING, RoundState.COUNTING_IN)

    @property
    def times_input(self) -> bool:
        return self.runner.mode.real_time and self.runner.state is RoundState.PLAYING

    @property
    def is_still(self) -> bool:
        is_due = self.is_running and self.runner.round.next_event_at() is not None
        return not (is_due or self.guard_ms or self.times_input)

    def update(self, ms: int) -> None:
        if 0 < self.guard_ms <= ms:
            self.redraw()
        self.guard_ms = max(0, self.guard_ms - ms)
        self.react(self.runner.update(ms))

    def on_shown(self, widgets: Sequence[Widget]) -> None:
        self.round_view.on_shown(widgets)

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
            speak(self.services, self.mood)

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
