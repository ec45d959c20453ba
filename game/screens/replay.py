"""Watching a stored round. It goes through the same model and table as the round itself."""

from typing import Any

from game.core.model import Record, Round
from game.core.text import N_
from game.screens.game import Table
from game.screens.page import Hint, Page, heading
from game.screens.services import Services
from game.ui.frame import Frame
from game.ui.layout import Altered, Fill, Node, Row, Sized
from game.ui.parts import TARGET, IconButton, button, note
from game.ui.scene import Go
from game.ui.widget import Control, Widget

SPEEDS = (1, 2, 4, 0.5)
STEPS = 20  # of the bar, for keys and pads
HINT = Hint(keys=N_("{confirm} to play or pause · {left} and {right} to move along"))


def clock_time(ms: float) -> str:
    return "{}:{:02}".format(*divmod(int(ms // 1000), 60))


class ReplayScene(Page):
    name = "replay"

    def __init__(self, services: Services, record: Record) -> None:
        super().__init__(services)
        self.record, self.game = record, services.game(record.setup.game)
        self.accent = self.game.accent
        self.length = max(1, record.duration)
        self.speed: float = SPEEDS[0]
        self.seek(record.duration)
        self.marks = tuple(time / self.length for time in self.table.marks()[:200])
        self.seek(0)
        self.playing = True

    def seek(self, time: float) -> None:
        """Play from the start, unheard: a model has no way back."""
        setup = self.record.setup
        self.round = Round(self.game.rules.mode(setup.mode).model(setup))
        self.time = min(max(0, time), self.record.duration)
        self.round.follow(self.record.moves, int(self.time))
        self.table: Table[Any] = self.game.tables[setup.mode](
            self.services, self.round.model, lambda move: None
        )
        self.table.watching = True

    def toggle_pause(self) -> None:
        self.playing = not self.playing
        if self.playing and self.time >= self.record.duration:
            self.seek(0)

    def away(self) -> None:
        self.playing = False

    def next_speed(self) -> None:
        self.speed = SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)]

    @property
    def live(self) -> bool:
        return self.playing

    def elapse(self, ms: int) -> bool:
        if not self.playing:
            return False
        self.time = min(self.time + ms * self.speed, self.record.duration)
        moves = self.record.moves[len(self.round.moves) :]
        self.table.react(self.round.follow(moves, int(self.time)))
        self.playing = self.time < self.record.duration
        return not self.playing

    def view(self, frame: Frame) -> Node:
        t = self.t
        under = f"{t('Replay')} · {self.game.label(t, self.record.setup)}"
        back = button("back-button", t("Back"), lambda: Go.BACK)
        title = heading("game-title", t(self.game.title), under)
        header = self.header(frame, back, title, *self.table.stats(None))
        board = Altered(self.table.board(frame), lambda w: w._replace(enabled=False, control=None))
        return self.page(frame, header, board, HINT, buttons=self.controls())

    def hint_text(self, frame: Frame, hint: Hint) -> str:
        return self.table.outcome() if self.round.model.over else super().hint_text(frame, hint)

    def controls(self) -> Node:
        t = self.t
        control = Control(
            self.toggle_pause,
            default=True,
            adjust=lambda step: self.seek(self.time + step * self.length / STEPS),
            slide=lambda share: self.seek(share * self.length),
        )
        data = (self.time / self.length, self.marks)
        bar = Widget(
            "replay-bar",
            "slider",
            t("Replay"),
            int(self.time),
            enabled=True,
            data=data,
            control=control,
        )
        icon, words = ("pause", t("Pause")) if self.playing else ("play", t("Play"))
        elapsed = f"{clock_time(self.time)} / {clock_time(self.record.duration)}"
        return Row(
            IconButton("play-button", icon, words, self.toggle_pause),
            Fill(bar, TARGET, TARGET).sharing(),
            note("replay-time", elapsed, rows=1, speech=""),
            Sized(button("speed-button", t.factor(self.speed), self.next_speed, value=self.speed)),
            gap=22,
        )
