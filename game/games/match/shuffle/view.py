"""A round of Shuffle as widgets and sounds."""

from math import cos, pi, sin
from typing import ClassVar

from pygame import Rect

from game.engine.gfx import icons
from game.engine.gfx.art import Art, Look, inside
from game.engine.gfx.canvas import Canvas
from game.engine.gfx.icons import Icon
from game.engine.ui.layout import Node, Stack
from game.engine.ui.pictures import Fill
from game.engine.ui.widget import Widget
from game.games.match.art import CardArt
from game.games.match.model import Event
from game.games.match.shuffle.layout import Swapping
from game.games.match.shuffle.model import Shuffle
from game.games.match.table import MatchSound
from game.games.match.view import BoardView
from game.play.how_to import Step
from game.play.mascot.model import Mood
from game.play.round_view import EventCue, EventCues


class ShuffleView(BoardView):
    """Two cards are marked, and slide past each other. The marks stay until the next move."""

    model: Shuffle
    cues: ClassVar[EventCues] = {**BoardView.cues, Event.MOVED: EventCue(MatchSound.DEAL)}

    @property
    def takes_input(self) -> bool:
        return super().takes_input and not self.model.is_swapping

    @property
    def mood(self) -> Mood:
        return Mood.WARY if self.model.is_swapping else super().mood

    def how_to(self) -> list[Step]:
        return [super().how_to()[1], Step(SwappingArt(), self.t("Now and then, two cards swap"))]

    def badge(self, card: int) -> Icon | None:
        return icons.SWAP if card in self.model.swapped else super().badge(card)

    def board(self) -> Node:
        board, places = super().board(), self.model.swapped
        if not self.model.is_swapping:
            return board
        first, second = map(self.place_of, places)
        words = self.t("Swapped: {first}, and {second}", first=first, second=second)
        swap = Widget("swap", "container", words, value=places, speech=words)
        return Stack(Swapping(board, places, key=self.tries), Fill(swap, 0))


class SwappingArt(Art):
    """Two face-down cards go round each other."""

    def draw(self, canvas: Canvas, widget: Widget, look: Look) -> None:
        (x, y), side = widget.rect.centre, widget.rect.h
        angle = pi * min(1, max(0, 1.6 * look.progress - 0.3))
        card = Rect(0, 0, side * 0.38, side * 0.5)
        for way in (-1, 1):
            card.center = (
                round(x + way * side * 0.23 * cos(angle)),
                round(y + way * side * 0.16 * sin(angle)),
            )
            CardArt(None, badge=icons.SWAP).draw(canvas, inside(widget, card), Look())
