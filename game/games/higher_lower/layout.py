"""Where the parts of a question go, and which part of the map they leave free."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from game.engine.ui.layout import Heights, Node, Stack, entering
from game.engine.ui.sizes import Box
from game.engine.ui.viewport import Viewport
from game.engine.ui.widget import Entrance, Widget
from game.play.layout import Area, Regions

CARD_WIDTH, MIDDLE_WIDTH, CARD_HEIGHT = 340, 230, 344


class Overhang(Stack):
    """A card with a picture that stands half on its top edge."""

    def __init__(self, card: Node, picture: Node) -> None:
        super().__init__(card, picture)
        self.card, self.picture = card, picture

    def above(self, viewport: Viewport, width: float) -> float:
        return self.picture.heights(viewport, width).minimum * 0.55

    def measure(self, viewport: Viewport, width: float) -> Heights:
        above = self.above(viewport, width)
        return Heights(*(above + height for height in super().measure(viewport, width)))

    def place(self, viewport: Viewport, box: Box) -> Iterator[Widget]:
        yield from self.card.place(viewport, box.split_down(self.above(viewport, box.w))[1])
        top = box._replace(h=self.picture.heights(viewport, box.w).minimum)
        yield from self.picture.place(viewport, top)


class CardsOnMap(NamedTuple):
    """A question: the two cards along the bottom, with the mascot between, before the map."""

    known: Node
    middle: Node
    next: Node
    top: Node  # the last pair and the streak
    number: int  # of the question
    map: Callable[[Box, Box, Box], Node]  # makes the map from the free room and the cards' boxes

    def areas(self, regions: Regions) -> Sequence[Area]:
        box, window, larger = regions.whole_body, regions.window, regions.larger
        above, below = box.split_down(box.h - CARD_HEIGHT - 40 * larger)
        top, free = above.split_down(44 + 20 * larger, 8)
        if regions.tall:
            free, middle = free.split_down(free.h - 230)
            left, right = below.split_across(below.w / 2 - 8, 16)
        else:
            width = min(CARD_WIDTH + 110 * larger, (below.w - MIDDLE_WIDTH) / 2)
            left, rest = below.centred(2 * width + MIDDLE_WIDTH, below.h).split_across(width, 8)
            middle, right = rest.split_across(MIDDLE_WIDTH - 16, 8)
        return [
            (window, self.map(free._replace(h=max(40, free.h)), left, right)),
            (top, self.top),
            (left, self.sliding(self.known, right.x - left.x)),
            (right, self.sliding(self.next, window.right - right.x)),
            (middle, self.middle),
        ]

    def sliding(self, card: Node, distance: float) -> Node:
        """A card that slides in from `distance` to its right, on every question but the first."""
        entrance = Entrance(self.number, (distance, 0), length_ms=300)
        return entering(card, entrance) if self.number > 1 else card


class BeforeTheMap(NamedTuple):
    """A duel, in front of a map that shows its countries in the room above the cards."""

    duel: Node
    map: Callable[[Box], Node]

    def areas(self, regions: Regions) -> Sequence[Area]:
        body = regions.whole_body
        top = body.centred(body.w * 0.5, body.h).split_down(body.h * 0.33)[0]
        free = (
            body.centred(body.w, body.h * 0.56).split_down(body.h * 0.22)[0]
            if regions.tall
            else top
        )
        return [(regions.window, self.map(free)), (body, self.duel)]
