"""Where the cards and the gaps of a line go."""

from collections.abc import Iterator, Mapping, Sequence
from math import inf

from game.engine.ui.layout import Heights, Node
from game.engine.ui.sizes import Box
from game.engine.ui.viewport import Viewport
from game.engine.ui.widget import Entrance, Widget

# In layout units. A gap is never too narrow for a finger in a window of the usual size.
GAP, MAX_CARD, CARD_HEIGHT, ROW_HEIGHT = 45, 170, 190, 74

SLIDE_MS, WRONG_FOR_MS = 300, 650


class Line(Node):
    """Gaps and cards in turn: from left to right, or in a tall window from top to bottom.

    Each card slides in from the place that `came_from` gives it, counted in gaps and cards.
    """

    flexible = True

    def __init__(
        self, cells: Sequence[Widget | None], came_from: Mapping[str, float], key: int
    ) -> None:
        self.cells, self.came_from, self.key = cells, came_from, key

    def measure(self, viewport: Viewport, width: float) -> Heights:
        return Heights(420, inf) if viewport.tall else Heights(140, CARD_HEIGHT)

    def place(self, viewport: Viewport, box: Box) -> Iterator[Widget]:
        cards, room = len(self.cells) // 2, box.h if viewport.tall else box.w
        gap = min(GAP, room / (cards + 1) * 0.38)
        card = min(ROW_HEIGHT if viewport.tall else MAX_CARD, (room - gap * (cards + 1)) / cards)
        gap = min(2 * GAP, (room - card * cards) / (cards + 1))
        start, step = (room - card * cards - gap * (cards + 1)) / 2, (gap + card) / 2
        placed = []
        for n, cell in enumerate(self.cells):
            along, length = start + n // 2 * 2 * step + n % 2 * gap, card if n % 2 else gap
            if cell is None:
                continue
            if viewport.tall:
                own = box.centred(min(box.w, 520), 0)._replace(y=box.y + along, h=length)
            else:
                own = box.centred(0, min(box.h, CARD_HEIGHT))._replace(x=box.x + along, w=length)
            placed.append(self.sliding(cell, n, step, viewport)._replace(rect=viewport.rect(own)))
        # The new card comes last, to slide over the others.
        return iter(sorted(placed, key=lambda widget: widget.state is not None))

    def sliding(self, cell: Widget, place: int, step: float, viewport: Viewport) -> Widget:
        """A wrong card first stays over the gap that it was put in."""
        if cell.id not in self.came_from:
            return cell
        away, lifted = (self.came_from[cell.id] - place) * step, -50 * (cell.state is not None)
        offset = (-lifted, away) if viewport.tall else (away, lifted)
        return cell._replace(
            entrance=Entrance(self.key, offset, WRONG_FOR_MS * (cell.state == "error"), SLIDE_MS)
        )
