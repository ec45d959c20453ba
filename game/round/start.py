"""A round's start: three modes, the rule, the best, Start Game and Options."""

from collections.abc import Callable, Sequence
from math import inf
from typing import Any

from game.arcade import RoundExtras
from game.core.runner import RoundRunner
from game.core.sources import FreePlay
from game.core.star_collection import next_rating
from game.engine.ui import adaptive
from game.engine.ui.intents import Device
from game.engine.ui.layout import (
    Column,
    Node,
    Row,
    SameSize,
    Scaled,
    Sized,
    Stack,
    altered,
    spoken_on_request,
)
from game.engine.ui.pictures import Fill
from game.engine.ui.widget import Entrance, Widget
from game.engine.widgets.paging import OpenPages, Pages
from game.engine.widgets.text import note, strong
from game.round.mode_view import Intro, ModeView, PlayArea, RoundContext
from game.round.options import mode_bar, option_bars
from game.ui.how_to import acted_out, in_words
from game.ui.mascot.model import Mood
from game.ui.mascot.widgets import mascot
from game.ui.page import Hint
from game.ui.stars import describe_stars, goal_line, goal_list, stars


class Start:
    """Lays a mode's Intro out. RoundScene has one for each round that it deals."""

    def __init__(
        self,
        context: RoundContext[Any],
        runner: RoundRunner[Any],
        mode_view: ModeView,
        extras: Sequence[RoundExtras],
    ) -> None:
        self._context, self._runner, self._mode_view = context, runner, mode_view
        self.is_on_board = self.intro.is_on_board
        self._notes = [each.note for each in extras if each.note]
        self._open_pages: OpenPages = {}
        self._hops = 0

    @property
    def intro(self) -> Intro:
        return self._mode_view.intro()

    def view(
        self,
        free: FreePlay[Any] | None,
        on_choice: Callable[[], None],
        start: Node,
        options: Node | None,
    ) -> Node:
        t, intro, modes = self._context.t, self.intro, self._modes(free, on_choice)
        named = option_bars(t, free, on_choice, on_start=True) if free else ()
        bars = [Row(bar) for _, bar in named]
        rule = acted_out(intro.steps, hash(self._runner.mode.id), self._point_to_start)
        host, best = self._host(Scaled(240, 150)), self._best()
        wide = Row(host.grow(), rule.grow(2.7), best.grow(), gap=20)
        middle = adaptive.by_shape(
            wide, Column(rule, Row(host.grow(), best.grow(), gap=40), gap=30)
        )
        usual = Column(modes, *self._notes, Sized(middle, max_height=inf), *bars, gap=8)
        rows = modes, *self._notes, in_words(intro.steps), *bars, best
        pages = Pages("options", self._open_pages, t, *rows, gap=6)
        large = Row(self._host(120).grow(), pages.grow(8))
        if self._hops:
            start = altered(start, entrance=Entrance(self._hops, offset=(0, -26)))
        # Start Game stays in the middle, if there is room for that.
        centred = Row(SameSize(Node(), options or Node()), start, options, gap=24)
        stacked = Column(Row(options), Row(start), gap=8)
        buttons = adaptive.IfItFits(centred, adaptive.IfItFits(Row(start, options), stacked))
        return Column(Sized(adaptive.by_text_size(usual, large), max_height=inf), buttons, gap=14)

    def around_board(
        self,
        area: PlayArea,
        free: FreePlay[Any] | None,
        on_choice: Callable[[], None],
        buttons: Sequence[Node | None],
        is_ready: bool,
    ) -> PlayArea:
        """A board that opens dealt has the start around it. Nothing moves at the first card."""
        foot = adaptive.Flow(self._modes(free, on_choice), *buttons)
        if not (is_ready and area.sides):
            return area._replace(foot=SameSize(adaptive.Flow(*buttons), foot))
        rows = *self._notes, in_words(self.intro.steps), self._best()
        left = Pages("options", self._open_pages, self._context.t, *rows, gap=16)
        host = adaptive.by_shape(adaptive.hidden_with_large_text(self._host(120)), None)
        return area._replace(sides=(Column(host, left), area.sides[1]), foot=foot)

    def guide(self, words_for: Callable[[Device, Hint], str]) -> Node:
        """Only spoken: what a player by ear needs before a round, its sounds and its keys."""
        hint = self.intro.keys or self._mode_view.board().hint

        def spoken(device: Device) -> Node:
            parts = {"sound-guide": self.intro.sounds, "key-guide": words_for(device, hint)}
            return Stack(*(Fill(Widget(id, "container", speech=parts[id]), 0, 0) for id in parts))

        return altered(adaptive.ByDevice(spoken), is_said_once=True)

    def _modes(self, free: FreePlay[Any] | None, on_choice: Callable[[], None]) -> Node | None:
        if free is None or len(free.rules.solo_modes) == 1:
            return None
        ids = dict.fromkeys([*free.rules.featured, free.mode.id])
        return Row(mode_bar(self._context.t, free, map(free.rules.mode, ids), on_choice))

    def _host(self, height: Scaled | float) -> Node:
        host = self.intro.host or mascot(self._context.services, Mood.HELLO, height)
        return Sized(host, max_height=height.usual if isinstance(height, Scaled) else height)

    def _best(self) -> Node:
        """The player's best with its stars and the next goal, or in a mission its three goals."""
        t, runner, best = self._context.t, self._runner, self._context.best
        slot, rating, most = runner.slot, runner.earlier_rating, runner.model.most_points
        if runner.mode.is_for_class:
            return Node()
        if slot and runner.source.mission:
            return spoken_on_request(goal_list(t, slot, rating, most=most))
        score = best.result.score if best else None
        words, value = (self.intro.figure(score), score.value) if score else ("–", 0)
        figure = strong(self.intro.best_id, words, Scaled(46, 26), value=value)
        held = slot and stars("best-stars", rating, 46, speech=describe_stars(t, rating or 0))
        title, goal = note("best-caption", t("Your best")), None
        if slot:
            goal = goal_line(t, slot, next_rating(rating), most)
        upright = Column(held, Column(figure, title, gap=-8), goal, gap=6)
        level = Column(adaptive.Flow(title, figure, held, gap=14), goal, gap=0)
        return spoken_on_request(adaptive.by_text_size(upright, level))

    def _point_to_start(self) -> None:
        """Whoever presses the picture of the rule wants to play, so Start Game hops."""
        self._hops += 1
