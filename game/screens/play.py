"""Any game's screen: its options, a round, the pause and the result."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import Any

from game.core.challenge import Challenge, write_code
from game.core.model import Record, Round
from game.screens.game import Game, Table
from game.screens.occasions import Free, Occasion
from game.screens.options import options
from game.screens.page import USUAL_HINT, Hint, Page, beside, heading, panel
from game.screens.replay import ReplayScene
from game.screens.result import Ending, result_rows
from game.screens.services import Services
from game.screens.settings import SettingsScene
from game.shell.atlas import built_in
from game.ui.frame import Frame
from game.ui.intents import Intent
from game.ui.layout import Altered, Column, Flow, Node, Picture, Row, Sized
from game.ui.parts import IconButton, button, text
from game.ui.scene import Change, Go, Push
from game.ui.widget import Widget

# After a round, for as long as the player is still tapping, nothing starts the next.
GUARD_MS = 500
COUNTS, COUNT_MS = 3, 800


class Phase(Enum):
    OPTIONS = auto()
    ROUND = auto()
    PAUSE = auto()
    RESULT = auto()


class PlayScene(Page):
    def __init__(self, services: Services, game: Game, occasion: Occasion | None = None) -> None:
        super().__init__(services)
        self.game, self.name, self.accent = game, game.id, game.accent
        self.occasion = occasion or Free(services, game)
        self.guard = self.count_in = 0
        self.resume_focus = ""
        self.ending: Ending | None = None
        self.show_options()
        if self.table.opens_dealt:
            self.start()

    # From one phase to the next

    def go(self, phase: Phase) -> None:
        self.phase, self.focus, self.pages = phase, "", {}

    def deal(self) -> None:
        """The next round is dealt ahead of time, so that its flags can be fetched."""
        services = self.services
        setup = self.occasion.setup()._replace(pace=services.settings.pace)
        mode = self.game.rules.mode(setup.mode)
        countries = services.countries if setup.list_id else built_in()
        trouble = self.game.trouble(services) if mode.personal else {}
        model = mode.build(setup, countries.countries, trouble)
        self.upcoming: Table[Any] = self.game.tables[mode.id](services, model, self.play)

    def lay_table(self) -> None:
        self.table, self.round = self.upcoming, Round(self.upcoming.model)
        self.begun, self.count_in = False, 0
        self.best = self.services.store.best(self.round.model.setup.board)

    def redeal(self) -> None:
        self.deal()
        self.lay_table()

    def show_options(self) -> None:
        self.redeal()
        self.go(Phase.OPTIONS)

    def start(self) -> None:
        self.lay_table()
        self.occasion.dealt()
        self.go(Phase.ROUND)
        if not self.table.opens_dealt:
            self.begin()

    def reset(self) -> None:
        self.deal()
        self.start()

    def begin(self) -> None:
        self.begun = True
        self.occasion.begun()

    def play(self, move: str) -> None:
        events = self.round.play(move)
        if events and not self.begun:
            self.begin()
        self.react(events)

    def react(self, events: Sequence[Enum]) -> None:
        self.table.react(events)
        if events and self.round.model.over:
            self.finish()

    def finish(self) -> None:
        """The round is stored before its result is ever drawn."""
        services, record = self.services, self.stamped(self.round.record())
        mode = self.game.rules.mode(record.setup.mode)
        rank, before = mode.rank(record.result.mark), services.store.best(record.setup.board)
        new_best = record.sets_best and (before is None or rank > mode.rank(before.result.mark))
        services.store.add(record, rank)
        self.best = record if new_best else before
        code = ""
        if not mode.personal and not record.setup.list_id:
            challenge = Challenge(record.setup, record.result.mark)
            code = write_code(challenge, services.rules, built_in().countries)
        self.ending = Ending(record, new_best, code, self.table.suggests_relaxing())
        won = record.result.outcome in ("won", "perfect", "finished", "draw")
        services.audio.play("best" if new_best else "win" if won else "lose")
        self.guard = GUARD_MS
        self.deal()
        self.go(Phase.RESULT)

    def stamped(self, record: Record) -> Record:
        seed_text = self.services.seed_text if self.occasion.kind == Free.kind else None
        return record._replace(
            played_at=self.services.now().isoformat(timespec="seconds"),
            occasion=self.occasion.kind,
            day=self.occasion.day,
            seed_text=(seed_text or "").encode(errors="replace").decode(),
        )

    def end(self) -> None:
        if self.begun and self.table.end_move:
            self.play(self.table.end_move)

    def pause(self) -> None:
        if self.phase is Phase.ROUND:
            self.resume_focus = "" if self.focus == "pause-button" else self.focus
            self.go(Phase.PAUSE)
            self.table.interrupt()

    def resume(self) -> None:
        self.go(Phase.ROUND)
        self.focus = self.resume_focus
        self.count_in = COUNTS * COUNT_MS if self.table.timed else 0

    # What the loop tells a scene

    @property
    def running(self) -> bool:
        return self.phase is Phase.ROUND and self.begun and not self.count_in

    def gauges(self) -> Mapping[str, float]:
        return self.table.gauges() if self.running else {}

    @property
    def timing(self) -> bool:
        return self.running and self.table.timed

    @property
    def count(self) -> int:
        return -(-self.count_in // COUNT_MS)

    def counters(self) -> tuple[int, ...]:
        """What time can change in the view without an event."""
        return self.guard > 0, self.count, self.table.seconds, len(self.round.moves)

    def elapse(self, ms: int) -> bool:
        before, count = self.counters(), self.count
        self.guard = max(0, self.guard - ms)
        events = []
        if self.running:
            self.react(events := self.round.model.advance(self.round.model.now + ms))
            if self.running:
                self.table.tick()
        elif self.phase is Phase.ROUND and self.count_in:
            self.count_in = max(0, self.count_in - ms)
            if self.count != count:
                self.services.audio.play("tick" if self.count else self.table.resume_sound())
        return bool(events) or before != self.counters()

    def presented(self, widgets: Sequence[Widget]) -> bool:
        moves = len(self.round.moves)
        if self.running:
            self.table.presented(widgets)
        return len(self.round.moves) != moves

    def pressed(self) -> None:
        if self.guard:
            self.guard = GUARD_MS

    def back(self) -> Change | None:
        if self.phase is Phase.PAUSE or (self.phase is Phase.ROUND and self.begun):
            self.toggle_pause()
            return None
        return Go.BACK

    def toggle_pause(self) -> None:
        if self.phase is Phase.PAUSE:
            self.resume()
        else:
            self.pause()

    def away(self) -> None:
        if self.begun:
            self.pause()

    def stalled(self) -> None:
        if self.running:
            self.table.interrupt()

    def enter(self) -> None:
        """A change of timing holds from the next round on."""
        if self.upcoming.model.setup.pace != self.services.settings.pace:
            self.deal()
            if self.phase is Phase.OPTIONS:
                self.lay_table()

    def leave(self) -> None:
        self.end()

    # The view

    def view(self, frame: Frame) -> Node:
        hint: Hint = USUAL_HINT
        buttons: Node | None = None
        if self.phase is Phase.OPTIONS:
            body = self.options_view(frame)
            buttons = Flow(button("start-button", self.t("Start Game"), self.start, primary=True))
        elif self.phase is Phase.PAUSE:
            body = self.pause_view()
        elif self.phase is Phase.RESULT and self.ending:
            body, buttons = self.result_view(frame, self.ending)
        else:
            counting = self.table.preview(frame, self.count) if self.count else None
            body, hint = counting or self.table.board(frame), self.table.hint()
            if self.has_rail(frame):
                body = Row(body.sharing(), Column(*self.round_buttons()), gap=20)
        return self.page(frame, self.top(frame), body, hint, buttons=buttons, id="game-container")

    def has_rail(self, frame: Frame) -> bool:
        """Under large text, a board's buttons stand beside it, which leaves the cards larger."""
        return self.table.opens_dealt and frame.text_scale > 1.2 and not frame.tall

    def top(self, frame: Frame) -> Node:
        t, paused = self.t, self.phase is Phase.PAUSE
        parts = self.occasion.label(), self.game.label(t, self.round.model.setup)
        title = heading("game-title", t(self.game.title), " · ".join(filter(None, parts)))
        others = self.table.stats(self.best.result.mark if self.best else None)
        if self.phase is Phase.ROUND:
            others += [] if self.has_rail(frame) else self.round_buttons()
            others.append(IconButton("pause-button", "pause", t("Pause"), self.pause))
        elif self.phase is Phase.RESULT and self.table.opens_dealt:
            others.append(self.reset_button())
        return self.header(frame, None if paused else self.menu_button(), title, *others)

    def menu_button(self) -> Node:
        return button("menu-button", self.t("Menu"), lambda: Go.MENU)

    def reset_button(self) -> Node:
        return button("reset-button", self.t("Reset Game"), self.reset, shortcut=Intent.RESET)

    def change_buttons(self) -> list[Node]:
        change = button("change-button", self.t("Options"), self.show_options)
        return [change] if isinstance(self.occasion, Free) else []

    def round_buttons(self) -> list[Node]:
        if self.table.opens_dealt:
            return [*self.change_buttons(), self.reset_button()]
        return [button("end-button", self.t("End Game"), self.end)] if self.table.end_move else []

    def options_view(self, frame: Frame) -> Node:
        mode = self.game.rules.mode(self.round.model.setup.mode)
        rows = [text("how-to", self.t(mode.how_to), 23), self.occasion.preface()]
        if isinstance(self.occasion, Free):
            rows += options(self.occasion, self.round.model.setup, self.redeal)
        picture = self.table.preview(frame) or Picture(self.game.emblem, 1.5, 60, 260)
        sheet = self.sheet(frame, "options", *rows, gap=15)
        return beside(frame, picture, sheet, 2.3 * frame.text_scale**2)

    def pause_view(self) -> Node:
        t = self.t
        choices = Flow(
            *self.round_buttons(),
            button("settings-button", t("Settings"), lambda: Push(SettingsScene(self.services))),
            self.menu_button(),
        )
        resume = button("resume-button", t("Resume"), self.resume, primary=True, icon="play")
        sheet = Column(text("paused", t("Paused"), 48, bold=True), Row(resume), choices, gap=24)
        return Row(Sized(panel("pause", Sized(sheet, least=260, most=300))))

    def result_view(self, frame: Frame, ending: Ending) -> tuple[Node, Node]:
        t, (again_id, again) = self.t, self.table.again
        rows = result_rows(self.occasion, self.table, ending, self.best)
        sheet = self.sheet(frame, "result", *rows, gap=13)
        buttons = Flow(
            *self.change_buttons(),
            *self.table.result_buttons(),
            button(
                "replay-button",
                t("Watch Replay"),
                lambda: Push(ReplayScene(self.services, ending.record)),
            ),
            # Last, so that it is on the lowest line, where the circle never is.
            button(again_id, t(again), self.start, primary=True),
        )
        body = beside(frame, self.table.remains(frame), sheet, frame.text_scale)
        return self.guarded(body), self.guarded(buttons)

    def guarded(self, node: Node) -> Node:
        return Altered(node, lambda widget: widget._replace(enabled=False)) if self.guard else node
