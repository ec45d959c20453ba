"""The base of every game's scene: it connects a RoundRunner to the loop and to the screen."""

from collections.abc import Sequence
from typing import Any, Generic

from game.core.challenge import Challenge, write_code
from game.core.model import Events, M, Score, Setup
from game.core.round import Record
from game.core.runner import RoundEvent, RoundRunner, RoundState
from game.core.sources import FreePlay, FriendChallenge, RoundSource
from game.gfx import icons
from game.scenes.awards import award_rows, play_ceremony
from game.scenes.game import Game, Onward
from game.scenes.page import USUAL_HINT, Hint, Page, dotted, heading
from game.scenes.regions import Area, Regions
from game.scenes.replay import ReplayScene
from game.scenes.result import code_with_copy, comparison, footer_areas, play_finale
from game.scenes.round_notes import notes_for
from game.scenes.round_view import RoundView
from game.scenes.settings import SettingsScene
from game.scenes.start import Chooser, rule_rows
from game.scenes.wording import describe_setup
from game.services import Services
from game.ui.layout import Areas, Column, Flow, Node, Row, Sized, Transformed
from game.ui.scene import Go, Push
from game.ui.viewport import Box, Viewport
from game.ui.widget import SceneChange, Widget
from game.widgets.buttons import IconButton, button, main_button
from game.widgets.panels import group, panel
from game.widgets.text import text

# After a round, for as long as the player is still tapping, nothing starts the next.
RESULT_GUARD_MS = 500


class GameScene(Page, Generic[M]):
    """A game's screens, one for each state of its round.

    As it is, it shows the board on the left and a column on the right. A game overrides
    `start_view`, `play_view` or `result_view` to arrange the same parts in its own way.
    """

    hint = USUAL_HINT  # how to make a move
    finale_anchor = "result"  # the id of the widget that confetti flies from
    runner: RoundRunner[M]
    round_view: RoundView[Any]

    def __init__(
        self, services: Services, game: Game[M], source: RoundSource[M], onward: Onward | None
    ) -> None:
        super().__init__(services)
        self.game, self.source, self.onward = game, source, onward
        self.name, self.accent = game.id, game.accent
        self.focus_before_pause = ""
        self.guard_ms = 0
        self.challenge_code = ""
        self.new_round()

    # The player's actions

    def new_round(self) -> None:
        """Put a new round in place, ready to start."""
        services = self.services
        self.runner = RoundRunner(self.source, services.settings.pace, services.store, services.now)
        self.round_view = self.game.screens().round_view(services, self.runner.model, self.play)
        self.round_view.best = self.runner.best
        free = self.source if isinstance(self.source, FreePlay) else None
        self.chooser = Chooser(services, free, self.on_choice) if free else None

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
        has_verdict = not (record.occasion.is_practice or self.runner.mode.is_quiz)
        if isinstance(self.source, FriendChallenge) and has_verdict:
            lead = self.source.lead(record.result.score)
            won, self.round_view.lost_to_friend = lead >= 0, lead <= 0
        self.round_view.best = self.runner.best
        play_finale(self.round_view, self.runner, won, self.finale_anchor)
        play_ceremony(self.round_view, self.runner.award)
        self.challenge_code = self.code_for(record.setup, record.result.score)
        self.guard_ms = RESULT_GUARD_MS
        self.reset_focus()

    def code_for(self, setup: Setup, score: Score) -> str:
        """Empty for a round that has none. A quiz has one code, whoever plays it and how."""
        mode, table = self.runner.mode, self.source.table()
        if mode.personal or (setup.list_id and not (mode.is_quiz and table)):
            return ""
        if mode.is_quiz:
            setup, score = setup._replace(pace=1.0), Score(0)
        return write_code(Challenge(setup, score, table), self.services.rules)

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
        return not (
            self.guard_ms or (self.is_running and self.runner.round.next_event_at() is not None)
        )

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
        regions = Regions.of(viewport)
        if self.runner.record:
            return self.result_view(viewport, regions)
        if self.runner.state is RoundState.PAUSED:
            return self.pause_view(viewport, regions)
        return (
            self.play_view(viewport, regions)
            if self.is_running
            else self.start_view(viewport, regions)
        )

    def start_view(self, viewport: Viewport, regions: Regions) -> Node:
        stage, side = regions.stage_and_side
        rows = *self.mode_cards(), *self.option_rows(), *self.rule_rows(viewport)
        return self.screen(
            viewport,
            regions,
            (stage, self.game.emblem_picture(120, 320)),
            (side, self.column(viewport, "options", *rows)),
            (regions.footer, Row(self.start_button())),
        )

    def play_view(self, viewport: Viewport, regions: Regions) -> Node:
        """The screen during a round, and during the count-in after a pause."""
        board = regions.stage_and_side[0], self.round_view.board(viewport)
        return self.screen(viewport, regions, board, header=self.play_header(), hint=self.hint)

    def result_view(self, viewport: Viewport, regions: Regions) -> Node:
        stage, side = regions.stage_and_side
        rows = (
            *self.round_view.result_rows(self.runner.is_new_best),
            comparison(self.t, self.runner),
            *self.award_rows(regions),
        )
        return self.screen(
            viewport,
            regions,
            (stage, self.round_view.board(viewport)),
            (side, self.result_column(viewport, regions, *rows)),
            *self.result_footer(viewport, regions),
        )

    def pause_view(self, viewport: Viewport, regions: Regions) -> Node:
        t = self.t
        settings = button(
            "settings-button", t("Settings"), lambda: Push(SettingsScene(self.services))
        )
        choices = Column(
            self.pause_heading(),
            text("paused", t("Paused"), 52, bold=True),
            Row(main_button("resume-button", t("Resume"), self.resume, icon=icons.PLAY)),
            Flow(*self.round_buttons(), settings, self.menu_button()),
            gap=18,
        )
        box = Sized(panel("pause", choices, pad=(28, 28)), 620 * viewport.text_scale)
        return self.screen(viewport, regions, (regions.down_to_the_hint(regions.body), box))

    def screen(
        self,
        viewport: Viewport,
        regions: Regions,
        *areas: Area,
        header: Sequence[Node] | None = None,
        hint: Hint = USUAL_HINT,
        behind: Node | None = None,
    ) -> Node:
        """The areas, between the title and the hint. By default the header has the stats."""
        menu = None if self.runner.state is RoundState.PAUSED else self.menu_button()
        name = heading("game-title", self.t(self.game.rules.title), self.subtitle())
        title = Row(menu, name.grow(), gap=20)
        others = Row(*(self.round_view.stats() if header is None else header), gap=18)
        top = Column(title, others, gap=4) if regions.tall else Row(title.grow(), others, gap=20)
        foot = self.footer(viewport, hint)
        # A long notice grows upwards, over whatever is there.
        height = max(regions.hint.h, foot.heights(viewport, regions.hint.w).minimum)
        foot_box = Box(regions.hint.x, regions.hint.bottom - height, regions.hint.w, height)
        parts = Areas((regions.window, behind), (regions.header, top), *areas, (foot_box, foot))
        return group("game-container", parts)

    # The parts that the screens are made of

    def subtitle(self) -> str:
        setup = describe_setup(self.t, self.game.rules, self.runner.model.setup)
        return dotted(setup, notes_for(self.services, self.runner).label())

    def column(self, viewport: Viewport, id: str, *rows: Node | None, gap: float = 14) -> Node:
        """Rows that are read at a glance. Only enlarged text makes them turn pages."""
        whole = viewport.chosen_text_scale == 1
        return group(
            id, Column(*rows, gap=gap) if whole else self.paged(id, *rows, gap=gap), "panel"
        )

    def pause_heading(self) -> Node:
        return self.game.emblem_picture(0, 150)

    def mode_cards(self) -> list[Node]:
        """In a daily round or a challenge, there is a note in their place."""
        if self.chooser:
            return self.chooser.mode_cards()
        return [note for note in [notes_for(self.services, self.runner).before()] if note]

    def option_rows(self) -> list[Node]:
        return self.chooser.option_rows() if self.chooser else []

    def rule_rows(self, viewport: Viewport, *also_spoken: str) -> list[Node]:
        return rule_rows(
            self.round_view.rules(), [*also_spoken, self.hint_text(viewport, self.hint)]
        )

    def round_buttons(self) -> list[Node]:
        """The game's own buttons during a round, such as End Game. The pause offers them too."""
        return []

    def play_header(self, stats: Sequence[Node] | None = None) -> list[Node]:
        name = self.t.in_context("button", "Pause")
        pause = IconButton("pause-button", icons.PAUSE, name, self.pause)
        return [
            *(self.round_view.stats() if stats is None else stats),
            *self.round_buttons(),
            pause,
        ]

    def award_rows(self, regions: Regions) -> list[Node | None]:
        return award_rows(self.t, self.runner.award, stacked=regions.is_enlarged)

    def result_column(self, viewport: Viewport, regions: Regions, *rows: Node | None) -> Node:
        """The rows, and then whatever a daily round or a challenge adds."""
        record = self.runner.record
        notes = notes_for(self.services, self.runner).after(record) if record else []
        code = self.code(stacked=True) if regions.is_enlarged else None
        return self.guarded(self.column(viewport, "result", *rows, *notes, code, gap=10))

    def result_footer(
        self, viewport: Viewport, regions: Regions, *buttons: Node, centred: bool = False
    ) -> list[Area]:
        """The code, these buttons, Watch Replay, and Play Again or the way onward."""
        replay = button("replay-button", self.t("Watch Replay"), self.watch)
        others = [*self.options_button(), *buttons, replay]
        id, words = self.again_button()
        if self.onward:
            others.append(button(id, words, self.start, starts_round=True))
            main = main_button("next-button", self.onward.label(), self.onward.action)
        else:
            main = main_button(id, words, self.start, starts_round=True)
        code = None if regions.is_enlarged else self.code(stacked=False)
        areas = footer_areas(viewport, regions, code, others, main, centred=centred)
        return [(box, node and self.guarded(node)) for box, node in areas]

    def again_button(self) -> tuple[str, str]:
        """The id and the words of the result's button that starts another round."""
        return "play-again-button", self.t("Play Again")

    def code(self, stacked: bool) -> Node | None:
        code = self.challenge_code
        return (
            code_with_copy(self.services, code, stacked, is_quiz=self.runner.mode.is_quiz)
            if code
            else None
        )

    def watch(self) -> Push | None:
        return self.runner.record and Push(
            ReplayScene(self.services, self.game, self.runner.record)
        )

    def start_button(self) -> Node:
        return main_button("start-button", self.t("Start Game"), self.start, starts_round=True)

    def menu_button(self) -> Node:
        return button("menu-button", self.t("Menu"), lambda: Go.MENU)

    def options_button(self) -> list[Node]:
        """The way back to the start screen, which only free play has."""
        return [button("change-button", self.t("Options"), self.show_start)] if self.chooser else []

    def guarded(self, node: Node) -> Node:
        """The node with its controls disabled, while the player may still be tapping."""
        return Transformed(node, lambda w: w._replace(enabled=False)) if self.guard_ms else node
