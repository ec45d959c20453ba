"""Shuffle on the screen."""

from dataclasses import dataclass
from math import cos, pi, sin

from pygame import Rect

from game.core.model import Events
from game.engine.gfx import Art, Canvas, Look, icons, inside
from game.engine.ui.layout import Stack
from game.engine.ui.pictures import Fill
from game.engine.ui.widget import Widget
from game.games.match import scene
from game.games.match.art import A_PAIR, CardArt
from game.games.match.layout import Swapping
from game.games.match.modes.shuffle import Shuffle
from game.round.mode_view import Intro, PlayArea, RoundContext, Summary
from game.ui.how_to import Step


@dataclass
class ShuffleView:
    """Two cards are marked, and slide past each other. The marks stay until the next move."""

    round: RoundContext[Shuffle]

    def intro(self) -> Intro:
        t = self.round.t
        swap = Step(_SwappingArt(), t("Now and then, two cards swap"))
        return scene.board_intro(self.round, [Step(A_PAIR, t("Find all the pairs")), swap])

    def board(self) -> PlayArea:
        t, model, places = self.round.t, self.round.model, self.round.model.swapped
        grid = scene.card_grid(
            self.round,
            is_open=not model.is_swapping,
            badge=lambda card: icons.SWAP if card in places else None,
        )
        if model.is_swapping:
            first, second = (scene.place_words(t, n, scene.COLUMNS[model.pairs]) for n in places)
            words = t("Swapped: {first}, and {second}", first=first, second=second)
            swap = Widget("swap", "container", words, places, speech=words)
            grid = Stack(Swapping(grid, places, key=len(model.tries)), Fill(swap, 0))
        return scene.board_area(self.round, grid)

    def on_events(self, events: Events) -> None:
        scene.answer_events(self.round, events)

    def summary(self) -> Summary:
        return scene.board_summary(self.round, scene.card_grid(self.round))


class _SwappingArt(Art):
    """Two face-down cards go round each other."""

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        (x, y), side = widget.rect.centre, widget.rect.h
        angle = pi * min(1, max(0, 1.6 * look.progress - 0.3))
        card = Rect(0, 0, side * 0.38, side * 0.5)
        for way in (-1, 1):
            dx, dy = way * side * 0.23 * cos(angle), way * side * 0.16 * sin(angle)
            card.center = round(x + dx), round(y + dy)
            CardArt(None, badge=icons.SWAP).draw(canvas, inside(widget, card), Look())
