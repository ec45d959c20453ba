"""The base of every game's scene: its start screen, its play, its pause and its result."""

from collections.abc import Sequence

from game.core.model import M
from game.core.runner import RoundState
from game.engine.gfx import icons
from game.engine.ui.adaptive import Flow, by_text_size
from game.engine.ui.intents import Device
from game.engine.ui.layout import Column, Node, Row, Sized, Transformed
from game.engine.ui.scene import Go, Push
from game.engine.ui.sizes import Length, with_text
from game.engine.widgets.buttons import IconButton, button, main_button
from game.engine.widgets.panels import group, panel
from game.engine.widgets.text import text
from game.play.addon import Place
from game.play.awards import award_rows
from game.play.layout import Arrangement, Body, GameFrame, ResultFooter, StageAndSide
from game.play.page import USUAL_HINT, Hint, heading
from game.play.result import comparison
from game.play.round_scene import RoundScene
from game.play.start import rule_rows
from game.play.wording import describe_setup, dotted


class GameScene(RoundScene[M]):
    """A game's screens, one for each state of its round.

    As it is, it shows the board on the left and a column on the right. A game overrides
    `start_view`, `play_view` or `result_view` to arrange the same parts in its own way.
    """

    def view(self) -> Node:
        if self.runner.record:
            return self.result_view()
        if self.runner.state is RoundState.PAUSED:
            return self.pause_view()
        return self.play_view() if self.is_running else self.start_view()

    def start_view(self) -> Node:
        side = self.column("options", *self.mode_cards(), *self.option_rows(), *self.rule_rows())
        return self.screen(
            StageAndSide(self.game.emblem_picture(120, 320), side, Row(self.start_button()))
        )

    def play_view(self) -> Node:
        """The screen during a round, and during the count-in after a pause."""
        return self.play_screen(StageAndSide(self.round_view.board(), Node()))

    def result_view(self) -> Node:
        rows = self.round_view.result_rows(self.runner.has_best_to_cheer)
        side = self.result_column(*rows, comparison(self.t, self.runner), *self.award_rows())
        return self.screen(StageAndSide(self.round_view.board(), side), self.result_footer())

    def pause_view(self) -> Node:
        choices = Column(
            self.pause_heading(),
            text("paused", self.t("Paused"), 52, bold=True),
            Row(main_button("resume-button", self.t("Resume"), self.resume, icon=icons.PLAY)),
            Flow(*self.round_buttons(), *self.added(Place.PAUSE_BUTTONS), self.menu_button()),
            gap=18,
        )
        return self.screen(Body(Sized(panel("pause", choices, pad=(28, 28)), with_text(620))))

    def screen(
        self, *parts: Arrangement, header: Sequence[Node] | None = None, hint: Hint = USUAL_HINT
    ) -> Node:
        """The parts, between the title and the hint. By default the header has the stats."""
        menu = None if self.runner.state is RoundState.PAUSED else self.menu_button()
        name = heading("game-title", self.t(self.game.rules.title), self.subtitle())
        title = Row(menu, name.grow(), gap=20)
        figures = Row(*(self.round_view.stats() if header is None else header), gap=18)
        return group("game-container", GameFrame(title, figures, parts, self.footer(hint)))

    def play_screen(
        self, *parts: Arrangement, stats: Sequence[Node] | None = None, hint: Hint | None = None
    ) -> Node:
        """A screen with the round's buttons in its header, and a hint on how to make a move."""
        name = self.t.in_context("button", "Pause")
        pause = IconButton("pause-button", icons.PAUSE, name, self.pause)
        stats = self.round_view.stats() if stats is None else stats
        header = [*stats, *self.round_buttons(), pause]
        return self.screen(*parts, header=header, hint=hint or self.round_view.hint)

    # The parts that the screens are made of

    def added(self, place: Place) -> list[Node]:
        """What the features put in a place."""
        return [node for addon in self.addons for node in addon.nodes(place) if node]

    def subtitle(self) -> str:
        setup = describe_setup(self.t, self.game.rules, self.runner.model.setup)
        return dotted(setup, *(addon.subtitle() for addon in self.addons))

    def column(self, id: str, *rows: Node | None, gap: Length = 14) -> Node:
        """Rows that are read at a glance. Only large text makes them turn pages."""
        paged = self.paged(id, *rows, gap=gap)
        return group(id, by_text_size(Column(*rows, gap=gap), paged), "panel")

    def pause_heading(self) -> Node:
        return self.game.emblem_picture(0, 150)

    def mode_cards(self) -> list[Node]:
        """Only free play has a choice of modes."""
        return [*(self.chooser.mode_cards() if self.chooser else ()), *self.added(Place.START_NOTE)]

    def option_rows(self) -> list[Node]:
        own = self.chooser.option_rows() if self.chooser else ()
        return [*self.added(Place.START_OPTIONS), *own]

    def rule_rows(self, *also_spoken: str) -> list[Node]:
        def spoken(device: Device) -> list[str]:
            return [*also_spoken, self.hint_text(device, self.round_view.hint)]

        return rule_rows(self.round_view.how_to(), spoken)

    def round_buttons(self) -> list[Node]:
        """The game's own buttons during a round, such as End Game. The pause offers them too."""
        return []

    def award_rows(self) -> list[Node | None]:
        return award_rows(self.t, self.runner.award)

    def result_column(self, *rows: Node | None) -> Node:
        """The rows, and then whatever the features add."""
        return self.guarded(self.column("result", *rows, *self.added(Place.RESULT_ROWS), gap=10))

    def result_footer(self, *buttons: Node, centred: bool = False) -> Arrangement:
        """These buttons, Watch Replay, and Play Again or the next step of a series."""
        others = [*self.options_button(), *buttons, self.replay_button()]
        id, words = self.again_button()
        if self.next_step:
            others.append(button(id, words, self.start, debounced=True))
            main = main_button("next-button", self.next_step.label(), self.next_step.action)
        else:
            main = main_button(id, words, self.start, debounced=True)
        added = self.added(Place.RESULT_CORNER)
        corner = self.guarded(Row(*added)) if added else None
        return ResultFooter(corner, [*map(self.guarded, others)], self.guarded(main), centred)

    def again_button(self) -> tuple[str, str]:
        """The id and the words of the result's button that starts another round."""
        return "play-again-button", self.t("Play Again")

    def replay_button(self) -> Node:
        def watch() -> Push | None:
            return self.runner.record and Push(self.arcade.open_replay(self.runner.record))

        return button("replay-button", self.t("Watch Replay"), watch)

    def start_button(self) -> Node:
        return main_button("start-button", self.t("Start Game"), self.start, debounced=True)

    def menu_button(self) -> Node:
        return button("menu-button", self.t("Menu"), lambda: Go.MENU)

    def options_button(self) -> list[Node]:
        """The way back to the start screen, which only free play has."""
        return [button("change-button", self.t("Options"), self.show_start)] if self.chooser else []

    def guarded(self, node: Node) -> Node:
        """The node, disabled just after a round, while the player may still be tapping."""
        return Transformed(node, lambda w: w._replace(enabled=False)) if self.guard_ms else node
