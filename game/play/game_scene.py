"""The base of every game's scene: its start screen, its play, its pause and its result."""

from collections.abc import Sequence
from math import inf

from game.core.model import M
from game.core.runner import RoundState
from game.engine.gfx import icons
from game.engine.ui.adaptive import ByDevice, Flow, IfItFits, by_shape, by_text_size, dropped_first
from game.engine.ui.intents import Device
from game.engine.ui.layout import (
    Column,
    Node,
    Row,
    Sized,
    Stack,
    Transformed,
    entering,
    said_once,
    spoken_on_request,
)
from game.engine.ui.narrator import sentences
from game.engine.ui.pictures import Fill
from game.engine.ui.scene import Go, Push
from game.engine.ui.sizes import Length, Scaled, with_text
from game.engine.ui.widget import Entrance, SceneChange, Widget
from game.engine.widgets.buttons import icon_button, main_button
from game.engine.widgets.panels import also_known_as, group, pill
from game.engine.widgets.text import fine_print, text
from game.play.addon import Place
from game.play.how_to import acted_out, in_words
from game.play.layout import Arrangement, Body, Flanked, GameFrame, StageAndSide
from game.play.mascot.model import Mood
from game.play.mascot.widgets import bubble, mascot, under_bubble
from game.play.page import USUAL_HINT, Hint, heading
from game.play.result import comparison, earned_stars
from game.play.round_scene import RoundScene
from game.play.stars import goal_line, goal_list
from game.play.start import best_card
from game.play.wording import describe_setup, dotted, relaxed


class GameScene(RoundScene[M]):
    """A game's screens, one for each state of its round.

    The start, the pause and the result are alike in all games, and the round's view fills them in.
    A game overrides `play_view` to arrange its round in its own way.
    """

    best_id = "best"  # of the widget with the player's best
    start_hops = 0

    def view(self) -> Node:
        if self.runner.record:
            return self.result_view()
        if self.runner.state is RoundState.PAUSED:
            return self.pause_view()
        return self.play_view() if self.is_running else self.start_view()

    def screen(
        self, *parts: Arrangement, header: Sequence[Node] = (), hint: Hint = USUAL_HINT
    ) -> Node:
        """The parts, between the header and the hint."""
        leave = icon_button("menu-button", icons.LEFT, self.t("Menu"), self.leave)
        title = Row(leave, self.title().grow(), gap=14)
        return group("game-container", GameFrame(title, Row(*header), parts, self.footer(hint)))

    def leave(self) -> SceneChange | None:
        """A slip on the arrow must not take a player out of their one streak of the day."""
        runner = self.runner
        is_streak = runner.mode.end_move and not runner.mode.waits_if_left
        if self.is_running and is_streak and runner.occasion.is_only_attempt:
            self.pause()
            return None
        return Go.MENU

    def title(self) -> Node:
        # Naming what was just chosen would talk over the first moments of the round.
        is_news = not self.chooser or self.runner.state is RoundState.READY
        name = self.t(self.game.rules.title)
        return heading("game-title", name, self.subtitle(), speaks_subtitle=is_news)

    def subtitle(self) -> str:
        """What is being played. Where its chips say that already, only the timing is left."""
        t, setup = self.t, self.runner.model.setup
        is_chosen = self.chooser and self.runner.state is RoundState.READY
        what = relaxed(t, setup.pace) if is_chosen else describe_setup(t, self.game.rules, setup)
        if self.source.mission:  # its options were not the player's choice
            what = dotted(t(self.runner.mode.name), relaxed(t, setup.pace))
        return dotted(what, *(addon.subtitle() for addon in self.addons))

    def added(self, place: Place) -> list[Node]:
        """What the features put in a place."""
        return [node for addon in self.addons for node in addon.nodes(place) if node]

    def host(self, mood: Mood, height: Length) -> Node:
        """The mascot, on the start and on the result."""
        return mascot(self.services, mood, height)

    # The start

    def start_view(self) -> Node:
        t, view, chooser = self.t, self.round_view, self.chooser
        modes, notes = self.mode_buttons(), self.added(Place.START_NOTE)
        bars, rare = (chooser.option_bars(rare=each) if chooser else [] for each in (False, True))
        options = [*self.added(Place.START_OPTIONS), self.option_bars(bars)]
        buttons, preview = self.added(Place.START_BUTTONS), self.added(Place.START_PREVIEW)
        host = under_bubble(self.host(Mood.HELLO, Scaled(210, 150)), self.greeting())
        best = self.start_card()
        rule = acted_out(view.how_to(), hash(self.runner.mode.id), self.point_to_start)
        if preview:
            rule = spoken_on_request(pill("preview", Column(*preview, gap=4), pad=(20, 10)))
        start = main_button("start-button", t("Start Game"), self.start, debounced=True)
        if self.start_hops:
            start = entering(start, Entrance(self.start_hops, offset=(0, -26)))
        middle = Row(host.grow(), rule.grow(2.7), best.grow(0.85), gap=24)
        wide = Column(modes, *notes, Sized(middle, max_height=inf), *options, gap=6)
        tall = Column(
            modes,
            *notes,
            rule,
            Row(host.grow(), best.grow(), gap=40),
            *options,
            Flow(*rare, *buttons),
            gap=20,
        )
        rows = modes, *notes, *options, *rare, Flow(*buttons) if buttons else None
        pages = self.paged("options", in_words(view.how_to()), *rows, *preview, best)
        large = Row(self.host(Mood.HELLO, 150).grow(), pages.grow(6))
        corners = Row(Flow(*rare).grow(), start, Flow(*buttons, gap=8).grow(), gap=16)
        body = Body(
            self.with_guide(by_text_size(by_shape(wide, tall), large)),
            by_text_size(by_shape(corners, Row(start)), Row(start)),
        )
        return self.screen(body, header=view.stats())

    def greeting(self) -> str:
        return self.t(self.runner.mode.summary)

    def start_card(self) -> Node:
        """The player's best, or in a mission its three goals."""
        slot, medal = self.runner.slot, self.runner.earlier_medal
        if slot and self.source.mission:
            meaning = slot.medals.meaning
            note = fine_print("goal-meaning", self.t(meaning), size=15) if meaning else None
            goals = Column(goal_list(self.t, slot, medal), dropped_first(note), gap=8)
            return spoken_on_request(pill("best-card", goals, pad=(14, 12)))
        return best_card(self.t, self.best_id, self.round_view, slot, medal)

    def point_to_start(self) -> None:
        """Whoever presses the picture of the rule wants to play, so Start Game hops."""
        self.start_hops += 1

    def mode_buttons(self) -> Node | None:
        """Only free play has a choice of modes."""
        return self.chooser.mode_buttons() if self.chooser else None

    def option_bars(self, bars: Sequence[Node]) -> Node | None:
        return Flow(*bars, gap=6) if bars else None

    def with_guide(self, body: Node) -> Node:
        """The body, and what a player by ear needs before a round: its sounds and its keys."""

        def guide(device: Device) -> Node:
            hint = self.hint_text(device, self.round_view.hint)
            sounds = sentences(map(self.t, self.round_view.sound_guide))
            parts = ("sound-guide", sounds), ("key-guide", hint)
            return Stack(*(Fill(Widget(id, "container", speech=words), 0) for id, words in parts))

        return Stack(body, said_once(ByDevice(guide)))

    # The round

    def play_view(self) -> Node:
        """The screen during a round, and during the count-in after a pause."""
        view, friend = self.round_view, mascot(self.services, self.round_view.mood, 200)
        return self.play_screen(Flanked(friend, view.board(), Column(*view.stats()), share=0.6))

    def play_screen(
        self, *parts: Arrangement, stats: Sequence[Node] = (), hint: Hint | None = None
    ) -> Node:
        """A screen with the round's buttons in its header, and a hint on how to make a move."""
        name = self.t.in_context("button", "Pause")
        pause = icon_button("pause-button", icons.PAUSE, name, self.on_pause_button)
        header = [*stats, *self.round_buttons(), pause]
        return self.screen(*parts, header=header, hint=hint or self.round_view.hint)

    def round_buttons(self) -> list[Node]:
        """The game's own buttons during a round, such as End Game. The pause offers them too."""
        return []

    def pause_view(self) -> Node:
        choices = Column(
            self.pause_heading(),
            text("paused", self.t("Paused"), 44, bold=True),
            Row(main_button("resume-button", self.t("Resume"), self.resume, icon=icons.PLAY)),
            Flow(*self.round_buttons(), *self.added(Place.PAUSE_BUTTONS)),
            gap=Scaled(16, 8),
        )
        return self.screen(Body(Sized(choices, with_text(620))), header=self.pause_stats())

    def pause_heading(self) -> Node:
        return under_bubble(
            mascot(self.services, Mood.ASLEEP, 250), self.line and self.t(self.line)
        )

    def pause_stats(self) -> list[Node]:
        return self.round_view.stats()

    # The result

    def result_view(self) -> Node:
        """With large text, the lesser lines leave the stage and turn pages under the score."""
        award, corner = self.runner.award, self.added(Place.RESULT_CORNER)
        notes, offers = self.added(Place.RESULT_NOTES), self.added(Place.RESULT_OFFER)
        goal = award and goal_line(self.t, award.slot, award.next_medal)
        lesser = [*map(spoken_on_request, filter(None, [*notes, goal]))]
        rows = [*self.result_rows(), *self.added(Place.RESULT_ROWS)]
        best = self.best_line()
        usual = Column(
            Column(*rows, gap=6),
            self.result_buttons(),
            Column(best, goal and lesser[-1], gap=0),
            gap=16,
        )
        pages = self.paged("result", *offers, *rows, best, *lesser, *corner, gap=4)
        large = Column(Sized(pages, max_height=inf), self.result_buttons(), gap=8)
        says = offers[-1] if offers else None
        stage = Column(
            self.result_stage(says), *(dropped_first(spoken_on_request(n)) for n in notes)
        )
        layout = StageAndSide(
            self.guarded(stage), self.guarded(group("result", by_text_size(usual, large)))
        )
        header = [*(dropped_first(self.guarded(node)) for node in corner), *self.result_header()]
        return self.screen(layout, header=header)

    def result_rows(self) -> list[Node | None]:
        view = self.round_view
        return [self.headline_row(), self.stars_row(), view.final_score(), view.verdict()]

    def headline_row(self) -> Node | None:
        """A mission with a star is a success, however its round has ended."""
        headline, award = self.round_view.headline_row(), self.runner.award
        if headline and self.source.mission and award and award.medal:
            return text("message", self.t("You did it!"), Scaled(40, 24), bold=True, rows=1)
        return headline

    def stars_row(self) -> Node | None:
        award = self.runner.award
        stars = earned_stars(self.t, award)
        if stars and award and self.source.mission:
            return also_known_as("stop-stars", stars, int(award.medal or 0))
        return stars

    def best_line(self) -> Node | None:
        return comparison(self.t, self.runner)

    def result_stage(self, offer: Node | None) -> Node:
        """The picture of the round, over the mascot and what it says or offers."""
        says = dropped_first(offer or bubble(self.remark()))
        host = Sized(self.host(self.mood, Scaled(170, 90)), Scaled(190, 100))
        return Column(spoken_on_request(self.round_view.round_picture()), Row(host, says, gap=20))

    def remark(self) -> str:
        remarks = (addon.remark() for addon in self.addons)
        return next(filter(None, remarks), self.line and self.t(self.line))

    def result_header(self) -> list[Node]:
        return []

    def result_buttons(self) -> Node:
        """Play Again or the next step of a series, between the small buttons."""
        id, words = self.again_button()
        main, before = main_button(id, words, self.start, debounced=True), self.options_button()
        if self.next_step and not self.next_step.is_due():
            before = [
                icon_button(
                    "next-button", icons.GLOBE, self.next_step.label(), self.next_step.action
                )
            ]
        elif self.next_step:
            before = [icon_button(id, icons.AGAIN, words, self.start, debounced=True)]
            main = main_button("next-button", self.next_step.label(), self.next_step.action)
        after = self.review_buttons()
        two_rows = Column(Row(main), Row(*before, *after), gap=8)
        return IfItFits(self.button_row(before, main, after), two_rows)

    def button_row(self, before: list[Node], main: Node, after: list[Node]) -> Node:
        return Row(*before, main, *after)

    def again_button(self) -> tuple[str, str]:
        """The id and the words of the result's button that starts another round."""
        return "play-again-button", self.t("Play Again")

    def review_buttons(self) -> list[Node]:
        """The ways to look back on the round."""

        def watch() -> Push | None:
            return self.runner.record and Push(self.arcade.open_replay(self.runner.record))

        return [icon_button("replay-button", icons.EYE, self.t("Watch Replay"), watch)]

    def options_button(self) -> list[Node]:
        """The way back to the start screen, which only free play has."""
        change = icon_button("change-button", icons.SLIDERS, self.t("Options"), self.show_start)
        return [change] if self.chooser else []

    def guarded(self, node: Node) -> Node:
        """The node, disabled just after a round, while the player may still be tapping."""
        return Transformed(node, lambda w: w._replace(enabled=False)) if self.guard_ms else node
