"""How two cards change places on the screen."""

from collections.abc import Iterator, Sequence
from itertools import permutations

from game.engine.ui.layout import Node, Stack
from game.engine.ui.sizes import Box
from game.engine.ui.viewport import Viewport
from game.engine.ui.widget import Entrance, Widget

# The two cards are marked for this long before they move, and then take this long.
MARKED_MS, MOVING_MS = 500, 700


class Swapping(Stack):
    """A board on which two cards come from each other's places, over all of the others."""

    def __init__(self, board: Node, places: Sequence[int], key: int) -> None:
        super().__init__(board)
        self.ids, self.key = [f"card-{place}" for place in places], key

    def place(self, viewport: Viewport, box: Box) -> Iterator[Widget]:
        widgets = list(super().place(viewport, box))
        yield from (widget for widget in widgets if widget.id not in self.ids)
        for card, other in permutations(widget for widget in widgets if widget.id in self.ids):
            dx, dy = (
                (b - a) / viewport.unit
                for a, b in zip(card.rect.centre, other.rect.centre, strict=True)
            )
            yield card._replace(entrance=Entrance(self.key, (dx, dy), MARKED_MS, MOVING_MS))
