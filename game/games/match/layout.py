"""Where Match Color's cards are dealt from."""

from game.engine.ui.adaptive import Adaptive
from game.engine.ui.layout import Node, Transformed
from game.engine.ui.viewport import Viewport
from game.engine.ui.widget import Entrance, Widget
from game.play.layout import Regions

DEAL_MS = 260


class Dealing(Adaptive):
    """A grid whose cards start as a deck in the middle of the stage, and fly to their places."""

    flexible = True

    def __init__(self, grid: Node, count: int, key: int) -> None:
        """The cards fly out again whenever `key` changes."""
        self.grid, self.count, self.key = grid, count, key

    def arrange(self, viewport: Viewport, width: float) -> Node:
        deck = Regions(viewport).whole_body.centred(0, 0)

        def from_the_deck(card: Widget) -> Widget:
            if card.art is None:
                return card
            (x, y), turn = card.rect.centre, self.count - 1 - int(card.id.split("-")[1])
            offset = deck.x - x / viewport.unit, deck.y - y / viewport.unit
            return card._replace(
                entrance=Entrance(self.key, offset, DEAL_MS * turn // self.count, 220)
            )

        return Transformed(self.grid, from_the_deck)
