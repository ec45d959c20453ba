"""How Match Color's cards fly to their places: when they are dealt, and when two swap."""

from collections.abc import Iterator, Sequence
from itertools import permutations

from game.engine.ui.layout import Box, Node, Stack
from game.engine.ui.viewport import Viewport
from game.engine.ui.widget import Entrance, Point, Widget

_DEAL_MS, _FLIGHT_MS = 260, 220
# Two cards that swap are marked for this long before they move, and then take this long.
_MARKED_MS, _MOVING_MS = 500, 700


class Dealing(Stack):
    """A grid whose cards start as a deck in its middle. They fly out whenever `key` changes."""

    def __init__(self, grid: Node, key: int) -> None:
        super().__init__(grid)
        self._key = key

    def place(self, viewport: Viewport, box: Box) -> Iterator[Widget]:
        board, *cards = super().place(viewport, box)
        yield board
        for n, card in enumerate(cards, 1):
            delay = _DEAL_MS * (len(cards) - n) // len(cards)
            entrance = Entrance(self._key, _offset(viewport, card, board), delay, _FLIGHT_MS)
            yield card._replace(entrance=entrance)


class Swapping(Stack):
    """A board on which two cards come from each other's places, over all of the others."""

    def __init__(self, board: Node, places: Sequence[int], key: int) -> None:
        super().__init__(board)
        self._ids, self._key = [f"card-{place}" for place in places], key

    def place(self, viewport: Viewport, box: Box) -> Iterator[Widget]:
        widgets = list(super().place(viewport, box))
        yield from (widget for widget in widgets if widget.id not in self._ids)
        for card, other in permutations(widget for widget in widgets if widget.id in self._ids):
            entrance = Entrance(self._key, _offset(viewport, card, other), _MARKED_MS, _MOVING_MS)
            yield card._replace(entrance=entrance)


def _offset(viewport: Viewport, start: Widget, end: Widget) -> Point:
    (x, y), (to_x, to_y) = start.rect.centre, end.rect.centre
    return (to_x - x) / viewport.unit, (to_y - y) / viewport.unit
