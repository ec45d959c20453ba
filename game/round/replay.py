"""Watching a stored round. It goes through the same model and view as the round itself."""

from typing import Any

from game.arcade import Arcade
from game.core.round import Record, Round
from game.engine.gfx import icons
from game.engine.text import N_, dotted
from game.engine.ui.layout import Node, Row, Sized, Transformed
from game.engine.ui.pictures import Fill
from game.engine.ui.widget import Control, Widget
from game.engine.widgets.buttons import MIN_TARGET, SliderArt, button
from game.engine.widgets.header import Header
from game.engine.widgets.text import note
from game.round.board import play_area
from game.round.mode_view import RoundContext, view_of
from game.ui.page import Hint, Page, heading
from game.ui.wording import describe_setup

_SPEEDS = (1, 2, 4, 0.5)
_STEPS = 20  # of the bar, for keys and pads
_MAX_MARKERS = 200
_HINT = Hint(keys=N_("{confirm} to play or pause · {left} and {right} to move along"))


class ReplayScene(Page):
    """Plays a record's moves at their times, with a bar to move along it."""

    name = "replay"

    def __init__(self, arcade: Arcade, record: Record) -> None:
        super().__init__(services := arcade.services)
        game = arcade.game(record.setup.game)
        self.game, self.record, self.accent = game, record, game.accent
        self.sky = game.sky
        self.length = max(1, record.duration)
        self.speed: float = _SPEEDS[0]
        self._playing = True
        if record.day <= services.today.isoformat():  # a leg that was tried early stays unspent
            services.store.deals.meet(record.setup)  # whoever has watched a deal knows it
        self.seek(0)
        self.markers = self._find_markers()

    def _new_round(self) -> Round[Any]:
        setup = self.record.setup
        return Round(self.game.rules.mode_of(setup).new_model(setup))

    def _find_markers(self) -> tuple[float, ...]:
        round, mistake = self._new_round(), self.game.rules.mode_of(self.record.setup).mistake
        moves = (m for m in self.record.moves if mistake in round.replay([m], m.time))
        return tuple(move.time / self.length for move in moves)[:_MAX_MARKERS]

    def seek(self, time: float) -> None:
        """Jump to a time by replaying silently from the start, since a model cannot go back."""
        self.round = self._new_round()
        self.time = min(max(0, time), self.record.duration)
        self.round.replay(self.record.moves, int(self.time))
        context = RoundContext(self.services, self.round.model, is_replay=True)
        self._mode_view = view_of(self.game.rules.mode_of(self.record.setup), context)

    def on_pause_button(self) -> None:
        self._playing = not self._playing
        if self._playing and self.time >= self.record.duration:
            self.seek(0)

    def on_away(self) -> None:
        self._playing = False

    def _next_speed(self) -> None:
        self.speed = _SPEEDS[(_SPEEDS.index(self.speed) + 1) % len(_SPEEDS)]

    @property
    def is_still(self) -> bool:
        return not self._playing

    def update(self, ms: int) -> None:
        if self._playing:
            self.time = min(self.time + ms * self.speed, self.record.duration)
            moves = self.record.moves[len(self.round.moves) :]
            self._mode_view.on_events(self.round.replay(moves, int(self.time)))
            self._playing = self.time < self.record.duration
            self.redraw()

    def view(self) -> Node:
        t, rules = self.t, self.game.rules
        subtitle = dotted(t("Replay"), describe_setup(t, rules, self.record.setup))
        title = heading("game-title", t(rules.title), subtitle)
        area = self._mode_view.board()
        ending = [self._mode_view.summary().verdict] if self.round.model.over else area.figures
        header = Header(self.back_button(), title, *ending)
        board = Transformed(play_area(area), _without_input)
        return self.page(header, board, _HINT, buttons=self.controls())

    def controls(self) -> Node:
        t = self.t
        control = Control(
            self.on_pause_button,
            default=True,
            silent=True,
            adjust=lambda step: self.seek(self.time + step * self.length / _STEPS),
            click_at=lambda share: self.seek(share * self.length),
            draggable=True,
            repeats=True,
        )
        art = SliderArt(self.time / self.length, self.markers)
        bar = Widget("replay-bar", "slider", t("Replay"), int(self.time), art=art, control=control)
        icon, words = icons.PLAY, t.in_context("run a replay", "Play")
        if self._playing:
            icon, words = icons.PAUSE, t.in_context("button", "Pause")
        elapsed = f"{clock_time(self.time)} / {clock_time(self.record.duration)}"
        return Row(
            button("play-button", words, self.on_pause_button, icon=icon),
            Sized(button("speed-button", t.factor(self.speed), self._next_speed, value=self.speed)),
            Fill(bar, MIN_TARGET, MIN_TARGET).grow(),
            note("replay-time", elapsed, rows=1, speech=""),
            gap=22,
        )


def _without_input(widget: Widget) -> Widget:
    """The widget with no input, live art or flying entrance, since the bar can jump. Fades stay."""
    entrance = widget.entrance if widget.entrance and widget.entrance.fades else None
    return widget._replace(enabled=False, control=None, live_art=None, entrance=entrance)


def clock_time(ms: float) -> str:
    return "{}:{:02}".format(*divmod(int(ms // 1000), 60))
